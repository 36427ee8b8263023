package org.glyphscope.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.check.NotChecked.Reason;
import org.glyphscope.words.Words;

/**
 * What the rules made of one atlas. Each rule is in {@code findings}, {@code notChecked} or {@code passed}.
 *
 * @param findings worst first
 * @param origin how the atlas was made from its font; empty when that is not known
 */
public record Diagnosis(List<Finding> findings, List<NotChecked> notChecked, List<Rule> passed, String origin) {
    /** Whether there is a finding of this severity, or of a worse one. */
    public boolean reaches(Severity severity) {
        return findings.stream().anyMatch(finding -> finding.severity().compareTo(severity) <= 0);
    }

    /** A rule has at most one finding. */
    public Optional<Finding> of(Rule rule) {
        return findings.stream().filter(finding -> finding.rule() == rule).findFirst();
    }

    /** What the rules that were not checked are waiting for. */
    public List<NotChecked.Input> lacking() {
        return Stream.of(NotChecked.Input.values())
                .filter(input -> notChecked.stream().map(NotChecked::reason).anyMatch(input::answers))
                .toList();
    }

    /** What else limits the result, as clauses: what a rule could not be sure of, and the rules that are ignored. */
    public List<String> reservations() {
        List<String> ignored = notChecked.stream()
                .filter(skipped -> skipped.reason().equals(NotChecked.IGNORED))
                .map(skipped -> skipped.rule().id())
                .toList();
        return Stream.concat(
                        notChecked.stream()
                                .map(NotChecked::reason)
                                .filter(Reason::isDoubt)
                                .map(Reason::phrase),
                        ignored.isEmpty() ? Stream.empty() : Stream.of("you ignore " + Words.list(ignored)))
                .toList();
    }

    /** Such as "Not checked: bring a screenshot (--game-screenshot) and your engine (--target)." Empty if nothing lacks. */
    public Optional<String> notCheckedLine() {
        List<String> inputs =
                lacking().stream().map(NotChecked.Input::withOption).toList();
        List<String> clauses = Stream.concat(
                        inputs.isEmpty() ? Stream.empty() : Stream.of("bring " + Words.list(inputs)),
                        reservations().stream())
                .toList();
        return clauses.isEmpty() ? Optional.empty() : Optional.of("Not checked: " + String.join("; ", clauses) + ".");
    }

    /** Such as "1 error, 2 warnings", or "No findings". */
    public String summary() {
        String counts = Stream.of(Severity.values())
                .flatMap(severity -> {
                    long count = findings.stream()
                            .filter(finding -> finding.severity() == severity)
                            .count();
                    return count == 0 ? Stream.empty() : Stream.of(Words.count(count, Words.id(severity)));
                })
                .collect(Collectors.joining(", "));
        return counts.isEmpty() ? "No findings" : counts;
    }

    public Diagnosis withFindings(List<Finding> other) {
        return new Diagnosis(other, notChecked, passed, origin);
    }
}
