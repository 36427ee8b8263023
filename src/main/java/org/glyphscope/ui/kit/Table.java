package org.glyphscope.ui.kit;

import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.ObservableListBase;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.glyphscope.words.TextTable;
import org.jspecify.annotations.Nullable;

/** A compact table to read. It makes cells only for the rows in view, so the list may be long and lazy. */
public final class Table<R> extends TableView<R> {
    /** {@code name} is what a screen reader calls it, and {@code whenEmpty} is shown in place of no rows. */
    public Table(String name, String whenEmpty) {
        setAccessibleText(name);
        setPlaceholder(Controls.muted(whenEmpty));
        setFixedCellSize(22);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    }

    /** A column of words. {@code width} is in layout pixels; the last column takes what is left. */
    public Table<R> text(String title, double width, Function<R, String> cell) {
        return column(title, width, cell, "words");
    }

    /** A column of numbers, aligned right. */
    public Table<R> number(String title, double width, Function<R, String> cell) {
        return column(title, width, cell, "numbers");
    }

    /** A column of bytes or fields, aligned left in the typeface of numbers. */
    public Table<R> code(String title, double width, Function<R, String> cell) {
        return column(title, width, cell, "code");
    }

    /** A column for each of a text table's, filled from a row's {@code cells}. */
    public Table<R> columns(List<TextTable.Column> columns, double[] widths, Function<R, List<String>> cells) {
        for (int i = 0; i < columns.size(); i++) {
            int index = i;
            String style = columns.get(i).numeric() ? "numbers" : "words";
            column(columns.get(i).title(), widths[i], row -> cells.apply(row).get(index), style);
        }
        return this;
    }

    /** A last column with nothing in it, so that the numbers before it keep their width. */
    public Table<R> padded() {
        return text("", 0, _ -> "");
    }

    /** Shows these rows without copying them, so a view of 400,000 costs nothing. */
    public void setRows(List<R> rows) {
        setItems(new ObservableListBase<>() {
            @Override
            public R get(int index) {
                return rows.get(index);
            }

            @Override
            public int size() {
                return rows.size();
            }
        });
    }

    /** Hears each row that is selected, by click or by key. */
    public void onSelect(Consumer<R> action) {
        getSelectionModel().selectedItemProperty().addListener((_, _, row) -> {
            if (row != null) {
                action.accept(row);
            }
        });
    }

    private Table<R> column(String title, double width, Function<R, String> cell, String styleClass) {
        TableColumn<R, String> column = Controls.styled(new TableColumn<>(title), styleClass);
        column.setCellValueFactory(row -> new ReadOnlyStringWrapper(cell.apply(row.getValue())));
        column.setCellFactory(_ -> new TextCell<>());
        column.setPrefWidth(width);
        column.setMinWidth(Math.min(width, 44));
        column.setSortable(false);
        column.setReorderable(false);
        getColumns().add(column);
        return this;
    }

    /** A cell whose tooltip has its text, when its column is too narrow for that. */
    private static final class TextCell<R> extends TableCell<R, String> {
        TextCell() {
            hoverProperty().subscribe((_, over) -> {
                boolean cut = over
                        && lookup(".text") instanceof Text shown
                        && !shown.getText().equals(getText());
                setTooltip(cut && getText() != null ? Controls.tooltip(getText()) : null);
            });
        }

        @Override
        protected void updateItem(@Nullable String text, boolean empty) {
            super.updateItem(text, empty);
            setText(empty ? null : text);
        }
    }
}
