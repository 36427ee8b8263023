package org.glyphscope.check.rules;

import static org.glyphscope.check.rules.Checker.step;

import java.util.List;
import org.glyphscope.check.Rule;
import org.glyphscope.check.rules.Checker.Needs;
import org.glyphscope.check.rules.drawing.FieldInSrgb;
import org.glyphscope.check.rules.drawing.KerningIgnored;
import org.glyphscope.check.rules.drawing.Magnified;
import org.glyphscope.check.rules.drawing.Minified;
import org.glyphscope.check.rules.drawing.NpotPage;
import org.glyphscope.check.rules.drawing.QuadEdge;
import org.glyphscope.check.rules.drawing.Stretched;
import org.glyphscope.check.rules.drawing.UnevenScale;
import org.glyphscope.check.rules.pixels.AlphaMismatch;

final class DrawingSteps {
    static final List<Checker.Step> EARLY = List.of(
            step(Rule.STRETCHED, Needs.NOTHING, Stretched::check),
            step(Rule.MAGNIFIED, Needs.NOTHING, Magnified::check, Rule.STRETCHED),
            step(Rule.MINIFIED, Needs.NOTHING, Minified::check, Rule.STRETCHED),
            step(Rule.UNEVEN_SCALE, Needs.NOTHING, UnevenScale::check, Rule.STRETCHED, Rule.MINIFIED),
            step(Rule.FIELD_IN_SRGB, Needs.NOTHING, FieldInSrgb::check),
            step(Rule.KERNING_IGNORED, Needs.NOTHING, KerningIgnored::check),
            step(Rule.ALPHA_MISMATCH, Needs.NOTHING, AlphaMismatch::inState));

    static final List<Checker.Step> LATE = List.of(
            step(Rule.QUAD_EDGE, Needs.PAGES, QuadEdge::check, Rule.ROW_PITCH, Rule.NO_ALPHA),
            step(Rule.NPOT_PAGE, Needs.PAGES, NpotPage::check));

    private DrawingSteps() {}
}
