package org.glyphscope.inspect.field;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/**
 * A glyph's raw texels, and the outline that a shader finds in them through a linear filter.
 *
 * @param texels opaque: a single distance as gray, and three as red, green and blue
 * @param segments the outline's pieces in texels, in no order
 */
public record DecodedEdge(Pixels texels, List<Segment> segments) {
    /** The samples along the longer side. They are finer than the texels, since three channels meet in sharp corners. */
    private static final int SAMPLES = 320;

    public record Segment(double x0, double y0, double x1, double y1) {}

    /** @param image one glyph of a page of this kind and range */
    static DecodedEdge of(Pixels image, PixelKind kind, FieldRange range) {
        Pixels raw = image.map(
                PixelFormat.RGBA,
                argb -> Argb.BLACK | (kind.isMultiChannelField() ? argb : Argb.alpha(argb) * 0x010101));
        int fineness = Math.max(1, SAMPLES / Math.max(1, Math.max(raw.width(), raw.height())));
        // The samples run from the first texel's centre to the last one's.
        int columns = (raw.width() - 1) * fineness;
        int rows = (raw.height() - 1) * fineness;
        double step = 1.0 / fineness;
        List<Segment> segments = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cross(raw, 255 * range.edge(), 0.5 + column * step, 0.5 + row * step, step, segments);
            }
        }
        return new DecodedEdge(raw, segments);
    }

    /** One step of marching squares: adds what the outline has in the square with this top left. */
    private static void cross(Pixels raw, double level, double left, double top, double side, List<Segment> segments) {
        double[] xs = {left, left + side, left + side, left, left};
        double[] ys = {top, top, top + side, top + side, top};
        double[] first = null;
        double from = Argb.median(raw.filtered(left, top)) - level;
        for (int i = 1; i < xs.length; i++) {
            double to = Argb.median(raw.filtered(xs[i], ys[i])) - level;
            if ((from > 0) != (to > 0)) {
                double share = from / (from - to);
                double x = xs[i - 1] + share * (xs[i] - xs[i - 1]);
                double y = ys[i - 1] + share * (ys[i] - ys[i - 1]);
                if (first == null) {
                    first = new double[] {x, y};
                } else {
                    segments.add(new Segment(first[0], first[1], x, y));
                    first = null;
                }
            }
            from = to;
        }
    }
}
