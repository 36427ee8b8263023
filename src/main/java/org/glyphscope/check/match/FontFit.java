package org.glyphscope.check.match;

import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.font.Font;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/** How well a font, at the size that suits it best, reproduces an atlas. */
record FontFit(FontSizing sizing, Likeness likeness, Grade grade) {
    enum Grade {
        /** Its glyphs could stand among the atlas's, so anything may be fixed from it. */
        FAITHFUL,
        /** It may be the atlas's font through another hinter, which is enough to compare with and not to fix from. */
        SIMILAR,
        OTHER
    }

    /** Other rasterizers leave up to this much of the ink unshared, at sizes where hinting does not dominate. */
    private static final double FAITHFUL_UNLIKENESS = 0.09;

    private static final double FAITHFUL_WEIGHT = 1.12;

    /** Glyphs that share less than this are noise, and not another design. */
    private static final double GARBLED = 0.35;

    /** Null when the atlas has no glyph with ink that the font has too. */
    static @Nullable FontFit of(AtlasSurvey survey, Font font, Job job) {
        FontSizing sizing = FontSizing.find(survey, font, FontMatch.shared(survey.atlas(), font), job);
        if (sizing == null || sizing.sample().isEmpty()) {
            return null;
        }
        Likeness likeness = Likeness.of(survey, sizing.sample());
        return new FontFit(sizing, likeness, grade(survey, sizing, likeness));
    }

    private static Grade grade(AtlasSurvey survey, FontSizing sizing, Likeness likeness) {
        double em = sizing.font().emPixels();
        double heavier = Math.max(likeness.weight(), 1 / likeness.weight());
        if (likeness.unlikeness() <= FAITHFUL_UNLIKENESS && heavier <= FAITHFUL_WEIGHT) {
            return Grade.FAITHFUL;
        }
        if (sizing.advanceScatter(survey) > 0.3 + em / 200 || !sizing.fits(survey)) {
            return Grade.OTHER;
        }
        // Rows that were copied at the wrong pitch leave only the rectangles to go by.
        if (likeness.unlikeness() > GARBLED && FontSizing.sameRectangles(survey, sizing.sample()) >= 0.8) {
            return Grade.FAITHFUL;
        }
        // A stroke, a shadow or a glow hides the shapes, and leaves their proportions and advances.
        boolean decorated = sizing.extraHeight() >= 2 || survey.atlas().info().outline() > 0 || sizing.hasGlow(survey);
        double extra = sizing.extraAdvance(survey);
        if (decorated
                && extra > -0.5
                && extra
                        <= sizing.extraHeight()
                                + 2 * survey.atlas().info().padding().left()
                                + 1) {
            return sizing.advanceScatter(survey) < 0.15 ? Grade.FAITHFUL : Grade.SIMILAR;
        }
        // The fewer the pixels, the more a hinter changes.
        return likeness.unlikeness() <= 0.1 + 0.8 / em && heavier <= 1.12 + 1.5 / em ? Grade.SIMILAR : Grade.OTHER;
    }
}
