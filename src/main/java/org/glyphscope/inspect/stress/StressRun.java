package org.glyphscope.inspect.stress;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.Encoding;
import org.glyphscope.draw.batch.Frame;
import org.glyphscope.draw.batch.FrameRecorder;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.error.BadInputException;
import org.glyphscope.gl.GlRenderer;
import org.glyphscope.gl.GlUnavailableException;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.ShownAtlas;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.CharacterPreset;
import org.glyphscope.words.Words;

/**
 * The classic benchmark: 40,000 glyphs a frame, in every variant, through each encoding and through the platform's own
 * text. It has an OpenGL context of its own, so it holds up no other drawing.
 */
public final class StressRun implements AutoCloseable {
    /** The em size in pixels when the command line names none: small enough for all the text to be in the picture. */
    public static final double DEFAULT_SIZE = 8;

    public static final Duration DEFAULT_TIME = Duration.ofMillis(300);

    private static final int FEWEST_FRAMES = 2;

    private final GlRenderer gl = new GlRenderer();
    private final Job job;
    private final Atlas atlas;
    private final SpriteSheet sheet;
    private final DrawState state;
    private final int capacity;

    /** It draws the ASCII of the inspected font or atlas, under its draw state. */
    public StressRun(Inspection inspection) {
        Settings settings = AtlasSettings.withDefaultSet(inspection.settings())
                .with(AtlasSettings.CHARSET, Optional.of(Words.id(CharacterPreset.ASCII)));
        ShownAtlas shown = inspection.variant(settings).get(AtlasStages.COMPLETE);
        Subject subject = inspection.get(SourceStages.SUBJECT);
        job = inspection.job();
        // Fractional kerning or advances would leave the 8-byte encoding nothing that it can draw exactly.
        atlas = shown.atlas().withKerning(shown.atlas().kerning().rounded());
        sheet = subject.sheet(atlas);
        state = DrawSettings.glState(settings, atlas);
        capacity = settings.get(DrawSettings.CAPACITY);
    }

    /** What is drawn, how large and on which driver, as a sentence. */
    public String describe() {
        StressLoad load = new StressLoad(atlas, StressVariant.ALL.getFirst());
        try {
            return "%d x %d glyphs in %d x %d pixels, on %s."
                    .formatted(
                            StressLoad.COLUMNS, StressLoad.ROWS, load.width(), load.height(), Parallel.join(gl.name()));
        } catch (GlUnavailableException e) {
            throw new BadInputException("The benchmark needs OpenGL, and " + e.reason() + ".", e);
        }
    }

    /** Gives each case about {@code time}, and reports each result as it comes, on the caller's thread. */
    public void run(PlatformText platform, Duration time, Consumer<StressResult> report) {
        warmUp(time.dividedBy(6));
        for (StressVariant variant : StressVariant.ALL) {
            job.progress("Benchmarking", StressVariant.ALL.indexOf(variant), StressVariant.ALL.size());
            StressLoad load = new StressLoad(atlas, variant);
            for (Encoding encoding : List.of(Encoding.values()).reversed()) {
                report.accept(measure(load, encoding, time));
            }
            double[] frames = times(load, time, () -> platform.draw(load));
            report.accept(new StressResult(variant, platform.name(), mean(frames), Optional.empty()));
        }
    }

    @Override
    public void close() {
        gl.close();
    }

    /** Otherwise the first cases would be timed while the JVM compiles them. */
    private void warmUp(Duration time) {
        FrameRecorder recorder = new FrameRecorder(sheet, capacity, 1);
        for (StressVariant variant : StressVariant.ALL) {
            StressLoad load = new StressLoad(atlas, variant);
            times(load, time, () -> Stream.of(Encoding.values()).forEach(encoding -> recorder.record(encoding, load)));
        }
    }

    private StressResult measure(StressLoad load, Encoding encoding, Duration time) {
        FrameRecorder recorder = new FrameRecorder(sheet, capacity, 1);
        double[] recordings = times(load, time.dividedBy(3), () -> recorder.record(encoding, load));
        // As in a game, each frame is recorded while the one before it is drawn.
        AtomicReference<CompletableFuture<?>> drawing = new AtomicReference<>(gl.name());
        Runnable drawFrame = () -> {
            Scene scene = new Scene(recorder.record(encoding, load), state, load.width(), load.height());
            Parallel.join(Objects.requireNonNull(drawing.getAndSet(gl.submit(scene))));
        };
        drawFrame.run();
        double[] frames = times(load, time, drawFrame);
        Parallel.join(Objects.requireNonNull(drawing.get()));

        Frame frame = recorder.record(encoding, load);
        String name = encoding.bytes() + " bytes"
                + (frame.encoding() == encoding
                        ? ""
                        : " (as " + frame.encoding().bytes() + ")");
        StressResult.Batch batch =
                new StressResult.Batch(recordings[recordings.length / 2], frame.callCount(), frame.bytes());
        return new StressResult(load.variant(), name, mean(frames), Optional.of(batch));
    }

    /** The milliseconds of each frame after the first, which fills the caches; ascending. */
    private double[] times(StressLoad load, Duration time, Runnable frame) {
        frame.run();
        DoubleStream.Builder millis = DoubleStream.builder();
        long start = System.nanoTime();
        long last = start;
        for (int count = 0; count < FEWEST_FRAMES || last - start < time.toNanos(); count++) {
            job.checkpoint();
            load.nextFrame();
            frame.run();
            long now = System.nanoTime();
            millis.add((now - last) / 1e6);
            last = now;
        }
        return millis.build().sorted().toArray();
    }

    private static double mean(double[] values) {
        return DoubleStream.of(values).average().orElseThrow();
    }
}
