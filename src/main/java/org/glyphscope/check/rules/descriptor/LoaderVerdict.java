package org.glyphscope.check.rules.descriptor;

import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.engine.Engine;
import org.glyphscope.engine.Usage;
import org.glyphscope.engine.Verdict;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.job.Job;
import org.glyphscope.settings.ExportSettings;
import org.jspecify.annotations.Nullable;

/** The target engine's verdict, as a finding. */
public final class LoaderVerdict {
    private LoaderVerdict() {}

    public static RuleResult refuses(RuleContext context) {
        return check(context, Rule.LOADER_REFUSES, Verdict.Kind.REFUSES, Severity.ERROR);
    }

    public static RuleResult misreads(RuleContext context) {
        return check(context, Rule.LOADER_MISREADS, Verdict.Kind.MISREADS, Severity.WARNING);
    }

    private static RuleResult check(RuleContext context, Rule rule, Verdict.Kind bad, Severity severity) {
        Verdict verdict = context.conditions().verdict();
        if (verdict == null) {
            return new NotChecked(rule, NotChecked.Reason.of("needs an engine", CheckSettings.TARGET));
        }
        if (verdict.outcome() == Verdict.Kind.UNKNOWN) {
            return new NotChecked(rule, "needs pages that Glyphscope can read");
        }
        if (verdict.outcome() != bad) {
            return RuleResult.PASSED;
        }
        return Finding.of(rule, severity, verdict.sentence(), verdict.adviceWording())
                .measuring("line", verdict.line())
                .seen(new Evidence.InFile(verdict.line()))
                .withFix(fix(context, verdict));
    }

    /** Saving puts a file's layout, counts and flags right, so the fix is the first format that then loads. */
    private static @Nullable Fix fix(RuleContext context, Verdict verdict) {
        Engine engine = verdict.engine();
        AtlasFile file = context.subject().descriptor().orElse(null);
        if (file == null) {
            DescriptorFormat best = engine.bestFormat();
            return verdict.export() == null || verdict.export() == best
                    ? null
                    : new Fix.ChangeSettings(
                            "Export as " + best.title(), Effect.NONE, ExportSettings.FORMAT, Optional.of(best));
        }
        // Only an atlas with fractions is rounded.
        Effect effect = context.atlas().hasFractions()
                ? Effect.everywhere(Aspect.PLACE, Aspect.ADVANCE, Aspect.KERNING, Aspect.LINE)
                : Effect.NONE;
        return Stream.of(file.format(), engine.bestFormat())
                .distinct()
                .flatMap(format ->
                        Stream.of(new Fix.Conversion(format, null), new Fix.Conversion(format, PageFormat.RGBA)))
                .map(form -> new Fix.EditAtlas(title(form, file, engine), effect, _ -> context.atlas(), form))
                .filter(fix -> loads(verdict, fix, file, context.job()))
                .findFirst()
                .orElse(null);
    }

    private static String title(Fix.Conversion form, AtlasFile file, Engine engine) {
        String pages = form.pages() == null ? "" : " with plain RGBA pages";
        return form.format() == file.format()
                ? "Rewrite " + (pages.isEmpty() ? "the descriptor for " + engine.title() : "it" + pages)
                : "Rewrite as " + form.format().title() + pages;
    }

    /** With the text at hand and with any other, because an edit is proved apart from the sample. */
    private static boolean loads(Verdict verdict, Fix.EditAtlas fix, AtlasFile file, Job job) {
        try {
            AtlasFile fixed = fix.applyTo(file, job);
            return Stream.of(verdict.usage(), Usage.UNKNOWN)
                    .allMatch(usage -> verdict.engine().judge(fixed, usage).outcome() == Verdict.Kind.LOADS);
        } catch (BadInputException _) {
            return false; // The format cannot hold this atlas.
        }
    }
}
