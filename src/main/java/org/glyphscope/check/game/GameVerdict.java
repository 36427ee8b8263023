package org.glyphscope.check.game;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a screenshot, or to one line of it.
 *
 * @param cause one sentence
 * @param cure one sentence; empty when there is nothing to do
 * @param finding the one that it tells of; null unless the outcome is {@link Outcome#FAULTY}
 */
public record GameVerdict(
        Outcome outcome,
        String cause,
        String cure,
        @Nullable Finding finding) {
    /** The verdict in a word. */
    public enum Outcome {
        FAULTY,
        /** The faults are gone under the fixes in force, though the game still has them. */
        FIXED,
        /** Text was found, but no draw state reproduces it. */
        UNEXPLAINED,
        SOUND,
        NOT_FOUND
    }

    private static final String NO_REPLAY_CURE =
            "Check that this is the game's own atlas, and that the screenshot was not resized or filtered.";

    /**
     * @param diagnosis the merged one
     * @param fixes the titles of the fixes in force
     */
    public static GameVerdict of(GameFrame frame, List<LineCheck> checks, Diagnosis diagnosis, List<String> fixes) {
        if (frame.lines().isEmpty()) {
            return notFound(frame);
        }
        List<GameLine> lost =
                frame.lines().stream().filter(line -> !line.replayed()).toList();
        // How the game draws is what a screenshot was given to learn, so that comes before the atlas's other faults.
        Optional<Finding> cause = diagnosis.findings().stream()
                .filter(Finding::fails)
                .min(Comparator.comparing(finding -> !GameFindings.isPerLine(finding.rule())));
        if (!checks.isEmpty() && cause.isPresent()) {
            return faulty(cause.get());
        }
        if (!checks.isEmpty() && !fixes.isEmpty()) {
            return fixed(
                    fixes,
                    checks.stream().flatMap(check -> check.cured().stream()).toList());
        }
        if (!lost.isEmpty()) {
            return unexplained(lost, checks.size());
        }
        return checks.size() == 1
                ? sound(checks.getFirst().line())
                : new GameVerdict(
                        Outcome.SOUND, "Sound: all " + checks.size() + " lines are drawn as they should be.", "", null);
    }

    /** For one line. {@code checks} are those of all that were replayed. */
    public static GameVerdict of(GameLine line, List<LineCheck> checks, Diagnosis diagnosis) {
        LineCheck check = checks.stream()
                .filter(each -> each.line().equals(line))
                .findFirst()
                .orElse(null);
        if (check == null) {
            return unexplained(List.of(line), 0);
        }
        Finding own = check.cause().orElse(null);
        if (own != null) {
            // Only the frame's finding has a fix that is proved.
            return new GameVerdict(
                    Outcome.FAULTY,
                    own.message(),
                    own.advice(),
                    diagnosis.of(own.rule()).orElse(own));
        }
        List<String> fixes = check.cured().stream()
                .map(finding -> Objects.requireNonNull(finding.fix()).title())
                .toList();
        return fixes.isEmpty() ? sound(line) : fixed(fixes, check.cured());
    }

    /** For a frame with no lines. */
    public static GameVerdict notFound(GameFrame frame) {
        return new GameVerdict(
                Outcome.NOT_FOUND,
                frame.miss().isEmpty() ? "No text of this font was found in the screenshot." : frame.miss(),
                "Check that this is the game's own font, or mark the text with a box.",
                null);
    }

    /** The cause and the cure. */
    public String sentences() {
        return (cause + " " + cure).strip();
    }

    private static GameVerdict faulty(Finding finding) {
        return new GameVerdict(Outcome.FAULTY, finding.message(), finding.advice(), finding);
    }

    private static GameVerdict fixed(List<String> titles, List<Finding> cured) {
        String cure = cured.isEmpty()
                ? "Save the fixed atlas, and give it to the game."
                : cured.getFirst().advice();
        // The cure of a single fault already says what was done.
        String done = titles.size() == 1 && !cured.isEmpty() ? "" : ": " + String.join("; ", titles);
        return new GameVerdict(Outcome.FIXED, "Fixed here, and not yet in your game" + done + ".", cure, null);
    }

    private static GameVerdict unexplained(List<GameLine> lines, int others) {
        String rest = others == 0 ? "" : "; the other " + (others == 1 ? "line is" : others + " lines are") + " sound";
        return new GameVerdict(
                Outcome.UNEXPLAINED,
                "No cause is named: no draw state reproduces " + GameFindings.names(lines) + rest + ".",
                NO_REPLAY_CURE,
                null);
    }

    private static GameVerdict sound(GameLine line) {
        return new GameVerdict(
                Outcome.SOUND,
                "Sound: the text is drawn as it should be, at "
                        + Words.number(line.state().scaleX()) + "x.",
                "",
                null);
    }
}
