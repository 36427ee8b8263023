package org.glyphscope.engine.real;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.cli.Run;
import org.glyphscope.engine.Verdict.Kind;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.job.Job;

/** Has an engine draw spellings, and holds each frame against what {@code render} draws from the plain spelling. */
final class PixelJudge {
    /** That of the linear filter, as docs/batch.md gives it. */
    static final int TOLERANCE = 2;

    private static final int WIDTH = 640;
    private static final int HEIGHT = 160;
    private static final int MARGIN = 24;

    /** @param detail the largest difference of a channel, or what the engine printed */
    record Behavior(Spelling spelling, Kind kind, String detail) {}

    private final Path folder;
    private final Map<List<Object>, Pixels> rendered = new HashMap<>();
    private final Map<Path, Atlas> opened = new HashMap<>();
    private int frames;

    /** @param folder holds all the spellings, and gets a picture of each frame that differs */
    PixelJudge(Path folder) {
        this.folder = folder;
    }

    List<Behavior> watch(RealEngine engine, List<Spelling> spellings) throws IOException, InterruptedException {
        int first = frames;
        List<String> labels =
                spellings.stream().map(spelling -> label(engine, spelling, 1)).toList();
        String printed = engine.play(folder, labels);
        List<Behavior> behaviors = new ArrayList<>();
        for (Spelling spelling : spellings) {
            Path answer = folder.resolve("frame" + (first + behaviors.size()));
            behaviors.add(judge(engine, spelling, Files.readAllBytes(answer), printed));
            Files.delete(answer);
        }
        return behaviors;
    }

    /** The frames as the engine draws them at a scale of 1.5, where its filter reaches beyond each glyph. */
    List<byte[]> magnified(RealEngine engine, List<Spelling> spellings) throws IOException, InterruptedException {
        int first = frames;
        engine.play(
                folder,
                spellings.stream().map(spelling -> label(engine, spelling, 1.5)).toList());
        List<byte[]> answers = new ArrayList<>();
        for (int frame = first; frame < frames; frame++) {
            answers.add(Files.readAllBytes(folder.resolve("frame" + frame)));
        }
        return answers;
    }

    private String label(RealEngine engine, Spelling spelling, double zoom) {
        Atlas meant = open(spelling.meant());
        Atlas written = open(spelling.descriptor());
        int size = (int) Math.abs(meant.info().size());
        Point2D origin = engine.origin(written, size, spelling.sample().codePointAt(0));
        return Stream.of(
                        "frame" + frames++,
                        folder.relativize(spelling.descriptor()),
                        folder.relativize(spelling.page()),
                        (int) (MARGIN - origin.getX()),
                        (int) (MARGIN - origin.getY()),
                        size,
                        (int) meant.lineHeight(),
                        isBlack(spelling) ? 0 : 1,
                        spelling.sample().replace("\n", "\\n"),
                        zoom)
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }

    private Atlas open(Path descriptor) {
        return opened.computeIfAbsent(
                descriptor, _ -> AtlasFile.read(descriptor, Job.unwatched()).atlas());
    }

    /** PixiJS's shader thickens a distance field by the text's brightness, and leaves black text as it is. */
    private boolean isBlack(Spelling spelling) {
        return open(spelling.meant()).isDistanceField();
    }

    private Behavior judge(RealEngine engine, Spelling spelling, byte[] answer, String printed) throws IOException {
        if (answer.length == 0) {
            String start = folder.relativize(spelling.descriptor()) + ": ";
            return new Behavior(
                    spelling,
                    Kind.REFUSES,
                    printed.lines()
                            .filter(line -> line.startsWith(start))
                            .findFirst()
                            .orElse("it crashed"));
        }
        Pixels expected = render(spelling, engine.kerns());
        Pixels frame = RealEngine.frame(answer, WIDTH, HEIGHT);
        int largest = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                largest = Math.max(largest, Argb.difference(frame.argb(x, y), expected.argb(x, y)));
            }
        }
        if (largest <= TOLERANCE) {
            return new Behavior(spelling, Kind.LOADS, "within " + largest);
        }
        Path picture = Files.write(spelling.descriptor().resolveSibling(engine + ".png"), Png.encode(frame));
        return new Behavior(spelling, Kind.MISREADS, picture + " is off by " + largest);
    }

    private Pixels render(Spelling spelling, boolean kerned) {
        List<Object> command = new ArrayList<>(List.of("render", spelling.meant(), "--text", spelling.sample()));
        command.addAll(List.of("--box", (WIDTH - MARGIN) + "x" + (HEIGHT - MARGIN), "--box-at", MARGIN + "," + MARGIN));
        command.addAll(List.of("--wrap", "none", "--no-snap", "--background", "#6080a0"));
        command.addAll(List.of("--color", isBlack(spelling) ? "#000" : "#fff", "-o", folder.resolve("render.png")));
        if (!kerned) {
            command.add("--no-kerning");
        }
        return rendered.computeIfAbsent(command, _ -> {
            Run run = Run.of(command.toArray());
            if (run.exitCode() != 0) {
                throw new AssertionError(spelling.name() + ": " + run.err());
            }
            return ImageFile.read(folder.resolve("render.png")).pixels();
        });
    }
}
