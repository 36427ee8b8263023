package org.glyphscope.check.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Finding;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.context.Measurements;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.job.Job;

/** Runs every rule. A cause hides what merely follows from it: those rules are listed as not checked. */
public final class Checker {
    private Checker() {}

    /** An ignored rule reports nothing, and neither does what follows from it. */
    public static Diagnosis check(
            Measurements measurements, DrawConditions conditions, Collection<Rule> ignored, Job job) {
        RuleContext context = new RuleContext(measurements, conditions, job);
        List<Finding> findings = new ArrayList<>();
        Map<Rule, NotChecked> notChecked = new EnumMap<>(Rule.class);
        for (Step step : Step.ALL) {
            job.checkpoint();
            if (findings.stream().noneMatch(finding -> finding.rule() == step.rule())) {
                switch (TextureRules.limited(step.rule(), context, () -> run(step, context, findings))) {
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
            if (finding.isFault() && step.hiddenBy().contains(finding.rule())) {
                return new NotChecked(step.rule(), "cure " + finding.rule().id() + " first");
            }
        }
        if (step.needs() == Step.Needs.FONT && !context.hasOutlines() && context.match() == null) {
            return context.withoutFont(step.rule());
        }
        RuleResult result = step.check().apply(context);
        boolean pageMissing =
                step.needs() == Step.Needs.PAGES && !context.survey().isWhole();
        return pageMissing && !(result instanceof Finding)
                ? new NotChecked(step.rule(), NotChecked.NEEDS_PAGES)
                : result;
    }
}
