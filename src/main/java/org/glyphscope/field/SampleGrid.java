package org.glyphscope.field;

import org.glyphscope.image.Rect;

/**
 * Where a field is sampled. Columns and rows count samples from the top left one, whose centre is at 0, 0.
 *
 * @param pixels what the field covers in font space: its {@code y} is the bottom edge
 * @param subsamples samples to a pixel, each way
 */
record SampleGrid(Rect pixels, int subsamples) {
    int width() {
        return subsamples * pixels.width();
    }

    int height() {
        return subsamples * pixels.height();
    }

    double column(double x) {
        return subsamples * (x - pixels.x()) - 0.5;
    }

    double row(double y) {
        return subsamples * (pixels.bottom() - y) - 0.5;
    }

    /** Whether each sample is in the ink. It is counted along each row: at a needle's tip, the nearest chord could not tell. */
    boolean[] inked(Silhouette silhouette) {
        int width = width();
        int height = height();
        // For each sample, the signed count of chords that pass between it and the one on its left.
        byte[] crossings = new byte[width * height];
        for (Contour contour : silhouette.contours()) {
            double y1 = row(contour.ys[0]);
            int to = (int) Math.ceil(y1);
            for (int i = 0; i < contour.chords(); i++) {
                double y0 = y1;
                y1 = row(contour.ys[i + 1]);
                int from = to;
                to = (int) Math.ceil(y1);
                for (int y = Math.max(0, Math.min(from, to));
                        from != to && y < Math.min(height, Math.max(from, to));
                        y++) {
                    double crossing = contour.xs[i] + (contour.xs[i + 1] - contour.xs[i]) * (y - y0) / (y1 - y0);
                    int x = Math.max(0, (int) Math.ceil(column(crossing)));
                    if (x < width) {
                        crossings[y * width + x] += (byte) (to > from ? 1 : -1);
                    }
                }
            }
        }
        boolean[] inked = new boolean[crossings.length];
        for (int start = 0; start < inked.length; start += width) {
            int winding = 0;
            for (int at = start; at < start + width; at++) {
                winding += crossings[at];
                inked[at] = winding != 0;
            }
        }
        return inked;
    }
}
