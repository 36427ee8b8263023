package org.glyphscope.ui.model;

import java.util.function.Supplier;
import org.glyphscope.error.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A result, or the sentence that says why there is none. A sample that is too large to draw is reported in place of the
 * verdict and not as a notice, because the other views still work.
 */
public record Attempt<V>(@Nullable V value, @Nullable String refusal) {
    public static <V> Attempt<V> of(Supplier<V> work) {
        try {
            return new Attempt<>(work.get(), null);
        } catch (BadInputException e) {
            return new Attempt<>(null, e.sentence());
        }
    }
}
