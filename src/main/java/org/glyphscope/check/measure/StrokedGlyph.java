package org.glyphscope.check.measure;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.statistics.Median;

/** A glyph with an edge stroke, taken apart into its fill and its stroke. Places are from the pen and the baseline. */
public final class StrokedGlyph {
    /** Of 255: the least difference between a stroke's colour and the fill's. */
    private static final int CONTRAST = 96;

    /** Of 255: two colours of the rim that are nearer than this are the same stroke. */
    private static final int SAME_COLOR = 48;

    /** The share of the rim that has the stroke's colour. A drop shadow or a gradient has less. */
    private static final double ALL_ROUND = 0.8;

    /** Of 255: a fainter texel's colour is not reliable. */
    private static final int FAINT = 32;

    /** A taller glyph is read at every second pixel or more, which bounds the cost of a pair. */
    private static final int MOST_ROWS = 64;

    private final Rect area;
    private final Pixels fill;
    private final Pixels stroke;
    private final int step;
    private final long fillSum;

    private StrokedGlyph(Rect area, Pixels fill, Pixels stroke) {
        this.area = area;
        this.fill = fill;
        this.stroke = stroke;
        step = Math.ceilDiv(Math.max(area.width(), area.height()), MOST_ROWS);
        long sum = 0;
        for (int y = 0; y < area.height(); y += step) {
            for (int x = 0; x < area.width(); x += step) {
                sum += fill.alpha(x, y);
            }
        }
        fillSum = Math.max(1, sum);
    }

    /** Empty unless one colour runs all round the glyph, and another is inside it. */
    public static Optional<StrokedGlyph> of(AtlasSurvey survey, int number) {
        Page page = Objects.requireNonNull(survey.planeOf(number)).page();
        Pixels image = page.drawn(GlyphImages.cutFrom(survey.atlas()).alone(number));
        int[] rim = rim(image);
        if (rim.length == 0) {
            return Optional.empty();
        }
        int color = Argb.of(255, median(rim, Argb::red), median(rim, Argb::green), median(rim, Argb::blue));
        IntUnaryOperator distance = argb -> Argb.difference(Argb.withAlpha(argb, 255), color);
        int contrast = image.map(
                        PixelFormat.COVERAGE, argb -> Argb.alpha(argb) > 127 ? distance.applyAsInt(argb) << 24 : 0)
                .peakAlpha();
        long alike = Arrays.stream(rim)
                .map(distance)
                .filter(each -> each <= SAME_COLOR)
                .count();
        if (contrast < CONTRAST || alike < ALL_ROUND * rim.length) {
            return Optional.empty();
        }
        IntUnaryOperator filled = argb -> Argb.alpha(argb) * Math.min(contrast, distance.applyAsInt(argb)) / contrast;
        Box quad = survey.quad(number);
        return Optional.of(new StrokedGlyph(
                image.bounds().moved((int) Math.round(quad.left()), (int) Math.round(quad.top())),
                image.map(PixelFormat.COVERAGE, argb -> filled.applyAsInt(argb) << 24),
                image.map(PixelFormat.COVERAGE, argb -> (Argb.alpha(argb) - filled.applyAsInt(argb)) << 24)));
    }

    /** The share of this glyph's fill that the stroke of the next one covers, when their pens are this far apart. */
    public double coveredBy(StrokedGlyph next, int distance) {
        Rect shared = area.intersection(next.area.moved(distance, 0));
        long covered = 0;
        for (int y = shared.y(); y < shared.bottom(); y += step) {
            for (int x = shared.x(); x < shared.right(); x += step) {
                covered += cover(next, distance, x, y);
            }
        }
        return covered / (255.0 * fillSum);
    }

    /** Where that stroke hides the fill most. */
    public List<Rect> coveredSpots(StrokedGlyph next, int distance) {
        Rect shared = area.intersection(next.area.moved(distance, 0));
        Spots spots = new Spots();
        for (int y = shared.y(); y < shared.bottom(); y++) {
            for (int x = shared.x(); x < shared.right(); x++) {
                if (cover(next, distance, x, y) > 255 * FAINT) {
                    spots.add(x, y);
                }
            }
        }
        return spots.boxes();
    }

    /** Of 255 x 255. */
    private int cover(StrokedGlyph next, int distance, int x, int y) {
        return fill.alpha(x - area.x(), y - area.y())
                * next.stroke.alpha(x - distance - next.area.x(), y - next.area.y());
    }

    /** The colours of the first and the last texel of each row. */
    private static int[] rim(Pixels image) {
        IntStream.Builder rim = IntStream.builder();
        for (int y = 0; y < image.height(); y++) {
            Rect ink = image.crop(new Rect(0, y, image.width(), 1)).inkBounds(FAINT);
            if (!ink.isEmpty()) {
                rim.add(image.argb(ink.x(), y)).add(image.argb(ink.right() - 1, y));
            }
        }
        return rim.build().toArray();
    }

    private static int median(int[] colors, IntUnaryOperator channel) {
        return (int) Median.of(Arrays.stream(colors).map(channel).asDoubleStream());
    }
}
