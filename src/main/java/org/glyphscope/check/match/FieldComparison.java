package org.glyphscope.check.match;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.InkLevels;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.check.measure.Spots;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;

/** One glyph's distance field laid over the font's own. Distances are in pixels, and positive inside the glyph. */
public final class FieldComparison {
    /** The range, in pixels, of the font's field. */
    private static final double RANGE = 4;

    /** Of 255: the font's coverage at which a texel that the field has outside is worth a closer look. */
    private static final int COVERED = 160;

    /** A hole lies this far inside the font's glyph, and its field is out by {@link #LEAST_ERROR} or more. */
    private static final double LEAST_DEPTH = 0.3;

    private static final double LEAST_ERROR = 0.7;

    /** Generators round a glyph's offset, so the two are laid together within this many quarters of a pixel. */
    private static final int QUARTERS = 4;

    /** A larger field is laid on the font's by every second texel or more. */
    private static final int MOST_ALIGNED_ROWS = 48;

    private final Pixels field;
    private final double range;
    private final Box quad;
    private final Pixels own;
    private final double left;
    private final double top;

    private FieldComparison(AtlasSurvey survey, GlyphPair pair, GlyphBitmap bitmap, double shift) {
        InkPlane plane = Objects.requireNonNull(survey.planeOf(pair.number()));
        field = Objects.requireNonNull(survey.ink(pair.number()));
        range = plane.measuredRange() > 0
                ? plane.measuredRange()
                : plane.page().range().width();
        quad = survey.touchedTexels(pair.number());
        own = bitmap.texels();
        left = quad.left() - bitmap.metrics().originX();
        top = quad.top() - shift + bitmap.metrics().originY();
    }

    /** The holes of each of these glyphs that has any, by its number, from the pen and the baseline. */
    public static Map<Integer, Spots> holes(AtlasSurvey survey, FontMatch match, List<GlyphPair> pairs, Job job) {
        List<GlyphPair> suspects = pairs.stream()
                .filter(pair -> pair.isInked() && lacksInk(survey, pair, match.shift()))
                .toList();
        Map<Integer, Spots> holes = new LinkedHashMap<>();
        if (suspects.isEmpty()) {
            return holes;
        }
        Rendering asField = match.font().rendering().withRaster(new Raster.Distance(BitmapFormat.SDF, RANGE));
        List<GlyphBitmap> bitmaps = match.font()
                .font()
                .scaled(asField)
                .glyphs(
                        suspects.stream()
                                .mapToInt(pair -> pair.bitmap().glyphIndex())
                                .toArray(),
                        job);
        for (int i = 0; i < suspects.size(); i++) {
            job.checkpoint();
            Spots spots = bitmaps.get(i).isEmpty()
                    ? new Spots()
                    : new FieldComparison(survey, suspects.get(i), bitmaps.get(i), match.shift()).holes();
            if (spots.pixels() > 0) {
                holes.put(suspects.get(i).number(), spots);
            }
        }
        return holes;
    }

    /** A quick test by the coverage that is already rendered, which spares most glyphs a field of their own. */
    private static boolean lacksInk(AtlasSurvey survey, GlyphPair pair, double shift) {
        Pixels ink = Objects.requireNonNull(survey.ink(pair.number()));
        Pixels expected = pair.expected(survey, shift);
        for (int y = 0; y < ink.height(); y++) {
            for (int x = 0; x < ink.width(); x++) {
                if (expected.alpha(x, y) >= COVERED && ink.alpha(x, y) <= InkLevels.OUTSIDE) {
                    return true;
                }
            }
        }
        return false;
    }

    /** None for a glyph that also has ink where the font has none, which is another design. */
    private Spots holes() {
        double right = 0;
        double down = 0;
        double least = Double.MAX_VALUE;
        for (int y = -QUARTERS; y <= QUARTERS; y++) {
            for (int x = -QUARTERS; x <= QUARTERS; x++) {
                double error = edgeError(x / 4.0, y / 4.0);
                if (error < least) {
                    least = error;
                    right = x / 4.0;
                    down = y / 4.0;
                }
            }
        }
        Spots holes = new Spots();
        int extra = 0;
        for (int y = 0; y < field.height(); y++) {
            for (int x = 0; x < field.width(); x++) {
                double stored = stored(x, y);
                double truth = truth(x + right, y + down);
                if (isAcross(truth, stored)) {
                    holes.add((int) Math.round(quad.left()) + x, (int) Math.round(quad.top()) + y);
                }
                extra += isAcross(-truth, -stored) ? 1 : 0;
            }
        }
        return 2 * extra < holes.pixels() ? holes : new Spots();
    }

    /** Whether a texel is well inside by one distance and outside by the other. */
    private static boolean isAcross(double inside, double outside) {
        return inside >= LEAST_DEPTH && outside < 0 && inside - outside >= LEAST_ERROR;
    }

    /** How far the two edges are apart in all, with the font's moved. A hole counts no more than an edge's own error. */
    private double edgeError(double right, double down) {
        int step = Math.ceilDiv(field.height(), MOST_ALIGNED_ROWS);
        double error = 0;
        for (int y = 0; y < field.height(); y += step) {
            for (int x = 0; x < field.width(); x += step) {
                double stored = stored(x, y);
                if (Math.abs(stored) < Math.min(1, range / 3)) {
                    error += Math.min(Math.abs(stored - truth(x + right, y + down)), LEAST_ERROR);
                }
            }
        }
        return error;
    }

    private double stored(int x, int y) {
        return (field.alpha(x, y) - 127.5) / 255 * range;
    }

    private double truth(double x, double y) {
        return (Argb.alpha(own.filtered(left + x + 0.5, top + y + 0.5)) - 127.5) / 255 * RANGE;
    }
}
