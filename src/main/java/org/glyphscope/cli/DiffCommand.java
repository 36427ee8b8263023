package org.glyphscope.cli;

import java.nio.file.Path;
import java.util.List;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.report.DiffJson;
import org.glyphscope.report.DiffPage;
import org.glyphscope.report.DiffText;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description =
                "Compare two fonts, atlases or projects by where their ink lands. Exits with 1 if any text would look different.",
        footer = {
            "  glyphscope diff old/ui.fnt ui.fnt",
            "  glyphscope diff old/ui.fnt ui.fnt --text-file strings.csv --box 200x40 --report ui.html",
            "  glyphscope diff Roboto-2.ttf Roboto-3.ttf --size 18 --charset latin1 --json"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class DiffCommand extends Command {
    private static final int DIFFERENT = 1;

    @Parameters(index = "0", paramLabel = "OLD", description = Cli.SOURCE_HELP)
    String oldName;

    @Parameters(index = "1", paramLabel = "NEW", description = "Another, of any kind. Options apply to both.")
    String newName;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Write one page with the changes, and pictures of before, after and both.")
    @Nullable
    Path reportFile;

    @Override
    List<SettingGroup> groups() {
        return List.of(
                FontSettings.GROUP, AtlasSettings.GROUP, TextSettings.GROUP, LayoutSettings.GROUP, CheckSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        if (call.options().has(PageSettings.FILES)) {
            throw new BadInputException(
                    "--page would give OLD and NEW the same pixels. Save each with its pages as a project, and compare those.");
        }
        Source oldSource = call.source(oldName);
        Source newSource = call.source(newName);
        Inspection inspection = call.inspect(newSource.settings());
        SourceDiff diff = SourceDiff.between(oldSource, newSource, inspection);
        if (reportFile != null) {
            DiffPage.write(diff, oldName, newName, reportFile, call.inputs(inspection), inspection.job());
        }
        if (json) {
            DiffJson.write(diff, call.out());
        } else {
            DiffText.lines(diff).forEach(call.out()::println);
        }
        return diff.atlases().isEmpty() ? SUCCESS : DIFFERENT;
    }
}
