package org.glyphscope.draw;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** Which quads of a scene cover which pixels. It depends on no texel, so every renderer of the scene shares it. */
public final class Coverage {
    final Scene scene;
    final List<Footprint> footprints;
    final RectIndex index;

    public Coverage(Scene scene) {
        this.scene = scene;
        footprints = scene.frame().quads().stream()
                .limit(scene.quadLimit())
                .map(Footprint::new)
                .toList();
        index = new RectIndex(footprints.stream().map(each -> each.bounds).toList(), scene.bounds());
    }

    public Scene scene() {
        return scene;
    }

    /** The quads that cover a pixel of the picture, by their numbers in the frame, in the order of drawing. */
    public int[] quadsAt(int x, int y) {
        return Arrays.stream(index.near(x, y))
                .filter(quad -> footprints.get(quad).covers(x + 0.5, y + 0.5))
                .toArray();
    }

    /** How many quads cover each pixel, up to 255, as the alpha of an image. */
    public Pixels overdraw() {
        Pixels counts = Pixels.blank(scene.width(), scene.height(), PixelFormat.COVERAGE);
        for (Footprint footprint : footprints) {
            Rect area = footprint.bounds.intersection(scene.bounds());
            for (int y = area.y(); y < area.bottom(); y++) {
                for (int x = area.x(); x < area.right(); x++) {
                    if (footprint.covers(x + 0.5, y + 0.5)) {
                        counts.setArgb(x, y, Math.min(255, counts.alpha(x, y) + 1) << 24);
                    }
                }
            }
        }
        return counts;
    }
}
