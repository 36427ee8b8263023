package org.glyphscope.ui.strings;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Workspace;

/** Chooses which of the tables' columns are checked and baked. */
final class ColumnChooser extends MenuButton {
    private static final String ALL = "All languages";

    private final Workspace workspace;

    ColumnChooser(Workspace workspace) {
        this.workspace = workspace;
        setId(TextSettings.COLUMN.name());
        setMnemonicParsing(false);
        setMaxWidth(150);
        Controls.named(this, TextSettings.COLUMN.title(), "The columns that are checked, and that an export holds.");
    }

    /** @param chosen empty for all */
    void show(List<String> columns, List<String> chosen) {
        setText(chosen.isEmpty() ? ALL : String.join(", ", chosen));
        setDisable(columns.size() < 2 && chosen.isEmpty());
        getItems().setAll(item(ALL, chosen.isEmpty(), List.of()), new SeparatorMenuItem());
        for (String column : columns) {
            boolean on = chosen.contains(column);
            Stream<String> toggled =
                    columns.stream().filter(other -> other.equals(column) ? !on : chosen.contains(other));
            getItems().add(item(column, on, toggled.toList()));
        }
    }

    /** The tick follows the setting, which stays as it is when a choice is refused. */
    private MenuItem item(String title, boolean on, List<String> choice) {
        CheckMenuItem item = new CheckMenuItem(title);
        item.setMnemonicParsing(false);
        item.setSelected(on);
        item.setOnAction(_ -> {
            item.setSelected(on);
            workspace.set(TextSettings.COLUMN, choice);
        });
        return item;
    }
}
