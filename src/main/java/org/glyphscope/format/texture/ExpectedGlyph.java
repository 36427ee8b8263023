package org.glyphscope.format.texture;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/**
 * The texels that a character would have in a texture.
 *
 * @param left from the pen to the first column, in texels
 * @param top from the baseline down to the first row, in texels
 * @param bodies the heaviest part at each of {@link #LEVELS}; none for a glyph too faint to be found
 */
record ExpectedGlyph(
        int codePoint, Pixels texels, int left, int top, double advance, double mass, List<InkPart> bodies) {

    /** Rasterizers disagree on whether a texel this faint has ink at all. */
    private static final int FAINT = 6;

    /** The alphas above which parts are traced. An accent that barely touches its letter at one is clear of it at the other. */
    static final List<Integer> LEVELS = List.of(FAINT, 64);

    /**
     * An expected glyph laid over a texture.
     *
     * @param error from 0 where the texels are equal, to 1 where they share no ink
     */
    record Match(ExpectedGlyph glyph, int x, int y, double error) {
        Rect box() {
            return glyph.texels.bounds().moved(x, y);
        }
    }

    static ExpectedGlyph of(int codePoint, Pixels texels, int left, int top, double advance) {
        Rect ink = texels.inkBounds(FAINT);
        Pixels cropped = ink.isEmpty() ? texels : texels.crop(ink);
        double mass = 0;
        for (byte alpha : cropped.data()) {
            mass += alpha & 0xFF;
        }
        List<InkPart> bodies = LEVELS.stream()
                .map(level -> InkPart.allIn(cropped, level, Job.unwatched()).stream()
                        .max(Comparator.comparingDouble(InkPart::mass)))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        return new ExpectedGlyph(codePoint, cropped, left + ink.x(), top + ink.y(), advance, mass, bodies);
    }

    /** The best of the places that put a body of this glyph on a part of the texture. */
    Match over(Pixels texture, InkPart part) {
        Match best = new Match(this, 0, 0, 1);
        for (InkPart body : bodies) {
            double x = part.centerX() - body.centerX();
            double y = part.centerY() - body.centerY();
            for (long row = Math.round(y - 0.25); row <= Math.round(y + 0.25); row++) {
                for (long column = Math.round(x - 0.25); column <= Math.round(x + 0.25); column++) {
                    Match match = at(texture, (int) column, (int) row, best.error);
                    best = match.error < best.error ? match : best;
                }
            }
        }
        return best;
    }

    /** The comparison stops, with an error of 1, once it is sure to be worse than {@code worst}. */
    Match at(Pixels texture, int x, int y, double worst) {
        byte[] expected = texels.data();
        Rect bounds = texture.bounds();
        double allowed = 2 * mass * worst;
        long difference = 0;
        for (int row = 0; row < texels.height() && difference <= allowed; row++) {
            for (int column = 0; column < texels.width(); column++) {
                int found = bounds.contains(x + column, y + row) ? texture.alpha(x + column, y + row) : 0;
                difference += Math.abs(found - (expected[row * texels.width() + column] & 0xFF));
            }
        }
        return new Match(this, x, y, difference > allowed || mass == 0 ? 1 : difference / (2 * mass));
    }
}
