package org.glyphscope.diff;

import java.util.Comparator;
import java.util.Optional;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.StringFit;

/** A string whose width differs, as it is set from each atlas. */
public record WidthChange(StringFit old, StringFit now) {
    /** Those that stopped fitting their boxes, and then the largest changes. */
    public static final Comparator<WidthChange> WORST_FIRST = Comparator.comparing(
                    (WidthChange change) -> !change.stoppedFitting())
            .thenComparingDouble(change -> -Math.abs(change.now.width() - change.old.width()));

    /** Empty when the two are equally wide. */
    public static Optional<WidthChange> of(StringFit old, StringFit now) {
        return Lengths.differ(old.width(), now.width()) ? Optional.of(new WidthChange(old, now)) : Optional.empty();
    }

    public GameString string() {
        return now.string();
    }

    public boolean stoppedFitting() {
        return now.overflows() && !old.overflows();
    }
}
