package org.glyphscope.game.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.glyphscope.statistics.Descent;

/**
 * Black copies of a line that the game drew behind it. Lengths are the screenshot's pixels.
 *
 * @param around whether there is one in each of eight directions, which makes an outline
 */
public record Shadow(double right, double down, double opacity, boolean around) {
    public static final Shadow NONE = new Shadow(0, 0, 0, false);

    /** The farthest that one is looked for, in steps. */
    static final int FARTHEST = 3;

    public static final List<Descent.Move<Shadow>> MOVES = List.of(
            (at, step) -> new Shadow(at.right + step, at.around ? at.right + step : at.down, at.opacity, at.around),
            (at, step) -> at.around ? at : new Shadow(at.right, at.down + step, at.opacity, false),
            (at, step) -> new Shadow(at.right, at.down, Math.clamp(at.opacity + step / 4, 0.1, 1), at.around));

    /** The kinds that games draw, at whole steps of this many pixels. */
    public static List<Shadow> usual(double step) {
        List<Shadow> shadows = new ArrayList<>();
        for (double far : DoubleStream.of(1, 2, step, 2 * step, FARTHEST * step)
                .distinct()
                .toArray()) {
            shadows.addAll(List.of(
                    new Shadow(far, far, 0.8, false),
                    new Shadow(0, far, 0.8, false),
                    new Shadow(-far, far, 0.8, false)));
            if (far < FARTHEST * step) {
                shadows.add(new Shadow(far, far, 1, true));
            }
        }
        return shadows;
    }

    /** Where each copy of a pose goes. */
    List<Pose> copiesOf(Pose pose) {
        if (!around) {
            return opacity == 0 ? List.of() : List.of(pose.moved(right, down));
        }
        return IntStream.range(0, 9)
                .filter(cell -> cell != 4)
                .mapToObj(cell -> pose.moved((cell % 3 - 1) * right, (Math.floorDiv(cell, 3) - 1) * down))
                .toList();
    }

    double reach() {
        return Math.max(Math.abs(right), Math.abs(down));
    }
}
