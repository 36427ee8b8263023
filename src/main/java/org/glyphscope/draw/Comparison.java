package org.glyphscope.draw;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.glyphscope.image.Pixels;
import org.glyphscope.work.Job;
import org.glyphscope.work.Parallel;

/**
 * A drawn picture against the CPU's.
 *
 * @param expected the CPU's framebuffer
 * @param excused how many pixels count as no error because the driver's rounding explains them: a sample exactly on an
 *     edge, or an error within the tolerance that a distance field or linear light then magnifies
 * @param culprits the glyphs responsible, the worst first
 */
public record Comparison(Pixels expected, Difference difference, int excused, List<Culprit> culprits) {
    /** Compares a framebuffer with what {@code renderer} draws. */
    public static Comparison of(Pixels drawn, CpuRenderer renderer, Job job) {
        Pixels expected = renderer.render(job);
        Pixels errors = Difference.errors(drawn, expected);
        DrawState state = renderer.coverage().scene.state();
        List<Slack> slacks = Slack.extremes(state.filter());
        AtomicInteger excused = new AtomicInteger();
        Parallel.forEach(errors.height(), y -> {
            Shader shader = new Shader(state);
            for (int x = 0; x < errors.width(); x++) {
                if (errors.alpha(x, y) > state.filter().tolerance()) {
                    job.checkpoint();
                    Span allowed = new Span(expected.argb(x, y));
                    for (int i = 0; i < slacks.size() && !allowed.holds(drawn.argb(x, y)); i++) {
                        allowed.include(renderer.pixel(x, y, slacks.get(i), shader));
                    }
                    if (allowed.holds(drawn.argb(x, y))) {
                        errors.setArgb(x, y, 0);
                        excused.incrementAndGet();
                    }
                }
            }
        });
        Difference difference = Difference.of(errors, state.filter().tolerance());
        List<Culprit> culprits = difference.matches() ? List.of() : new Blame(renderer, difference).culprits(job);
        return new Comparison(expected, difference, excused.get(), culprits);
    }

    public boolean matches() {
        return difference.matches();
    }

    /** The least and the greatest of some colours, channel by channel. */
    private static final class Span {
        /** A blend unit may round the source, its factor and the result, each to eight bits. */
        private static final int MARGIN = 2;

        private final int[] least = {255, 255, 255, 255};
        private final int[] greatest = new int[4];

        Span(int argb) {
            include(argb);
        }

        void include(int argb) {
            for (int i = 0; i < 4; i++) {
                least[i] = Math.min(least[i], channel(argb, i));
                greatest[i] = Math.max(greatest[i], channel(argb, i));
            }
        }

        boolean holds(int argb) {
            for (int i = 0; i < 4; i++) {
                if (channel(argb, i) < least[i] - MARGIN || channel(argb, i) > greatest[i] + MARGIN) {
                    return false;
                }
            }
            return true;
        }

        private static int channel(int argb, int index) {
            return argb >> Byte.SIZE * index & 0xFF;
        }
    }
}
