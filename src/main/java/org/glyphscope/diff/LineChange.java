package org.glyphscope.diff;

import java.util.Optional;

/** A length of the line that differs, in pixels. */
public record LineChange(double old, double now) {
    static Optional<LineChange> of(double old, double now) {
        return Lengths.differ(old, now) ? Optional.of(new LineChange(old, now)) : Optional.empty();
    }

    public double amount() {
        return now - old;
    }
}
