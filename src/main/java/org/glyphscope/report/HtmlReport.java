package org.glyphscope.report;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.engine.Verdict;
import org.glyphscope.game.GameLine;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LineFacts;
import org.glyphscope.strings.GameString;
import org.glyphscope.words.Words;

/** The findings of one source or more, as a page. */
public final class HtmlReport {
    private static final int FIGURE_WIDTH = 480;
    private static final int FIGURE_HEIGHT = 240;
    private static final int MOST_STRINGS = 500;
    private static final int LONGEST_CELL = 120;

    private final HtmlPage page = new HtmlPage();

    /** Adds one source, with its findings and their pictures. */
    public void add(Report report, List<IllustratedFinding> findings) {
        page.tag("h1", "", report.source());
        if (report.game() != null) {
            add(IllustratedGame.of(report.game(), report.linePictures()));
        }
        page.tag("p", "muted", report.diagnosis().summary() + ". " + report.description() + ".");
        report.guesses().forEach(guess -> page.tag("p", "muted", guess));
        report.fixed().forEach(title -> page.tag("p", "muted", "Applied first: " + title + "."));
        findings.forEach(this::add);
        page.tag("h2", "", "Engines");
        EngineTable.caption(report.engines()).ifPresent(caption -> page.tag("p", "muted", caption));
        page.markup("<table>\n<tr><th>Engine</th><th>Verdict</th><th>Line</th><th>Why</th></tr>\n");
        report.engines().forEach(this::add);
        page.markup("</table>\n");
        report.diagnosis().notCheckedLine().ifPresent(line -> page.tag("p", "", line));
        page.tag("h2", "", "Passed");
        page.tag(
                "p", "muted", report.diagnosis().passed().stream().map(Rule::id).collect(Collectors.joining(", ")));
    }

    public void write(Path file, Collection<Path> inputs) {
        page.write(file, inputs);
    }

    private void add(IllustratedGame game) {
        GameReport report = game.report();
        page.tag("h2", styleOf(report.verdict()), report.verdict().cause());
        Stream.of(report.verdict().cure(), report.frame().miss())
                .filter(sentence ->
                        !sentence.isEmpty() && !sentence.equals(report.verdict().cause()))
                .forEach(sentence -> page.tag("p", "", sentence));
        add(new IllustratedFinding.Panel("The screenshot, with each line that was found", game.boxed()), 1);
        for (int index = 0; index < report.lines().size(); index++) {
            GameLine line = report.frame().lines().get(index);
            page.markup("<article>\n");
            page.tag("h3", "", line.text());
            page.tag(
                    "p",
                    styleOf(report.lines().get(index)),
                    report.lines().get(index).sentences());
            page.tag("p", "muted", LineFacts.inALine(line));
            line.doubts().forEach(doubt -> page.tag("p", "muted", doubt));
            if (index < game.lines().size()) {
                game.panels(index)
                        .forEach(panel -> add(panel, panel.figure().zoomFor(2 * FIGURE_WIDTH, FIGURE_HEIGHT)));
            }
            page.markup("</article>\n");
        }
        page.tag("h2", "", "Findings");
    }

    private static String styleOf(GameVerdict verdict) {
        return switch (verdict.outcome()) {
            case FAULTY -> Words.id(Objects.requireNonNull(verdict.finding()).severity());
            case SOUND -> "loads";
            case FIXED, UNEXPLAINED, NOT_FOUND -> "note";
        };
    }

    private void add(IllustratedFinding illustrated) {
        Finding finding = illustrated.finding();
        String severity = Words.id(finding.severity());
        page.markup("<article>\n<h3>");
        page.tag("span", severity, finding.severity().title() + ":");
        page.tag("span", "", finding.rule().title());
        page.tag("code", "muted", finding.rule().id());
        page.markup("</h3>\n");
        page.tag("p", "", finding.message());
        Fix fix = finding.fix();
        page.tag("p", "muted", finding.advice() + (fix == null ? "" : " Glyphscope's fix: " + fix.title() + "."));
        if (!illustrated.excerpt().isEmpty()) {
            page.tag("pre", "", illustrated.excerpt());
        }
        // Before and after are compared, so they share one magnification.
        int zoom = illustrated.symptoms().stream()
                .mapToInt(HtmlReport::zoomOf)
                .min()
                .orElse(1);
        illustrated
                .panels()
                .forEach(panel -> add(panel, illustrated.symptoms().contains(panel) ? zoom : zoomOf(panel)));
        addStrings(finding.strings());
        page.markup("</article>\n");
    }

    private void addStrings(List<StringFault> faults) {
        if (faults.isEmpty()) {
            return;
        }
        page.markup("<table>\n<tr><th>File</th><th>Key</th><th>Language</th><th>Text</th><th>Problem</th></tr>\n");
        for (StringFault fault : faults.subList(0, Math.min(faults.size(), MOST_STRINGS))) {
            GameString string = fault.string();
            page.markup("<tr>");
            Stream.of(string.file(), string.key(), string.column(), string.text(), fault.problem())
                    .forEach(cell -> page.tag("td", "", Words.oneLine(Words.shortened(cell, LONGEST_CELL))));
            page.markup("</tr>\n");
        }
        page.markup("</table>\n");
        if (faults.size() > MOST_STRINGS) {
            page.tag("p", "muted", "And " + Words.grouped(faults.size() - MOST_STRINGS) + " more, which --json lists.");
        }
    }

    private static int zoomOf(IllustratedFinding.Panel panel) {
        return panel.figure().zoomFor(FIGURE_WIDTH, FIGURE_HEIGHT);
    }

    private void add(IllustratedFinding.Panel panel, int zoom) {
        page.figure(panel.caption(), panel.figure().magnified(zoom));
    }

    private void add(Verdict verdict) {
        page.markup("<tr>");
        page.tag("td", "", verdict.engine().title());
        page.tag("td", Words.id(verdict.outcome()), Words.id(verdict.outcome()));
        page.tag("td", "", EngineTable.line(verdict));
        page.tag("td", "", EngineTable.whyAndAdvice(verdict));
        page.markup("</tr>\n");
    }
}
