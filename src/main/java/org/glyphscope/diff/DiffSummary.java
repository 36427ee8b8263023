package org.glyphscope.diff;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.glyphscope.statistics.Median;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/** Sums up a difference in one sentence. What all glyphs share is said once, and a few glyphs are named. */
public final class DiffSummary {
    private static final String SAME = "All text would look the same.";
    private static final String EVERY_GLYPH = "every glyph";

    /** The most glyphs that a clause names. More are counted. */
    private static final int MOST_NAMED = 2;

    /** The least change of size or weight that is worth a word, as a share. */
    private static final double NOTICEABLE = 0.03;

    /** Who a clause is about. Two groups may be equally large and hold other glyphs, so they are kept with it. */
    private record Group(String words, boolean plural, List<GlyphId> counted) {}

    /** What is said of a group: a verb for one and for many, and the rest. */
    private record Statement(String singular, String plural, String rest) {
        static Statement is(String rest) {
            return new Statement("is", "are", rest);
        }

        static Statement advances(String rest) {
            return new Statement("advances", "advance", rest);
        }
    }

    private final AtlasDiff diff;
    private final Map<Group, List<Statement>> ofGlyphs = new LinkedHashMap<>();
    private final List<String> clauses = new ArrayList<>();

    private DiffSummary(AtlasDiff diff) {
        this.diff = diff;
    }

    /** Such as "Every glyph is 2 px lower; 3 characters are gone." */
    public static String of(AtlasDiff diff, List<WidthChange> strings) {
        if (diff.isEmpty()) {
            return SAME;
        }
        DiffSummary summary = new DiffSummary(diff);
        summary.addGlyphs();
        summary.addBaseline();
        summary.addCharacters(diff.removed(), "gone");
        summary.addCharacters(diff.added(), "new");
        diff.height()
                .ifPresent(height ->
                        summary.clauses.add("lines are " + Lengths.said(height.amount(), "further apart", "closer")));
        summary.addKerning();
        summary.addStrings(strings);
        String sentence = String.join("; ", summary.clauses) + ".";
        return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
    }

    /** "'e'", "U+0020", "glyph 77" or "the fallback glyph". */
    public static String name(GlyphId glyph) {
        return glyph.codePoint() >= 0 ? CharacterNames.quoted(glyph.codePoint()) : glyph.label();
    }

    private void addGlyphs() {
        List<GlyphChange> redrawn = changes(GlyphChange::isRedrawn);
        double growth = growth(redrawn);
        boolean resized = isMostlyRedrawn() && Math.abs(growth - 1) >= NOTICEABLE;
        say(
                redrawn,
                diff.inked(),
                Statement.is(resized ? "about " + share(growth, "larger", "smaller") : redrawing(redrawn)));
        say(
                changes(change -> change.what().contains(GlyphChange.Aspect.COLOR)),
                diff.inked(),
                Statement.is("recoloured"));
        // Another size moves every edge and changes every advance, which goes without saying.
        if (!resized) {
            // Where most glyphs are redrawn, the edges of a few will always move together.
            boolean odd = !isMostlyRedrawn();
            fold(GlyphChange::down, diff.inked(), odd, Statement::is, "lower", "higher");
            fold(GlyphChange::right, diff.inked(), odd, Statement::is, "further right", "further left");
            fold(GlyphChange::advance, diff.shared(), true, Statement::advances, "more", "less");
        }
        ofGlyphs.forEach((group, statements) -> clauses.add(clause(group, statements)));
    }

    /** Hinting changes heights, and a bolder weight advances and ink. Only a size changes all three in step. */
    private double growth(List<GlyphChange> redrawn) {
        double higher = Median.of(redrawn.stream().mapToDouble(change -> change.growth() - 1));
        double wider = Median.of(redrawn.stream()
                .mapToDouble(change -> change.advance() / diff.old().advance(change.glyph()))
                .filter(Double::isFinite));
        double inkier = Math.sqrt(Median.of(redrawn.stream().mapToDouble(GlyphChange::weight))) - 1;
        double larger = Median.nearestZero(higher, wider);
        return Math.abs(inkier - larger) < Math.abs(larger) / 2 ? 1 + larger : 1;
    }

    private boolean isMostlyRedrawn() {
        return 2 * changes(GlyphChange::isRedrawn).size() > diff.inked().size();
    }

    private String redrawing(List<GlyphChange> redrawn) {
        boolean field = diff.now().atlas().isDistanceField();
        if (field != diff.old().atlas().isDistanceField()) {
            return field ? "redrawn as a distance field" : "redrawn as a bitmap";
        }
        double weight = Median.of(redrawn.stream().mapToDouble(GlyphChange::weight));
        return Math.abs(weight - 1) < NOTICEABLE ? "redrawn" : "redrawn with " + share(weight, "more", "less") + " ink";
    }

    /** States one length for the glyphs that share it, if most do. With {@code odd}, any others get their largest. */
    private void fold(
            ToDoubleFunction<GlyphChange> length,
            List<GlyphId> all,
            boolean odd,
            Function<String, Statement> verb,
            String positive,
            String negative) {
        List<GlyphChange> rest = changes(change -> length.applyAsDouble(change) != 0);
        double middle = Median.of(rest.stream().mapToDouble(length));
        Predicate<GlyphChange> usual = change -> !Lengths.differ(length.applyAsDouble(change), middle);
        if (2 * rest.stream().filter(usual).count() > all.size()) {
            say(rest.stream().filter(usual).toList(), all, verb.apply(Lengths.said(middle, positive, negative)));
            rest = rest.stream().filter(usual.negate()).toList();
        }
        if (!odd) {
            return;
        }
        DoubleSummaryStatistics range = rest.stream().mapToDouble(length).summaryStatistics();
        double largest = range.getMax() >= -range.getMin() ? range.getMax() : range.getMin();
        String words = range.getMin() * range.getMax() < 0
                ? Lengths.said(Math.abs(largest), positive + " or " + negative, "")
                : Lengths.said(largest, positive, negative);
        say(rest, all, verb.apply(Lengths.differ(range.getMin(), range.getMax()) ? "up to " + words : words));
    }

    private void say(List<GlyphChange> changes, List<GlyphId> all, Statement statement) {
        if (!changes.isEmpty()) {
            ofGlyphs.computeIfAbsent(
                            group(changes.stream().map(GlyphChange::glyph).toList(), all), _ -> new ArrayList<>())
                    .add(statement);
        }
    }

    private static Group group(List<GlyphId> glyphs, List<GlyphId> all) {
        Set<GlyphId> members = Set.copyOf(glyphs);
        List<GlyphId> others =
                all.stream().filter(glyph -> !members.contains(glyph)).toList();
        if (glyphs.size() <= MOST_NAMED) {
            return new Group(names(glyphs), glyphs.size() > 1, List.of());
        }
        if (others.size() <= MOST_NAMED) {
            return new Group(others.isEmpty() ? EVERY_GLYPH : EVERY_GLYPH + " but " + names(others), false, List.of());
        }
        return new Group(Words.count(glyphs.size(), "glyph"), true, glyphs);
    }

    private static String clause(Group group, List<Statement> statements) {
        List<String> parts = new ArrayList<>();
        String last = "";
        for (Statement statement : statements) {
            String verb = group.plural ? statement.plural : statement.singular;
            parts.add(verb.equals(last) ? statement.rest : verb + " " + statement.rest);
            last = verb;
        }
        return group.words + " " + Words.list(parts);
    }

    private void addBaseline() {
        diff.ascent().ifPresent(ascent -> {
            String moved = GlyphChange.vertically(ascent.amount());
            if (diff.lineShift() == 0) {
                clauses.add("the baseline is " + moved + " in the line, and the glyphs did not follow it");
            } else if (changes(change -> change.down() != 0 || change.isRedrawn())
                    .isEmpty()) {
                clauses.addFirst(EVERY_GLYPH + " is " + moved + ", with the baseline");
            } else {
                clauses.add("the baseline is " + moved);
            }
        });
    }

    private void addCharacters(List<GlyphId> glyphs, String state) {
        if (!glyphs.isEmpty()) {
            String noun = glyphs.stream().allMatch(GlyphId::isCharacter) ? "character" : "glyph";
            String who = glyphs.size() <= MOST_NAMED ? names(glyphs) : Words.count(glyphs.size(), noun);
            clauses.add(who + (glyphs.size() == 1 ? " is " : " are ") + state);
        }
    }

    private void addKerning() {
        List<KerningChange> pairs = diff.kerning();
        if (pairs.size() == 1) {
            clauses.add("the pair " + pairs.getFirst().quoted() + " is "
                    + pairs.getFirst().phrase());
        } else if (!pairs.isEmpty()) {
            String count = Words.count(pairs.size(), "kerning pair");
            if (pairs.stream().allMatch(pair -> pair.now() == 0)) {
                clauses.add(
                        diff.now().atlas().kerning().size() == 0 ? "all " + count + " are gone" : count + " are gone");
            } else {
                clauses.add(count + (pairs.stream().allMatch(pair -> pair.old() == 0) ? " are new" : " changed"));
            }
        }
    }

    private void addStrings(List<WidthChange> strings) {
        long unfit = strings.stream().filter(WidthChange::stoppedFitting).count();
        if (!strings.isEmpty()) {
            clauses.add(Words.count(strings.size(), "string") + " changed width"
                    + (unfit == 0
                            ? ""
                            : ", and " + Words.grouped(unfit) + (unfit == 1 ? " no longer fits" : " no longer fit")));
        }
    }

    private List<GlyphChange> changes(Predicate<GlyphChange> test) {
        return diff.changed().stream().filter(test).toList();
    }

    private static String names(List<GlyphId> glyphs) {
        return Words.some(glyphs, MOST_NAMED, DiffSummary::name);
    }

    private static String share(double ratio, String above, String below) {
        return Math.round(100 * Math.abs(ratio - 1)) + "% " + (ratio > 1 ? above : below);
    }
}
