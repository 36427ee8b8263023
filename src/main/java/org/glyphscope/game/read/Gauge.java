package org.glyphscope.game.read;

import java.util.List;
import org.glyphscope.statistics.Descent;

/**
 * A guess at how large a band's text is, and where it stands.
 *
 * @param baseline in the screenshot's pixels
 * @param strength how strong the ink map is where the atlas has full ink
 */
record Gauge(double baseline, double scaleX, double scaleY, double strength) {
    /** The gauge that puts two heights of the atlas's line at two heights in the screenshot. */
    static Gauge spanning(Proportions proportions, double ownTop, double ownBottom, double top, double bottom) {
        double scale = (bottom - top) / Math.max(1, ownBottom - ownTop);
        return new Gauge(bottom - (ownBottom - proportions.baseline()) * scale, scale, scale, 1);
    }

    double lineTop(Proportions proportions) {
        return baseline - proportions.baseline() * scaleY;
    }

    Gauge scaled(double acrossBy, double downBy) {
        return new Gauge(baseline, scaleX * acrossBy, scaleY * downBy, strength);
    }

    /** Whether reading with both would be the same work twice. */
    boolean isLike(Gauge other, double height) {
        return Math.abs(scaleX / other.scaleX - 1) < 0.05
                && Math.abs(scaleY / other.scaleY - 1) < 0.05
                && Math.abs(baseline - other.baseline) < 0.05 * height * scaleY;
    }

    /** Each takes a step as a share of the height. */
    static List<Descent.Move<Gauge>> moves(double height) {
        return List.of(
                (at, step) -> at.scaled(1 + step, 1 + step),
                (at, step) -> new Gauge(
                        at.baseline + step * height * at.scaleY, at.scaleX, at.scaleY * (1 + step / 2), at.strength),
                (at, step) -> at.scaled(1 + 1.5 * step, 1),
                (at, step) -> new Gauge(at.baseline, at.scaleX, at.scaleY, at.strength * (1 + 3 * step)));
    }
}
