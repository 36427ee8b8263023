package org.glyphscope.ui.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.transform.Scale;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;

/** A picture of any node at a whole number of pixels to a layout pixel, with every surface in it painted at that scale. */
public final class Capture {
    /** In pixels of the picture. Every scale up to 4 divides it. */
    private static final int TILE = 960;

    private final Node node;
    private final int scale;
    private final Bounds laidOut;
    private final Rect bounds;

    /** For the FX thread. It brings the scene up to date, and draws nothing yet. */
    public Capture(Node node, int scale) {
        this.node = node;
        this.scale = scale;
        Surface.bringUpToDate(node.getScene());
        laidOut = node.getLayoutBounds();
        bounds = new Rect(
                0, 0, (int) Math.round(laidOut.getWidth() * scale), (int) Math.round(laidOut.getHeight() * scale));
        Limit.PICTURE_PIXELS.check(bounds.area(), "The picture");
    }

    /** Gives {@code fxThread} a tile at a time, and does the rest of the work on the caller's thread. */
    public Pixels take(Executor fxThread, Job job) {
        return Tiles.joined(bounds, TILE, job, tile -> {
            List<CompletableFuture<?>> unfinished = new ArrayList<>();
            Image image;
            do {
                unfinished.forEach(CompletableFuture::join);
                unfinished.clear();
                job.checkpoint();
                image = Parallel.join(CompletableFuture.supplyAsync(() -> draw(tile, unfinished::add), fxThread));
            } while (!unfinished.isEmpty());
            return image;
        });
    }

    private Image draw(Rect tile, Consumer<CompletableFuture<?>> unfinished) {
        if (node.getScene() == null || !node.getLayoutBounds().equals(laidOut)) {
            throw new BadInputException("The window changed while its picture was being taken. Please try again.");
        }
        Bounds inScene = node.localToScene(new BoundingBox(
                laidOut.getMinX() + (double) tile.x() / scale,
                laidOut.getMinY() + (double) tile.y() / scale,
                (double) tile.width() / scale,
                (double) tile.height() / scale));
        List<Surface> surfaces = Surface.allIn(node);
        try {
            surfaces.forEach(surface -> surface.paintTile(inScene, scale, unfinished));
            Bounds inParent = node.localToParent(laidOut);
            SnapshotParameters parameters = new SnapshotParameters();
            parameters.setTransform(new Scale(scale, scale));
            parameters.setViewport(new Rectangle2D(
                    Math.round(inParent.getMinX() * scale) + tile.x(),
                    Math.round(inParent.getMinY() * scale) + tile.y(),
                    tile.width(),
                    tile.height()));
            return node.snapshot(parameters, null);
        } finally {
            surfaces.forEach(Surface::leaveTile);
        }
    }
}
