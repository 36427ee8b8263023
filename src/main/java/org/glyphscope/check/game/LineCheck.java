package org.glyphscope.check.game;

import java.util.List;
import java.util.Optional;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.game.GameLine;
import org.glyphscope.settings.Settings;

/**
 * What the rules make of the state of one line that was replayed.
 *
 * @param settings those that draw it and the lines like it, after the fixes in force
 * @param diagnosis under those settings, with what the screenshot does not show as notes
 * @param cured the findings that those fixes ended
 */
public record LineCheck(GameLine line, Settings settings, Diagnosis diagnosis, List<Finding> cured) {
    /** The worst finding that fails and depends on the state. */
    public Optional<Finding> cause() {
        return diagnosis.findings().stream()
                .filter(finding -> finding.fails() && GameFindings.isPerLine(finding.rule()))
                .findFirst();
    }
}
