package org.glyphscope.inspect;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.UserStrings;
import org.glyphscope.check.context.Measurements;
import org.glyphscope.check.fix.FixProof;
import org.glyphscope.check.rules.Checker;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;
import org.jspecify.annotations.Nullable;

/** Tries each fix out, so that only one which passes its {@link FixProof} is offered or applied. */
final class FixVerifier {
    /**
     * The result of trying a rule's edit.
     *
     * @param fixed null when the rule offers none, or there is an objection
     */
    record Result(String title, @Nullable AtlasFile fixed, Optional<String> objection) {}

    /** By rule. An edit is tried apart from the sample, so that typing does not repack the atlas at every key. */
    private static final Map<Rule, Stage<Optional<String>>> OBJECTIONS = Stream.of(Rule.values())
            .collect(Collectors.toMap(
                    rule -> rule,
                    rule -> Stage.of(
                            "trial of the fix for " + rule.id(),
                            in -> edit(in, in.get(CheckStages.UNCORRECTED), rule).objection)));

    private static final Set<Rule> ABOUT_TEXT = EnumSet.of(
            Rule.MISSING_GLYPH,
            Rule.BATCH_BREAKS,
            Rule.NEEDS_SHAPING,
            Rule.DECOMPOSED_TEXT,
            Rule.TEXT_OVERFLOW,
            Rule.HAN_VARIANT);

    private FixVerifier() {}

    /** The finding as it is, or without a fix that fails its proof. */
    static Finding proved(Inputs in, Finding finding) {
        Optional<String> objection =
                switch (finding.fix()) {
                    case null -> Optional.empty();
                    // A trial would shape every string at each check.
                    case Fix.RewriteStrings _ -> Optional.empty();
                    case Fix.EditAtlas _ -> in.get(Objects.requireNonNull(OBJECTIONS.get(finding.rule())));
                    case Fix.ChangeSettings _ -> changeObjection(in, finding);
                };
        return objection.map(finding::withheld).orElse(finding);
    }

    static Measurements measure(Inputs in, AtlasFile file) {
        return Measurements.of(CheckStages.checked(in, new Subject.OfAtlas(file)), in.job());
    }

    /** Applies a rule's edit to an opened atlas, and checks the file that it would be saved as. */
    static Result edit(Inputs in, Measurements measured, Rule rule) {
        AtlasFile file = measured.checked().subject().descriptor().orElseThrow();
        FixProof.State before = state(in, measured, file, rule);
        Finding finding = before.diagnosis().of(rule).orElse(null);
        if (finding == null || !(finding.fix() instanceof Fix.EditAtlas edit)) {
            return new Result("", null, Optional.empty());
        }
        try {
            AtlasFile fixed = edit.applyTo(file, in.job());
            Optional<String> objection =
                    FixProof.objection(finding, before, state(in, measure(in, fixed), fixed, rule), in.job());
            return new Result(edit.title(), objection.isEmpty() ? fixed : null, objection);
        } catch (BadInputException e) {
            return new Result(edit.title(), null, refusal(e));
        }
    }

    private static Optional<String> changeObjection(Inputs in, Finding finding) {
        // Tabular digits change ten glyphs but bake the whole set again, so a font tries them on the default set.
        boolean onDefaultSet = finding.rule() == Rule.PROPORTIONAL_DIGITS
                && in.get(SourceStages.SUBJECT).outlines().isPresent();
        Inspection tried = in.variant(settings -> onDefaultSet ? AtlasSettings.withDefaultSet(settings) : settings);
        try {
            FixProof.State before = state(tried);
            return before.diagnosis()
                    .of(finding.rule())
                    .filter(own -> own.fix() != null)
                    .flatMap(own -> FixProof.objection(
                            own, before, state(tried.variant(Fixes.applied(tried.settings(), own))), in.job()));
        } catch (BadInputException e) {
            return refusal(e);
        }
    }

    private static FixProof.State state(Inspection inspection) {
        return new FixProof.State(inspection.get(CheckStages.CHECKED).atlas(), inspection.get(CheckStages.FINDINGS));
    }

    private static Optional<String> refusal(BadInputException cause) {
        return Optional.of("fails: " + cause.sentence().replaceFirst("\\.$", ""));
    }

    /** The sample is read only for the rules that are about it. */
    private static FixProof.State state(Inputs in, Measurements measured, AtlasFile file, Rule rule) {
        boolean aboutText = ABOUT_TEXT.contains(rule);
        String text = aboutText && TextSettings.isGiven(in) ? in.get(SourceStages.TEXT) : "";
        DrawConditions conditions = CheckStages.conditions(
                GameStages.editingState(in),
                measured.checked(),
                aboutText ? in.get(StringStages.STRINGS) : UserStrings.NONE,
                aboutText ? StringStages.neededCharacters(in) : List.of(),
                text,
                CheckStages.drawablePart(in, file.atlas(), text),
                in.get(CheckSettings.TARGET).map(engine -> engine.judge(file)).orElse(null));
        return new FixProof.State(file.atlas(), Checker.check(measured, conditions, List.of(), in.job()));
    }
}
