package org.glyphscope.engine.real;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.cli.Run;
import org.glyphscope.draw.Filter;
import org.glyphscope.engine.real.Caption.Layer;
import org.glyphscope.engine.real.Scene.Truth;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.words.Words;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Holds {@code check --game-screenshot} against frames that libGDX and PixiJS drew with a known cause.
 *
 * <p>-Dframes.seed=N gives other frames, and -Dframes.count=N and -Dframes.without=N more of those with and without
 * text. -Dframes.folder=DIR keeps them there, with their atlases and an expected.tsv.
 */
@SystemTest
class GameFramesTest {
    private static final long SEED = Long.getLong("frames.seed", 1);
    private static final int COUNT = Integer.getInteger("frames.count", Scenes.Kind.values().length);
    private static final int WITHOUT = Integer.getInteger("frames.without", 6);

    private static Path folder;
    private static List<Scene> withText;
    private static List<Scene> without;

    @BeforeAll
    static void draw(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path temporary) throws Exception {
        folder = Files.createDirectories(Path.of(System.getProperty("frames.folder", temporary.toString())));
        Scenes planner = new Scenes(new SceneFonts(folder, SEED), SEED);
        withText = IntStream.range(0, COUNT).mapToObj(planner::withText).toList();
        without = IntStream.range(0, WITHOUT).mapToObj(planner::without).toList();
        List<Scene> all = Stream.concat(withText.stream(), without.stream()).toList();
        for (RealEngine engine : List.of(RealEngine.LIBGDX, RealEngine.PIXI)) {
            shoot(engine, all.stream().filter(scene -> scene.engine() == engine).toList());
        }
        Files.write(
                folder.resolve("expected.tsv"),
                Stream.concat(Stream.of(Scene.COLUMNS), all.stream().flatMap(Scene::rows))
                        .toList());
    }

    private static void shoot(RealEngine engine, List<Scene> scenes) throws IOException, InterruptedException {
        List<String> orders = new ArrayList<>();
        for (Scene scene : scenes) {
            Files.write(
                    folder.resolve(scene.name() + ".scenery"),
                    scene.scenery().paint().as(PixelFormat.RGBA).data());
            orders.add(scene.order(scene.name() + ".frame", scene.name() + ".scenery"));
        }
        String printed = engine.playScenes(folder, orders);
        for (Scene scene : scenes) {
            byte[] answer = Files.readAllBytes(folder.resolve(scene.name() + ".frame"));
            assertThat(answer).as("%s: %s", scene.name(), printed).isNotEmpty();
            scene.save(
                    RealEngine.frame(
                            answer, scene.scenery().width(), scene.scenery().height()),
                    folder);
            Files.delete(folder.resolve(scene.name() + ".frame"));
            Files.delete(folder.resolve(scene.name() + ".scenery"));
        }
    }

    /** Each engine moves text in its own way. This shows that the expected places have allowed for it. */
    @Test
    void theTextIsWhereRenderPutsIt() {
        List<Scene> lossless =
                withText.stream().filter(scene -> scene.quality() == 0).toList();

        assertSoftly(softly -> lossless.forEach(scene -> scene.truths().stream()
                .filter(truth -> canBeRendered(truth.caption(), scene.engine()))
                .forEach(truth -> softly.assertThat(shareThatDiffers(scene, truth))
                        .as("Seed %d, %s: %s", SEED, scene.name(), truth.text())
                        .isLessThan(leeway(truth.caption())))));
    }

    /**
     * A sample that lies exactly on the edge of a texel or a quad may go either way. A driver may round a quad's corners
     * to a sixteenth of a pixel, which is a large part of a texel in shrunken text.
     */
    private static double leeway(Caption caption) {
        return caption.filter == Filter.NEAREST || caption.scaleX < 0.5 ? 0.35 : 0.1;
    }

    @ParameterizedTest
    @CsvSource({"true, 0.95", "false, 0.85"})
    void theCauseAndThePlaceAreFoundAndNoSoundFrameIsBlamed(boolean textGiven, double passMark) {
        List<String> misses = new ArrayList<>();
        List<String> blamed = new ArrayList<>();
        for (Scene scene : withText) {
            String text = scene.truths().stream().map(Truth::text).collect(Collectors.joining("\n"));
            Run run = check(scene, textGiven ? Optional.of(text) : Optional.empty());
            miss(scene, run).ifPresent(reason -> misses.add(scene.screenshot() + ": " + reason));
            if (run.exitCode() == 1 && causes(scene).isEmpty()) {
                blamed.add(scene.screenshot());
            }
        }

        System.out.printf("%d of %d frames right, text given: %s%n", COUNT - misses.size(), COUNT, textGiven);
        misses.forEach(System.out::println);
        assertThat(blamed).as("Seed %d, sound frames that were blamed", SEED).isEmpty();
        assertThat(misses).as("Seed %d", SEED).hasSizeLessThanOrEqualTo((int) (COUNT * (1 - passMark)));
    }

    @Test
    void framesWithoutTheAtlasTextGiveNoCause() {
        assertSoftly(softly -> without.forEach(scene -> {
            Run run = check(scene, Optional.empty());
            softly.assertThat(run.exitCode())
                    .as("Seed %d, %s: %s", SEED, scene.screenshot(), run.out())
                    .isEqualTo(2);
            scene.captions().stream()
                    .limit(1)
                    .forEach(other -> softly.assertThat(
                                    check(scene, Optional.of(other.text)).exitCode())
                            .as("Seed %d, %s, given \"%s\"", SEED, scene.screenshot(), other.text)
                            .isEqualTo(2));
        }));
    }

    private static Run check(Scene scene, Optional<String> text) {
        List<Object> command =
                new ArrayList<>(List.of("check", folder.resolve(scene.font().name()), "--json"));
        command.addAll(List.of("--game-screenshot", folder.resolve(scene.screenshot())));
        text.ifPresent(given -> command.addAll(List.of("--text", given)));
        return Run.of(command.toArray());
    }

    private static Set<String> causes(Scene scene) {
        return scene.captions().stream()
                .map(caption -> caption.rule)
                .filter(rule -> !rule.isEmpty())
                .collect(Collectors.toSet());
    }

    /** What is wrong with the answer, if anything. */
    private static Optional<String> miss(Scene scene, Run run) {
        if (run.exitCode() > 1) {
            return Optional.of(run.err().strip());
        }
        JsonNode answer = JsonMapper.shared().readTree(run.out());
        Set<String> rules = answer.get("findings")
                .valueStream()
                .filter(finding -> !finding.get("severity").asString().equals("note"))
                .map(finding -> finding.get("rule").asString())
                .collect(Collectors.toSet());
        if (!rules.equals(causes(scene))) {
            return Optional.of("wanted " + causes(scene) + ", got " + rules);
        }
        JsonNode lines = answer.path("game");
        return lines.size() > scene.truths().size()
                ? Optional.of("found more than is there: " + lines)
                : scene.truths().stream()
                        .filter(truth -> lines.valueStream().noneMatch(line -> agree(truth, line)))
                        .map(truth ->
                                "wanted \"%s\" at %s, %s, got %s".formatted(truth.text(), truth.x(), truth.y(), lines))
                        .findFirst();
    }

    private static boolean agree(Truth truth, JsonNode line) {
        Caption caption = truth.caption();
        // Under the nearest filter, or with snapped glyphs, places within a pixel give the same picture.
        double reach = caption.filter == Filter.NEAREST || caption.snapped ? 1 : 0.25;
        return line.get("text").asString().equals(truth.text())
                && Math.abs(line.get("x").asDouble() - truth.x()) <= reach
                && Math.abs(line.get("y").asDouble() - truth.y()) <= reach
                && Math.abs(line.get("scaleX").asDouble() / caption.scaleX - 1) <= 0.02
                && Math.abs(line.get("scaleY").asDouble() / caption.scaleY - 1) <= 0.02;
    }

    /** PixiJS's shader thickens a distance field by the text's brightness, which {@code render} does not. */
    private static boolean canBeRendered(Caption caption, RealEngine engine) {
        return caption.layer == Layer.NONE
                && !caption.snapped
                && !(engine == RealEngine.PIXI && caption.font.atlas().isDistanceField());
    }

    /** Of the pixels that {@code render} inks, over the same scenery. */
    private static double shareThatDiffers(Scene scene, Truth truth) {
        Caption caption = truth.caption();
        int left = (int) truth.x() - 4;
        int top = (int) truth.y() - 4;
        Path file = folder.resolve("render.png");
        List<Object> command = new ArrayList<>(List.of("render", folder.resolve(caption.font.name()), "-o", file));
        command.addAll(List.of("--text", truth.text(), "--wrap", "none", "--no-snap", "--background", "#0000"));
        command.addAll(List.of(
                "--box",
                "%.0fx%.0f"
                        .formatted(caption.box().getWidth() + 8, caption.box().getHeight() + 8)));
        command.addAll(List.of(
                "--offset", (truth.x() - left) + "," + (truth.y() - top), "--letter-spacing", caption.letterSpacing));
        command.addAll(List.of("--scale", caption.scaleX + "," + caption.scaleY));
        command.addAll(List.of("--filter", Words.id(caption.filter)));
        command.addAll(List.of("--color", "#%s%02x".formatted(caption.color, Math.round(255 * caption.opacity))));
        if (!caption.kerned) {
            command.add("--no-kerning");
        }
        Run run = Run.of(command.toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        Pixels text = ImageFile.read(file).pixels();
        Pixels behind = scene.scenery().paint().crop(scene.crop());
        Pixels shot = ImageFile.read(folder.resolve(scene.screenshot())).pixels();
        int inked = 0;
        int differing = 0;
        for (int y = 0; y < text.height(); y++) {
            for (int x = 0; x < text.width(); x++) {
                if (text.alpha(x, y) > 0) {
                    int ink = Argb.withAlpha(text.argb(x, y), 255);
                    int expected = Argb.mixed(behind.argb(left + x, top + y), ink, 0x010101 * text.alpha(x, y));
                    inked++;
                    differing += Argb.difference(expected, shot.argb(left + x, top + y)) > 8 ? 1 : 0;
                }
            }
        }
        return (double) differing / inked;
    }
}
