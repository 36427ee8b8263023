package org.glyphscope.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.glyphscope.inspect.Source;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;

/** Every command and window action on a small input and on a large one, in fonts that no tuning has looked at. */
final class Wide {
    private static final int ROUNDS = 3;
    static final String LATIN = "Noto Serif Regular";
    static final String CJK = "Noto Serif CJK KR Regular";
    private static final List<String> CHARSETS = List.of("ascii", "ks-x-1001", "all");
    private static final String SENTENCE = "Officially, the quick brown fox jumps over the lazy dog 1,234 times. ";

    private static final String LINE = "Wave 17: hold the eastern gate";

    private final Path folder;

    Wide(Path folder) {
        this.folder = folder;
    }

    void commands() throws Exception {
        System.out.println("  Whole commands: ASCII, then KS X 1001 (8,227 characters), then all characters");
        sets("metrics --json", "metrics", "--json");
        sets("atlas, with kerning", "atlas", "-o", "SET.fnt");
        for (String raster : List.of("mono", "gray8", "lcd", "sdf", "msdf")) {
            sets("atlas, " + raster, "atlas", "-o", "raster.fnt", "--no-kerning", "--raster", raster);
        }
        sets("atlas, gdi", "atlas", "-o", "raster.fnt", "--no-kerning", "--rasterizer", "gdi");
        sets(
                "atlas, styled",
                "atlas",
                "-o",
                "raster.fnt",
                "--fill",
                "#fff3b0,#d9820b",
                "--edge",
                "2",
                "--shadow",
                "0,2,2");
        sets("atlas at 33 px", "atlas", "-o", "larger-SET.fnt", "--size", "33");
        for (String format : List.of("xml", "binary", "json")) {
            opened("convert to " + format, "atlas", "-o", "converted.fnt", "--format", format);
        }
        opened("diff with 33 px", "diff", "larger-SET.fnt");
        opened("check", "check");
        opened("check --font", "check", "--font", CJK);
        opened("screenshot", "screenshot", "-o", "window.png", "--view", "atlas");

        System.out.println("  Whole commands: a sample of 70, then 7,000, then 70,000 characters");
        texts("render", "render", "-o", "text.png");
        texts("render, shaped", "render", "-o", "text.png", "--shaping", "shaped");
        texts("render --json", "render", "--json");
        texts("check --text-file", "check");
    }

    /** What has sizes of its own. */
    void features() throws Exception {
        System.out.println("  Whole commands on a small input, then on a large one");
        pair("atlas, colour", "atlas|Noto Color Emoji|-o|emoji.fnt|--charset|SIZE", "U+1F600-1F64F", "all");
        pair(
                "atlas, msdf-json",
                "atlas|" + CJK + "|-o|field.json|--raster|msdf|--format|msdf-json|--charset|SIZE",
                "ascii",
                "ks-x-1001");
        var _ = time(Stream.of("atlas", LATIN, "-o", "ui.fnt", "--size", "24", "--charset", "latin1"));
        for (String size : List.of("1280x720", "3840x2160")) {
            var _ = time(Stream.of(
                    "render",
                    "ui.fnt",
                    "-o",
                    size + ".png",
                    "--text",
                    LINE,
                    "--box",
                    size,
                    "--box-at",
                    "300,400",
                    "--scale",
                    "1.25",
                    "--background",
                    "#35507a"));
        }
        pair("check a screenshot", "check|ui.fnt|--game-screenshot|SIZE.png", "1280x720", "3840x2160");
        for (int rows : List.of(100, 100_000)) {
            Files.write(
                    folder.resolve(rows + ".csv"),
                    Stream.concat(
                                    Stream.of("key,en"),
                                    IntStream.range(0, rows).mapToObj(row -> "KEY_" + row + "," + LINE + " " + row))
                            .toList());
        }
        pair("check a string table", "check|ui.fnt|--box|300x72|--text-file|SIZE.csv", "100", "100000");
        Path many = Files.createDirectories(folder.resolve("many"));
        Files.copy(folder.resolve("ui_0.png"), many.resolve("ui_0.png"), StandardCopyOption.REPLACE_EXISTING);
        for (int copy = 0; copy < 200; copy++) {
            Files.copy(
                    folder.resolve("ui.fnt"), many.resolve("ui" + copy + ".fnt"), StandardCopyOption.REPLACE_EXISTING);
        }
        pair("check a folder", "check|many/SIZE.fnt", "ui?", "*");
        Files.writeString(folder.resolve("full.txt"), (SENTENCE.repeat(4) + "\n").repeat(40));
        pair(
                "render, all differing",
                "render|ui.fnt|--half-texel|--scale|2|--text-file|full.txt|--box|SIZE|--json",
                "640x360",
                "3840x2160");
    }

    /** Times a command, whose words are parted by bars, with each of two values in place of SIZE. */
    private void pair(String name, String command, String small, String large) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (String size : List.of(small, large)) {
            millis.add(time(Stream.of(command.replace("SIZE", size).split("\\|", -1))));
        }
        print(name, millis);
    }

    void window() throws Exception {
        System.out.println(
                "  In the window, until no work is left: Noto Serif with ASCII, then Noto Serif CJK with all of it");
        Map<String, List<Double>> rows = new LinkedHashMap<>();
        for (Source source :
                List.of(DrivenWindow.source(Path.of(LATIN), "ascii"), DrivenWindow.source(Path.of(CJK), "all"))) {
            try (DrivenWindow window = new DrivenWindow(Source.BUNDLED, ViewName.ATLAS)) {
                for (Map.Entry<String, Consumer<Workspace>> action :
                        actions(window, source).entrySet()) {
                    rows.computeIfAbsent(action.getKey(), _ -> new ArrayList<>())
                            .add(Race.timed(() -> window.settle(action.getValue()))
                                    .call());
                }
            }
        }
        rows.forEach(Wide::print);
    }

    private static Map<String, Consumer<Workspace>> actions(DrivenWindow window, Source source) {
        Map<String, Consumer<Workspace>> actions = new LinkedHashMap<>();
        actions.put("open", workspace -> workspace.change(null, _ -> source.settings()));
        actions.put("search by name", _ -> ((TextField) window.node("#search")).setText("letter small"));
        actions.put("search again", _ -> ((TextField) window.node("#search")).setText("digit"));
        actions.put("type", _ -> ((TextArea) window.node("#sample")).setText("Typed é"));
        actions.put("type again", _ -> ((TextArea) window.node("#sample")).appendText("x"));
        actions.put("spacing", workspace -> workspace.set(AtlasSettings.SPACING, 2));
        actions.put("size", workspace -> workspace.set(FontSettings.SIZE, 24.0));
        actions.put("Batch view", workspace -> workspace.viewProperty().set(ViewName.BATCH));
        actions.put("scale", workspace -> workspace.set(DrawSettings.SCALE, Point.both(1.5)));
        actions.put("Glyph view", workspace -> workspace.viewProperty().set(ViewName.GLYPH));
        actions.put("select", workspace -> workspace.selectionProperty().set(GlyphId.ofCharacter('W')));
        return actions;
    }

    private void sets(String name, String command, String... options) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (String set : CHARSETS) {
            Stream<String> named = Stream.of(options).map(option -> option.replace("SET", set));
            millis.add(time(Stream.concat(Stream.of(command, CJK, "--charset", set), named)));
        }
        print(name, millis);
    }

    /** Times a command on the atlases that {@link #sets} wrote. */
    private void opened(String name, String command, String... options) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (String set : CHARSETS) {
            millis.add(time(Stream.concat(
                    Stream.of(command, set + ".fnt"), Stream.of(options).map(option -> option.replace("SET", set)))));
        }
        print(name, millis);
    }

    private void texts(String name, String command, String... options) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (int sentences : List.of(1, 100, 1000)) {
            String line = SENTENCE.repeat(Math.min(sentences, 5));
            Files.writeString(folder.resolve("sample.txt"), (line + "\n").repeat(Math.ceilDiv(sentences, 5)));
            millis.add(time(Stream.concat(
                    Stream.of(command, LATIN, "--size", "16", "--text-file", "sample.txt"), Stream.of(options))));
        }
        print(name, millis);
    }

    private double time(Stream<String> arguments) throws Exception {
        List<String> command = Installation.CHECKOUT.run(arguments.toArray(String[]::new));
        double[] millis = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            millis[round] = Commands.time(folder, command);
        }
        Arrays.sort(millis);
        return millis[ROUNDS / 2];
    }

    private static void print(String name, List<Double> millis) {
        System.out.printf("    %-24s", name);
        millis.forEach(each -> System.out.printf(Locale.ROOT, "%8.0f ms", each));
        System.out.println();
    }
}
