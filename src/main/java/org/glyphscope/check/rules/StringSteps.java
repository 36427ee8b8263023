package org.glyphscope.check.rules;

import java.util.List;
import org.glyphscope.check.Rule;
import org.glyphscope.check.rules.drawing.TextOverflow;

final class StringSteps {

    static final List<Checker.Step> LATE =
            List.of(Checker.step(Rule.TEXT_OVERFLOW, Checker.Needs.NOTHING, TextOverflow::check));

    private StringSteps() {}
}
