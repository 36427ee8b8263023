package org.glyphscope.game.fit;

import org.glyphscope.game.GameLine;

/** A line, with how well its replay agrees. */
public record Fitted(GameLine line, Agreement agreement) {
    /** Bars and dots, which any scenery may hold. */
    private static final String PLAIN = "Iil一二三ー丨";

    /** Whether it is surely there. The fewer its shapes, the likelier that scenery has them too, and the closer it must fit. */
    public boolean isCertain() {
        long shapes = line.text()
                .codePoints()
                .filter(character -> Character.isLetterOrDigit(character) && PLAIN.indexOf(character) < 0)
                .distinct()
                .map(character -> Character.isIdeographic(character) ? 2 : 1)
                .sum();
        return agreement.isProof()
                && agreement.misfit() < 0.025 * shapes
                && agreement.edges() >= 50
                && (shapes > 3 || agreement.merged() < 0.01 * shapes);
    }
}
