package org.glyphscope.engine.real;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.format.descriptor.DescriptorFormat.TEXT;
import static org.glyphscope.format.descriptor.DescriptorFormat.XML;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.engine.Engine;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.words.Words;

/**
 * An engine that is run for real, through its game in src/test/engines.
 *
 * <p>A game runs in the folder of the spellings, and is given a list with one label a line, in tab-separated cells:
 * the file to answer in, the descriptor, its first page, x, y, the font size, the line height, 0 for black or 1 for
 * white, the text, and the scale. The answer is the frame as RGBA, bottom row first, and is empty when the engine threw or crashed.
 * A game that crashes is started again, and passes over the labels that have an answer.
 *
 * <p>libGDX and PixiJS also have a game that draws whole scenes. Each line of its list has the file to answer in, and
 * a {@link Scene} as JSON.
 */
enum RealEngine {
    LIBGDX(TEXT),
    LOVE(TEXT),
    PIXI(TEXT, XML),
    PHASER(XML),
    RAYLIB(TEXT),
    JMONKEY(TEXT);

    private static final Path INSTALLED = Path.of("target", "engines").toAbsolutePath();

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<DescriptorFormat> formats;

    RealEngine(DescriptorFormat... formats) {
        this.formats = Set.of(formats);
    }

    /** Whether its documentation says that it reads the format. */
    boolean reads(DescriptorFormat format) {
        return formats.contains(format);
    }

    Engine model() {
        return Engine.valueOf(name());
    }

    boolean kerns() {
        return this != RAYLIB;
    }

    /** From the point that the game gives to where the engine puts the pen and the line's top. See docs/engines.md. */
    Point2D origin(Atlas atlas, double size, int firstCharacter) {
        double ink = atlas.glyph(firstCharacter).xOffset();
        double descent = (int) atlas.lineHeight() - (int) atlas.base();
        double centering = ((int) atlas.lineHeight() - size) / 2;
        return switch (this) {
            case LIBGDX -> new Point2D.Double(-ink - atlas.info().padding().left(), 0);
            case JMONKEY -> new Point2D.Double(-ink, 0);
            case PIXI -> new Point2D.Double(0, descent + (centering < descent ? 0 : Math.round(centering)));
            case LOVE, PHASER, RAYLIB -> new Point2D.Double();
        };
    }

    /** Has the game answer every line of the list, and returns what it printed. */
    String play(Path folder, List<String> labels) throws IOException, InterruptedException {
        return run(labelGame(), folder, labels);
    }

    /** The same, for a list of scenes. */
    String playScenes(Path folder, List<String> scenes) throws IOException, InterruptedException {
        return run(this == LIBGDX ? java("LibGdxScenes") : browser("pixi-scenes.js"), folder, scenes);
    }

    private String run(List<String> program, Path folder, List<String> labels)
            throws IOException, InterruptedException {
        assertThat(INSTALLED.resolve("classes"))
                .as("the engines, which src/test/engines/install sets up")
                .exists();
        Path list = Files.write(folder.resolve(Words.id(this) + ".tsv"), labels);
        Path log = folder.resolve(Words.id(this) + ".log");
        for (String script : List.of("main.lua", "conf.lua")) {
            Files.write(folder.resolve(script), Files.readAllBytes(Path.of("src/test/engines", script)));
        }
        List<String> command = new ArrayList<>(program);
        command.add(list.toString());
        ProcessBuilder game = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        game.environment().put("LP_NUM_THREADS", "0");
        try (VirtualDisplay display = new VirtualDisplay()) {
            game.environment().put("DISPLAY", display.name());
            for (long left = unanswered(folder, labels); left > 0; ) {
                finish(game.start());
                long before = left;
                left = unanswered(folder, labels);
                assertThat(left)
                        .as("%s did not run: %s", this, Files.readString(log))
                        .isLessThan(before);
            }
        }
        return Files.readString(log);
    }

    /** A game's answer as an opaque picture. */
    static Pixels frame(byte[] answer, int width, int height) {
        Pixels frame = Pixels.filled(width, height, 0);
        ByteBuffer rgba = ByteBuffer.wrap(answer);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                frame.setArgb(x, y, Argb.BLACK | rgba.getInt() >>> 8);
            }
        }
        return frame;
    }

    private static void finish(Process game) throws InterruptedException {
        try {
            assertThat(game.waitFor(5, TimeUnit.MINUTES)).as("the game ended").isTrue();
        } finally {
            game.descendants().forEach(ProcessHandle::destroy);
            game.destroy();
        }
    }

    private static long unanswered(Path folder, List<String> labels) {
        return labels.stream()
                .filter(label -> Files.notExists(folder.resolve(label.substring(0, label.indexOf('\t')))))
                .count();
    }

    private List<String> labelGame() {
        return switch (this) {
            case LIBGDX -> java("LibGdxGame");
            case JMONKEY -> java("JMonkeyGame");
            case RAYLIB -> java("RaylibGame");
            case LOVE -> List.of("love", ".");
            case PIXI, PHASER -> browser(Words.id(this) + "-game.js");
        };
    }

    private List<String> browser(String game) {
        return List.of("node", INSTALLED.resolve("browser.mjs").toString(), Words.id(this), game);
    }

    private static List<String> java(String game) {
        return Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        "--enable-native-access=ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-Djava.awt.headless=true",
                        "-cp",
                        INSTALLED + "/classes:" + INSTALLED + "/lib/*",
                        game)
                .map(String::valueOf)
                .toList();
    }

    /** An X server on a display number that it chooses itself. */
    private static final class VirtualDisplay implements AutoCloseable {
        private final Process server;

        VirtualDisplay() throws IOException {
            server = new ProcessBuilder(
                            "Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        }

        String name() throws IOException {
            return ":" + server.inputReader().readLine();
        }

        @Override
        public void close() {
            server.destroy();
        }
    }
}
