package org.glyphscope.engine;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.engine.Verdict.Kind;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.io.FileNames;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.Characters;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/** One engine's attempt to load one file. It collects the problems found, and keeps the first of the worst kind. */
final class LoadAttempt {
    static final String EXPORT_AGAIN = "Export it again from Glyphscope, which writes the form that loaders expect.";

    static final String REMOVE_ORPHANS = "Remove the pairs of unlisted characters, or export it again from Glyphscope.";
    static final String STRIP_IT = "Take that character out of the text.";

    private final Engine engine;
    private final AtlasFile file;
    private final Usage usage;
    private final List<String> caveats = new ArrayList<>();
    private final Set<DescriptorFlaw> tripped = EnumSet.noneOf(DescriptorFlaw.class);
    private boolean toldOfUnusedGlyph;
    private @Nullable List<String> lines;
    private @Nullable Verdict worst;

    LoadAttempt(Engine engine, AtlasFile file, Usage usage) {
        this.engine = engine;
        this.usage = usage;
        this.file = file;
    }

    Engine engine() {
        return engine;
    }

    AtlasFile file() {
        return file;
    }

    Usage usage() {
        return usage;
    }

    Descriptor descriptor() {
        return file.descriptor();
    }

    /** The atlas as the descriptor declares it, before any code page is applied to its ids. */
    Atlas declared() {
        return descriptor().atlas();
    }

    /** The descriptor read as UTF-8, whatever it is in, with any byte-order mark still at its start. */
    String utf8() {
        return new String(file.source().getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    List<String> lines() {
        if (lines == null) {
            lines = utf8().lines().toList();
        }
        return lines;
    }

    /** The line with this number, counted from 1; empty if there is none. */
    String line(int number) {
        return number >= 1 && number <= lines().size() ? lines().get(number - 1) : "";
    }

    int lineOfPage(int page) {
        return descriptor().lines().pages().get(page);
    }

    /** Calls {@code report} with the first glyph that passes the test, and its line. */
    void firstGlyph(Predicate<AtlasGlyph> test, ObjIntConsumer<AtlasGlyph> report) {
        first(declared().glyphs(), descriptor().lines().glyphs(), test, report);
    }

    void firstPair(Predicate<Kerning.Pair> test, ObjIntConsumer<Kerning.Pair> report) {
        first(descriptor().pairs(), descriptor().lines().pairs(), test, report);
    }

    private static <T> void first(List<T> items, List<Integer> lines, Predicate<T> test, ObjIntConsumer<T> report) {
        for (int i = 0; i < items.size(); i++) {
            if (test.test(items.get(i))) {
                report.accept(items.get(i), lines.get(i));
                return;
            }
        }
    }

    /** @param predicate what follows the engine's name in the sentence, with no full stop */
    void refuses(int line, String predicate, String advice) {
        refuses(line, predicate, Wording.of(advice));
    }

    void refuses(int line, String predicate, Wording advice) {
        keepIfWorst(Kind.REFUSES, line, predicate, advice);
    }

    void misreads(int line, String predicate, String advice) {
        misreads(line, predicate, Wording.of(advice));
    }

    void misreads(int line, String predicate, Wording advice) {
        keepIfWorst(Kind.MISREADS, line, predicate, advice);
    }

    /** A misreading of one character, if that has a shape. It is only mentioned when the game's text lacks that character. */
    void misdraws(int codePoint, int line, String predicate, String advice) {
        if (Characters.isInvisible(codePoint)) {
            return;
        }
        if (usage.draws(codePoint)) {
            misreads(line, predicate, advice);
        } else if (!toldOfUnusedGlyph) {
            toldOfUnusedGlyph = true;
            caveat(predicate + " (the text has no " + CharacterNames.quoted(codePoint) + ")");
        }
    }

    /** For an engine that looks glyphs up by UTF-16 unit. */
    void losesSupplementaryCharacters() {
        for (int i = 0; i < declared().glyphs().size(); i++) {
            int codePoint = declared().glyphs().get(i).codePoint();
            if (codePoint > Character.MAX_VALUE) {
                misdraws(
                        codePoint,
                        descriptor().lines().glyphs().get(i),
                        "never draws characters above U+FFFF, such as " + CharacterNames.code(codePoint),
                        "Leave them out, or give them ids from U+E000 and map your text to those.");
            }
        }
    }

    /** For an engine that scales text by the size that the file declares. */
    void scalesBySize(double size) {
        if (size == 0 || Double.isNaN(size)) {
            misreads(
                    descriptor().lines().info(),
                    "divides by the font's size, finds none, and draws nothing",
                    "Set 'size' to the font's size in pixels, on an 'info' line that starts the file.");
        } else if (size < 0) {
            caveat("keeps the sign of its negative size, so text that is given a positive size is upside down");
        }
    }

    /** For an engine that chooses its loader by the file's name. */
    void needsExtension(String... extensions) {
        if (!List.of(extensions).contains(FileNames.extension(file.path()))) {
            refuses(
                    0,
                    "chooses its loader by the file's extension, and has none for "
                            + file.path().getFileName(),
                    "Give the file the extension ." + extensions[0] + ".");
        }
    }

    /** Notes that a refusal or misreading comes from this flaw. */
    void tripsOn(DescriptorFlaw flaw) {
        tripped.add(flaw);
    }

    boolean trippedOn(DescriptorFlaw flaw) {
        return tripped.contains(flaw);
    }

    void unknown(int line, String predicate, String advice) {
        keepIfWorst(Kind.UNKNOWN, line, predicate, Wording.of(advice));
    }

    /** Something that the engine does to every such file, and that no change to the descriptor would fix. */
    void caveat(String predicate) {
        caveats.add(predicate);
    }

    private void keepIfWorst(Kind outcome, int line, String predicate, Wording advice) {
        if (worst == null || outcome.compareTo(worst.outcome()) > 0) {
            worst = new Verdict(
                    engine, outcome, false, line, engine.title() + " " + predicate + ".", advice, null, usage);
        }
    }

    Verdict verdict() {
        if (worst != null) {
            return worst;
        }
        String but = caveats.isEmpty() ? "" : ", but " + String.join(", and ", caveats);
        return new Verdict(
                engine,
                Kind.LOADS,
                caveats.isEmpty(),
                0,
                engine.title() + " loads it" + but + ".",
                Wording.of(),
                null,
                usage);
    }
}
