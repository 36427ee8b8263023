package org.glyphscope.diff;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.subject.GlyphId;

/** All that would make text look different when it is set from a new atlas in place of an old. It never changes. */
public final class AtlasDiff {
    private static final int GLYPHS_IN_A_TASK = 256;

    private final Edition old;
    private final Edition now;
    private final LineAnchor anchor;
    private final List<GlyphId> added;
    private final List<GlyphId> removed;
    private final List<GlyphId> shared;
    private final List<GlyphId> inked;
    private final Map<GlyphId, GlyphChange> changed = new LinkedHashMap<>();
    private final List<KerningChange> kerning;
    private final double lineShift;

    /** @throws BadInputException when a page that holds glyphs could not be read */
    public AtlasDiff(Edition old, Edition now, LineAnchor anchor, Job job) {
        old.requirePages();
        now.requirePages();
        this.old = old;
        this.now = now;
        this.anchor = anchor;
        Map<Boolean, List<GlyphId>> byStaying = old.glyphs().stream().collect(Collectors.partitioningBy(now::has));
        shared = List.copyOf(Objects.requireNonNull(byStaying.get(true)));
        removed = List.copyOf(Objects.requireNonNull(byStaying.get(false)));
        added = now.glyphs().stream().filter(glyph -> !old.has(glyph)).toList();

        List<InkMatch> matches = matches(old, now, shared, job);
        inked = IntStream.range(0, shared.size())
                .filter(i -> matches.get(i).inked())
                .mapToObj(shared::get)
                .toList();
        lineShift = lineShift(
                anchor, Lengths.orZero(now.atlas().base() - old.atlas().base()), matches);
        for (int i = 0; i < shared.size(); i++) {
            GlyphId glyph = shared.get(i);
            GlyphChange.of(glyph, matches.get(i), lineShift, now.advance(glyph) - old.advance(glyph))
                    .ifPresent(change -> changed.put(glyph, change));
        }
        kerning = KerningChange.between(old.atlas(), now.atlas());
    }

    public Edition old() {
        return old;
    }

    public Edition now() {
        return now;
    }

    /** Whether all text would look the same. */
    public boolean isEmpty() {
        return added.isEmpty()
                && removed.isEmpty()
                && changed.isEmpty()
                && kerning.isEmpty()
                && height().isEmpty()
                && ascent().isEmpty();
    }

    public List<GlyphId> added() {
        return added;
    }

    public List<GlyphId> removed() {
        return removed;
    }

    /** The glyphs that both have, changed or not. */
    public List<GlyphId> shared() {
        return shared;
    }

    /** The glyphs that have ink in both. */
    List<GlyphId> inked() {
        return inked;
    }

    public Collection<GlyphChange> changed() {
        return Collections.unmodifiableCollection(changed.values());
    }

    public Optional<GlyphChange> changeOf(GlyphId glyph) {
        return Optional.ofNullable(changed.get(glyph));
    }

    public GlyphStatus statusOf(GlyphId glyph) {
        if (old.has(glyph) != now.has(glyph)) {
            return old.has(glyph) ? GlyphStatus.REMOVED : GlyphStatus.ADDED;
        }
        if (!old.has(glyph)) {
            return GlyphStatus.NOT_COMPARED;
        }
        return changed.containsKey(glyph) ? GlyphStatus.CHANGED : GlyphStatus.SAME;
    }

    /** What became of a glyph, such as "gone" or "redrawn, 2 px lower". */
    public String phraseOf(GlyphId glyph) {
        return switch (statusOf(glyph)) {
            case SAME -> "unchanged";
            case CHANGED -> changeOf(glyph).orElseThrow().phrase();
            case ADDED -> "new";
            case REMOVED -> "gone";
            case NOT_COMPARED -> "not among the glyphs compared";
        };
    }

    /** The glyphs that are gone, then those that are new, then those that changed. */
    public List<GlyphId> differing() {
        return Stream.of(removed, added, changed.keySet())
                .flatMap(Collection::stream)
                .toList();
    }

    public List<KerningChange> kerning() {
        return kerning;
    }

    public Optional<LineChange> height() {
        return LineChange.of(old.atlas().lineHeight(), now.atlas().lineHeight());
    }

    /** A change of {@code base}. For a known engine it is none: whatever it moves counts as a move of the glyphs. */
    public Optional<LineChange> ascent() {
        return anchor == LineAnchor.EITHER
                ? LineChange.of(old.atlas().base(), now.atlas().base())
                : Optional.empty();
    }

    /** How far the glyphs went down together with the baseline, in pixels. That is no change of any one of them. */
    public double lineShift() {
        return lineShift;
    }

    private static List<InkMatch> matches(Edition old, Edition now, List<GlyphId> glyphs, Job job) {
        InkMatch[] matches = new InkMatch[glyphs.size()];
        int tasks = Math.ceilDiv(matches.length, GLYPHS_IN_A_TASK);
        Parallel.forEach(tasks, task -> {
            job.progress("Comparing glyphs", task, tasks);
            for (int i = task * GLYPHS_IN_A_TASK; i < Math.min(matches.length, (task + 1) * GLYPHS_IN_A_TASK); i++) {
                matches[i] = InkMatch.of(old.ink(glyphs.get(i)), now.ink(glyphs.get(i)));
            }
        });
        return List.of(matches);
    }

    /** With no engine named, the glyphs are measured from the baseline, unless most of them kept to the line's top. */
    private static double lineShift(LineAnchor anchor, double baseShift, List<InkMatch> matches) {
        return switch (anchor) {
            case TOP -> 0;
            case BASELINE -> baseShift;
            case EITHER ->
                unmoved(matches, 0) > Math.max(matches.size() / 2, unmoved(matches, baseShift)) ? 0 : baseShift;
        };
    }

    private static long unmoved(List<InkMatch> matches, double lineShift) {
        return matches.stream().filter(match -> match.movedDown(lineShift) == 0).count();
    }
}
