package org.glyphscope.check.fix;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.settings.CorrectionSettings;

/**
 * What the notes about metrics propose, worked out from their measured values. For an opened atlas that is the fix.
 * For a font it is only a picture, except that its digits can be made tabular.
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

    /** The finding with what it proposes as its fix, where that can be carried out. */
    public static Finding offered(RuleContext context, Finding finding, String title, Effect effect) {
        if (!context.hasOutlines()) {
            return finding.withFix(new Fix.EditAtlas(
                    title, effect, _ -> proposed(finding, context.atlas()).orElseThrow()));
        }
        // A font's tabular figures are other glyphs, and so may be its punctuation and its signs.
        return finding.rule() == Rule.PROPORTIONAL_DIGITS
                ? finding.withFix(new Fix.ChangeSettings(
                        title,
                        Effect.everywhere(Aspect.INK, Aspect.PLACE, Aspect.ADVANCE, Aspect.KERNING),
                        CorrectionSettings.FEATURES,
                        Optional.of(List.of(CorrectionSettings.TABULAR))))
                : finding;
    }

    /** The glyphs stay on the baseline. */
    private static Atlas inOtherLine(Atlas atlas, double height, double base) {
        return AtlasEdits.withLine(
                AtlasEdits.eachGlyph(atlas, glyph -> AtlasEdits.moved(glyph, 0, base - atlas.base())), height, base);
    }
}
