package org.glyphscope.engine;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.image.ImageStorage.Container;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/** LoadBMFont of raylib 5, which scans fixed lines for fixed keys through a 256-byte buffer. */
final class RaylibLoader {
    private static final int LONGEST_LINE = 255;

    /** What scanf's %i takes, for which a leading 0 means octal. */
    private static final String NUMBER = "=\\s*+([-+]?(?:0[0-7]{0,9}+|[1-9]\\d{0,8}+))\\s*+";

    private static final Pattern COMMON =
            Pattern.compile("lineHeight" + NUMBER + "base" + NUMBER + "scaleW" + NUMBER + "scaleH" + NUMBER);
    private static final Pattern FILE = Pattern.compile("file=\"([^\"]{1,128})");
    private static final Pattern COUNT = Pattern.compile("count" + NUMBER);
    private static final Pattern CHAR = Pattern.compile(CharField.ALL.stream()
            .filter(field -> field != CharField.PAGE)
            .map(field -> field.key() + NUMBER)
            .collect(Collectors.joining("", "char\\s*+", "")));

    private final LoadAttempt attempt;
    private final LoadedFont font;
    private final String[] lines;

    /** raylib copies each line over the last and does not end it, so the rest of a longer line is still there. */
    private final StringBuilder buffer = new StringBuilder();

    private int line;

    private RaylibLoader(LoadAttempt attempt) {
        this.attempt = attempt;
        this.font = new LoadedFont(attempt);
        this.lines = attempt.file().source().split("\n");
    }

    static void judge(LoadAttempt attempt) {
        attempt.needsExtension("fnt");
        Atlas atlas = attempt.file().atlas();
        if (atlas.pages().size() > 1) {
            attempt.refuses(
                    attempt.lineOfPage(1),
                    "crashes on a second page, or in later versions draws the wrong glyphs on black boxes",
                    "Choose a page size that holds every glyph.");
        }
        firstTwinCounts(attempt);
        new RaylibLoader(attempt).descriptor();
        PageNames.mustExist(attempt);
        PageNames.haveNoBackslash(attempt);
        PageRequirements.decodesOnly(attempt, Container.PNG, Container.JPEG, Container.DDS);
        PageRequirements.bc1HasNoAlpha(attempt);
        PageRequirements.drawnAsSprites(attempt);
        PageRequirements.readByTexels(attempt);
        attempt.firstGlyph(
                glyph -> attempt.engine().cannotDraw(glyph).isPresent()
                        && attempt.usage().draws(glyph.codePoint()),
                (glyph, line) -> attempt.misreads(
                        line,
                        "advances by the glyph's width where xadvance is 0, as it is for " + glyph.quoted(),
                        "Use precomposed characters, or give the glyph an advance of 1."));
        attempt.usage()
                .invisibleWithoutGlyph(atlas)
                .ifPresent(codePoint -> attempt.misreads(
                        0,
                        "puts another glyph for the invisible " + CharacterNames.code(codePoint),
                        LoadAttempt.STRIP_IT));
        if (atlas.kerning().size() > 0) {
            attempt.caveat("has no kerning, and ignores its "
                    + Words.count(atlas.kerning().size(), "pair"));
        }
    }

    private void descriptor() {
        nextLine();
        Matcher common = COMMON.matcher(nextLine());
        if (!common.find()) {
            attempt.refuses(
                    line,
                    "wants whole numbers for lineHeight, base, scaleW and scaleH, in that order, on the second line",
                    LoadAttempt.EXPORT_AGAIN);
            return;
        }
        font.setLineHeight(Integer.decode(common.group(1)));
        Matcher file = FILE.matcher(nextLine());
        if (!file.find()) {
            attempt.refuses(line, "wants a page's quoted file name here", LoadAttempt.EXPORT_AGAIN);
            return;
        }
        font.openPage(0, new String(file.group(1).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
        Matcher count = COUNT.matcher(nextLine());
        if (!count.find() || Integer.decode(count.group(1)) < 0) {
            attempt.refuses(
                    line, "crashes without 'chars count=N' here, with the true count", LoadAttempt.EXPORT_AGAIN);
            return;
        }
        glyphs(Integer.decode(count.group(1)));
        font.compareWithoutKerning(attempt.file().atlas());
    }

    private CharSequence nextLine() {
        String text = line < lines.length ? lines[line] : "";
        line++;
        if (text.length() > LONGEST_LINE) {
            attempt.refuses(
                    line,
                    "loses its place in a line of more than " + LONGEST_LINE + " bytes",
                    "Shorten the line, and end each with LF or CRLF.");
        }
        return buffer.replace(0, text.length(), text);
    }

    private void glyphs(int count) {
        int countLine = line;
        int listed = attempt.declared().glyphs().size();
        for (int i = 0; i < count && line < lines.length; i++) {
            Matcher glyph = CHAR.matcher(nextLine());
            if (glyph.lookingAt()) {
                glyph(glyph);
            }
        }
        if (count > listed) {
            attempt.caveat("trusts a count that is too high, and may crash when it unloads the font");
        }
        for (int i = count; i < listed; i++) {
            AtlasGlyph lost = attempt.declared().glyphs().get(i);
            if (lost.codePoint() >= ' ' && !font.has(lost.codePoint())) {
                attempt.tripsOn(DescriptorFlaw.COUNT);
                attempt.misdraws(
                        lost.codePoint(),
                        countLine,
                        "trusts the count, and reads " + Words.count(count, "glyph") + " where the file lists "
                                + Words.grouped(listed),
                        "Set the count to " + listed + ".");
            }
        }
    }

    private void glyph(Matcher values) {
        int id = Integer.decode(values.group(1));
        if (!font.has(id)) {
            font.putGlyph(id, field -> field == CharField.PAGE ? 0 : Integer.decode(values.group(field.ordinal() + 1)));
        }
    }

    private static void firstTwinCounts(LoadAttempt attempt) {
        Atlas atlas = attempt.declared();
        Set<Integer> seen = new HashSet<>();
        attempt.firstGlyph(
                glyph -> glyph.codePoint() >= ' '
                        && seen.add(glyph.codePoint())
                        && !glyph.equals(atlas.glyph(glyph.codePoint())),
                (glyph, line) -> {
                    attempt.tripsOn(DescriptorFlaw.DUPLICATE_ID);
                    attempt.misdraws(
                            glyph.codePoint(),
                            line,
                            "draws the first of two glyphs for " + glyph.quoted() + ", and other engines the last",
                            "Remove the one that is not meant.");
                });
    }
}
