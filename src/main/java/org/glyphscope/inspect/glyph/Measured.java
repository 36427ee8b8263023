package org.glyphscope.inspect.glyph;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.job.Job;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.words.Words;

/**
 * A line and some glyphs, as one rasterizer or one descriptor has them: one column of numbers.
 *
 * @param title "freetype", "gdi", "atlas", or "font" for the font that an atlas is compared with
 * @param line without the fields that a descriptor lacks
 */
public record Measured(String title, Map<LineField, Double> line, List<MeasuredGlyph> glyphs) {
    private static final String ATLAS = "atlas";

    /** The open font or atlas, as it is corrected. A font gives glyph 0 for a character that it lacks, and an atlas leaves it out. */
    static Measured of(Inspection inspection, List<GlyphId> ids) {
        Subject subject = inspection.get(SourceStages.SUBJECT);
        return subject.pixels()
                .map(_ -> inspection.get(AtlasStages.COMPLETE).atlas())
                .map(atlas -> of(
                        atlas,
                        ids.stream().mapToInt(id -> id.numberIn(atlas)).filter(number -> number != Atlas.ABSENT)))
                .orElseGet(() -> of(subject.outlines().orElseThrow(), ids, inspection.job())
                        .corrected(inspection));
    }

    static Measured of(Atlas atlas, IntStream numbers) {
        return new Measured(
                ATLAS,
                LineField.of(atlas),
                numbers.mapToObj(number -> MeasuredGlyph.of(atlas, number)).toList());
    }

    /** The title as the window spells it. */
    public String heading() {
        return switch (title) {
            case "freetype" -> "FreeType";
            case "gdi" -> "GDI";
            default -> title;
        };
    }

    boolean isAtlas() {
        return title.equals(ATLAS);
    }

    /** In pixels; 0 for a field that the line lacks. */
    double of(LineField field) {
        return line.getOrDefault(field, 0.0);
    }

    /** The same glyphs under the other rasterizer, or from the font that is attached to an atlas. */
    Optional<Measured> compared(Inspection inspection) {
        boolean ofAtlas = inspection.get(SourceStages.SUBJECT).pixels().isPresent();
        List<GlyphId> ids = glyphs.stream().map(MeasuredGlyph::id).toList();
        return inspection
                .get(GlyphStages.COMPARED)
                .map(fonts -> of(fonts, ids, inspection.job()))
                .map(other -> ofAtlas ? new Measured("font", other.line, other.glyphs) : other.corrected(inspection));
    }

    private Measured corrected(Inspection inspection) {
        Corrections corrections = inspection.get(AtlasStages.CORRECTIONS);
        return corrections.isEmpty()
                ? this
                : new Measured(
                        title,
                        LineField.corrected(line, corrections),
                        glyphs.stream()
                                .map(glyph -> glyph.corrected(corrections))
                                .toList());
    }

    private static Measured of(FontStack stack, List<GlyphId> ids, Job job) {
        ScaledFont[] suppliers = ids.stream().map(id -> id.supplierIn(stack)).toArray(ScaledFont[]::new);
        MeasuredGlyph[] glyphs = new MeasuredGlyph[ids.size()];
        for (ScaledFont font : stack.fonts()) {
            int[] places = IntStream.range(0, glyphs.length)
                    .filter(i -> font.equals(suppliers[i]))
                    .toArray();
            List<GlyphBitmap> bitmaps = font.glyphs(
                    Arrays.stream(places)
                            .map(i -> ids.get(i).indexIn(font.font()))
                            .toArray(),
                    job);
            for (int i = 0; i < places.length; i++) {
                glyphs[places[i]] = MeasuredGlyph.of(ids.get(places[i]), bitmaps.get(i));
            }
        }
        for (int i = 0; i < glyphs.length; i++) {
            GlyphId id = ids.get(i);
            if (stack.isPicture(id.codePoint())) {
                glyphs[i] = MeasuredGlyph.of(id, stack.picture(id.codePoint(), job));
            }
        }
        return new Measured(
                Words.id(stack.first().rendering().rasterizer()),
                LineField.of(stack.first().line()),
                List.of(glyphs));
    }
}
