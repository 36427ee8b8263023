package org.glyphscope.ui.glyph;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.glyphscope.inspect.glyph.GlyphNumbers;
import org.glyphscope.inspect.glyph.Measured;
import org.glyphscope.inspect.glyph.MetricName;
import org.glyphscope.ui.kit.Controls;

/** Named numbers in one or two columns, with a sign between those that differ. A value's id is its key and its column. */
final class NumberGrid extends GridPane {
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");

    private record Cells(Label own, Label sign, Label other) {}

    private final Cells titles = new Cells(Controls.muted(""), new Label(), Controls.muted(""));
    private final List<Cells> rows = new ArrayList<>();

    /** {@code withTitles} puts our own name before Win32's, where there is room for both. */
    NumberGrid(List<MetricName> names, boolean withTitles) {
        getStyleClass().add("number-grid");
        ColumnConstraints label = new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        ColumnConstraints value = new ColumnConstraints(
                USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE, Priority.NEVER, HPos.RIGHT, false);
        getColumnConstraints().addAll(label, value, value, value);
        Label unit = Controls.note("pixels");
        addRow(0, unit, Controls.styled(titles.own, "note"), titles.sign, Controls.styled(titles.other, "note"));
        for (MetricName name : names) {
            Cells cells = new Cells(
                    Controls.digits(""),
                    Controls.styled(new Label(), "sign"),
                    Controls.styled(Controls.digits(""), "other"));
            cells.own.setId(name.key());
            cells.other.setId(name.key() + "-other");
            cells.sign.setId(name.key() + "-sign");
            Label title = Controls.muted(withTitles ? name.title() : name.win32());
            title.setLabelFor(cells.own);
            title.setMinWidth(USE_PREF_SIZE);
            HBox both = withTitles
                    ? Controls.row(title, Controls.styled(new Label(name.win32()), "win32"))
                    : Controls.row(title);
            addRow(
                    rows.size() + 1,
                    Controls.explained(both, name.win32() + ". " + name.help()),
                    cells.own,
                    cells.sign,
                    cells.other);
            rows.add(cells);
        }
    }

    void show(GlyphNumbers numbers, List<GlyphNumbers.Row> values) {
        titles.own.setText(numbers.own().title());
        titles.other.setText(numbers.other().map(Measured::title).orElse(""));
        for (int i = 0; i < rows.size(); i++) {
            GlyphNumbers.Row value = values.get(i);
            Cells cells = rows.get(i);
            cells.own.setText(value.own().isEmpty() ? "–" : value.own());
            cells.other.setText(value.other());
            cells.sign.setText(value.differs() ? "≠" : "");
            cells.other.pseudoClassStateChanged(DIFFERS, value.differs());
        }
    }
}
