package org.glyphscope.check.rules.metrics;

import java.util.Objects;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.check.measure.Spots;
import org.glyphscope.font.Raster;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.words.Words;

/** A pixel font at a size where its squares are no whole number of pixels. */
public final class PixelGrid {
    /** From this many pixels a square, the one pixel by which strokes differ is hardly seen. */
    private static final double LARGE_SQUARE = 6;

    /** In pixels an em. An opened atlas's size is measured, and so is less sure than one that was asked for. */
    private static final double ASKED_TOLERANCE = 0.1;

    private static final double MEASURED_TOLERANCE = 0.4;

    /** Of 255: a pixel further than this from both empty and full is smeared. */
    private static final int CRISP = 24;

    private PixelGrid() {}

    public static RuleResult check(RuleContext context) {
        ScaledFont font = Objects.requireNonNull(context.scaledFont());
        double grid = font.font().info().pixelGrid();
        if (grid == 0 || context.atlas().isDistanceField() || isFromStrike(font)) {
            return RuleResult.PASSED;
        }
        double em = font.emPixels();
        double square = em / grid;
        double nearest = grid * Math.max(1, Math.round(square));
        if (Math.abs(em - nearest) <= (context.hasOutlines() ? ASKED_TOLERANCE : MEASURED_TOLERANCE)) {
            return RuleResult.PASSED;
        }
        String message =
                "%s is drawn on a grid of %s squares to the em. At %s each is %s px, so strokes are smeared or uneven."
                        .formatted(
                                font.font().info().name(),
                                Words.number(grid),
                                RuleContext.pixels(em),
                                Words.number(square));
        double first = grid * Math.max(1, Math.floor(square));
        String advice = "Use %s, %s or %s px, or another multiple of %s."
                .formatted(
                        Words.number(first),
                        Words.number(first + grid),
                        Words.number(first + 2 * grid),
                        Words.number(grid));
        return context.everywhere(
                        Rule.PIXEL_GRID, square < LARGE_SQUARE ? Severity.WARNING : Severity.NOTE, message, advice)
                .measuring("grid", grid)
                .measuring("em", em)
                .measuring("nearestSize", nearest)
                .seen(LetterGroup.capitals(context.survey())
                        .or(() -> LetterGroup.anyLetters(context.survey()))
                        .map(letters -> smeared(context, letters.numbers().getFirst()))
                        .orElse(Evidence.InText.WHOLE))
                .withFix(
                        context.hasOutlines()
                                ? new Fix.ChangeSettings(
                                        "Use " + Words.number(nearest) + " px",
                                        Effect.everywhere(
                                                Aspect.INK, Aspect.PLACE, Aspect.ADVANCE, Aspect.KERNING, Aspect.LINE),
                                        FontSettings.SIZE,
                                        nearest)
                                : null);
    }

    /** A one-bit raster takes the font's ready-made bitmaps where it has them, and not its outlines. */
    private static boolean isFromStrike(ScaledFont font) {
        return font.rendering().raster() == Raster.Coverage.MONO
                && font.font().info().strikes().contains((int) Math.round(font.emPixels()));
    }

    /** A letter, with a mark on the pixels that its squares only partly cover. */
    private static Evidence smeared(RuleContext context, int number) {
        Pixels coverage = context.survey().coverage(number);
        Rect quad = context.survey().quad(number).pixels();
        Spots partial = new Spots();
        for (int y = 0; y < coverage.height(); y++) {
            for (int x = 0; x < coverage.width(); x++) {
                if (coverage.alpha(x, y) > CRISP && coverage.alpha(x, y) < 255 - CRISP) {
                    partial.add(quad.x() + x, quad.y() + y);
                }
            }
        }
        return new Evidence.InGlyph(number, partial.boxes());
    }
}
