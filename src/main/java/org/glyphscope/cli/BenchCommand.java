package org.glyphscope.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.format.JsonOutput;
import org.glyphscope.inspect.Inspection;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.TextTable;
import org.glyphscope.inspect.stress.StressResult;
import org.glyphscope.inspect.stress.StressRun;
import org.glyphscope.inspect.stress.StressVariant;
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

@CommandLine.Command(
        description =
                "Draw 400 x 100 glyphs a frame in every variant, through each encoding and JavaFX's Canvas, and chart"
                        + " the frame rates. A font is drawn at 8 px unless a size is given.",
        footer = {"  glyphscope bench", "  glyphscope bench ui.fnt --seconds 2 --json"})
final class BenchCommand extends Command {
    private static final ValueType.Decimal SECONDS = new ValueType.Decimal(0, 60, 0.1, "s");
    private static final int LONGEST_BAR = 20;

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

    /** The table, with a bar after each row. */
    private static void printChart(PrintWriter out, String description, List<StressResult> results) {
        double fastest = results.stream()
                .mapToDouble(StressResult::framesPerSecond)
                .max()
                .orElseThrow();
        List<TextTable.Column> columns = new ArrayList<>(StressResult.COLUMNS);
        columns.add(TextTable.words(""));
        List<List<String>> rows = new ArrayList<>();
        StressVariant above = null;
        for (StressResult result : results) {
            List<String> cells = new ArrayList<>(result.cells());
            if (result.variant().equals(above)) {
                cells.set(0, "");
            }
            cells.add("#".repeat((int) Math.ceil(LONGEST_BAR * result.framesPerSecond() / fastest)));
            rows.add(cells);
            above = result.variant();
        }
        out.println(description);
        new TextTable(columns, rows).aligned().forEach(out::println);
    }

    private static void printJson(PrintWriter out, String description, List<StressResult> results) {
        JsonOutput.write(out, json -> {
            json.writeStringProperty("description", description);
            json.writeArrayPropertyStart("results");
            for (StressResult result : results) {
                json.writeStartObject();
                json.writeBooleanProperty("randomLines", result.variant().randomLines());
                json.writeBooleanProperty("callPerCharacter", result.variant().callPerCharacter());
                json.writeBooleanProperty("randomColors", result.variant().randomColors());
                json.writeStringProperty("drawnWith", result.contender());
                json.writeNumberProperty("framesPerSecond", result.framesPerSecond());
                json.writeNumberProperty("frameMillis", result.frameMillis());
                result.batch().ifPresent(batch -> {
                    json.writeNumberProperty("recordMillis", batch.recordMillis());
                    json.writeNumberProperty("drawCalls", batch.drawCalls());
                    json.writeNumberProperty("bytes", batch.bytes());
                });
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
