package org.glyphscope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.draw.batch.QuadRecord;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.PictureFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.PixelStory;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.inspect.batch.ComparedPicture;
import org.glyphscope.inspect.batch.RenderVerdict;
import org.glyphscope.report.RenderJson;
import org.glyphscope.report.RenderText;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CompareSettings.Against;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.batch.JavaFxText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description =
                "Draw the sample with OpenGL, compare it with the reference, and save either or their difference.",
        footer = {
            "  glyphscope render DejaVuSans.ttf -o text.png --text 'Sphinx of black quartz'",
            "  glyphscope render ui.fnt -o bleed.png --scale 1.5 --picture difference",
            "  glyphscope render ui.fnt --scale 1.5 --pixel 31,12",
            "  glyphscope render ui.fnt -o diff.png --text Start --game-screenshot menu.png --picture difference",
            "  glyphscope render IPAGothic --box 320x120 --align center --text-file intro.txt --json"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class RenderCommand extends Command {

    /** Which picture {@code -o} saves. */
    enum Picture {
        GL,
        REFERENCE,
        DIFFERENCE
    }

    @Parameters(paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    String source;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            description = "The picture. It may be left out with --json, --pixel or --records.")
    @Nullable
    Path output;

    @Option(
            names = "--picture",
            paramLabel = "gl|reference|difference",
            description =
                    "What to save; reference is whatever --compare names. Default: gl, or without OpenGL the reference.")
    @Nullable
    Picture picture;

    @Option(names = "--json", description = "Print the run, its lines, the draw calls and the comparison as JSON.")
    boolean json;

    @Option(names = "--pixel", paramLabel = "X,Y", description = "Explain one pixel: its quads, texels and blends.")
    @Nullable
    String pixel;

    @Option(names = "--records", paramLabel = "GLYPH", description = "Print the records of a character, U+006A or #77.")
    @Nullable
    String records;

    @Option(names = "--replay", paramLabel = "QUADS", description = "Stop drawing after this many quads.")
    String replay = String.valueOf(Integer.MAX_VALUE);

    @Override
    List<SettingGroup> groups() {
        return List.of(
                FontSettings.GROUP,
                TextSettings.GROUP,
                AtlasSettings.GROUP,
                CorrectionSettings.GROUP,
                PageSettings.GROUP,
                LayoutSettings.GROUP,
                DrawSettings.GROUP,
                CompareSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        boolean asksMore = json || pixel != null || records != null;
        if (output == null && !asksMore) {
            throw new BadInputException("Name the picture with -o FILE.png, or ask for --json, --pixel or --records.");
        }
        int quads = new ValueType.Whole(0, Integer.MAX_VALUE, "").readAfter("--replay", replay);
        Inspection inspection = call.inspect(source);
        Drawing drawing = picture == Picture.REFERENCE && !asksMore
                ? DrawStages.referenceOnly(inspection, quads)
                : DrawStages.replayed(inspection, quads);
        // A lambda, so that JavaFX is loaded only if its text is asked for.
        RenderVerdict verdict = checked(
                RenderVerdict.ofPictures(inspection, drawing, request -> new JavaFxText().draw(request)),
                inspection,
                call);
        PixelStory story = pixel == null ? null : story(drawing, pixel);
        List<QuadRecord> asked = records == null ? List.of() : drawing.records(ViewOptions.glyph("--records", records));
        if (output != null) {
            PictureFile.write(choose(verdict, call), output, call.inputs(inspection));
        } else if (picture != null) {
            call.warnUnused("--picture", "to the file that -o names");
        }
        RenderText.warnings(inspection, drawing).forEach(call::warn);
        if (records != null && asked.isEmpty()) {
            call.warn("--records: no quad draws '" + records + "'.");
        }
        List<String> guesses = inspection.get(AtlasReport.GUESSES);
        if (json) {
            new RenderJson(verdict, inspection.get(TextStages.DIFFERENCES), story, asked, guesses).write(call.out());
        } else {
            call.out().println((output == null ? "" : "Wrote " + output + ": ") + RenderText.extent(drawing));
            guesses.forEach(call.out()::println);
            call.out().println(RenderText.cost(drawing));
            if (picture != Picture.REFERENCE || drawing.drawn().isPresent()) {
                call.out().println(verdict.sentences());
            }
            RenderText.details(verdict, story, asked).forEach(call.out()::println);
        }
        return SUCCESS;
    }

    /** The rules read options that do nothing for the picture. Those count as used only where they can have changed the verdict. */
    private static RenderVerdict checked(RenderVerdict pictures, Inspection inspection, Invocation call) {
        RenderVerdict verdict =
                pictures.checkedBy(inspection.variant(call.options().unwatched(inspection.settings())));
        return verdict.finding() != null || call.options().has(CheckSettings.IGNORE)
                ? pictures.checkedBy(inspection)
                : verdict;
    }

    /** Names the option that supplies a compared picture which is missing. */
    private static String optionFor(ComparedPicture compared) {
        Setting<?> lacking =
                compared.against() == Against.SCREENSHOT ? CompareSettings.GAME_SCREENSHOT : FontSettings.FONT;
        return compared.picture() == null ? " See " + lacking.option() + "." : "";
    }

    private Pixels choose(RenderVerdict verdict, Invocation call) {
        Drawing drawing = verdict.drawing();
        ComparedPicture compared = verdict.compared();
        if (picture == Picture.REFERENCE) {
            return Optional.ofNullable(compared.picture())
                    .orElseThrow(() -> new BadInputException(compared.remark() + optionFor(compared)));
        }
        if (picture == Picture.DIFFERENCE) {
            return Optional.ofNullable(verdict.difference())
                    .orElseThrow(() -> new BadInputException(verdict.explanation() + optionFor(compared)))
                    .picture();
        }
        return switch (drawing.gl()) {
            case Drawing.Gl.Drew drew -> drew.picture();
            case Drawing.Gl.Absent(String reason) -> {
                if (picture == Picture.GL) {
                    throw new BadInputException("There is no picture from OpenGL: " + reason + ".");
                }
                call.warn("The picture is the reference and not OpenGL's: " + reason + ".");
                yield drawing.reference();
            }
        };
    }

    private static PixelStory story(Drawing drawing, String word) {
        Rect bounds = drawing.scene().bounds();
        Rect pixel = ViewOptions.pixel(word);
        if (!bounds.contains(pixel)) {
            throw new BadInputException("--pixel: " + word + " is outside the picture, which is " + bounds.width()
                    + " x " + bounds.height() + ".");
        }
        return drawing.story(pixel.x(), pixel.y());
    }
}
