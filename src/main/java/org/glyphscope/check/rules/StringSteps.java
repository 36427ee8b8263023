package org.glyphscope.check.rules;

import java.util.List;

final class StringSteps {

    static final List<Checker.Step> LATE = List.of();

    private StringSteps() {}
}
