package org.glyphscope.bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.text.Font;
import javafx.stage.Stage;

/** A JavaFX window with a few controls, a glyph in the middle, and no tuning. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Label glyph = new Label("g");
            glyph.setFont(Font.font(200));
            BorderPane root = new BorderPane(
                    glyph,
                    new ToolBar(new Button("Open"), new Slider()),
                    new ListView<>(),
                    new TextField("Sample"),
                    new ListView<>());
            Stage stage = new Stage();
            stage.setScene(new Scene(root, 1440, 900));
            stage.show();
        });
    }
}
