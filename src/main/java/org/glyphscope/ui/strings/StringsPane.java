package org.glyphscope.ui.strings;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.glyphscope.check.Severity;
import org.glyphscope.inspect.strings.StringList;
import org.glyphscope.inspect.strings.StringRow;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.StringName;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The table of strings under its search, its columns and its box; or, with no file, the offer to open one. */
final class StringsPane extends BorderPane {
    private static final int LONGEST_CELL = 160;
    private static final double ROOMY = 560;

    private final Workspace workspace;
    private final TextField search = new TextField();
    private final ColumnChooser columns;
    private final Region box;
    private final Label summary = Controls.muted("Measuring…");
    private final Table<StringRow> table = new Table<>("Strings", "No string matches");
    private StringList shown = StringList.EMPTY;
    /** Whether the table's selection is following the settings, and so is not the user's choice. */
    private boolean following;

    StringsPane(Workspace workspace, Function<Severity, Node> icons) {
        this.workspace = workspace;
        columns = new ColumnChooser(workspace);
        box = SettingControl.of(workspace, LayoutSettings.BOX);
        setUpTable(icons);
        Node tools = tools();
        Node offer = offer();
        workspace.valueOf(TextSettings.TEXT_FILE).subscribe(files -> {
            setTop(files.isEmpty() ? null : tools);
            setCenter(files.isEmpty() ? offer : table);
            showColumns();
        });
        widthProperty().subscribe(this::showColumns);
        workspace.watch(this, search.textProperty(), StringList::search, this::show);
    }

    void focusBox() {
        box.requestFocus();
    }

    private void setUpTable(Function<Severity, Node> icons) {
        table.setId("strings");
        table.getColumns().add(severityColumn(icons));
        table.text("Key", 140, row -> cell(row.string().key()))
                .text("Language", 72, row -> cell(row.string().column()))
                .number("Width", 68, StringRow::width)
                .text("Problem", 260, row -> cell(row.problem()))
                .text("Text", 220, row -> cell(row.string().text()))
                .text("File", 100, row -> cell(row.string().file()));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getColumns().subList(2, 4).forEach(column -> {
            column.setMinWidth(column.getPrefWidth());
            column.setMaxWidth(1.25 * column.getPrefWidth());
        });
        table.onSelect(row -> {
            if (!following) {
                StringsTab.makeSample(workspace, StringName.of(row.string(), shown.table()));
            }
        });
    }

    /** In a narrow window the key and the problem need all the room, and the sample shows the chosen string's text. */
    private void showColumns() {
        boolean roomy = getWidth() == 0 || getWidth() >= ROOMY;
        List<TableColumn<StringRow, ?>> all = table.getColumns();
        all.get(all.size() - 2).setVisible(roomy);
        all.getLast()
                .setVisible(roomy
                        && workspace.settings().get(TextSettings.TEXT_FILE).size() > 1);
    }

    private Node tools() {
        search.setId("strings-search");
        search.setPromptText("Search strings");
        search.setPrefWidth(112);
        search.setMinWidth(96);
        search.setOnAction(_ -> {
            table.requestFocus();
            table.getSelectionModel().selectFirst();
        });
        Controls.named(search, "Search strings", "By words of a key, a text or a problem, or by a language or a file.");
        box.setId("strings-box");
        box.setPrefWidth(124);
        box.setMinWidth(76);
        Label boxLabel = Controls.muted("Box");
        boxLabel.setLabelFor(box);
        boxLabel.setMinWidth(Region.USE_PREF_SIZE);
        columns.setMinWidth(Region.USE_PREF_SIZE);
        summary.setId("strings-summary");
        summary.setPrefWidth(0);
        summary.setMaxWidth(Double.MAX_VALUE);
        summary.setAlignment(Pos.CENTER_RIGHT);
        summary.visibleProperty().bind(summary.textTruncatedProperty().not());
        HBox.setHgrow(summary, Priority.ALWAYS);
        Button close = Controls.iconButton(
                "Close the strings",
                Feather.X,
                () -> workspace.change(null, settings -> TextSettings.withTables(settings, List.of())));
        close.setId("close-strings");
        HBox tools = Controls.row(search, columns, boxLabel, box, summary, close);
        tools.setPadding(new Insets(4, 4, 4, 8));
        return tools;
    }

    private Node offer() {
        Label what =
                Controls.note("Check every string of your game, in every language, for missing glyphs and overflow.\n"
                        + "Open or drop CSV, xlsx, PO, JSON, YAML, XLIFF, resx or another string table.");
        what.setTextAlignment(TextAlignment.CENTER);
        Button open = Controls.button("Open Strings…", Feather.FOLDER, () -> StringsTab.chooseFile(workspace));
        open.setId("open-strings");
        VBox offer = new VBox(8, what, Controls.styled(open, Styles.ACCENT));
        offer.setAlignment(Pos.CENTER);
        offer.setPadding(new Insets(8));
        return offer;
    }

    /** Equal rows are left alone, so that choosing a string keeps the table's place. */
    private void show(StringList list) {
        boolean moved = !list.rows().equals(shown.rows());
        shown = list;
        summary.setText(list.summary());
        columns.show(list.columns(), list.chosenColumns());
        following = true;
        if (moved) {
            table.setRows(list.rows());
        }
        int row = chosenRow();
        if (row < 0) {
            table.getSelectionModel().clearSelection();
            if (moved) {
                table.scrollTo(0);
            }
        } else if (!isSelected(list.rows().get(row).string())) {
            table.getSelectionModel().select(row);
            table.scrollTo(Math.max(0, row - 1));
        }
        following = false;
    }

    private boolean isSelected(GameString string) {
        StringRow selected = table.getSelectionModel().getSelectedItem();
        return selected != null && selected.string().equals(string);
    }

    private int chosenRow() {
        Optional<GameString> chosen =
                workspace.settings().get(TextSettings.KEY).flatMap(name -> name.find(shown.table()));
        return chosen.map(string -> IntStream.range(0, shown.rows().size())
                        .filter(row -> shown.rows().get(row).string().equals(string))
                        .findFirst()
                        .orElse(-1))
                .orElse(-1);
    }

    private static String cell(String text) {
        return Words.oneLine(Words.shortened(text, LONGEST_CELL));
    }

    private static TableColumn<StringRow, StringRow> severityColumn(Function<Severity, Node> icons) {
        TableColumn<StringRow, StringRow> column = new TableColumn<>();
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable StringRow row, boolean empty) {
                super.updateItem(row, empty);
                Severity severity = row == null || empty ? null : row.severity();
                setGraphic(severity == null ? null : icons.apply(severity));
                setAccessibleText(severity == null ? null : severity.title());
            }
        });
        column.setMinWidth(26);
        column.setMaxWidth(26);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }
}
