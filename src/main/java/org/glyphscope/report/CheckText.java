package org.glyphscope.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.game.GameFindings;
import org.glyphscope.game.GameLine;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LineFacts;
import org.glyphscope.project.ShellCommand;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.system.OperatingSystem;
import org.glyphscope.words.Words;

/** A report as lines for a terminal. */
public final class CheckText {
    private static final String INDENT = "  ";
    private static final int MOST_STRINGS = 20;

    private CheckText() {}

    /** Names from the user's files are among them, so no control character is passed on. */
    public static List<String> lines(Report report) {
        List<String> lines = new ArrayList<>();
        if (report.game() != null) {
            lines.addAll(lines(report.game()));
        }
        lines.add(report.source() + ": " + report.diagnosis().summary() + " (" + report.description() + ")");
        report.guesses().forEach(guess -> lines.add(INDENT + guess));
        report.fixed().forEach(title -> lines.add(INDENT + "fixed: " + title));
        for (Finding finding : report.diagnosis().findings()) {
            lines.add("");
            lines.add(
                    INDENT + Words.id(finding.severity()) + " " + finding.rule().id() + place(finding));
            lines.add(INDENT + INDENT + finding.message());
            strings(finding.strings()).forEach(line -> lines.add(INDENT + INDENT + INDENT + line));
            Fix fix = finding.fix();
            lines.add(INDENT
                    + INDENT
                    + finding.adviceWording().withOptions()
                    + (fix == null ? "" : " (" + optionsFor(report, finding, fix) + ")"));
        }
        lines.add("");
        EngineTable.lines(report.engines()).forEach(line -> lines.add(INDENT + line));
        report.namedFont()
                .ifPresent(font -> lines.add(INDENT + "The descriptor names " + font.name()
                        + ", which is installed: add "
                        + ShellCommand.quoted(List.of(FontSettings.FONT.option(), font.name()), OperatingSystem.CURRENT)
                        + " to check against it."));
        report.diagnosis().notCheckedLine().ifPresent(line -> lines.addAll(List.of("", INDENT + line)));
        return lines.stream().map(Words::oneLine).toList();
    }

    /** The verdict, and then how each line was drawn. */
    private static List<String> lines(GameReport game) {
        List<String> lines = new ArrayList<>();
        Stream.of(game.verdict().cause(), game.verdict().cure(), game.frame().miss())
                .filter(sentence -> !sentence.isEmpty())
                .forEach(lines::add);
        for (int index = 0; index < game.lines().size(); index++) {
            GameLine line = game.frame().lines().get(index);
            lines.add("");
            lines.add(INDENT
                    + '"'
                    + line.text()
                    + '"'
                    + (game.lines().size() > 1 ? "  " + game.lines().get(index).cause() : ""));
            lines.add(INDENT + INDENT + LineFacts.inALine(line));
            line.doubts().forEach(doubt -> lines.add(INDENT + INDENT + doubt));
        }
        lines.add("");
        return lines;
    }

    private static Stream<String> strings(List<StringFault> faults) {
        int more = faults.size() - MOST_STRINGS;
        return Stream.concat(
                faults.stream().limit(MOST_STRINGS).map(StringFault::line),
                more > 0 ? Stream.of("and " + Words.grouped(more) + " more, which --json lists") : Stream.empty());
    }

    private static String place(Finding finding) {
        return finding.evidence() instanceof Evidence.InFile(int line) && line > 0 ? ", line " + line : "";
    }

    private static String optionsFor(Report report, Finding finding, Fix fix) {
        String options =
                switch (fix) {
                    case Fix.EditAtlas _ ->
                        (finding.isFault() ? "" : "--apply " + finding.rule().id() + " ") + "--fix -o FILE";
                    case Fix.RewriteStrings rewrite ->
                        (finding.isFault() ? "" : rewrite.option().option() + " ") + "--fix -o FILE";
                    case Fix.ChangeSettings change
                    when report.game() != null && GameFindings.isPerLine(finding.rule()) ->
                        "--apply " + finding.rule().id() + (change.reachesAtlas() ? " --fix -o FILE" : "");
                    case Fix.ChangeSettings change ->
                        change.values().stream()
                                .sorted(Comparator.comparing(
                                        value -> value.setting().name()))
                                .flatMap(value -> value.spelled().stream())
                                .collect(Collectors.joining(", "));
                };
        return fix.title() + ": " + options;
    }
}
