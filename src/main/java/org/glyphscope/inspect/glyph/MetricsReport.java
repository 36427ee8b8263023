package org.glyphscope.inspect.glyph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Kerning;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.UnicodeBlock;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** The numbers of the chosen set, for the {@code metrics} command. Its slower parts are worked out when asked for. */
public final class MetricsReport {
    private static final int MOST_NAMED = 8;

    /** What is wanted besides the line, the glyphs and the kerning. */
    public record Extras(boolean buffer, boolean compare, boolean info) {}

    private final Inspection inspection;
    private final Extras extras;
    private final Subject subject;
    private final boolean wholeAtlas;
    private final List<GlyphId> wanted;
    private final Measured measured;
    private final Optional<Measured> compared;

    public MetricsReport(Inspection inspection, Extras extras) {
        this.inspection = inspection;
        this.extras = extras;
        subject = inspection.get(SourceStages.SUBJECT);
        wholeAtlas = subject.pixels().isPresent() && !AtlasSettings.isSetGiven(inspection.settings());
        wanted = wholeAtlas ? List.of() : chosen(inspection, subject);
        measured = subject.pixels()
                .filter(_ -> wholeAtlas)
                .map(_ -> inspection.get(AtlasStages.COMPLETE).atlas())
                .map(atlas ->
                        Measured.of(atlas, IntStream.range(0, atlas.glyphs().size())))
                .orElseGet(() -> Measured.of(inspection, wanted));
        compared = extras.compare() ? measured.compared(inspection) : Optional.empty();
        if (extras.compare() && compared.isEmpty()) {
            throw new BadInputException(Wording.of(
                    "An atlas is compared with the font that it was made from: attach that",
                    Wording.aside("--font"),
                    "."));
        }
    }

    /** For tables that people read. Scripts get Win32's, whatever the source. */
    public Notation notation() {
        return Notation.of(inspection);
    }

    public Extras extras() {
        return extras;
    }

    public Subject subject() {
        return subject;
    }

    public Measured measured() {
        return measured;
    }

    /** The same glyphs in the same order, from the other rasterizer or from the atlas's font. */
    public Optional<Measured> compared() {
        return compared;
    }

    public Optional<FontFacts> facts() {
        return inspection.get(GlyphStages.FACTS);
    }

    public List<UnicodeBlock.Usage> coverage() {
        return inspection.get(SourceStages.COVERAGE);
    }

    /** Between the chosen characters, as an atlas of them would hold it. */
    public List<Kerning.Pair> kerning() {
        if (inspection.settings().get(TextSettings.NO_KERNING)) {
            return List.of();
        }
        int[] chosen = wanted.stream()
                .mapToInt(GlyphId::codePoint)
                .filter(codePoint -> codePoint >= 0)
                .sorted()
                .toArray();
        return subject.outlines()
                .map(fonts -> inspection
                        .get(AtlasStages.CORRECTIONS)
                        .kerning(
                                fonts.kerning(chosen, inspection.job()),
                                each -> Arrays.binarySearch(chosen, each) >= 0
                                        && subject.has(GlyphId.ofCharacter(each)))
                        .pairs())
                .orElseGet(() -> inspection.get(AtlasStages.COMPLETE).atlas().kerning().pairs().stream()
                        .filter(pair -> wholeAtlas
                                || (Arrays.binarySearch(chosen, pair.first()) >= 0
                                        && Arrays.binarySearch(chosen, pair.second()) >= 0))
                        .toList());
    }

    /** Sentences about the corrections that were not made, and the glyphs that are missing or could not be drawn. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(inspection.get(AtlasStages.CORRECTION_NOTES));
        List<GlyphId> missing = wanted.stream().filter(id -> !subject.has(id)).toList();
        if (!missing.isEmpty()) {
            warnings.add(subject.title() + " lacks " + Words.some(missing, MOST_NAMED, GlyphId::label)
                    + (subject.outlines().isPresent() ? "; glyph 0 stands in." : "."));
        }
        List<MeasuredGlyph> broken = measured.glyphs().stream()
                .filter(glyph ->
                        subject.outlines().isPresent() && glyph.bitmap().failure() != null)
                .toList();
        if (!broken.isEmpty()) {
            warnings.add("The font cannot draw "
                    + Words.some(
                            broken,
                            MOST_NAMED,
                            glyph -> glyph.id().label() + " (" + glyph.bitmap().failure() + ")")
                    + ".");
        }
        return warnings;
    }

    private static List<GlyphId> chosen(Inspection inspection, Subject subject) {
        int[] indices = inspection.get(AtlasStages.GLYPH_INDICES);
        if (indices.length > 0) {
            subject.outlines()
                    .ifPresent(fonts -> fonts.first().font().info().checkGlyphIndex(indices[indices.length - 1]));
        }
        return Stream.concat(
                        Arrays.stream(inspection.get(AtlasStages.CHARACTERS)).mapToObj(GlyphId::ofCharacter),
                        Arrays.stream(indices).mapToObj(GlyphId::ofIndex))
                .toList();
    }
}
