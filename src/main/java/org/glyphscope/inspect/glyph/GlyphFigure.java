package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.GlyphRun;

/**
 * All that the dimensioned figure shows of one glyph. The picture is y-down, and its grid is that of the glyph's texels.
 *
 * @param penX where the pen is in the picture: 0, unless a descriptor puts the texels between pixels
 * @param baseline likewise
 * @param whole the ink before GDI cut it at the cell; empty when nothing was cut
 * @param fitted the outline that the bitmap was made from, or for an atlas its font's. It is y-up from the pen
 * @param unhinted the same as it was designed
 * @param fontGlyph the attached font's glyph that an atlas's is compared with
 */
public record GlyphFigure(
        GlyphNumbers numbers,
        MeasuredGlyph glyph,
        GlyphBitmap bitmap,
        Stamp ink,
        double penX,
        double baseline,
        Optional<Stamp> whole,
        Outline fitted,
        Outline unhinted,
        Optional<Neighbors> neighbors,
        List<FontFacts.Level> levels,
        Optional<MeasuredGlyph> fontGlyph) {

    /**
     * The glyphs before and after this one where the sample first has it.
     *
     * @param kerning what is added to the pen after this glyph
     */
    public record Neighbors(List<Neighbor> glyphs, double kerning) {
        public List<Stamp> stamps() {
            return glyphs.stream().map(Neighbor::stamp).toList();
        }
    }

    /** @param follows whether it is right of the figure's glyph */
    public record Neighbor(GlyphId id, boolean follows, Stamp stamp) {}

    /** Empty when an atlas lacks the glyph. */
    public static Optional<GlyphFigure> of(Inspection inspection, GlyphId id, boolean withNeighbors) {
        GlyphNumbers numbers = GlyphNumbers.of(inspection, id);
        return numbers.glyph().map(glyph -> of(inspection, numbers, glyph, withNeighbors));
    }

    private static GlyphFigure of(
            Inspection inspection, GlyphNumbers numbers, MeasuredGlyph glyph, boolean withNeighbors) {
        int edgeColor = DrawSettings.chosenEdgeColor(
                inspection.settings(), inspection.get(AtlasStages.DRAWN).atlas());
        GlyphBitmap bitmap = glyph.bitmap();
        boolean rasterized = inspection.get(SourceStages.SUBJECT).outlines().isPresent();
        AtlasGlyph entry = glyph.entry();
        double left = glyph.originX() + (entry == null ? 0 : entry.texels().x() - entry.x());
        double top = -glyph.originY() + (entry == null ? 0 : entry.texels().y() - entry.y());
        Stamp ink = Stamp.of(bitmap, (int) Math.round(left), (int) Math.round(top), edgeColor);
        if (!rasterized && ink.look() == Stamp.Look.COLOR) {
            ink = ink.shownAs(Stamp.Look.ON_GRAY);
        }
        Optional<ScaledFont> font = inspection
                .get(GlyphStages.FONT)
                .filter(fonts -> !fonts.isPicture(glyph.id().codePoint()))
                .map(glyph.id()::supplierIn)
                .filter(_ -> rasterized || numbers.otherGlyph().isPresent());
        int index = font.map(supplier -> glyph.id().indexIn(supplier.font())).orElse(0);
        Optional<Stamp> whole = font.filter(
                        supplier -> rasterized && supplier.rendering().rasterizer() == Rasterizer.GDI)
                .map(supplier -> supplier.unclipped(index))
                .filter(full -> full.height() > bitmap.height())
                .map(full -> Stamp.of(
                        full,
                        full.metrics().originX() + (int) Math.round(glyph.movedRight()),
                        -full.metrics().originY() + (int) Math.round(glyph.movedDown()),
                        edgeColor));
        return new GlyphFigure(
                numbers,
                glyph,
                bitmap,
                ink,
                ink.x() - left,
                ink.y() - top,
                whole,
                font.map(supplier ->
                                supplier.outline(index, !(supplier.rendering().raster() instanceof Raster.Distance)))
                        .orElse(Outline.EMPTY),
                font.map(supplier -> supplier.outline(index, false)).orElse(Outline.EMPTY),
                withNeighbors ? neighbors(inspection.get(TextStages.RUN), glyph, edgeColor) : Optional.empty(),
                inspection.get(GlyphStages.FACTS).map(FontFacts::levels).orElse(List.of()),
                numbers.otherGlyph().filter(_ -> !rasterized));
    }

    public double line(LineField field) {
        return numbers.own().of(field);
    }

    /** The pixels that a glyph's black box touches: at least one, since even an empty box is dimensioned. */
    private Rect boxOf(MeasuredGlyph measured) {
        double left = penX + measured.originX();
        double top = baseline - measured.originY();
        double right = left + measured.blackBoxX();
        double bottom = top + measured.blackBoxY();
        return Rect.covering(
                Math.min(left, right), Math.min(top, bottom), Math.max(left + 1, right), Math.max(top + 1, bottom));
    }

    /** The pixels of the cell: from pen to next pen, and from the line's top to its bottom. It is never empty. */
    public Rect cell() {
        double next = penX + glyph.cellIncX();
        double top = baseline - line(LineField.ASCENT);
        return Rect.covering(
                Math.min(penX, next), top, Math.max(penX + 1, next), top + Math.max(1, line(LineField.HEIGHT)));
    }

    /** The cell and all the ink. */
    public Rect extent() {
        return Stream.of(Stream.of(ink), whole.stream(), neighbors.stream().flatMap(around -> around.stamps().stream()))
                .flatMap(stamps -> stamps.map(Stamp::area))
                .reduce(
                        cell().union(boxOf(glyph))
                                .union(fontGlyph().map(this::boxOf).orElse(Rect.EMPTY)),
                        Rect::union);
    }

    private static Optional<Neighbors> neighbors(LaidOutText text, MeasuredGlyph glyph, int edgeColor) {
        GlyphRun run = text.run();
        Atlas atlas = text.shown().atlas();
        for (GlyphRun.Line line : run.lines()) {
            for (int record = line.first(); record < line.end(); record++) {
                if (run.number(record) != Atlas.ABSENT && isSame(atlas.glyphs().get(run.number(record)), glyph)) {
                    return Optional.of(around(text, line, record, edgeColor));
                }
            }
        }
        return Optional.empty();
    }

    /** Shaped text knows its glyphs only by index. */
    private static boolean isSame(AtlasGlyph set, MeasuredGlyph glyph) {
        return GlyphId.of(set).equals(glyph.id())
                || (set.codePoint() == AtlasGlyph.NO_CHARACTER && set.glyphIndex() == glyph.glyphIndex());
    }

    private static Neighbors around(LaidOutText text, GlyphRun.Line line, int record, int edgeColor) {
        GlyphRun run = text.run();
        Atlas atlas = text.shown().atlas();
        List<Neighbor> glyphs = IntStream.of(record - 1, record + 1)
                .filter(other -> other >= line.first() && other < line.end() && run.number(other) != Atlas.ABSENT)
                .mapToObj(other -> new Neighbor(
                        GlyphId.of(atlas.glyphs().get(run.number(other))),
                        other > record,
                        Stamp.drawn(
                                atlas,
                                text.shown().images(),
                                run.number(other),
                                run.x(other) - run.x(record),
                                run.top(other) - run.top(record) - atlas.base(),
                                edgeColor)))
                .toList();
        return new Neighbors(glyphs, record + 1 < line.end() ? run.kerning(record + 1) : 0);
    }
}
