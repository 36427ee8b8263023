package org.glyphscope.game.fit;

import java.util.List;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.image.Rect;

/** A line, with how well its replay agrees. */
public record Fitted(GameLine line, Agreement agreement, Rect ink) {
    /** Bars, crosses and boxes, which any scenery may hold. */
    private static final String PLAIN = "Iil一二三ー丨口囗ロ十工";

    /** Whether it is surely there. The fewer its shapes, the likelier that scenery has them too, and the closer it must fit. */
    public boolean isCertain() {
        int shapes = shapesIn(line.text());
        return agreement.isProof()
                && agreement.misfit() < 0.025 * shapes
                && (shapes > 3
                        || (agreement.merged() < 0.01 * shapes
                                && (agreement.gain() > 0.96 || agreement.excess() < 1.5)));
    }

    /** How many different shapes a text has that scenery is unlikely to. An ideograph counts twice. */
    public static int shapesIn(String text) {
        return text.codePoints()
                .filter(character -> Character.isLetterOrDigit(character) && PLAIN.indexOf(character) < 0)
                .distinct()
                .map(character -> Character.isIdeographic(character) ? 2 : 1)
                .sum();
    }

    /** Whether a given text is there: proved, or so near that only its state is in doubt. */
    public boolean isFound() {
        return agreement.isProof() || (agreement.gain() > 0.87 && agreement.misfit() < 0.25);
    }

    public Fitted rasterized(GameLine.Rasterized how) {
        return new Fitted(
                new GameLine(
                        line.text(),
                        line.state(),
                        line.bounds(),
                        line.scenery(),
                        line.replay(),
                        line.explained(),
                        line.replayed(),
                        line.showsKerning(),
                        line.doubts(),
                        how),
                agreement,
                ink);
    }

    /** How much of a screenshot these lines account for. */
    public static double worth(List<Fitted> lines) {
        return lines.stream()
                .mapToDouble(each -> each.ink.width() * each.agreement.gain() * (1 - each.agreement.misfit()))
                .sum();
    }
}
