package org.glyphscope.check.correction;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.check.CheckedAtlas;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.context.Measurements;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.GlyphPair;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.job.Job;

/**
 * Checks an atlas that the user has corrected. What a player would see is judged with the corrections. A departure from
 * the font is the generator's fault only if it was there before them, and is still there after.
 */
public final class CorrectedCheck {
    /** The rules that take a difference from the font, or from the other letters, for a mistake. */
    private static final Set<Rule> DEPARTURES = EnumSet.of(
            Rule.BASELINE_SHIFT, Rule.GLYPH_MISPLACED, Rule.ADVANCE_MISMATCH, Rule.KERNING_LOST, Rule.SIZE_MEANING);

    private CorrectedCheck() {}

    public static CheckedAtlas corrected(CheckedAtlas given, Corrections corrections) {
        return corrections.isEmpty()
                ? given
                : new CheckedAtlas(
                        given.subject(), corrected(given, given.atlas(), corrections), given.attached(), given.set());
    }

    /** No texel changes, so the font that was found for the atlas is still its font. */
    public static Measurements corrected(Measurements given, Corrections corrections, Job job) {
        if (corrections.isEmpty()) {
            return given;
        }
        AtlasSurvey survey =
                new AtlasSurvey(corrected(given.checked(), given.survey().atlas(), corrections), job);
        FontMatch match = given.match();
        return new Measurements(
                corrected(given.checked(), corrections),
                survey,
                given.flip(),
                match == null ? null : moved(match, survey),
                given.wrongFont());
    }

    /** The same match, with the glyphs where this survey has them. */
    private static FontMatch moved(FontMatch match, AtlasSurvey survey) {
        return new FontMatch(
                match.font(),
                match.sizeMeaning(),
                match.ascentTables(),
                match.shift(),
                match.growth(),
                match.faithful(),
                match.exact(),
                match.pairs().stream()
                        .map(pair -> new GlyphPair(
                                pair.number(), pair.bitmap(), survey.shape(pair.number()), pair.fontShape()))
                        .toList(),
                match.kerning());
    }

    /** One diagnosis from those of the atlas before and after its corrections. */
    public static Diagnosis merged(Diagnosis before, Diagnosis after) {
        List<Finding> findings = new ArrayList<>();
        List<NotChecked> notChecked = new ArrayList<>();
        List<Rule> passed = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            switch (merged(rule, resultOf(rule, before), resultOf(rule, after))) {
                case Finding finding -> findings.add(finding);
                case NotChecked skipped -> notChecked.add(skipped);
                case RuleResult.Passed _ -> passed.add(rule);
            }
        }
        findings.sort(Comparator.comparing(Finding::severity));
        return new Diagnosis(List.copyOf(findings), List.copyOf(notChecked), List.copyOf(passed), after.origin());
    }

    private static RuleResult merged(Rule rule, RuleResult before, RuleResult after) {
        if (!(after instanceof Finding now)) {
            // A rule may have been hidden by a departure that is the user's own.
            return after instanceof NotChecked && before instanceof RuleResult.Passed ? before : after;
        }
        if (!DEPARTURES.contains(rule)) {
            return withEditOf(before, now);
        }
        if (!(before instanceof Finding old)) {
            return before;
        }
        Set<Integer> faulty = Set.copyOf(old.glyphs());
        if (faulty.containsAll(now.glyphs())) {
            return withEditOf(old, now);
        }
        return now.glyphs().stream().anyMatch(faulty::contains) ? old : RuleResult.PASSED;
    }

    /** An edit is made under the corrections, so it can cure only what the atlas has without them. */
    private static Finding withEditOf(RuleResult before, Finding now) {
        if (!(now.fix() instanceof Fix.EditAtlas)) {
            return now;
        }
        return before instanceof Finding old
                ? now.withFix(old.fix())
                : now.withheld("would edit the atlas, and the cause is in your corrections");
    }

    private static RuleResult resultOf(Rule rule, Diagnosis diagnosis) {
        return Stream.<RuleResult>concat(
                        diagnosis.of(rule).stream(),
                        diagnosis.notChecked().stream().filter(skipped -> skipped.rule() == rule))
                .findFirst()
                .orElse(RuleResult.PASSED);
    }

    /** A font's atlas is checked without kerning, to which a corrected pair could not be added. */
    private static Atlas corrected(CheckedAtlas checked, Atlas atlas, Corrections corrections) {
        Atlas corrected = corrections.applyTo(atlas);
        return checked.subject().outlines().isPresent() ? corrected.withKerning(atlas.kerning()) : corrected;
    }
}
