package org.glyphscope.check.match;

import java.util.List;
import java.util.function.IntFunction;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.GlyphMove;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.statistics.Median;

/**
 * How alike an atlas's glyphs are to a font's. Each is laid on the other by its centre of ink, so that a wrong offset makes
 * no difference, and each figure is the median over the glyphs.
 *
 * @param unlikeness the share of the ink that the two do not have in common
 * @param weight the atlas's ink as a multiple of the font's
 */
record Likeness(double unlikeness, double weight) {
    /** Of the glyphs' whole shapes, or of their light fill where that is more alike, as it is inside a dark stroke. */
    static Likeness of(AtlasSurvey survey, List<GlyphPair> sample) {
        Likeness whole = of(sample, survey::coverage);
        if (survey.isBare()) {
            return whole;
        }
        Likeness fill = of(sample, survey::light);
        return fill.unlikeness < whole.unlikeness ? fill : whole;
    }

    /** From the centre of ink of the font's glyph to that of the atlas's. */
    static GlyphMove centreOffset(AtlasSurvey survey, GlyphPair pair) {
        Mass atlas = Mass.of(survey.coverage(pair.number()));
        Mass font = Mass.of(pair.bitmap().texels());
        Box texels = survey.touchedTexels(pair.number());
        GlyphMetrics metrics = pair.bitmap().metrics();
        return new GlyphMove(
                pair.number(),
                texels.left() + atlas.x - (metrics.originX() + font.x),
                texels.top() + atlas.y - (font.y - metrics.originY()));
    }

    private static Likeness of(List<GlyphPair> sample, IntFunction<Pixels> imageOf) {
        List<Likeness> each = sample.stream()
                .map(pair -> of(
                        Mass.of(imageOf.apply(pair.number())),
                        Mass.of(pair.bitmap().texels())))
                .toList();
        return new Likeness(
                Median.of(each.stream().mapToDouble(Likeness::unlikeness)),
                Median.of(each.stream().mapToDouble(Likeness::weight)));
    }

    private static Likeness of(Mass atlas, Mass font) {
        if (atlas.ink == 0 || font.ink == 0) {
            return new Likeness(1, 0);
        }
        // Each is moved half of the fraction of a pixel, so that both are blurred alike.
        double acrossHalf = (font.x - atlas.x - Math.rint(font.x - atlas.x)) / 2;
        double downHalf = (font.y - atlas.y - Math.rint(font.y - atlas.y)) / 2;
        double common = 0;
        for (int y = 0; y < atlas.image.height(); y++) {
            for (int x = 0; x < atlas.image.width(); x++) {
                common += Math.min(
                        atlas.at(x - acrossHalf, y - downHalf),
                        font.at(x + font.x - atlas.x - acrossHalf, y + font.y - atlas.y - downHalf));
            }
        }
        return new Likeness(1 - 2 * common / (atlas.ink + font.ink), atlas.ink / font.ink);
    }

    /** An image with a blank margin, the sum of its alpha, and the centre of that. */
    private record Mass(Pixels image, double ink, double x, double y) {
        static Mass of(Pixels glyph) {
            Pixels image = glyph.crop(glyph.bounds().grown(1));
            double ink = 0;
            double across = 0;
            double down = 0;
            for (int y = 0; y < image.height(); y++) {
                for (int x = 0; x < image.width(); x++) {
                    ink += image.alpha(x, y);
                    across += (double) x * image.alpha(x, y);
                    down += (double) y * image.alpha(x, y);
                }
            }
            return new Mass(image, ink, across / ink, down / ink);
        }

        int at(double column, double row) {
            return Argb.alpha(image.filtered(column + 0.5, row + 0.5));
        }
    }
}
