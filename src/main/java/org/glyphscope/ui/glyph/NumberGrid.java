package org.glyphscope.ui.glyph;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Node;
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
    private final Label unit = Controls.styled(Controls.muted("pixels"), "note");
    private final HBox corner = Controls.row(unit);
    private final List<Cells> rows = new ArrayList<>();
    private final boolean withTitles;
    private List<MetricName> names = List.of();

    /**
     * @param first the names to show until there are numbers
     * @param withTitles whether a plain name goes before the field's own, where the two differ
     */
    NumberGrid(List<MetricName> first, boolean withTitles) {
        this.withTitles = withTitles;
        getStyleClass().add("number-grid");
        ColumnConstraints label = new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        ColumnConstraints value = new ColumnConstraints(
                USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE, Priority.NEVER, HPos.RIGHT, false);
        getColumnConstraints().addAll(label, value, value, value);
        addRow(0, corner, Controls.styled(titles.own, "note"), titles.sign, Controls.styled(titles.other, "note"));
        name(first);
    }

    /** Puts a control beside the unit. */
    void addToHeading(Node control) {
        corner.getChildren().add(control);
    }

    void show(GlyphNumbers numbers, List<GlyphNumbers.Row> values) {
        name(values.stream().map(GlyphNumbers.Row::name).toList());
        unit.setText(numbers.notation().unitName());
        titles.own.setText(numbers.own().heading());
        titles.other.setText(numbers.other().map(Measured::heading).orElse(""));
        for (int i = 0; i < rows.size(); i++) {
            GlyphNumbers.Row value = values.get(i);
            Cells cells = rows.get(i);
            cells.own.setText(value.own().isEmpty() ? "–" : value.own());
            cells.other.setText(value.other());
            cells.sign.setText(value.differs() ? "≠" : "");
            cells.other.pseudoClassStateChanged(DIFFERS, value.differs());
        }
    }

    /** The heading stays in place, so that a control in it keeps the keyboard's focus. */
    private void name(List<MetricName> wanted) {
        if (!wanted.equals(names)) {
            names = wanted;
            rows.clear();
            getChildren().removeIf(cell -> getRowIndex(cell) > 0);
            wanted.forEach(this::addRowFor);
        }
    }

    private void addRowFor(MetricName name) {
        Cells cells = new Cells(
                Controls.digits(""),
                Controls.styled(new Label(), "sign"),
                Controls.styled(Controls.digits(""), "other"));
        cells.own.setId(name.key());
        cells.other.setId(name.key() + "-other");
        cells.sign.setId(name.key() + "-sign");
        Label title = Controls.muted(withTitles ? name.title() : name.field());
        title.setLabelFor(cells.own);
        title.setMinWidth(USE_PREF_SIZE);
        HBox both = withTitles && !name.detail().isEmpty()
                ? Controls.row(title, Controls.styled(new Label(name.detail()), "field"))
                : Controls.row(title);
        rows.add(cells);
        addRow(
                rows.size(),
                Controls.explained(both, name.field() + ". " + name.help()),
                cells.own,
                cells.sign,
                cells.other);
    }
}
