package org.glyphscope.cli;

import java.nio.file.Path;
import java.util.List;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.PictureFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.diff.DiffStages;
import org.glyphscope.project.AllSettings;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.ValueType;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.PictureExport;
import org.glyphscope.ui.Screenshot;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.Theme;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description = "Save a picture of the whole window, or of one view with its annotations. It needs no display.",
        footer = {
            "  glyphscope screenshot DejaVuSans.ttf -o j.png --select j --view-only --magnify 2",
            "  glyphscope screenshot ui.fnt -o bleed.png --view batch --scale 1.5 --theme dark",
            "  glyphscope screenshot ui.fnt -o cause.png --game-screenshot frame.png"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class ScreenshotCommand extends Command {
    private static final ValueType.Whole MAGNIFICATION = new ValueType.Whole(1, PictureExport.MOST_MAGNIFIED, "");

    @Parameters(paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    String source;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "The picture.")
    Path output;

    @CommandLine.Mixin
    ViewOptions view = new ViewOptions();

    @Option(names = "--view-only", description = "Only the view's picture, without the window around it.")
    boolean viewOnly;

    @Option(names = "--window", paramLabel = "WxH", description = "The window's size, from 960x640. Default: 1440x900.")
    String window = "1440x900";

    @Option(
            names = "--magnify",
            paramLabel = "1..4",
            description = "Pixels of the picture to one of the window. Default: 1.")
    String magnify = "1";

    @Option(names = "--theme", paramLabel = "light|dark", description = "Default: light.")
    Theme theme = Theme.LIGHT;

    @Override
    List<SettingGroup> groups() {
        return AllSettings.groups();
    }

    @Override
    Runnable preload(List<String> arguments) {
        // The toolkit must load the system's FreeType before ours is there for it to find.
        return () -> {};
    }

    @Override
    int run(Invocation call) {
        Screenshot.Request request = new Screenshot.Request(
                view.initialView(call),
                AtlasSettings.EXTENT.readAfter("--window", window),
                theme,
                viewOnly,
                MAGNIFICATION.readAfter("--magnify", magnify));
        Source opened = call.source(source);
        Inspection inspection = call.inspect(opened.settings());
        // Bad input ends the command here, where a window would only show it.
        inspection.get(AtlasStages.DRAWN);
        inspection.get(DiffStages.ATLASES);
        List<String> absent = request.initialView().absentFrom(inspection);
        if (!absent.isEmpty()) {
            throw new BadInputException(absent.getFirst());
        }
        // Controls read their settings even while they are hidden.
        call.options().ignoreReadsWhile(Toolkit::isFxThread);
        Pixels picture = Screenshot.take(call.inspector(), opened, request);
        if (viewOnly && view.tab != null) {
            call.warnUnused("--tab", "to a picture of the whole window");
        }
        call.out().println(PictureFile.write(picture, output, call.inputs(inspection)));
        return SUCCESS;
    }
}
