package org.glyphscope.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Severity;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.report.CheckText;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.HtmlReport;
import org.glyphscope.report.JsonReport;
import org.glyphscope.report.Report;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.stage.Inspection;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description =
                "Name the causes of bad text in an atlas, and fix them. Exits with 1 for what a player would see.",
        footer = {
            "  glyphscope check ui.fnt --game-screenshot frame.png --target godot",
            "  glyphscope check ui.fnt --font Roboto-Regular.ttf --report ui.html",
            "  glyphscope check fonts/*.fnt --target libgdx --text-file de.json --text-file ja.json",
            "  glyphscope check ui.fnt --blend straight --ignore count-mismatch --json",
            "  glyphscope check ui.fnt --fix -o fixed/ui.fnt"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class CheckCommand extends Command {
    private static final int FOUND_FAULTS = 1;

    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = Cli.SOURCE_HELP)
    List<String> sources;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write one page with the findings and their pictures.")
    @Nullable
    Path reportFile;

    @Option(
            names = "--fail-on",
            paramLabel = "error|warning|note",
            description = "The least finding that exits with 1. The default is warning.")
    String failOn = Words.id(Severity.WARNING);

    @Option(names = "--fix", description = "Fix every fault that can be, and check the result. Needs -o.")
    boolean fix;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The fixed descriptor. Its pages go beside it.")
    @Nullable
    Path output;

    @Override
    List<SettingGroup> groups() {
        return List.of(
                CheckSettings.GROUP,
                TextSettings.GROUP,
                FontSettings.GROUP,
                CorrectionSettings.GROUP,
                PageSettings.GROUP,
                LayoutSettings.GROUP,
                DrawSettings.GROUP,
                CompareSettings.GROUP,
                ExportSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        sources = Wildcards.expandAll(sources);
        if (fix != (output != null)) {
            throw new BadInputException("--fix and -o FILE go together: a fixed atlas is saved as a new file.");
        }
        if (fix && sources.size() > 1) {
            throw new BadInputException("--fix takes one SOURCE, since it writes one file.");
        }
        Severity least = ValueType.Choice.of(Severity.class).readAfter("--fail-on", failOn);
        List<Report> reports = new ArrayList<>();
        List<Path> inputs = new ArrayList<>();
        HtmlReport page = new HtmlReport();
        for (String source : sources) {
            try {
                reports.add(check(call, source, page, inputs));
            } catch (BadInputException e) {
                // One unreadable file must not hide the findings in the others.
                if (sources.size() == 1) {
                    throw e;
                }
                call.warn(e.wording().withOptions());
                inputs.add(new ValueType.File().read(source));
            }
        }
        if (reportFile != null && !reports.isEmpty()) {
            page.write(reportFile, inputs);
        }
        print(reports, call.out());
        if (reports.size() < sources.size()) {
            return Cli.BAD_INPUT;
        }
        return reports.stream().anyMatch(report -> report.diagnosis().reaches(least)) ? FOUND_FAULTS : SUCCESS;
    }

    private Report check(Invocation call, String source, HtmlReport page, List<Path> inputs) {
        Inspection inspection = call.inspect(source);
        inspection
                .get(GameStages.FRAME)
                .filter(frame -> frame.lines().isEmpty())
                .ifPresent(frame -> {
                    throw new BadInputException((sources.size() > 1 ? source + ": " : "")
                            + GameVerdict.notFound(frame).sentences());
                });
        Report report;
        if (output == null) {
            report = Report.of(inspection, source);
        } else {
            List<String> titles = new ArrayList<>(Fixes.appliedTitles(inspection));
            Inspection fixed = Fixes.all(inspection, titles::add);
            inputs.addAll(call.inputs(inspection));
            Fixes.save(fixed, output, inputs).warningWordings().forEach(call::warn);
            inspection = call.inspect(Fixes.reopening(Fixes.toSave(fixed), output));
            report = Report.of(inspection, output.toString()).after(titles);
        }
        inputs.addAll(call.inputs(inspection));
        if (reportFile != null) {
            FindingPictures.addTo(page, inspection, report);
        }
        return report;
    }

    private void print(List<Report> reports, PrintWriter out) {
        if (json) {
            JsonReport.write(reports, out);
            return;
        }
        for (int i = 0; i < reports.size(); i++) {
            if (i > 0) {
                out.println();
            }
            CheckText.lines(reports.get(i)).forEach(out::println);
        }
    }
}
