package org.glyphscope.game.fit;

import java.util.Comparator;
import java.util.List;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.GameState;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.read.RoughReading;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.spot.Axis;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;

/** Turns a rough reading into lines with their states, each with its replay. */
public final class LineFitter {
    /** Glyphs that account for less of a patch than this are not the text that is there. */
    private static final double LEAST_GAIN = 0.3;

    private final Patch.Stakes stakes;
    private final Glyphs glyphs;
    private final InkMap seen;

    public LineFitter(Pixels screenshot, Axis axis, InkMap seen, Glyphs glyphs, Job job) {
        stakes = new Patch.Stakes(screenshot, axis, job);
        this.glyphs = glyphs;
        this.seen = seen;
    }

    /** The state of a line whose text is known. */
    public List<Fitted> fit(RoughReading reading, Pens pens) {
        Pose rough = Pose.of(reading);
        Patch patch = Patch.aroundRough(stakes, glyphs, rough, seen);
        Pose pose = new LooseFit(patch).settled(rough, 0.5, 0.2);
        return patch.agreement(pose).gain() < LEAST_GAIN ? List.of() : List.of(finished(solve(pens, pose)));
    }

    /** The text and the state of each label in a reading. */
    public List<Fitted> proofread(RoughReading reading) {
        Pose rough = Pose.of(reading);
        Patch patch = Patch.aroundRough(stakes, glyphs, rough, seen);
        LooseFit fit = new LooseFit(patch);
        Pose pose = fit.settled(rough, 0.5);
        if (patch.agreement(pose).gain() < LEAST_GAIN) {
            return List.of();
        }
        Proofreader proofreader = new Proofreader(patch);
        for (int round = 0; round < 4; round++) {
            List<Integer> before = numbers(pose);
            pose = proofreader.reread(pose, reading.rivals());
            if (pose.glyphs().isEmpty()) {
                return List.of();
            }
            pose = fit.settled(pose, 0.2);
            if (numbers(pose).equals(before)) {
                break;
            }
        }
        List<Solved> solved = proofreader.labels(pose).stream().map(this::solve).toList();
        Solved longest = solved.stream()
                .max(Comparator.comparingInt(each -> each.line.pens().count()))
                .orElseThrow();
        if (longest.agreement.gain() > 0.5 && !(solved.size() == 1 && longest.agreement.isExact())) {
            // Drawn as the game drew them, glyphs that were too alike can be told apart.
            Pose exact = longest.line.pose().with(pose.glyphs());
            List<Solved> first = solved;
            List<Solved> second = proofreader.labels(proofreader.reread(exact, reading.rivals())).stream()
                    .map(label -> first.stream()
                            .filter(each -> each.is(label))
                            .findFirst()
                            .orElseGet(() -> solve(new Proofreader.Label(
                                    label.text(), label.pose().with(Look.SMOOTH)))))
                    .toList();
            solved = patch.loss(longest.line.pose().with(placed(second)))
                            < patch.loss(longest.line.pose().with(placed(first)))
                    ? second
                    : first;
        }
        return solved.stream()
                .filter(each -> each.agreement.gain() > 0.5)
                .map(this::finished)
                .toList();
    }

    private static List<Integer> numbers(Pose pose) {
        return pose.glyphs().stream().map(Sighting::glyph).toList();
    }

    private record Solved(Patch patch, SetLine line, Agreement agreement) {
        boolean is(Proofreader.Label label) {
            return line.pens().text().equals(label.text())
                    && Math.abs(line.pose().glyphs().getFirst().pen()
                                    - label.pose().glyphs().getFirst().pen())
                            < 2;
        }
    }

    private static List<Sighting> placed(List<Solved> lines) {
        return lines.stream()
                .flatMap(each -> each.line.pose().glyphs().stream())
                .toList();
    }

    private Solved solve(Proofreader.Label label) {
        return solve(Pens.of(glyphs.atlas(), label.text()), label.pose());
    }

    private Solved solve(Pens pens, Pose pose) {
        Patch patch = Patch.around(stakes, glyphs, pose);
        SetLine line = new StateSearch(patch).from(pens, pose);
        return new Solved(patch, line, patch.agreement(line.pose()));
    }

    private Fitted finished(Solved solved) {
        SetLine line = solved.line;
        Pens pens = line.pens();
        Patch patch = solved.patch;
        Pose drawn = line.pose();
        Patch whole = Patch.whole(stakes, glyphs, drawn);
        Agreement agreement = whole.agreement(drawn);
        int color = whole.tint(drawn).argb(Patch.space(line.look()));
        GameState state = new GameState(
                line.x(),
                line.y(),
                line.scaleX(),
                line.scaleY(),
                line.look().filter(),
                color,
                line.letterSpacing(),
                line.look().habits());
        return new Fitted(
                new GameLine(
                        pens.text(),
                        state,
                        whole.area(),
                        whole.picture(drawn.with(List.of())),
                        whole.picture(drawn),
                        agreement.explained(),
                        agreement.isProof(),
                        Doubts.about(patch, line),
                        null),
                agreement);
    }
}
