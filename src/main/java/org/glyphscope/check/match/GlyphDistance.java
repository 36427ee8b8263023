package org.glyphscope.check.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.job.Job;

/** How unlike a font's glyphs an atlas's are, one by one and wherever they sit. */
public final class GlyphDistance {
    private GlyphDistance() {}

    /** The share of the ink that the two do not have in common, by number, for those glyphs that have ink in both. */
    public static Map<Integer, Double> of(AtlasSurvey survey, ScaledFont font, List<Integer> numbers, Job job) {
        Map<Integer, Double> distances = new HashMap<>();
        for (GlyphPair pair : GlyphPair.all(survey, font, numbers, job)) {
            job.checkpoint();
            if (pair.isInked()) {
                distances.put(pair.number(), Likeness.of(survey, List.of(pair)).unlikeness());
            }
        }
        return distances;
    }
}
