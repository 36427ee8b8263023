package org.glyphscope.check.match;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.InkLevels;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * A glyph of the atlas beside the font's own. The shapes are from the pen and the baseline.
 *
 * @param number the glyph's number in the atlas
 */
public record GlyphPair(int number, GlyphBitmap bitmap, Box atlasShape, Box fontShape) {
    private static final int BATCH = 256;

    static List<GlyphPair> all(AtlasSurvey survey, ScaledFont font, List<Integer> numbers, Job job) {
        int[] indices = numbers.stream()
                .mapToInt(number -> indexIn(font.font(), survey.atlas().glyphs().get(number)))
                .toArray();
        List<GlyphBitmap> bitmaps = font.glyphs(indices, job);
        GlyphPair[] pairs = new GlyphPair[indices.length];
        Parallel.forEach(Math.ceilDiv(pairs.length, BATCH), batch -> {
            job.progress("Comparing glyphs", batch * BATCH, pairs.length);
            for (int i = batch * BATCH; i < Math.min(pairs.length, (batch + 1) * BATCH); i++) {
                int number = numbers.get(i);
                GlyphBitmap bitmap = whole(bitmaps.get(i), font);
                pairs[i] = new GlyphPair(number, bitmap, survey.shape(number), shapeOf(bitmap, survey.planeOf(number)));
            }
        });
        return Arrays.stream(pairs)
                .filter(pair -> pair.bitmap.failure() == null)
                .toList();
    }

    /** GDI cuts a glyph at the top and bottom of its cell, and what the atlas lost is measured against all the ink. */
    private static GlyphBitmap whole(GlyphBitmap bitmap, ScaledFont font) {
        int top = bitmap.metrics().topIn(font.line());
        boolean atEdge = top <= 0 || top + bitmap.height() >= font.line().height();
        return atEdge && font.rendering().rasterizer() == Rasterizer.GDI ? font.unclipped(bitmap.glyphIndex()) : bitmap;
    }

    /** The font's glyph for an atlas's, or 0. */
    public static int indexIn(Font font, AtlasGlyph glyph) {
        if (glyph.codePoint() >= 0) {
            return font.glyphIndex(glyph.codePoint());
        }
        boolean byIndex = glyph.codePoint() == AtlasGlyph.NO_CHARACTER
                && glyph.glyphIndex() < font.info().glyphCount();
        return byIndex ? Math.max(0, glyph.glyphIndex()) : 0;
    }

    /** A thin face's page peaks below 255, and its glyphs are measured at the page's own level. */
    private static Box shapeOf(GlyphBitmap bitmap, @Nullable InkPlane plane) {
        int level = plane == null || plane.page().kind().isDistance() || plane.peak() <= InkLevels.UNSCALED_PEAK
                ? 255 / 3
                : plane.shapeLevel();
        return Box.of(bitmap.texels().inkBounds(level))
                .moved(bitmap.metrics().originX(), -bitmap.metrics().originY());
    }

    /** Whether both have ink, without which no comparison of shapes means anything. */
    public boolean isInked() {
        return !atlasShape.isEmpty() && !fontShape.isEmpty();
    }

    /** Whether the font's shape leaves out hairlines that are too faint to measure, so that its edges prove nothing. */
    boolean isFaint() {
        return bitmap.width() - fontShape.width() > 2 || bitmap.height() - fontShape.height() > 2;
    }

    public double extraWidth() {
        return atlasShape.width() - fontShape.width();
    }

    public double extraHeight() {
        return atlasShape.height() - fontShape.height();
    }

    /** @param growth the pixels to take off the atlas's width, and off its height */
    double sizeRatio(double growth) {
        return (atlasShape.width() + atlasShape.height() - 2 * growth) / (fontShape.width() + fontShape.height());
    }

    /** How far the atlas's glyph sits below the font's. Middles are compared, which an edge stroke does not move. */
    double drop() {
        return atlasShape.middleY() - fontShape.middleY();
    }

    /** How far an advance is above the nearer of the font's two: the hinted one and the unhinted one. */
    public double advanceError(double advance) {
        double hinted = advance - bitmap.metrics().cellIncX();
        double linear = advance - bitmap.advance();
        return Math.abs(hinted) <= Math.abs(linear) ? hinted : linear;
    }

    /** The font's bitmap as the atlas's rectangle would hold it, in an atlas that sits {@code shift} pixels low. */
    public Pixels expected(AtlasSurvey survey, double shift) {
        Box quad = survey.quad(number);
        Rect texels = survey.atlas().glyphs().get(number).texels();
        int left = (int) Math.round(quad.left()) - bitmap.metrics().originX();
        int top = (int) Math.round(quad.top() - shift) + bitmap.metrics().originY();
        return bitmap.texels().crop(new Rect(left, top, texels.width(), texels.height()));
    }

    /** From 0, when the atlas's texels are the font's, to 1, when they share no ink or cannot be read. */
    public double unlikeness(AtlasSurvey survey, double shift) {
        Pixels ink = survey.ink(number);
        return ink == null ? 1 : InkLevels.unlikeness(ink, expected(survey, shift));
    }
}
