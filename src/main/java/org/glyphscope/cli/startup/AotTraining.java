package org.glyphscope.cli.startup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.glyphscope.cli.Cli;
import org.glyphscope.cli.terminal.Terminal;
import org.glyphscope.inspect.SourceStages;

/** Runs the usual work once on the bundled font, so that the JVM can record a start-up cache of what it loaded. */
public final class AotTraining {
    // The commands of each cache. A word that starts with @ is a file in a scratch folder.
    private static final String ATLAS = """
            atlas FONT -o @large.fnt --charset all,jis-x-0208 --no-kerning --page-format gray --page-size 1024
            atlas FONT -o @atlas.fnt --charset latin1 --size 24
            atlas FONT -o @field.fnt --raster msdf
            atlas FAMILY -o @atlas.fnt
            """;

    private static final String COMMANDS = """
            atlas FONT -o @atlas.fnt --size 24
            metrics FONT --json
            metrics FONT --text j
            render @atlas.fnt -o @picture.png
            check @atlas.fnt --font FONT
            render @atlas.fnt -o @game.png --text LINE --box 1000x300 --box-at 40,200 --scale 1.25 --picture reference
            check @atlas.fnt --game-screenshot @game.png --text LINE --fail-on error --json
            check @atlas.fnt --game-screenshot @game.png --fail-on error
            atlas FONT -o @bleeding.fnt --spacing 0
            check @bleeding.fnt --fail-on error
            diff @atlas.fnt @bleeding.fnt
            """;

    private static final String WINDOW = """
            screenshot FONT -o @picture.png --view glyph
            screenshot FONT -o @picture.png --view atlas
            screenshot FONT -o @picture.png --view batch
            screenshot FONT -o @picture.png --view game
            """;

    private AotTraining() {}

    /** The argument is "atlas", "commands" or "window". A cache costs time for every class in it, so each has its own. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("glyphscope");
        String script =
                switch (arguments[0]) {
                    case "atlas" -> ATLAS;
                    case "commands" -> COMMANDS;
                    default -> WINDOW;
                };
        for (String line : script.lines().toList()) {
            var _ = Cli.run(
                    Stream.of(line.split(" ", -1))
                            .map(word -> expanded(word, folder))
                            .toArray(String[]::new),
                    Terminal.system());
        }
        PathUtils.deleteDirectory(folder);
        System.exit(0);
    }

    private static String expanded(String word, Path folder) {
        return switch (word) {
            case "FONT" -> SourceStages.bundledFont().toString();
            case "FAMILY" -> "DejaVu Sans"; // Looking for it loads the same classes whether or not it is installed.
            case "LINE" -> "Wave 17: To Valhalla";
            default -> word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word;
        };
    }
}
