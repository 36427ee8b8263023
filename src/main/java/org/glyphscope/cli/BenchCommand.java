package org.glyphscope.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.inspect.Inspection;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.StressResult;
import org.glyphscope.inspect.StressRun;
import org.glyphscope.inspect.StressVariant;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.Toolkit;
import org.glyphscope.ui.stress.CanvasText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@CommandLine.Command(
        description =
                "Draw 400 x 100 glyphs a frame in every variant, through each encoding and JavaFX's Canvas, and chart"
                        + " the frame rates. A font is drawn at 8 px unless a size is given.",
        footer = {"  glyphscope bench", "  glyphscope bench ui.fnt --seconds 2 --json"})
final class BenchCommand extends Command {
    private static final ValueType.Decimal SECONDS = new ValueType.Decimal(0, 60, 0.1, "s");
    private static final int LONGEST_BAR = 30;

    @Parameters(paramLabel = "SOURCE", arity = "0..1", description = Cli.SOURCE_HELP + " Default: the bundled font.")
    @Nullable
    String source;

    @Option(names = "--seconds", paramLabel = "N", description = "The time for each of the 32 cases. Default: 0.3.")
    @Nullable
    String seconds;

    @Option(names = "--json", description = "Print JSON in place of the chart.")
    boolean json;

    @Override
    List<SettingGroup> groups() {
        return List.of(FontSettings.GROUP, DrawSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        Duration time =
                seconds == null ? StressRun.STANDARD_TIME : Duration.ofMillis(Math.round(1000 * SECONDS.read(seconds)));
        Settings given = (source == null ? call.withOptions(Source.BUNDLED) : call.source(source)).settings();
        boolean sized = Stream.of(FontSettings.SIZE, FontSettings.CELL_HEIGHT, FontSettings.POINTS)
                .anyMatch(given::has);
        Inspection inspection = call.inspect(sized ? given : given.with(FontSettings.SIZE, StressRun.STANDARD_SIZE));
        try (StressRun stress = new StressRun(inspection)) {
            String description = stress.describe();
            List<StressResult> results = new ArrayList<>();
            Toolkit.startHeadless();
            stress.run(new CanvasText(inspection.get(SourceStages.SUBJECT)), time, results::add);
            if (json) {
                printJson(call.out(), description, results);
            } else {
                printChart(call.out(), description, results);
            }
        }
        return SUCCESS;
    }

    private static void printChart(PrintWriter out, String description, List<StressResult> results) {
        double fastest = results.stream()
                .mapToDouble(StressResult::framesPerSecond)
                .max()
                .orElseThrow();
        out.println(description);
        printRow(out, StressResult.COLUMNS, "");
        StressVariant variant = null;
        for (StressResult result : results) {
            if (!result.variant().equals(variant)) {
                variant = result.variant();
                out.println(variant.title());
            }
            printRow(
                    out, result.cells(), "#".repeat((int) Math.ceil(LONGEST_BAR * result.framesPerSecond() / fastest)));
        }
    }

    /** The first cell is the variant, which heads its rows. */
    private static void printRow(PrintWriter out, List<String> cells, String bar) {
        Object[] shown = cells.subList(1, cells.size()).toArray();
        out.println((String.format("  %-16s %9s %9s %10s %11s %10s  ", shown) + bar).stripTrailing());
    }

    private static void printJson(PrintWriter out, String description, List<StressResult> results) {
        ObjectNode root = JsonMapper.shared().createObjectNode().put("description", description);
        ArrayNode cases = root.putArray("results");
        for (StressResult result : results) {
            ObjectNode each = cases.addObject()
                    .put("randomLines", result.variant().randomLines())
                    .put("callPerCharacter", result.variant().callPerCharacter())
                    .put("randomColors", result.variant().randomColors())
                    .put("drawnWith", result.contender())
                    .put("framesPerSecond", result.framesPerSecond())
                    .put("frameMillis", result.frameMillis());
            result.batch()
                    .ifPresent(batch -> each.put("recordMillis", batch.recordMillis())
                            .put("drawCalls", batch.drawCalls())
                            .put("bytes", batch.bytes()));
        }
        out.println(root);
    }
}
