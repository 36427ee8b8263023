package org.glyphscope.ui.stress;

import java.time.Duration;
import java.util.Objects;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.glyphscope.inspect.stress.PlatformText;
import org.glyphscope.inspect.stress.StressLoad;
import org.glyphscope.inspect.stress.StressVariant;
import org.glyphscope.job.Job;
import org.glyphscope.subject.Subject;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.FxImages;
import org.jspecify.annotations.Nullable;

/**
 * Text drawn by JavaFX's Canvas. JavaFX draws only on its own thread, and tells when it has finished only by handing
 * back the pixels, so each frame includes a read-back. Beside a window, a frame that would hold that thread
 * for long is drawn in bands of rows, and the window gets its turn between them.
 */
public final class CanvasText implements PlatformText {
    /** The time on the FX thread that a band aims at. A frame that takes less is drawn whole. */
    private static final Duration TURN = Duration.ofMillis(25);

    private final Font font;
    private final Job job;
    private final boolean inBands;
    private final Canvas canvas = new Canvas();
    private @Nullable WritableImage image;

    /** The variant for which {@link #bandRows} was found, since some cost ten times as much as others. */
    private @Nullable StressVariant timed;

    private int bandRows = StressLoad.ROWS;

    /** Draws whole frames, for when no window is open. JavaFX must be running. */
    public CanvasText(Subject subject) {
        this(subject, Job.unwatched(), false);
    }

    /** Draws in bands, and stops between two of them when the job is cancelled. */
    static CanvasText besideWindow(Subject subject, Job job) {
        return new CanvasText(subject, job, true);
    }

    /** JavaFX's default font stands in for an opened atlas, and for a font that it cannot read. */
    private CanvasText(Subject subject, Job job, boolean inBands) {
        this.job = job;
        this.inBands = inBands;

        font = switch (subject) {
            case Subject.OfFont open -> {
                double em = open.fonts().first().emPixels();
                yield Objects.requireNonNullElse(Font.loadFont(Fonts.urlOf(open.path()), em), Font.font(em));
            }
            case Subject.OfAtlas open ->
                Font.font(Math.abs(open.file().atlas().info().size()));
        };
    }

    @Override
    public String name() {
        // Only the pipelines that use the GPU have 3D.
        return Platform.isSupported(ConditionalFeature.SCENE3D) ? "Canvas" : "Canvas (CPU)";
    }

    @Override
    public void draw(StressLoad load) {
        boolean timing = inBands && !load.variant().equals(timed);
        if (timing) {
            timed = load.variant();
            bandRows = 1;
        }
        int first = 0;
        while (first < StressLoad.ROWS) {
            job.checkpoint();
            int from = first;
            int rows = Math.min(bandRows, StressLoad.ROWS - first);
            long nanos = Toolkit.onFxThread(() -> drawBand(load, from, rows));
            first += rows;
            // Only a variant's first frame, which the benchmark does not count, tries out sizes.
            if (timing && rows == bandRows) {
                bandRows =
                        Math.clamp(rows * TURN.toNanos() / Math.max(1, nanos), 1, Math.min(StressLoad.ROWS, 4 * rows));
            }
        }
    }

    /** Returns the nanoseconds that it took. Rows below the frame's bottom are drawn too, and clipped. */
    private long drawBand(StressLoad load, int first, int rows) {
        long start = System.nanoTime();
        int top = first * load.lineHeight();
        int height = Math.max(1, Math.min(rows * load.lineHeight(), load.height() - top));
        canvas.setWidth(load.width());
        canvas.setHeight(height);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setFill(Color.BLACK);
        graphics.fillRect(0, 0, load.width(), height);
        graphics.setFill(Color.WHITE);
        graphics.setFont(font);
        graphics.setTextBaseline(VPos.TOP);
        for (int row = first; row < first + rows; row++) {
            drawRow(graphics, load, row, row * load.lineHeight() - top);
        }
        boolean fits = image != null && image.getWidth() == load.width() && image.getHeight() == height;
        image = canvas.snapshot(null, fits ? image : null);
        return System.nanoTime() - start;
    }

    /** One call takes one colour, so a line of many takes a call a character. */
    private static void drawRow(GraphicsContext graphics, StressLoad load, int row, double top) {
        String line = load.line(row);
        if (!load.variant().callPerCharacter() && !load.variant().randomColors()) {
            graphics.fillText(line, 0, top);
            return;
        }
        for (int column = 0; column < StressLoad.COLUMNS; column++) {
            if (load.variant().randomColors()) {
                graphics.setFill(FxImages.color(load.color(row, column)));
            }
            graphics.fillText(line.substring(column, column + 1), column * load.cellWidth(), top);
        }
    }
}
