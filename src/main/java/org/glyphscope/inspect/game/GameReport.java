package org.glyphscope.inspect.game;

import java.util.List;
import java.util.Optional;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.check.game.LineCheck;
import org.glyphscope.game.GameFrame;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;

/**
 * A screenshot, explained.
 *
 * @param lines a verdict for each of the frame's lines
 */
public record GameReport(GameFrame frame, GameVerdict verdict, List<GameVerdict> lines) {
    /** Empty when no screenshot is given. */
    public static final Stage<Optional<GameReport>> STAGE =
            Stage.of("game report", in -> in.get(GameStages.FRAME).map(frame -> of(in, frame)));

    private static GameReport of(Inputs in, GameFrame frame) {
        List<LineCheck> checks = in.get(GameStages.CHECKS);
        Diagnosis diagnosis = in.get(CheckStages.DIAGNOSIS);
        List<String> fixes = Fixes.appliedTitles(in.variant(settings -> settings));
        return new GameReport(
                frame,
                GameVerdict.of(frame, checks, diagnosis, fixes),
                frame.lines().stream()
                        .map(line -> GameVerdict.of(line, checks, diagnosis))
                        .toList());
    }
}
