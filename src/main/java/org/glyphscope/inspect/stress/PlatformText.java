package org.glyphscope.inspect.stress;

/** The toolkit's own way to draw text, which the benchmark takes as its baseline. */
public interface PlatformText {
    String name();

    /** Draws the load's current frame, and waits until it is in pixels. */
    void draw(StressLoad load);
}
