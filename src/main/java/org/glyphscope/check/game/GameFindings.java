package org.glyphscope.check.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.game.GameLine;
import org.glyphscope.words.Words;

/** Makes one diagnosis of the atlas's own findings and those of each line of a screenshot. */
public final class GameFindings {
    /** Faults of the state alone. */
    static final Set<Rule> OF_THE_STATE = EnumSet.of(
            Rule.STRETCHED,
            Rule.MAGNIFIED,
            Rule.MINIFIED,
            Rule.UNEVEN_SCALE,
            Rule.FIELD_IN_SRGB,
            Rule.KERNING_IGNORED,
            Rule.FRACTIONAL_POSITION,
            Rule.ALPHA_MISMATCH,
            Rule.GAMMA);

    /** Faults in the texels around a glyph, which an engine that repacks or premultiplies does not show. */
    private static final Set<Rule> OF_THE_GUTTER = EnumSet.of(Rule.BLEED, Rule.STRAY_INK, Rule.ALPHA_FRINGE);

    /** Other faults of the atlas that only some states show. */
    private static final Set<Rule> UNDER_SOME_STATES = EnumSet.of(Rule.DISTANCE_RANGE, Rule.QUAD_EDGE, Rule.NPOT_PAGE);

    private static final int MOST_NAMED = 3;
    private static final int LONGEST_QUOTE = 32;

    private GameFindings() {}

    /** Whether lines that are drawn differently may differ in this rule. */
    public static boolean isPerLine(Rule rule) {
        return OF_THE_STATE.contains(rule) || OF_THE_GUTTER.contains(rule) || UNDER_SOME_STATES.contains(rule);
    }

    /** Whether it fails a check only if the screenshot shows it. */
    public static boolean needsShowing(Finding finding) {
        return finding.fails() && OF_THE_GUTTER.contains(finding.rule());
    }

    /** A diagnosis for a line whose pixels are those of each glyph drawn alone. */
    public static Diagnosis withCleanGutters(Diagnosis diagnosis) {
        return diagnosis.withFindings(diagnosis.findings().stream()
                .map(finding -> needsShowing(finding) ? finding.unseen("The screenshot does not show it.") : finding)
                .toList());
    }

    /** The first of the lines in which a rule's finding is worst. */
    public static Optional<LineCheck> worst(List<LineCheck> lines, Rule rule) {
        return lines.stream()
                .filter(line -> isPerLine(rule) && line.diagnosis().of(rule).isPresent())
                .min(Comparator.comparing(
                        line -> line.diagnosis().of(rule).orElseThrow().severity()));
    }

    /**
     * @param whole the diagnosis with the user's own text, which gives the rules that are not per line
     * @param lines those that were replayed
     * @param lineCount how many were found
     * @param proof takes away a line's fix if it does not prove itself
     */
    public static Diagnosis merged(
            Diagnosis whole, List<LineCheck> lines, int lineCount, BiFunction<LineCheck, Finding, Finding> proof) {
        List<Finding> findings = new ArrayList<>(whole.findings());
        List<NotChecked> notChecked = new ArrayList<>(whole.notChecked());
        List<Rule> passed = new ArrayList<>(whole.passed());
        findings.removeIf(finding -> isPerLine(finding.rule()));
        notChecked.removeIf(skipped -> isPerLine(skipped.rule()));
        passed.removeIf(GameFindings::isPerLine);
        for (Rule rule :
                Stream.of(Rule.values()).filter(GameFindings::isPerLine).toList()) {
            LineCheck worst = worst(lines, rule).orElse(null);
            if (worst != null) {
                Finding finding = proof.apply(worst, worst.diagnosis().of(rule).orElseThrow());
                findings.add(reworded(finding, lineCount > 1 ? naming(finding, lines) : finding.message()));
            } else {
                whyNotChecked(rule, lines).ifPresentOrElse(notChecked::add, () -> passed.add(rule));
            }
        }
        findings.sort(Comparator.comparing(Finding::severity).thenComparing(Finding::rule));
        notChecked.sort(Comparator.comparing(NotChecked::rule));
        Collections.sort(passed);
        return new Diagnosis(List.copyOf(findings), List.copyOf(notChecked), List.copyOf(passed), whole.origin());
    }

    /** The first few, each in quotation marks. */
    static String names(List<GameLine> lines) {
        return Words.some(lines, MOST_NAMED, line -> "\"" + Words.shortened(line.text(), LONGEST_QUOTE) + "\"");
    }

    private static Optional<NotChecked> whyNotChecked(Rule rule, List<LineCheck> lines) {
        if (lines.isEmpty()) {
            return Optional.of(new NotChecked(rule, "needs a line of the screenshot that can be replayed"));
        }
        return lines.stream()
                .flatMap(line -> line.diagnosis().notChecked().stream())
                .filter(skipped -> skipped.rule() == rule)
                .findFirst();
    }

    /** The message, with the lines that it is true of and those that have the fault with other values. */
    private static String naming(Finding finding, List<LineCheck> lines) {
        List<GameLine> same = new ArrayList<>();
        List<GameLine> similar = new ArrayList<>();
        for (LineCheck check : lines) {
            check.diagnosis()
                    .of(finding.rule())
                    .filter(own -> own.severity() == finding.severity())
                    .ifPresent(own -> (own.message().equals(finding.message()) ? same : similar).add(check.line()));
        }
        return finding.message().replaceFirst("\\.$", "") + " (in " + names(same)
                + (similar.isEmpty() ? "" : "; likewise in " + names(similar)) + ").";
    }

    /** Records of a line's run mean nothing in the user's sample, so the text as a whole is the evidence. */
    private static Finding reworded(Finding finding, String message) {
        Finding said = new Finding(
                finding.rule(),
                finding.severity(),
                finding.latent(),
                message,
                finding.adviceWording(),
                finding.glyphs(),
                finding.absent(),
                finding.strings(),
                finding.measured(),
                finding.evidence(),
                finding.sample(),
                finding.fix());
        return finding.evidence() instanceof Evidence.InText ? said.seen(Evidence.InText.WHOLE) : said;
    }
}
