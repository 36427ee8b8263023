package org.glyphscope.ui.game;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.game.LinePictures;
import org.glyphscope.ui.game.GameModel.Closeup;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.ZoomControls;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Texel;
import org.jspecify.annotations.Nullable;

/** The selected line three times under one camera: as the game drew it, as we replay it, and after the fix. */
final class Closeups extends HBox {
    /** The pixels of a line's start that are shown at first: what the narrowest pane holds at a zoom of 2. */
    private static final int FIRST_WIDTH = 104;
    /** The scenery around the line is dimmed by this alpha. It is the game's own in all three pictures. */
    private static final int DIMMING = 110;

    private static final double GRID_ZOOM = 12;

    private final Camera camera = new Camera();
    private final ObjectProperty<@Nullable Texel> picked = new SimpleObjectProperty<>();
    private final GameModel model;
    private Rect framed = Rect.EMPTY;

    Closeups(GameModel model) {
        this.model = model;
        getStyleClass().add("closeups");
        Node zoom = new ZoomControls("closeup-zoom", new SimpleObjectProperty<>(camera));
        Label proof = Controls.note("");
        proof.setId("game-proof");
        Label caption = Controls.explained(Controls.note(""), "");
        caption.setId("game-caption");
        Label absent = Controls.styled(Controls.note(""), "absent");
        absent.setId("game-no-fix");
        Controls.shownWhen(absent, absent.textProperty().isNotEmpty());
        Stream.of(proof, caption).forEach(label -> label.setWrapText(false));

        getChildren()
                .addAll(
                        pane("Your game", zoom, picture("game-own", "The line in your game", LinePictures::game)),
                        pane("Our replay", proof, picture("game-replay", "Our replay of it", LinePictures::replay)),
                        pane(
                                "After the fix",
                                caption,
                                new StackPane(
                                        picture("game-fixed", "The line after the fix", LinePictures::fixed), absent)));
        model.closeup.subscribe(closeup -> {
            if (closeup != null) {
                LinePictures pictures = closeup.pictures();
                GameLine line = closeup.line().found();
                proof.setText(line.replayed() ? "drawn as found" : "only a guess");
                caption.setText(pictures.fixed() == null ? "" : pictures.caption());
                caption.setAccessibleHelp(pictures.caption());
                absent.setText(pictures.fixed() == null ? pictures.caption() : "");
                frame(line.bounds(), pictures.area());
            }
        });
    }

    /** The zoom and the place are kept while the line is the same, as across a fix. */
    private void frame(Rect line, Rect area) {
        if (2 * line.intersection(framed).area() <= Math.max(line.area(), framed.area())) {
            // Large text needs more to show a few letters, and small text less to be magnified enough.
            int width = Math.clamp(FIRST_WIDTH, 2 * line.height(), 4 * line.height());
            Rect near = area.intersection(line.grown(line.height() / 3));
            // A line that is only a little longer is shown whole, if that leaves it magnified.
            boolean whole = near.width() <= 1.5 * width
                    && 2 * near.width() <= getWidth() / getChildren().size();
            camera.zoomTo(whole ? near : new Rect(near.x(), near.y(), width, near.height()));
            picked.set(null);
        }
        framed = line;
    }

    private static Node pane(String title, Node beside, Region picture) {
        Label heading = Controls.styled(new Label(title), "strong");
        heading.setMinWidth(USE_PREF_SIZE);
        VBox pane = new VBox(Controls.styled(Controls.row(heading, Controls.spacer(), beside), "heading"), picture);
        VBox.setVgrow(picture, Priority.ALWAYS);
        picture.setMinSize(0, 0);
        pane.setMinWidth(0);
        pane.setPrefWidth(0);
        HBox.setHgrow(pane, Priority.ALWAYS);
        return pane;
    }

    private PixelView picture(String id, String name, Function<LinePictures, @Nullable Pixels> part) {
        PixelView view = new PixelView(name, camera);
        view.setId(id);
        view.setMargins(new Insets(4));
        view.setMostFittedZoom(12);
        view.pickedProperty().bindBidirectional(picked);
        view.setOnClick(pixel -> picked.set(describe(pixel).isEmpty() ? null : pixel));
        view.hoveredProperty()
                .subscribe((_, pixel) -> model.workspace.pointerProperty().set(describe(pixel)));
        model.closeup.subscribe(closeup -> {
            if (closeup != null) {
                view.show(
                        closeup.pictures().area(),
                        painter -> Optional.ofNullable(part.apply(closeup.pictures()))
                                .ifPresent(picture -> paint(painter, closeup, picture)));
            }
        });
        return view;
    }

    private static void paint(Painter painter, Closeup closeup, Pixels picture) {
        Rect area = closeup.pictures().area();
        painter.image(closeup.screenshot(), 0, 0);
        painter.fill(closeup.screenshot().bounds(), Argb.withAlpha(Argb.BLACK, DIMMING));
        painter.image(picture, area.x(), area.y());
        if (painter.zoom() >= GRID_ZOOM) {
            painter.grid(area);
        }
    }

    /** For the status bar: one pixel in all three pictures. */
    private String describe(@Nullable Texel pixel) {
        Closeup closeup = model.closeup.get();
        if (closeup == null || pixel == null || !pixel.isIn(closeup.pictures().area())) {
            return "";
        }
        LinePictures pictures = closeup.pictures();
        Function<Pixels, String> value = picture -> Argb.css(picture.argb(
                pixel.x() - pictures.area().x(), pixel.y() - pictures.area().y()));
        return "x " + pixel.x() + "  y " + pixel.y() + "   game " + value.apply(pictures.game()) + "   replay "
                + value.apply(pictures.replay())
                + Optional.ofNullable(pictures.fixed())
                        .map(value)
                        .map("   fixed "::concat)
                        .orElse("");
    }
}
