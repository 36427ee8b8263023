package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/**
 * Texels of ink that touch one another, corners included: a glyph, or one part of it such as the dot of an i.
 *
 * @param mass the sum of their alpha
 * @param centerX the centre of that mass, in texels from the image's left edge
 * @param spreadX its standard deviation, in texels
 */
record InkPart(Rect box, double mass, double centerX, double centerY, double spreadX, double spreadY) {
    /** The parts whose alpha is above {@code threshold}, in the order of their first texels. */
    static List<InkPart> allIn(Pixels image, int threshold, Job job) {
        List<InkPart> parts = new ArrayList<>();
        Flood flood = new Flood(image, threshold);
        for (int y = 0; y < image.height(); y++) {
            job.checkpoint();
            for (int x = 0; x < image.width(); x++) {
                if (flood.reach(x, y)) {
                    parts.add(flood.finish());
                    if (parts.size() > Limit.TEXTURE_PARTS.most()) {
                        throw Limit.TEXTURE_PARTS.exceededBy("The picture");
                    }
                }
            }
        }
        return parts;
    }

    private static final class Flood {
        private final Pixels image;
        private final int threshold;
        private final BitSet reached = new BitSet();
        private int[] waiting = new int[64];
        private int count;

        Flood(Pixels image, int threshold) {
            this.image = image;
            this.threshold = threshold;
        }

        /** Whether this is ink that no part has yet. It then joins the current part. */
        boolean reach(int x, int y) {
            int index = y * image.width() + x;
            if (image.alpha(x, y) <= threshold || reached.get(index)) {
                return false;
            }
            reached.set(index);
            waiting = count < waiting.length ? waiting : Arrays.copyOf(waiting, 2 * count);
            waiting[count++] = index;
            return true;
        }

        InkPart finish() {
            Moments across = new Moments();
            Moments down = new Moments();
            while (count > 0) {
                int index = waiting[--count];
                int x = index % image.width();
                int y = index / image.width();
                across.add(x, image.alpha(x, y));
                down.add(y, image.alpha(x, y));
                for (int nearY = Math.max(0, y - 1); nearY <= Math.min(image.height() - 1, y + 1); nearY++) {
                    for (int nearX = Math.max(0, x - 1); nearX <= Math.min(image.width() - 1, x + 1); nearX++) {
                        reach(nearX, nearY);
                    }
                }
            }
            Rect box = new Rect(across.least, down.least, across.most + 1 - across.least, down.most + 1 - down.least);
            return new InkPart(box, across.mass, across.center(), down.center(), across.spread(), down.spread());
        }
    }

    private static final class Moments {
        int least = Integer.MAX_VALUE;
        int most;
        double mass;
        double sum;
        double squares;

        void add(int at, double alpha) {
            least = Math.min(least, at);
            most = Math.max(most, at);
            mass += alpha;
            sum += alpha * at;
            squares += alpha * at * at;
        }

        double center() {
            return sum / mass + 0.5;
        }

        /** A texel's own width counts, so that it is never 0. */
        double spread() {
            return Math.sqrt(Math.max(0, squares / mass - Math.pow(sum / mass, 2)) + 1.0 / 12);
        }
    }
}
