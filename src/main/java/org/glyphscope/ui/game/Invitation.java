package org.glyphscope.ui.game;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.game.Symptom;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Attempt;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.DevicePixels;
import org.glyphscope.ui.picture.Surface;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What the Game view shows until it has a screenshot. */
final class Invitation extends StackPane {
    Invitation(Workspace workspace, Document document) {
        setId("game-invitation");
        setMinSize(0, 0);
        HBox symptoms = Controls.styled(new HBox(), "symptoms");
        for (Symptom symptom : Symptom.values()) {
            Specimen specimen = new Specimen();
            workspace.watch(specimen, inspection -> Attempt.of(() -> symptom.picture(inspection)), specimen::show);
            symptoms.getChildren().add(new VBox(specimen, Controls.note(symptom.title() + "?")));
        }
        String pasteKey = new KeyCodeCombination(KeyCode.V, KeyCombination.SHORTCUT_DOWN).getDisplayText();
        Button paste = Controls.styled(
                Controls.button("Paste Screenshot", Feather.CLIPBOARD, () -> Screenshots.paste(workspace)),
                Styles.ACCENT);
        paste.setId("paste-screenshot");
        Button choose = Controls.button("Open Screenshot…", Feather.IMAGE, () -> Screenshots.choose(workspace));
        choose.setId("open-screenshot");
        Button example = Controls.button("Show Me an Example", Feather.PLAY, document::openExample);
        example.setId("game-example");
        VBox card = new VBox(
                symptoms,
                Controls.styled(new Label("Why does your game's text look wrong?"), "title"),
                Controls.styled(
                        Controls.wrapped(Controls.muted("Show Glyphscope a screenshot. It finds the text, works out how"
                                + " the game drew it, and names the cause and the cure.")),
                        "lead"),
                Controls.styled(Controls.row(paste, choose, example), "actions"),
                Controls.note("Or press " + pasteKey + ", or drop a picture anywhere in the window."),
                source(workspace, document));
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().add(Controls.styled(card, "card"));
    }

    /** The search needs the very font that the game draws with, so the one that is open is named. */
    private static Node source(Workspace workspace, Document document) {
        Label name = Controls.muted("");
        name.setId("game-source");
        name.textProperty()
                .bind(workspace
                        .subjectProperty()
                        .map(open -> "It will look for text in "
                                + Objects.requireNonNull(open).title() + "."));
        Hyperlink other = new Hyperlink("Open your game's atlas or font…");
        other.setMinWidth(USE_PREF_SIZE);
        other.setOnAction(_ -> document.open());
        return Controls.styled(Controls.row(name, other), "source");
    }

    /** A picture of text on a dark plate, magnified as far as fits. */
    private static final class Specimen extends Surface {
        private static final double FILLED = 0.98;
        private static final int MOST_ZOOM = 3;
        private static final double CORNER = 16;

        private @Nullable Pixels picture;

        Specimen() {
            Rectangle plate = new Rectangle();
            plate.widthProperty().bind(widthProperty());
            plate.heightProperty().bind(heightProperty());
            plate.setArcWidth(CORNER);
            plate.setArcHeight(CORNER);
            setClip(plate);
        }

        void show(Attempt<Pixels> drawn) {
            picture = drawn.value();
            repaint();
        }

        @Override
        protected void paint(DevicePixels target, GraphicsContext lines) {
            if (picture != null && !picture.bounds().isEmpty()) {
                double fitting = FILLED
                        * Math.min(
                                (double) target.width() / picture.width(), (double) target.height() / picture.height());
                int zoom = (int) Math.clamp(fitting, 1, Math.max(1, MOST_ZOOM * paintScale()));
                int left = Math.max(0, (target.width() - zoom * picture.width()) / 2);
                target.draw(picture, left, (target.height() - zoom * picture.height()) / 2, zoom, argb -> argb);
            }
        }
    }
}
