package org.glyphscope.ui.diff;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.glyphscope.inspect.diff.DiffStages;
import org.glyphscope.inspect.diff.GlyphComparison;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;

/** The part of the side panel that has the selected glyph's old and new numbers side by side. */
public final class ComparedNumbers {
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");
    private static final int MOST_PAIRS = 4;

    private final Label heading = Controls.wrapped(Controls.styled(new Label(), "strong"));
    private final GridPane grid = Controls.styled(new GridPane(), "number-grid");

    private ComparedNumbers() {}

    /** It is hidden while nothing is compared. */
    public static Node section(Workspace workspace) {
        ComparedNumbers numbers = new ComparedNumbers();
        numbers.heading.setId("diff-glyph");
        numbers.heading.setMnemonicParsing(false);
        ColumnConstraints title = new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        ColumnConstraints value = new ColumnConstraints();
        value.setHalignment(HPos.RIGHT);
        numbers.grid.getColumnConstraints().addAll(title, value, value, value);
        watch(workspace, numbers.grid, numbers::show);
        return Controls.shownWhen(
                new Section(workspace, "Old and new").add(numbers.heading).add(numbers.grid),
                workspace.comparing().atlases().map(Optional::isPresent));
    }

    /** Hands over the selected glyph's comparison whenever it changes, while {@code owner} is in a scene. */
    static void watch(Workspace workspace, Node owner, Consumer<Optional<GlyphComparison>> show) {
        workspace.watch(
                owner,
                workspace.selectionProperty(),
                (inspection, glyph) -> inspection
                        .get(DiffStages.IF_COMPARABLE)
                        .map(diff -> GlyphComparison.of(inspection, diff, glyph)),
                show);
    }

    private void show(Optional<GlyphComparison> found) {
        grid.getChildren().clear();
        found.ifPresent(glyph -> {
            heading.setText(glyph.glyph().label() + ": " + glyph.phrase());
            grid.addRow(
                    0,
                    Controls.note("pixels"),
                    Controls.styled(Controls.muted("old"), "note"),
                    new Label(),
                    Controls.styled(Controls.muted("new"), "note"));
            glyph.rows().forEach(this::add);
            glyph.kerning().stream()
                    .limit(MOST_PAIRS)
                    .forEach(pair -> add(new GlyphComparison.Row(
                            "kerning",
                            "kerning " + pair.quoted(),
                            Words.number(pair.old()),
                            Words.number(pair.now()))));
            if (glyph.kerning().size() > MOST_PAIRS) {
                grid.add(
                        Controls.note("The Changes tab has its "
                                + Words.count(glyph.kerning().size(), "pair") + "."),
                        0,
                        grid.getRowCount(),
                        4,
                        1);
            }
        });
    }

    private void add(GlyphComparison.Row row) {
        Label old = Controls.digits(row.old());
        Label now = Controls.styled(Controls.digits(row.now()), "other");
        old.setId("old-" + row.key());
        now.setId("new-" + row.key());
        now.pseudoClassStateChanged(DIFFERS, row.differs());
        grid.addRow(
                grid.getRowCount(),
                Controls.muted(row.title()),
                old,
                Controls.styled(new Label(row.differs() ? "≠" : ""), "sign"),
                now);
    }
}
