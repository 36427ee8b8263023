package org.glyphscope.draw.batch;

import org.glyphscope.draw.DrawState;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/**
 * All that a renderer needs to make a picture. The projection is orthographic, with the origin at the top left.
 *
 * @param quadLimit how many quads are drawn before a replay stops
 * @param backdrop RGBA of the picture's size, which the framebuffer starts as; null for the state's background
 */
public record Scene(
        Frame frame,
        DrawState state,
        int width,
        int height,
        int quadLimit,
        @Nullable Pixels backdrop) {
    public Scene {
        Limit.IMAGE_SIDE.check(Math.max(width, height), "The picture");
        Limit.PICTURE_PIXELS.check((long) width * height, "The picture");
    }

    /** Draws the whole frame. */
    public Scene(Frame frame, DrawState state, int width, int height) {
        this(frame, state, width, height, Integer.MAX_VALUE, null);
    }

    /** This scene, replayed no further than a number of quads. */
    public Scene upTo(int quads) {
        return new Scene(frame, state, width, height, quads, backdrop);
    }

    Scene over(Pixels picture) {
        return new Scene(frame, state, width, height, quadLimit, picture);
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }
}
