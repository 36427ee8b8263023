package org.glyphscope.check.rules;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.Finding;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.format.file.AtlasFile;

/** What can be judged of a bare texture, whose renderer keeps the rectangles and the metrics to itself. */
final class TextureRules {
    private static final Set<Rule> OF_TEXELS = EnumSet.of(
            Rule.GRAY_RANGE,
            Rule.NO_ALPHA,
            Rule.ALPHA_MISMATCH,
            Rule.ALPHA_FRINGE,
            Rule.LOSSY_PAGE,
            Rule.BLEED,
            Rule.NPOT_PAGE,
            Rule.TEXTURE_TOO_LARGE);

    private static final int FEWEST_UNNAMED = 3;

    private TextureRules() {}

    /** Runs a rule unless the subject is a bare texture that it cannot judge. */
    static RuleResult limited(Rule rule, RuleContext context, Supplier<RuleResult> check) {
        if (context.subject().descriptor().filter(AtlasFile::isBareTexture).isEmpty()) {
            return check.get();
        }
        if (!OF_TEXELS.contains(rule)) {
            return new NotChecked(rule, "needs a descriptor, which a bare texture lacks");
        }
        RuleResult result = check.get();
        if (rule == Rule.BLEED && !isSureOfBleed(result, context.atlas())) {
            return context.atlas().codePoints().length == 0
                    ? new NotChecked(rule, NotChecked.NEEDS_FONT)
                    : RuleResult.PASSED;
        }
        // The renderer makes the texture anew each time, so an edited copy would cure nothing.
        return result instanceof Finding finding ? finding.withFix(null) : result;
    }

    /**
     * Among unnamed glyphs, two that touch look like one, and one in parts may look like two. So there bleed can be
     * neither ruled out nor told from a few places.
     */
    private static boolean isSureOfBleed(RuleResult result, Atlas atlas) {
        return result instanceof Finding finding
                && (finding.glyphs().size()
                                >= Math.max(FEWEST_UNNAMED, atlas.glyphs().size() / 10)
                        || finding.glyphs().stream()
                                .anyMatch(number -> atlas.glyphs().get(number).codePoint() != AtlasGlyph.NO_CHARACTER));
    }
}
