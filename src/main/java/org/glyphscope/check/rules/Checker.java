package org.glyphscope.check.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Finding;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.context.Measurements;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.rules.descriptor.CountMismatch;
import org.glyphscope.check.rules.descriptor.DuplicateGlyph;
import org.glyphscope.check.rules.descriptor.KerningOrphan;
import org.glyphscope.check.rules.descriptor.LoaderVerdict;
import org.glyphscope.check.rules.descriptor.MissingGlyph;
import org.glyphscope.check.rules.descriptor.PageMissing;
import org.glyphscope.check.rules.descriptor.PageSizeMismatch;
import org.glyphscope.check.rules.descriptor.RectOutsidePage;
import org.glyphscope.check.rules.descriptor.RectOverlap;
import org.glyphscope.check.rules.descriptor.SplitSurrogate;
import org.glyphscope.check.rules.descriptor.TextureTooLarge;
import org.glyphscope.check.rules.drawing.BatchBreaks;
import org.glyphscope.check.rules.drawing.FractionalPosition;
import org.glyphscope.check.rules.drawing.Gamma;
import org.glyphscope.check.rules.metrics.AdvanceMismatch;
import org.glyphscope.check.rules.metrics.BaselineShift;
import org.glyphscope.check.rules.metrics.ClippedInk;
import org.glyphscope.check.rules.metrics.InkBeyondBox;
import org.glyphscope.check.rules.metrics.KerningLost;
import org.glyphscope.check.rules.metrics.SizeMeaning;
import org.glyphscope.check.rules.metrics.WrongFont;
import org.glyphscope.check.rules.pixels.AlphaFringe;
import org.glyphscope.check.rules.pixels.AlphaMismatch;
import org.glyphscope.check.rules.pixels.Bleed;
import org.glyphscope.check.rules.pixels.DistanceRange;
import org.glyphscope.check.rules.pixels.FlippedY;
import org.glyphscope.check.rules.pixels.GrayRange;
import org.glyphscope.check.rules.pixels.LossyPage;
import org.glyphscope.check.rules.pixels.NoAlpha;
import org.glyphscope.check.rules.pixels.RowPitch;
import org.glyphscope.check.rules.pixels.StrayInk;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.job.Job;

/** Runs every rule. A cause hides what merely follows from it: those rules are listed as not checked. */
public final class Checker {
    /** What must be known before a rule can pass. */
    enum Needs {
        NOTHING,
        /** Every page's image. */
        PAGES,
        /** The outlines, or an attached font that matches. */
        FONT
    }

    record Step(Rule rule, Needs needs, Function<RuleContext, RuleResult> check, List<Rule> hiddenBy) {}

    /** Each comes after those that hide it. Of two steps for one rule, the first to find something counts. */
    private static final List<Step> STEPS = List.of(
            step(Rule.LOADER_REFUSES, Needs.NOTHING, LoaderVerdict::refuses),
            step(Rule.LOADER_MISREADS, Needs.NOTHING, LoaderVerdict::misreads),
            step(Rule.COUNT_MISMATCH, Needs.NOTHING, ofDescriptor(CountMismatch::check)),
            step(Rule.DUPLICATE_GLYPH, Needs.NOTHING, DuplicateGlyph::check),
            step(Rule.KERNING_ORPHAN, Needs.NOTHING, ofDescriptor(KerningOrphan::check)),
            step(Rule.SPLIT_SURROGATE, Needs.NOTHING, SplitSurrogate::check),
            step(Rule.MISSING_GLYPH, Needs.NOTHING, MissingGlyph::check),
            step(Rule.PAGE_MISSING, Needs.NOTHING, ofDescriptor(PageMissing::check)),
            step(Rule.PAGE_SIZE_MISMATCH, Needs.NOTHING, PageSizeMismatch::check),
            step(Rule.TEXTURE_TOO_LARGE, Needs.NOTHING, TextureTooLarge::check),
            step(Rule.RECT_OUTSIDE_PAGE, Needs.NOTHING, RectOutsidePage::check),
            step(Rule.FLIPPED_Y, Needs.PAGES, FlippedY::check),
            step(Rule.RECT_OVERLAP, Needs.PAGES, RectOverlap::check),
            step(Rule.WRONG_FONT, Needs.NOTHING, ofPixels(WrongFont::check)),
            step(Rule.ROW_PITCH, Needs.PAGES, ofPixels(RowPitch::check)),
            step(Rule.GRAY_RANGE, Needs.PAGES, ofPixels(GrayRange::check)),
            step(Rule.NO_ALPHA, Needs.PAGES, NoAlpha::check),
            step(Rule.ALPHA_MISMATCH, Needs.PAGES, ofPixels(AlphaMismatch::check)),
            step(Rule.ALPHA_FRINGE, Needs.PAGES, ofPixels(AlphaFringe::check), Rule.ALPHA_MISMATCH),
            step(Rule.LOSSY_PAGE, Needs.PAGES, ofDescriptor(LossyPage::check)),
            step(Rule.DISTANCE_RANGE, Needs.PAGES, DistanceRange::check, Rule.ROW_PITCH),
            step(Rule.BASELINE_SHIFT, Needs.PAGES, ofPixels(BaselineShift::check), Rule.ROW_PITCH),
            step(Rule.CLIPPED_INK, Needs.FONT, ClippedInk::check, Rule.ROW_PITCH),
            step(Rule.BLEED, Needs.PAGES, Bleed::check),
            step(
                    Rule.STRAY_INK,
                    Needs.PAGES,
                    StrayInk::check,
                    Rule.RECT_OUTSIDE_PAGE,
                    Rule.RECT_OVERLAP,
                    Rule.CLIPPED_INK),
            step(Rule.CLIPPED_INK, Needs.NOTHING, InkBeyondBox::check, Rule.BASELINE_SHIFT),
            step(Rule.ADVANCE_MISMATCH, Needs.NOTHING, ofPixels(AdvanceMismatch::check)),
            step(Rule.KERNING_LOST, Needs.FONT, KerningLost::check),
            step(Rule.SIZE_MEANING, Needs.FONT, ofDescriptor(SizeMeaning::check), Rule.ROW_PITCH),
            step(Rule.FRACTIONAL_POSITION, Needs.NOTHING, FractionalPosition::check),
            step(Rule.GAMMA, Needs.PAGES, Gamma::check, Rule.GRAY_RANGE, Rule.ROW_PITCH),
            step(Rule.BATCH_BREAKS, Needs.NOTHING, BatchBreaks::check));

    private Checker() {}

    /** An ignored rule reports nothing, and neither does what follows from it. */
    public static Diagnosis check(
            Measurements measurements, DrawConditions conditions, Collection<Rule> ignored, Job job) {
        RuleContext context = new RuleContext(measurements, conditions, job);
        List<Finding> findings = new ArrayList<>();
        Map<Rule, NotChecked> notChecked = new EnumMap<>(Rule.class);
        for (Step step : Stream.of(
                        ScriptSteps.EARLY,
                        DrawingSteps.EARLY,
                        MetricSteps.EARLY,
                        STEPS,
                        ScriptSteps.LATE,
                        DrawingSteps.LATE,
                        MetricSteps.LATE,
                        StringSteps.LATE)
                .flatMap(List::stream)
                .toList()) {
            job.checkpoint();
            if (findings.stream().noneMatch(finding -> finding.rule() == step.rule)) {
                switch (run(step, context, findings)) {
                    case Finding finding -> findings.add(finding);
                    case NotChecked skipped -> notChecked.putIfAbsent(skipped.rule(), skipped);
                    case RuleResult.Passed _ -> {}
                }
            }
        }
        ignored.forEach(rule -> notChecked.put(rule, new NotChecked(rule, "ignored")));
        findings.removeIf(finding -> ignored.contains(finding.rule()));
        findings.sort(Comparator.comparing(Finding::severity).thenComparing(Finding::rule));
        Set<Rule> passed = EnumSet.allOf(Rule.class);
        passed.removeAll(notChecked.keySet());
        findings.forEach(finding -> passed.remove(finding.rule()));
        FontMatch match = context.hasOutlines() ? null : context.match();
        return new Diagnosis(
                List.copyOf(findings),
                List.copyOf(notChecked.values()),
                List.copyOf(passed),
                match == null ? "" : match.description());
    }

    private static RuleResult run(Step step, RuleContext context, List<Finding> earlier) {
        for (Finding finding : earlier) {
            if (finding.isFault() && step.hiddenBy.contains(finding.rule())) {
                return new NotChecked(step.rule, "cure " + finding.rule().id() + " first");
            }
        }
        if (step.needs == Needs.FONT && !context.hasOutlines() && context.match() == null) {
            return context.withoutFont(step.rule);
        }
        RuleResult result = step.check.apply(context);
        boolean pageMissing = step.needs == Needs.PAGES && !context.survey().isWhole();
        return pageMissing && !(result instanceof Finding) ? new NotChecked(step.rule, NotChecked.NEEDS_PAGES) : result;
    }

    /** A rule about what only a descriptor can get wrong. */
    static Function<RuleContext, RuleResult> ofDescriptor(BiFunction<RuleContext, AtlasFile, RuleResult> rule) {
        return context -> context.subject()
                .descriptor()
                .map(file -> rule.apply(context, file))
                .orElse(RuleResult.PASSED);
    }

    /** A rule about mistakes that other tools make, and that Glyphscope's own baking does not. */
    static Function<RuleContext, RuleResult> ofPixels(Function<RuleContext, RuleResult> rule) {
        return context -> context.subject().pixels().isPresent() ? rule.apply(context) : RuleResult.PASSED;
    }

    static Step step(Rule rule, Needs needs, Function<RuleContext, RuleResult> check, Rule... hiddenBy) {
        return new Step(rule, needs, check, List.of(hiddenBy));
    }
}
