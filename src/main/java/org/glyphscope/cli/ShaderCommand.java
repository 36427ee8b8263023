package org.glyphscope.cli;

import java.util.List;
import org.glyphscope.inspect.field.FieldShader;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.stage.Inspection;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description =
                "Print a GLSL fragment shader that draws a distance field, its edge and its shadow as render does.",
        footer = {
            "  glyphscope shader title.json > title.frag",
            "  glyphscope shader Inter.ttf --raster mtsdf --range 12 --edge 2 --shadow 2,3,2"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class ShaderCommand extends Command {
    @Parameters(paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    String source;

    @Override
    List<SettingGroup> groups() {
        return List.of(FontSettings.GROUP, PageSettings.GROUP, DrawSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        Inspection inspection = call.inspect(source);
        String glsl = inspection.get(FieldShader.GLSL);
        inspection.get(FieldShader.WARNING).ifPresent(call::warn);
        call.out().print(glsl);
        return SUCCESS;
    }
}
