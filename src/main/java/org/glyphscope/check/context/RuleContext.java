package org.glyphscope.check.context;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.Severity;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.engine.DescriptorFlaw;
import org.glyphscope.engine.Engine;
import org.glyphscope.font.Font;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.job.Job;
import org.glyphscope.subject.Subject;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** All that a rule may look at, and the wording that rules share. */
public record RuleContext(Measurements measurements, DrawConditions conditions, Job job) {
    private static final int MOST_NAMED = 5;

    public AtlasSurvey survey() {
        return measurements.survey();
    }

    public Atlas atlas() {
        return survey().atlas();
    }

    public AtlasGlyph glyph(int number) {
        return atlas().glyphs().get(number);
    }

    public IntStream numbers() {
        return IntStream.range(0, atlas().glyphs().size());
    }

    /** The numbers of the glyphs that have a rectangle. */
    public List<Integer> inked() {
        return numbers().filter(number -> !glyph(number).isEmpty()).boxed().toList();
    }

    /** A finding about the whole atlas. */
    public Finding everywhere(Rule rule, Severity severity, String message, String advice) {
        return Finding.of(rule, severity, message, advice).about(inked()).shownBy(Finding.ANY_TEXT);
    }

    public Subject subject() {
        return measurements.checked().subject();
    }

    /** Whether the atlas was baked from the subject's outlines, so that a fault in it is fixed by a setting. */
    public boolean hasOutlines() {
        return subject().outlines().isPresent();
    }

    /** The font that the atlas was made from, at the atlas's size; null when that is not known. */
    public @Nullable ScaledFont scaledFont() {
        return subject()
                .outlines()
                .map(FontStack::first)
                .or(() -> Optional.ofNullable(match()).map(FontMatch::font))
                .orElse(null);
    }

    /** The same font, whatever the size. */
    public @Nullable Font font() {
        ScaledFont scaled = scaledFont();
        return scaled == null ? null : scaled.font();
    }

    public @Nullable FontMatch match() {
        return measurements.match();
    }

    /** Whether a page's image file has just one channel. */
    public boolean isGray(InkPlane plane) {
        return subject()
                .descriptor()
                .filter(file -> file.pages().get(plane.index()).isGray())
                .isPresent();
    }

    /** Why a rule that compares with the font could not. */
    public NotChecked withoutFont(Rule rule) {
        if (measurements.wrongFont() != null) {
            return new NotChecked(rule, "cure " + Rule.WRONG_FONT.id() + " first");
        }
        boolean attached = measurements.checked().attached() != null;
        return new NotChecked(rule, attached ? NotChecked.NEEDS_PAGES : NotChecked.NEEDS_FONT);
    }

    /** A flaw that changes no pixel of ours counts only where the target engine trips on it. */
    public Finding inEngines(DescriptorFlaw flaw, Finding finding) {
        return inEngines(
                engine -> subject()
                        .descriptor()
                        .filter(file -> engine.tripsOn(flaw, file))
                        .isPresent(),
                finding);
    }

    public Finding inEngines(Predicate<Engine> shows, Finding finding) {
        Engine target = conditions.target().orElse(null);
        if (target == null) {
            return finding.unseen("It shows only in some engines, and no target engine is named.");
        }
        return shows.test(target) ? finding : finding.unseen("It does not show in " + target.title() + ".");
    }

    /** A fault in the texels counts only where the draw state shows it. */
    public static Finding asDrawn(Visibility visibility, Finding finding) {
        Finding measured = finding.measuring("largestError", visibility.largestError());
        return visibility.isVisible()
                ? measured
                : measured.unseen("As the text is drawn now, " + visibility.phrase() + ".");
    }

    /** A fix that takes something from the font, if the font is surely the atlas's. */
    public @Nullable Fix fromFont(Fix fix) {
        FontMatch match = match();
        return match != null && match.faithful() ? fix : null;
    }

    /** Such as "'j', 'f' and 'y'", or "'A', 'B', 'C', 'D', 'E' and 12 more". */
    public String names(Collection<Integer> numbers) {
        return list(numbers, this::name);
    }

    public String name(int number) {
        return glyph(number).quoted();
    }

    public static <T> String list(Collection<T> items, Function<T, String> naming) {
        return Words.some(items, MOST_NAMED, naming);
    }

    public static String pixels(double length) {
        return Words.number(length, 1) + " px";
    }

    /** The rectangles of those of these glyphs that share the first one's page. */
    public Evidence rectangles(List<Integer> numbers) {
        int page = glyph(numbers.getFirst()).page();
        return new Evidence.OnPage(
                page,
                numbers.stream()
                        .map(this::glyph)
                        .filter(glyph -> glyph.page() == page && !glyph.isEmpty())
                        .limit(Evidence.MOST_MARKS)
                        .map(AtlasGlyph::texels)
                        .toList());
    }

    /** The records of the sample that {@code concerned} accepts. */
    public Evidence records(IntPredicate concerned) {
        return new Evidence.InText(IntStream.range(0, conditions.run().count())
                .filter(concerned)
                .limit(Evidence.MOST_MARKS)
                .boxed()
                .toList());
    }

    /** The descriptor's line for a glyph. */
    public Evidence line(int number) {
        return line(lines -> lines.glyphs().get(number));
    }

    public Evidence line(ToIntFunction<Descriptor.Lines> which) {
        return new Evidence.InFile(subject()
                .descriptor()
                .map(file -> which.applyAsInt(file.descriptor().lines()))
                .orElse(0));
    }
}
