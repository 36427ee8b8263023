package org.glyphscope.report;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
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
import org.glyphscope.image.Png;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LineFacts;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.io.XmlText;
import org.glyphscope.strings.GameString;
import org.glyphscope.words.Words;

/** One page that needs no other file and runs no script. Every text goes through {@link #tag}, which escapes it. */
public final class HtmlReport {
    private static final int FIGURE_WIDTH = 480;
    private static final int FIGURE_HEIGHT = 240;
    private static final int MOST_STRINGS = 500;
    private static final int LONGEST_CELL = 120;

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8"/>
            <meta name="viewport" content="width=device-width, initial-scale=1"/>
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"/>
            <title>Glyphscope report</title>
            <style>
            :root { color-scheme: light dark; --muted: light-dark(#59636e, #9198a1); --line: light-dark(#d1d9e0, #3d444d); }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 66rem; margin: 2rem auto; padding: 0 1rem; }
            h1 { font-size: 1.4rem; margin: 2.5rem 0 0; overflow-wrap: anywhere; }
            h2 { font-size: 1.1rem; margin: 2rem 0 .5rem; }
            h3 { font-size: 1rem; margin: 0; }
            p { margin: .35rem 0; }
            article { border: 1px solid var(--line); border-radius: 8px; padding: 1rem; margin: 1rem 0; }
            code, pre { font: 13px ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
            figure { display: inline-block; vertical-align: top; margin: .6rem 1rem 0 0; max-width: 100%; }
            img { display: block; max-width: 100%; border-radius: 4px; }
            table { border-collapse: collapse; width: 100%; }
            th, td { text-align: left; vertical-align: top; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid var(--line); }
            td:first-child { white-space: nowrap; }
            figcaption, th, .muted { color: var(--muted); font-weight: normal; }
            .error, .refuses { color: light-dark(#cf222e, #ff7b72); }
            .warning, .misreads { color: light-dark(#9a6700, #d29922); }
            .note { color: light-dark(#0969da, #4493f8); }
            .loads { color: light-dark(#1a7f37, #3fb950); }
            </style>
            </head>
            <body>
            """;

    private final StringBuilder html = new StringBuilder(HEAD);

    /** Adds one source, with its findings and their pictures. */
    public void add(Report report, List<IllustratedFinding> findings) {
        tag("h1", "", report.source());
        if (report.game() != null) {
            add(IllustratedGame.of(report.game(), report.linePictures()));
        }
        tag("p", "muted", report.diagnosis().summary() + ". " + report.description() + ".");
        report.guesses().forEach(guess -> tag("p", "muted", guess));
        report.fixed().forEach(title -> tag("p", "muted", "Applied first: " + title + "."));
        findings.forEach(this::add);
        tag("h2", "", "Engines");
        EngineTable.caption(report.engines()).ifPresent(caption -> tag("p", "muted", caption));
        html.append("<table>\n<tr><th>Engine</th><th>Verdict</th><th>Line</th><th>Why</th></tr>\n");
        report.engines().forEach(this::add);
        html.append("</table>\n");
        report.diagnosis().notCheckedLine().ifPresent(line -> tag("p", "", line));
        tag("h2", "", "Passed");
        tag("p", "muted", report.diagnosis().passed().stream().map(Rule::id).collect(Collectors.joining(", ")));
    }

    public void write(Path file, Collection<Path> inputs) {
        byte[] page = (html + "</body>\n</html>\n").getBytes(StandardCharsets.UTF_8);
        OutputFiles.write(file, inputs, out -> out.write(page));
    }

    private void add(IllustratedGame game) {
        GameReport report = game.report();
        tag("h2", styleOf(report.verdict()), report.verdict().cause());
        Stream.of(report.verdict().cure(), report.frame().miss())
                .filter(sentence ->
                        !sentence.isEmpty() && !sentence.equals(report.verdict().cause()))
                .forEach(sentence -> tag("p", "", sentence));
        add(new IllustratedFinding.Panel("The screenshot, with each line that was found", game.boxed()), 1);
        for (int index = 0; index < report.lines().size(); index++) {
            GameLine line = report.frame().lines().get(index);
            html.append("<article>\n");
            tag("h3", "", line.text());
            tag(
                    "p",
                    styleOf(report.lines().get(index)),
                    report.lines().get(index).sentences());
            tag("p", "muted", LineFacts.inALine(line));
            line.doubts().forEach(doubt -> tag("p", "muted", doubt));
            if (index < game.lines().size()) {
                game.panels(index)
                        .forEach(panel -> add(panel, panel.figure().zoomFor(2 * FIGURE_WIDTH, FIGURE_HEIGHT)));
            }
            html.append("</article>\n");
        }
        tag("h2", "", "Findings");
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
        html.append("<article>\n<h3>");
        tag("span", severity, finding.severity().title() + ":");
        tag("span", "", finding.rule().title());
        tag("code", "muted", finding.rule().id());
        html.append("</h3>\n");
        tag("p", "", finding.message());
        Fix fix = finding.fix();
        tag("p", "muted", finding.advice() + (fix == null ? "" : " Glyphscope's fix: " + fix.title() + "."));
        if (!illustrated.excerpt().isEmpty()) {
            tag("pre", "", illustrated.excerpt());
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
        html.append("</article>\n");
    }

    private void addStrings(List<StringFault> faults) {
        if (faults.isEmpty()) {
            return;
        }
        html.append("<table>\n<tr><th>File</th><th>Key</th><th>Language</th><th>Text</th><th>Problem</th></tr>\n");
        for (StringFault fault : faults.subList(0, Math.min(faults.size(), MOST_STRINGS))) {
            GameString string = fault.string();
            html.append("<tr>");
            Stream.of(string.file(), string.key(), string.column(), string.text(), fault.problem())
                    .forEach(cell -> tag("td", "", Words.oneLine(Words.shortened(cell, LONGEST_CELL))));
            html.append("</tr>\n");
        }
        html.append("</table>\n");
        if (faults.size() > MOST_STRINGS) {
            tag("p", "muted", "And " + Words.grouped(faults.size() - MOST_STRINGS) + " more, which --json lists.");
        }
    }

    private static int zoomOf(IllustratedFinding.Panel panel) {
        return panel.figure().zoomFor(FIGURE_WIDTH, FIGURE_HEIGHT);
    }

    private void add(IllustratedFinding.Panel panel, int zoom) {
        byte[] png = Png.encode(panel.figure().magnified(zoom));
        html.append("<figure>");
        tag("figcaption", "", panel.caption());
        html.append("<img alt=\"" + escaped(panel.caption()) + "\" src=\"data:image/png;base64,")
                .append(Base64.getEncoder().encodeToString(png))
                .append("\"/></figure>\n");
    }

    private void add(Verdict verdict) {
        html.append("<tr>");
        tag("td", "", verdict.engine().title());
        tag("td", Words.id(verdict.outcome()), Words.id(verdict.outcome()));
        tag("td", "", EngineTable.line(verdict));
        tag("td", "", EngineTable.whyAndAdvice(verdict));
        html.append("</tr>\n");
    }

    private void tag(String name, String style, String text) {
        String attribute = style.isEmpty() ? "" : " class=\"" + style + "\"";
        html.append("<" + name + attribute + ">" + escaped(text) + "</" + name + ">\n");
    }

    private static String escaped(String text) {
        return XmlText.escape(text.replaceAll("\\p{Cc}", "\uFFFD"));
    }
}
