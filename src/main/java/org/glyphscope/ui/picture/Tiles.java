package org.glyphscope.ui.picture;

import java.util.function.Function;
import javafx.scene.image.Image;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** Makes a large picture a tile at a time, so that the FX thread, which alone can draw one, is never held for long. */
public final class Tiles {
    private Tiles() {}

    /** Asks {@code paint} for each square of {@code side} pixels, on the caller's thread, and joins them. */
    public static Pixels joined(Rect bounds, int side, Job job, Function<Rect, Image> paint) {
        Pixels whole = Pixels.blank(bounds.width(), bounds.height(), PixelFormat.RGBA);
        int across = Math.ceilDiv(bounds.width(), side);
        int count = across * Math.ceilDiv(bounds.height(), side);
        for (int i = 0; i < count; i++) {
            job.progress("Drawing the picture", i, count);
            Rect tile = new Rect(i % across * side, i / across * side, side, side).intersection(bounds);
            whole.paste(FxImages.pixels(paint.apply(tile)), tile.x(), tile.y());
        }
        return whole;
    }
}
