package org.glyphscope.check.context;

import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.AttachedFont;
import org.glyphscope.check.CheckedAtlas;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.FontSearch;
import org.glyphscope.check.match.WrongMatch;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.Flip;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/**
 * All that is costly to learn about a subject. It does not depend on the text or the draw state, so it is kept while
 * those change.
 *
 * @param survey of the atlas the right way up, so that a flipped y hides no other fault
 * @param match null without a font, or with one that the atlas was not made from
 * @param wrongFont null unless it has such a font
 */
public record Measurements(
        CheckedAtlas checked,
        AtlasSurvey survey,
        @Nullable Flip flip,
        @Nullable FontMatch match,
        @Nullable WrongMatch wrongFont) {

    public static Measurements of(CheckedAtlas checked, Job job) {
        AtlasSurvey asItIs = new AtlasSurvey(checked.atlas(), job);
        ScaledFont own = checked.subject().outlines().map(FontStack::first).orElse(null);
        if (own != null) {
            boolean clips = own.rendering().rasterizer() == Rasterizer.GDI;
            return new Measurements(checked, asItIs, null, clips ? FontMatch.unclipped(asItIs, own, job) : null, null);
        }
        if (checked.subject().descriptor().filter(AtlasFile::isBareTexture).isPresent()) {
            // Its rectangles and metrics came from its ink and from the font, so they cannot disagree with either.
            return new Measurements(checked, asItIs, null, null, null);
        }
        Flip flip = Flip.find(asItIs, job);
        AtlasSurvey survey = flip == null ? asItIs : flip.upright();
        AttachedFont font = checked.attached();
        FontSearch.Result found =
                font == null ? new FontSearch.Result(null, null) : new FontSearch(survey, font, job).run();
        return new Measurements(checked, survey, flip, found.match(), found.wrong());
    }
}
