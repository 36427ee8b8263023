package org.glyphscope.game.fit;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.glyphscope.draw.Filter;
import org.glyphscope.game.Habit;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Patch;

/** Which of two states to prefer. Each departure from the plainest drawing must pay for itself by removing some of the loss. */
final class Simplicity {
    /** One departure must remove this share of the loss that is left. */
    private static final double SHARE_OF_LOSS = 0.05;
    /** It must also remove this share of the loss with no text drawn, or rounding errors would pay for it. */
    private static final double SHARE_OF_BARE_LOSS = 0.0015;
    /** The scales that people choose are whole numbers of these parts. */
    private static final int[] SCALE_PARTS = {1, 2, 4, 3, 8, 5, 10, 20};

    private Simplicity() {}

    /** The loss, with the price of the state's departures. */
    static double priced(Patch patch, SetLine line) {
        double loss = patch.loss(line.pose());
        return loss + departures(line) * price(patch, loss);
    }

    /** What one departure must remove. Two states that are closer than this cannot be told apart. */
    static double price(Patch patch, double loss) {
        return SHARE_OF_LOSS * loss + SHARE_OF_BARE_LOSS * patch.bareLoss();
    }

    private static double departures(SetLine line) {
        Look look = line.look();
        double count = oddness(line.scaleX()) + (line.isUniform() ? 0 : 1 + oddness(line.scaleY()));
        count += oddness(line.x()) + oddness(line.y());
        count += line.letterSpacing() == 0 ? 0 : 1 + oddness(line.letterSpacing());
        count += (look.filter() == Filter.LINEAR ? 0 : 0.3) + (look.tiesVary() ? 6 : 0);
        for (Habit habit : look.habits()) {
            count += habit == Habit.PADDED_QUADS ? 0.3 : Look.ALPHA_FAULTS.contains(habit) ? 1.5 : 1;
        }
        count += look.darkGutter() ? 0.3 : 0;
        count += look.shadow().opacity() > 0 ? 2 : 0;
        return count + (look.translucent() ? 1 : 0) + (look.softness() == 1 ? 0 : 0.5) + (look.weight() == 0 ? 0 : 1.5);
    }

    private static double oddness(double value) {
        return value == Math.rint(value) ? 0 : roundings(value).anyMatch(round -> round == value) ? 0.7 : 1;
    }

    /** The nearest round numbers to a value, the roundest first. */
    static DoubleStream roundings(double value) {
        return Arrays.stream(SCALE_PARTS)
                .mapToDouble(parts -> Math.rint(value * parts) / parts)
                .distinct();
    }
}
