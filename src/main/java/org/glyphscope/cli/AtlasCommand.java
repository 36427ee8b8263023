package org.glyphscope.cli;

import java.nio.file.Path;
import java.util.List;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description = "Build an atlas from a font, or convert one, and write its descriptor and pages.",
        footer = {
            "  glyphscope atlas DejaVuSans.ttf -o ui.fnt --size 24",
            "  glyphscope atlas IPAGothic -o ja.fnt --charset ascii --charset-file ja.json",
            "  glyphscope atlas Inter.ttf -o inter.json --raster msdf --format msdf-json",
            "  glyphscope atlas NotoNaskhArabic.ttf -o ar.fnt --text-file ar.po --pre-shape --box 400x80",
            "  glyphscope atlas Inter.ttf -o hud.fnt --features tnum --correct-kerning A,V=-1 --target phaser",
            "  glyphscope atlas old.fnt -o new.xml"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class AtlasCommand extends Command {
    @Parameters(paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    String source;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The descriptor. The pages go beside it.")
    Path output;

    @Option(names = "--layouts", description = "Also print the occupancy and memory of each layout.")
    boolean layouts;

    @Override
    List<SettingGroup> groups() {
        return List.of(
                FontSettings.GROUP,
                TextSettings.GROUP,
                AtlasSettings.GROUP,
                CorrectionSettings.GROUP,
                PageSettings.GROUP,
                ExportSettings.GROUP,
                CheckSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        Inspection inspection = call.inspectSet(source);
        AtlasOutput written = AtlasOutput.write(inspection, output, call.inputs(inspection));
        written.warningWordings().forEach(call::warn);
        call.out().println(written.summary());
        if (layouts) {
            inspection.get(AtlasReport.LAYOUTS).aligned().forEach(call.out()::println);
        }
        return SUCCESS;
    }
}
