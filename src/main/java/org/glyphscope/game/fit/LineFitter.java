package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.Typeface;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.read.RoughReading;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.game.replay.Glyphs;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Patches;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.game.replay.Shot;
import org.glyphscope.game.spot.Axis;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** Turns a rough reading into lines with their states, each with its replay. */
public final class LineFitter {
    /** A long reading is tried on this many glyphs first. Most are of something else, and end there. */
    private static final int TRIAL_GLYPHS = 8;

    private static final int MOST_REREADINGS = 4;

    private final Patches patches;
    private final Atlas atlas;
    private final InkMap seen;
    private final RoughReading reading;

    public LineFitter(Pixels screenshot, Axis axis, InkMap seen, Glyphs glyphs, RoughReading reading, Job job) {
        atlas = glyphs.atlas();
        this.seen = seen;
        this.reading = reading;
        // JPEG smears colour, so brightness is used wherever the text shows in it.
        Patches byLuma = new Patches(new Shot(screenshot, Axis.LUMA, job), glyphs);
        Pose middle = Pose.of(reading.middle(TRIAL_GLYPHS));
        boolean showsInLuma =
                axis == Axis.LUMA || byLuma.aroundRough(middle, seen).contrast(middle) > 0.1;
        patches = showsInLuma ? byLuma : new Patches(new Shot(screenshot, axis, job), glyphs);
    }

    /** The state of a line whose text is known. */
    public List<Fitted> fit(Pens pens) {
        return placed(reading)
                .filter(placed -> placed.agreement().isPlausible())
                .map(placed -> solve(pens, placed.pose))
                .filter(solved -> solved.agreement().isPromising())
                .map(SolvedLine::finished)
                .stream()
                .toList();
    }

    /** For a reading with a font's reference atlas: the sizes and hintings that fit best. */
    public List<GameLine.Rasterized> rasterizations(Typeface typeface) {
        // Hinted text that was magnified is like the reference only in its outline.
        return placed(reading.middle(TRIAL_GLYPHS))
                .filter(placed ->
                        placed.agreement().gain() > 0.62 && placed.agreement().merged() < 0.3)
                .map(placed -> new SizeSearch(placed.patch, placed.pose, typeface).best())
                .orElse(List.of());
    }

    /** The text and the state of each label in the reading. */
    public List<Fitted> proofread() {

        if (Fitted.shapesIn(reading.text(atlas)) == 0
                || (reading.glyphs().size() > 1.5 * TRIAL_GLYPHS
                        && reread(reading.middle(TRIAL_GLYPHS)).isEmpty())) {
            return List.of();
        }
        List<SolvedLine> labels =
                reread(reading).map(read -> solveLabels(read.patch, read.pose)).orElse(List.of());
        List<Fitted> lines = new ArrayList<>();
        for (SolvedLine label : labels.stream()
                .sorted(Comparator.comparingInt(each -> -each.line().pens().count()))
                .toList()) {
            Rect own = label.line().pose().bounds(atlas);
            boolean reached = lines.stream()
                    .anyMatch(line -> line.ink().contains(own.x() + own.width() / 2, own.y() + own.height() / 2));
            if (!reached && label.agreement().isPromising()) {
                lines.add(
                        LineEnds.grown(label, reading.alphabet().commonGlyphs()).finished());
            }
        }
        return lines;
    }

    private record Placed(Patch patch, Pose pose) {
        Agreement agreement() {
            return patch.agreement(pose);
        }
    }

    /** The reading's glyphs, each in its best place, with any shadow. Empty if they fit too badly to try. */
    private Optional<Placed> placed(RoughReading part) {
        Pose rough = Pose.of(part);
        Patch patch = patches.aroundRough(rough, seen);
        if (patch.agreement(rough).gain() < 0.25) {
            return Optional.empty();
        }
        LooseFit fit = new LooseFit(patch);
        Pose pose = fit.settled(rough, 0.5, 0.2);
        Pose shadowed = fit.shadowed(pose).orElse(null);
        if (shadowed != null) {
            patch = patches.aroundRough(shadowed, seen);
            pose = new LooseFit(patch).settled(shadowed, 0.3, 0.1);
        }
        return Optional.of(new Placed(patch, pose));
    }

    /** Chooses the glyphs and places them in turn, until they stay the same. Empty if they come to nothing. */
    private Optional<Placed> reread(RoughReading part) {
        return placed(part)
                .map(first -> {
                    Patch patch = first.patch;
                    Proofreader proofreader = new Proofreader(patch, part.rivals());
                    Pose pose = first.pose;
                    List<Integer> before = List.of();
                    for (int round = 0;
                            round < MOST_REREADINGS
                                    && !pose.numbers().equals(before)
                                    && patch.agreement(pose).isPlausible();
                            round++) {
                        before = pose.numbers();
                        pose = new LooseFit(patch).settled(proofreader.reread(pose), 0.2, 0.08);
                    }
                    return new Placed(patch, pose);
                })
                .filter(last -> last.agreement().isPromising());
    }

    private List<SolvedLine> solveLabels(Patch patch, Pose pose) {
        Proofreader proofreader = new Proofreader(patch, reading.rivals());
        List<Proofreader.Label> labels = proofreader.labels(pose);
        List<SolvedLine> first = labels.stream().map(this::solve).toList();
        SolvedLine longest = first.stream()
                .max(Comparator.comparingInt(each -> each.line().pens().count()))
                .orElse(null);
        if (longest == null
                || longest.agreement().misfit() > 0.3
                || first.stream().allMatch(each -> each.agreement().isExact())) {
            return first;
        }
        // Drawn as the game drew them, glyphs that were too alike can be told apart.
        Pose exact = longest.line().pose();
        List<Proofreader.Label> again = proofreader.labels(proofreader.reread(exact.with(pose.glyphs())));
        if (again.stream()
                .map(Proofreader.Label::text)
                .toList()
                .equals(labels.stream().map(Proofreader.Label::text).toList())) {
            return first;
        }
        List<SolvedLine> second = again.stream().map(this::solve).toList();
        return patch.loss(exact.with(glyphsOf(second))) < patch.loss(exact.with(glyphsOf(first))) ? second : first;
    }

    private static List<Sighting> glyphsOf(List<SolvedLine> lines) {
        return lines.stream()
                .flatMap(each -> each.line().pose().glyphs().stream())
                .toList();
    }

    /** What is not text is cut from its ends twice: where that is plain at once, and where only the exact state shows it. */
    private SolvedLine solve(Proofreader.Label label) {
        Proofreader.Label likely = Proofreader.trimmed(patches.around(label.pose()), label, 0.3);
        SolvedLine solved = solve(Pens.of(atlas, likely.text()), likely.pose());
        Proofreader.Label sure = Proofreader.trimmed(
                solved.patch(),
                new Proofreader.Label(likely.text(), solved.line().pose()),
                0.2);
        return sure.text().equals(likely.text()) || solved.agreement().misfit() > 0.3
                ? solved
                : solve(Pens.of(atlas, sure.text()), sure.pose());
    }

    /** By the atlas's metrics if they fit, and otherwise with each glyph where it was seen. */
    private SolvedLine solve(Pens pens, Pose pose) {
        Patch patch = patches.around(pose);
        SolvedLine set = SolvedLine.of(patch, pens, pose);
        double whole = Math.rint(pose.scaleX());
        if (set.agreement().isExact() || pens.count() < 3) {
            return set;
        }
        double scale = Math.abs(pose.scaleX() / whole - 1) < 0.04 ? whole : pose.scaleX();
        Pose scaled = pose.with(pose.look().smoothed())
                .rescaled(atlas, scale, Math.abs(pose.scaleY() / scale - 1) < 0.04 ? scale : pose.scaleY());
        Pose seenAt = new LooseFit(patch).settledAtItsScale(scaled);
        if (patch.loss(seenAt) > 0.8 * patch.loss(set.line().pose())) {
            return set;
        }
        double start = Math.rint(seenAt.glyphs().getFirst().pen());
        SolvedLine measured = SolvedLine.of(
                patch,
                pens.measuredAt(seenAt.glyphs().stream()
                        .map(glyph -> (glyph.pen() - start) / scale)
                        .toList()),
                seenAt);
        return patch.loss(measured.line().pose()) < 0.6 * patch.loss(set.line().pose()) ? measured : set;
    }
}
