package org.glyphscope.inspect.batch;

import java.util.List;
import java.util.Optional;
import org.glyphscope.draw.Transform;
import org.glyphscope.font.FontKey;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** Draws text as the window's toolkit does, which only a front end can reach. It is called off the FX thread. */
@FunctionalInterface
public interface ToolkitText {
    /** One line's text, with its pen on the baseline. */
    record Line(String text, double x, double baseline) {}

    /** {@code transform} takes the lines to the picture's pixels. Colours are straight ARGB. */
    record Request(
            FontKey font,
            double emPixels,
            List<Line> lines,
            Transform transform,
            int color,
            int background,
            Rect picture,
            Job job) {}

    /** Empty when the toolkit cannot load the font. */
    Optional<Pixels> draw(Request request);
}
