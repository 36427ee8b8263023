package org.glyphscope.cli;

import java.nio.file.Path;
import java.util.List;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.example.Example;
import org.glyphscope.job.Job;
import org.glyphscope.project.ShellCommand;
import org.glyphscope.report.manual.Manual;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.Settings;
import org.glyphscope.system.OperatingSystem;
import org.glyphscope.ui.Desktop;
import org.glyphscope.ui.InitialView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description = {
            "Follow a glyph from outline to bitmap to atlas to draw call to pixel, and learn why text looks wrong.",
            "With no command, open the window. Exit codes: 0 success, 1 check found a fault, 2 bad usage or input,"
                    + " 3 a fault in Glyphscope."
        },
        footer = {
            "  glyphscope",
            "  glyphscope --example",
            "  glyphscope \"DejaVu Serif Italic\" --size 48",
            "  glyphscope assets/ui.fnt --view batch --scale 1.5",
            "  glyphscope assets/ui.fnt --game-screenshot frame.png",
            "  glyphscope --escaped metrics Arial --text \"Q\\u{26}A\"     (Q&A, spelled so that no shell acts on it)",
            "  glyphscope metrics --help"
        })
final class WindowCommand extends Command {
    private static final String WITHOUT_WINDOW = "-h|--help|-V|--version|--manual|--write-example(=.*)?";

    @Parameters(arity = "0..1", paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    @Nullable
    String source;

    @CommandLine.Mixin
    ViewOptions view = new ViewOptions();

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    @Option(names = "--example", description = "Open a faulty atlas and a screenshot of a game drawn with it.")
    boolean example;

    @Option(names = "--write-example", paramLabel = "FOLDER", description = "Write that example, and open no window.")
    @Nullable
    Path exampleFolder;

    @Option(names = "--manual", description = "Write the manual as HTML, and print the path of its first page.")
    boolean manual;

    @Override
    List<SettingGroup> groups() {
        return List.of();
    }

    @Override
    Runnable preload(List<String> arguments) {
        if (arguments.stream().noneMatch(word -> word.matches(WITHOUT_WINDOW))) {
            Desktop.preload();
        }
        return () -> {};
    }

    @Override
    int run(Invocation call) {
        if (version) {
            call.out().println("Glyphscope " + Desktop.version());
            return SUCCESS;
        }
        if (source != null && (example || exampleFolder != null)) {
            throw new BadInputException("The example has an atlas of its own: leave out " + source + ".");
        }
        if (manual) {
            call.out().println(Manual.write(Manual.Topic.OVERVIEW, Job.unwatched()));
            return SUCCESS;
        }
        if (exampleFolder != null) {
            Settings written = Example.write(call.inspect(Settings.DEFAULTS), exampleFolder)
                    .settings();
            call.out().println("Wrote the example. This opens it:");
            call.out()
                    .println(ShellCommand.spell(
                            List.of(written.get(FontSettings.SOURCE)
                                    .orElseThrow()
                                    .toString()),
                            written,
                            OperatingSystem.CURRENT));
            return SUCCESS;
        }
        InitialView initialView = view.initialView(call);
        try (LaunchWarnings warnings = new LaunchWarnings(call, initialView)) {
            Desktop.open(call.inspector(), () -> warnings.start(start(call)), initialView);
        }
        return SUCCESS;
    }

    private Source start(Invocation call) {
        if (source != null) {
            return call.source(source);
        }
        return call.withOptions(
                example ? Example.write(call.inspect(Settings.DEFAULTS), Example.usualFolder()) : Source.BUNDLED);
    }
}
