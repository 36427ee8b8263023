package org.glyphscope.inspect;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One cached step of an inspection, declared as a constant. It must take everything from its {@link Inputs}, which
 * is how the cache learns what it depends on, and its value must never change.
 */
public final class Stage<V> {
    private final Function<Inputs, V> computation;
    private final boolean resource;

    private Stage(Function<Inputs, V> computation, boolean resource) {
        this.computation = computation;
        this.resource = resource;
    }

    public static <V> Stage<V> of(Function<Inputs, V> computation) {
        return new Stage<>(computation, false);
    }

    /** Something opened on first use, shared by every inspection, and closed with the {@link Inspector}. */
    static <V extends AutoCloseable> Stage<V> resource(Supplier<V> opener) {
        return new Stage<>(_ -> opener.get(), true);
    }

    V compute(Inputs inputs) {
        return computation.apply(inputs);
    }

    boolean isResource() {
        return resource;
    }
}
