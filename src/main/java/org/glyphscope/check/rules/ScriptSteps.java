package org.glyphscope.check.rules;

import java.util.List;
import org.glyphscope.check.Rule;
import org.glyphscope.check.rules.scripts.DecomposedText;
import org.glyphscope.check.rules.scripts.HanVariant;
import org.glyphscope.check.rules.scripts.NeedsShaping;

final class ScriptSteps {
    static final List<Checker.Step> EARLY = List.of(
            Checker.step(Rule.NEEDS_SHAPING, Checker.Needs.NOTHING, NeedsShaping::check),
            Checker.step(Rule.DECOMPOSED_TEXT, Checker.Needs.NOTHING, DecomposedText::check));
    static final List<Checker.Step> LATE =
            List.of(Checker.step(Rule.HAN_VARIANT, Checker.Needs.NOTHING, HanVariant::check, Rule.ROW_PITCH));

    private ScriptSteps() {}
}
