package org.glyphscope.check.fix;

import java.util.Map;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.context.RuleContext;

/**
 * What the notes about metrics propose, worked out from their measured values. For an opened atlas that is the fix. A
 * font's own metrics cannot be changed, so there it is only a picture.
 */
public final class MetricCures {
    /** Names of measured values. */
    public static final String WIDEST = "widest";

    public static final String ICON_OFFSET = "iconOffset";
    public static final String OTHER_HEIGHT = "otherLineHeight";
    public static final String OTHER_BASE = "otherBase";

    private MetricCures() {}

    /** The atlas as a finding about it proposes; empty for a rule that proposes nothing here. */
    public static Optional<Atlas> proposed(Finding finding, Atlas atlas) {
        Map<String, Double> measured = finding.measured();
        return switch (finding.rule()) {
            case PROPORTIONAL_DIGITS ->
                Optional.of(Corrections.NONE
                        .withDigitAdvance(measured.getOrDefault(WIDEST, 0.0))
                        .applyTo(atlas));
            case OFF_CENTRE, VERTICAL_METRICS -> {
                double up = Math.rint(measured.getOrDefault(ICON_OFFSET, 0.0));
                yield Optional.of(inOtherLine(
                        AtlasEdits.someGlyphs(atlas, finding.glyphs(), icon -> AtlasEdits.moved(icon, 0, -up)),
                        measured.getOrDefault(OTHER_HEIGHT, atlas.lineHeight()),
                        measured.getOrDefault(OTHER_BASE, atlas.base())));
            }
            default -> Optional.empty();
        };
    }

    /** The finding with what it proposes as its fix, if the atlas is an opened one. */
    public static Finding offered(RuleContext context, Finding finding, String title, Effect effect) {
        return context.hasOutlines()
                ? finding
                : finding.withFix(new Fix.EditAtlas(
                        title, effect, _ -> proposed(finding, context.atlas()).orElseThrow()));
    }

    /** The glyphs stay on the baseline. */
    private static Atlas inOtherLine(Atlas atlas, double height, double base) {
        return AtlasEdits.withLine(
                AtlasEdits.eachGlyph(atlas, glyph -> AtlasEdits.moved(glyph, 0, base - atlas.base())), height, base);
    }
}
