package org.glyphscope.cli;

import java.util.Collections;
import java.util.List;
import org.glyphscope.inspect.Source;
import org.glyphscope.settings.SettingGroup;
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
            "  glyphscope \"DejaVu Serif Italic\" --size 48",
            "  glyphscope assets/ui.fnt --view batch --scale 1.5",
            "  glyphscope assets/ui.fnt --game-screenshot frame.png",
            "  glyphscope --escaped metrics Arial --text \"Q\\u{26}A\"     (Q&A, spelled so that no shell acts on it)",
            "  glyphscope metrics --help"
        })
final class WindowCommand extends Command {
    @Parameters(arity = "0..1", paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    @Nullable
    String source;

    @CommandLine.Mixin
    ViewOptions view = new ViewOptions();

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    @Override
    List<SettingGroup> groups() {
        return List.of();
    }

    @Override
    Runnable preload(List<String> arguments) {
        if (Collections.disjoint(arguments, List.of("-h", "--help", "-V", "--version"))) {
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
        InitialView initialView = view.initialView(call);
        try (LaunchWarnings warnings = new LaunchWarnings(call, initialView)) {
            Desktop.open(
                    call.inspector(),
                    () -> warnings.start(source == null ? call.withOptions(Source.BUNDLED) : call.source(source)),
                    initialView);
        }
        return SUCCESS;
    }
}
