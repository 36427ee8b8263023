package org.glyphscope.ui.glyph.correction;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Correction.Kind;
import org.glyphscope.check.correction.CorrectionNotes;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The corrections of the selected glyph and of the whole font, and a list of all that are in force, each with a button that drops it. */
public final class CorrectionsSection {
    private static final int MOST_ROWS_SHOWN = 6;
    private static final double ROW_HEIGHT = 28;

    /** @param objection why it is not made as it is given; empty if it is */
    private record Row(Correction correction, String objection) {}

    private CorrectionsSection() {}

    public static Section of(Workspace workspace) {
        ListView<Row> list = new ListView<>();
        list.setId("corrections");
        list.setAccessibleText("Corrections");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(_ -> new RowCell(workspace));
        list.prefHeightProperty()
                .bind(Bindings.min(Bindings.size(list.getItems()), MOST_ROWS_SHOWN)
                        .multiply(ROW_HEIGHT)
                        .add(2));
        list.setMinHeight(Region.USE_PREF_SIZE);
        list.setPrefWidth(0);
        Runnable refresh = () -> list.getItems().setAll(rows(workspace));
        workspace.settingsProperty().map(CorrectionSettings::corrections).subscribe(_ -> refresh.run());
        workspace.subjectProperty().subscribe(refresh);

        Button dropAll = Controls.button(
                "Drop All", () -> workspace.change(null, settings -> settings.without(CorrectionSettings.METRICS)));
        dropAll.setId("drop-corrections");
        Label hint = Controls.note(
                "In the Glyph view's figure you can also drag the ink, a side of the cell or, with the Neighbours layer, a neighbour.");
        Label glyph = Controls.note("");
        glyph.setMnemonicParsing(false);
        glyph.textProperty()
                .bind(workspace.selectionProperty().map(selected -> "The selected glyph, " + selected.label()));
        Node ofGlyph = new VBox(6, glyph, new GlyphCorrections(workspace));
        return new Section(workspace, "Corrections")
                .add(ofGlyph, CorrectionSettings.OFFSET, CorrectionSettings.ADVANCE, CorrectionSettings.KERNING)
                .add(Controls.note("The whole font"))
                .add(whole(workspace, CorrectionSettings.TRACKING, Kind.TRACKING), CorrectionSettings.TRACKING)
                .add(whole(workspace, CorrectionSettings.LINE_HEIGHT, Kind.LINE_HEIGHT), CorrectionSettings.LINE_HEIGHT)
                .add(whole(workspace, CorrectionSettings.BASE, Kind.BASE), CorrectionSettings.BASE)
                .add(Controls.shownWhen(hint, Bindings.isEmpty(list.getItems())))
                .add(Controls.shownWhen(list, Bindings.isNotEmpty(list.getItems())))
                .add(Controls.shownWhen(dropAll, Bindings.size(list.getItems()).greaterThan(1)))
                .folded();
    }

    private static Node whole(Workspace workspace, Setting<Double> setting, Kind kind) {
        return Section.labelled(
                setting,
                CorrectionField.ofAmount(workspace, setting.name(), setting.title(), setting.tooltip(), kind::of));
    }

    private static List<Row> rows(Workspace workspace) {
        Optional<Subject> subject =
                Optional.ofNullable(workspace.subjectProperty().get());
        return CorrectionSettings.corrections(workspace.settings()).list().stream()
                .map(each -> new Row(
                        each,
                        subject.flatMap(open -> CorrectionNotes.objection(each, open))
                                .orElse("")))
                .toList();
    }

    /** A click on a glyph's correction selects that glyph. */
    private static final class RowCell extends ListCell<Row> {
        private final Label title = new Label();
        private final Label change = Controls.digits("");
        private final Button drop;
        private final HBox content;

        RowCell(Workspace workspace) {
            drop = Controls.iconButton(
                    "Drop this correction",
                    Feather.X,
                    () -> workspace.change(
                            null,
                            settings -> CorrectionSettings.with(
                                    settings, getItem().correction.cleared())));
            drop.getStyleClass().add("drop");
            title.setMnemonicParsing(false);
            change.setMinWidth(USE_PREF_SIZE);
            content = Controls.explained(Controls.row(title, Controls.spacer(), change, drop), "");
            content.setOnMouseClicked(_ -> getItem().correction.characters().stream()
                    .findFirst()
                    .map(GlyphId::ofCharacter)
                    .filter(glyph -> Objects.requireNonNull(
                                    workspace.subjectProperty().get())
                            .has(glyph))
                    .ifPresent(workspace.selectionProperty()::set));
            setPrefWidth(0);
            setPadding(new Insets(0, 0, 0, 6));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : content);
            if (row != null) {
                title.setText(row.correction.title());
                title.setGraphic(row.objection.isEmpty() ? null : new FontIcon(Feather.ALERT_TRIANGLE));
                change.setText(row.correction.change());
                content.setAccessibleHelp("The correction of the " + row.correction.title() + " "
                        + (row.objection.isEmpty() ? "is " + row.correction.change() : row.objection) + ".");
                drop.setAccessibleText("Drop the correction of the " + row.correction.title());
            }
        }
    }
}
