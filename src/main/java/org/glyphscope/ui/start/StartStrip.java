package org.glyphscope.ui.start;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Workspace;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what the window is for, and offers the ways in. It goes for good once a file is open or it is closed. */
public final class StartStrip extends HBox {
    private final Subscription untilOpened;

    /** @param recent an item for each recent file, which opens it */
    public StartStrip(Workspace workspace, Document document, List<MenuItem> recent) {
        setId("start");
        VBox words = Controls.styled(
                new VBox(
                        Controls.styled(new Label("Find out why your text looks wrong"), "title"),
                        Controls.muted("Drop a font, an atlas or a screenshot of your game anywhere in this window.")),
                "words");
        HBox.setHgrow(words, Priority.ALWAYS);
        getChildren().addAll(Controls.styled(new StackPane(new FontIcon(Feather.DOWNLOAD)), "badge"), words);
        if (!recent.isEmpty()) {
            MenuButton files = new MenuButton("Recent", new FontIcon(Feather.CLOCK));
            files.setId("start-recent");
            files.getItems().setAll(recent);
            getChildren().add(files);
        }
        Button open = Controls.button("Open a File…", document::open);
        open.setId("start-open");
        Button example = Controls.explained(
                Controls.styled(
                        Controls.button("Show Me an Example", Feather.PLAY, document::openExample), Styles.ACCENT),
                "Open a game's screenshot with blurry text, and the atlas that it was drawn with");
        example.setId("start-example");
        Button close = Controls.iconButton("Close", Feather.X, this::close);
        close.setId("start-close");
        getChildren().addAll(open, example, close);
        managedProperty().bind(visibleProperty());
        // The subject changes only once a file has loaded, so one that is refused leaves the strip in place.
        untilOpened = workspace
                .subjectProperty()
                .subscribe((_, _) -> closeIfOpened(workspace.settings()))
                .and(workspace.settingsProperty().subscribe((before, now) -> {
                    if (before.get(FontSettings.SOURCE).equals(now.get(FontSettings.SOURCE))) {
                        closeIfOpened(now);
                    }
                }));
    }

    /** Whether the settings name none of the user's files. */
    public static boolean suits(Settings settings) {
        return settings.files().isEmpty();
    }

    private void closeIfOpened(Settings settings) {
        if (!suits(settings)) {
            close();
        }
    }

    private void close() {
        untilOpened.unsubscribe();
        setVisible(false);
    }
}
