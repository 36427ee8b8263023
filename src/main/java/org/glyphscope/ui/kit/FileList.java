package org.glyphscope.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.model.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The files of one setting, each with a button that removes it, above a button that adds one. */
final class FileList extends VBox {
    FileList(Workspace workspace, Setting<?> setting, ObservableValue<List<String>> files) {
        getStyleClass().add("file-list");
        boolean several = setting.type() instanceof ValueType.Many;
        Button add = Controls.button(
                several ? "Add…" : "Choose…",
                Feather.PLUS,
                () -> workspace
                        .dialogs()
                        .chooseToOpen(setting.title())
                        .ifPresent(file -> workspace.setWords(
                                setting,
                                Stream.concat(files.getValue().stream(), Stream.of(file.toString()))
                                        .toList())));
        add.setMaxWidth(Double.MAX_VALUE);
        add.setAccessibleText(add.getText() + " " + setting.title());
        files.subscribe(current -> {
            getChildren().clear();
            for (String file : current) {
                Label name = Controls.explained(
                        new Label(String.valueOf(Path.of(file).getFileName())), file);
                List<String> others =
                        current.stream().filter(other -> !other.equals(file)).toList();
                Button remove = Controls.iconButton(
                        "Remove " + name.getText(), Feather.X, () -> workspace.setWords(setting, others));
                getChildren().add(Controls.row(name, Controls.spacer(), remove));
            }
            if (several || current.isEmpty()) {
                getChildren().add(add);
            }
        });
    }
}
