package org.glyphscope.ui.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;
import org.glyphscope.draw.Transform;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.batch.ToolkitText;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Tiles;

/** JavaFX's own text, from the same font file. It needs no window. */
public final class JavaFxText implements ToolkitText {
    /** In pixels. The FX thread draws one tile at a time, and small text puts some thousands of glyphs on it. */
    private static final int TILE = 384;

    /** A line, with the part of the picture that it may touch. */
    private record Placed(Text text, Bounds reach) {}

    @Override
    public Optional<Pixels> draw(Request request) {
        Toolkit.startHeadless();
        Font[] faces = Font.loadFonts(Fonts.urlOf(request.font().file()), request.emPixels());
        if (faces == null || request.font().faceIndex() >= faces.length) {
            return Optional.empty();
        }
        Transform to = request.transform();
        Affine toPicture = new Affine(to.a(), to.c(), to.tx(), to.b(), to.d(), to.ty());
        // Nodes that are in no window may be made and laid out on any thread, so only drawing needs the FX thread.
        List<Placed> lines = new ArrayList<>();
        for (Line line : request.lines()) {
            request.job().checkpoint();
            Text text = new Text(line.x(), line.baseline(), line.text());
            text.setFont(faces[request.font().faceIndex()]);
            text.setFill(FxImages.color(request.color()));
            lines.add(new Placed(text, toPicture.transform(text.getBoundsInLocal())));
        }
        return Optional.of(Tiles.joined(request.picture(), TILE, request.job(), tile -> {
            Group inTile = new Group(lines.stream()
                    .filter(line -> line.reach().intersects(tile.x(), tile.y(), tile.width(), tile.height()))
                    .<Node>map(Placed::text)
                    .toList());
            SnapshotParameters parameters = new SnapshotParameters();
            parameters.setTransform(toPicture);
            parameters.setFill(FxImages.color(request.background()));
            parameters.setViewport(new Rectangle2D(tile.x(), tile.y(), tile.width(), tile.height()));
            return Toolkit.onFxThread(() -> inTile.snapshot(parameters, null));
        }));
    }
}
