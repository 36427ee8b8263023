package org.glyphscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.glyphscope.cli.terminal.Terminal;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.words.Words;

/** Runs the usual work once on the bundled font, so that the JVM can record a start-up cache of what it loaded. */
public final class AotTraining {
    private static final String LINE = "Wave 17: To Valhalla";

    private AotTraining() {}

    /** The argument is "window" or "commands". A cache costs time for every class in it, so there are two. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("glyphscope");
        String font = SourceStages.bundledFont().toString();
        String atlas = folder.resolve("atlas.fnt").toString();
        String large = folder.resolve("large.fnt").toString();
        String bleeding = folder.resolve("bleeding.fnt").toString();
        String picture = folder.resolve("picture.png").toString();
        String game = folder.resolve("game.png").toString();
        List<List<String>> runs = arguments[0].equals("window")
                ? Stream.of(ViewName.values())
                        .map(view -> List.of("screenshot", font, "-o", picture, "--view", Words.id(view)))
                        .toList()
                : List.of(
                        List.of(
                                "atlas",
                                font,
                                "-o",
                                large,
                                "--charset",
                                "all,jis-x-0208",
                                "--no-kerning",
                                "--page-format",
                                "gray"),
                        List.of("atlas", font, "-o", atlas, "--size", "24"),
                        List.of("metrics", font, "--json"),
                        List.of("metrics", font, "--text", "j"),
                        List.of("render", atlas, "-o", picture),
                        List.of("check", atlas, "--font", font),
                        List.of(
                                "render",
                                atlas,
                                "-o",
                                game,
                                "--text",
                                LINE,
                                "--box",
                                "1000x300",
                                "--box-at",
                                "40,200",
                                "--scale",
                                "1.25",
                                "--picture",
                                "reference"),
                        List.of(
                                "check",
                                atlas,
                                "--game-screenshot",
                                game,
                                "--text",
                                LINE,
                                "--fail-on",
                                "error",
                                "--json"),
                        List.of("check", atlas, "--game-screenshot", game, "--fail-on", "error"),
                        List.of("atlas", font, "-o", bleeding, "--spacing", "0"),
                        List.of("check", bleeding, "--fail-on", "error"));
        int worst = 0;
        for (List<String> run : runs) {
            worst = Math.max(worst, Cli.run(run.toArray(String[]::new), Terminal.system()));
        }
        PathUtils.deleteDirectory(folder);
        System.exit(worst);
    }
}
