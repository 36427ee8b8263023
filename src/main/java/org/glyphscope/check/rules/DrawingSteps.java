package org.glyphscope.check.rules;

import java.util.List;

final class DrawingSteps {
    static final List<Checker.Step> EARLY = List.of();
    static final List<Checker.Step> LATE = List.of();

    private DrawingSteps() {}
}
