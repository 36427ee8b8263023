package org.glyphscope.ui.findings;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.Severity;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The fixes in force, the findings, and what was not checked, one to a row. */
final class FindingList extends ListView<FindingList.Row> {
    sealed interface Row {}

    /** @param savedIn empty until the fixed atlas is saved */
    record Fixed(List<String> titles, Optional<Path> savedIn) implements Row {}

    record NamedFont(InstalledFont font) implements Row {}

    record Found(Finding finding) implements Row {}

    record Clean(int passed) implements Row {}

    record Origin(String description) implements Row {}

    record Lacking(List<NotChecked.Input> inputs) implements Row {}

    record Reservations(List<String> clauses) implements Row {}

    /** In a narrower list the links to what was not checked need the room of their heading. */
    private static final double ROOMY = 520;

    private final FindingsModel model;
    private final LackingInputs lacking;
    private final ObservableValue<Optional<Path>> savedFixes;
    /** Whether the list's selection is following the model's, and so is not the user's choice. */
    private boolean following;

    /** @param toCard moves the keyboard's focus to the selected finding's card */
    FindingList(FindingsModel model, LackingInputs lacking, Runnable toCard) {
        savedFixes = model.savedFixes();
        this.lacking = lacking;
        this.model = model;
        setId("findings");
        setAccessibleText("Findings");
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setCellFactory(_ -> new RowCell());
        Stream.<ObservableValue<?>>of(model.results(), model.namedFont(), savedFixes)
                .forEach(
                        each -> each.subscribe((_, _) -> follow(() -> getItems().setAll(rows()))));
        setOnKeyPressed(event -> key(event, toCard));
        model.selected().subscribe(_ -> follow(() -> {}));
        getSelectionModel().selectedItemProperty().addListener((_, _, row) -> {
            if (!following && row instanceof Found(Finding finding)) {
                model.select(finding.rule());
            }
        });
    }

    /** The icon's shape tells the severity, and its colour only repeats it. */
    static FontIcon icon(Severity severity) {
        Feather shape =
                switch (severity) {
                    case ERROR -> Feather.X_OCTAGON;
                    case WARNING -> Feather.ALERT_TRIANGLE;
                    case NOTE -> Feather.INFO;
                };
        return Controls.styled(new FontIcon(shape), "severity-" + Words.id(severity));
    }

    static FontIcon tick() {
        return Controls.styled(new FontIcon(Feather.CHECK_CIRCLE), "severity-none");
    }

    private void key(KeyEvent event, Runnable toCard) {
        if (event.getTarget() != this) {
            return;
        }
        switch (event.getCode()) {
            case ENTER -> activate(toCard);
            case RIGHT -> toCard.run();
            case DELETE -> model.ignoreSelected();
            case ESCAPE -> model.deselect();
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Does what the selected row's main button does. A row of links hands the focus to the first. */
    private void activate(Runnable toCard) {
        switch (getSelectionModel().getSelectedItem()) {
            case Found(Finding finding) when finding.fix() != null -> model.fix(finding);
            case Found _ -> toCard.run();
            case Fixed _ -> model.saveFixed();
            case NamedFont(InstalledFont font) -> model.attach(font);
            case Lacking _ ->
                Optional.ofNullable(lookup(".list-cell:selected .hyperlink")).ifPresent(Node::requestFocus);
            case null, default -> {}
        }
    }

    private List<Row> rows() {
        FindingsModel.Results results = model.results().getValue();
        Diagnosis diagnosis = results.diagnosis();
        List<Row> rows = new ArrayList<>();
        if (!results.applied().isEmpty()) {
            rows.add(new Fixed(results.applied(), savedFixes.getValue()));
        }
        diagnosis.findings().forEach(finding -> rows.add(new Found(finding)));
        if (diagnosis.findings().isEmpty()) {
            rows.add(new Clean(diagnosis.passed().size()));
        }
        if (!diagnosis.origin().isEmpty()) {
            rows.add(new Origin(diagnosis.origin()));
        }
        model.namedFont().getValue().ifPresent(font -> rows.add(new NamedFont(font)));
        if (!diagnosis.lacking().isEmpty()) {
            rows.add(new Lacking(diagnosis.lacking()));
        }
        if (!diagnosis.reservations().isEmpty()) {
            rows.add(new Reservations(diagnosis.reservations()));
        }
        return rows;
    }

    private void follow(Runnable change) {
        following = true;
        change.run();
        Optional<Rule> rule = model.selected().getValue();
        getItems().stream()
                .filter(row -> row instanceof Found(Finding finding) && rule.equals(Optional.of(finding.rule())))
                .findFirst()
                .ifPresentOrElse(this::show, getSelectionModel()::clearSelection);
        following = false;
    }

    private void show(Row row) {
        if (!row.equals(getSelectionModel().getSelectedItem())) {
            getSelectionModel().select(row);
            int rowsInView = getHeight() > 0
                    ? (int) (getHeight() / getFixedCellSize())
                    : getItems().size();
            scrollTo(Math.max(0, getItems().indexOf(row) + 1 - Math.max(1, rowsInView)));
        }
    }

    private final class RowCell extends ListCell<Row> {
        RowCell() {
            setPrefWidth(0); // The list's width, so that text wraps and nothing scrolls sideways.
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setAccessibleText(null);
            setGraphic(row == null || empty ? null : content(row));
        }

        private Node content(Row row) {
            return switch (row) {
                case Found(Finding finding) -> found(finding);
                case Fixed fixed -> fixed(fixed);
                case NamedFont(InstalledFont font) ->
                    line(
                            new FontIcon(Feather.TYPE),
                            "Source font",
                            font.family() + " is installed, and the descriptor names it. Attach it to check more.",
                            attach(font));
                case Clean(int passed) -> line(tick(), "No findings", Words.count(passed, "rule") + " passed.");
                case Origin(String description) -> line(new FontIcon(Feather.TYPE), "Made from", description + ".");
                case Lacking(List<NotChecked.Input> inputs) -> lacking(inputs);
                case Reservations(List<String> clauses) ->
                    Controls.styled(
                            line(
                                    new FontIcon(Feather.MINUS_CIRCLE),
                                    "Bear in mind",
                                    "that " + String.join("; ", clauses) + "."),
                            "skipped");
            };
        }

        private Node fixed(Fixed fixed) {
            String titles = String.join(". ", fixed.titles) + ".";
            Button revert = Controls.button("Revert", model::revertFixes);
            Button save = Controls.button("Save As…", model::saveFixed);
            return fixed.savedIn
                    .map(file ->
                            line(tick(), "Fixed and saved", "In " + file.getFileName() + ". " + titles, revert, save))
                    .orElseGet(() -> line(
                            tick(), "Fixed, atlas not saved", titles, revert, Controls.styled(save, Styles.ACCENT)));
        }

        private Button attach(InstalledFont font) {
            Button button = Controls.button("Attach", () -> model.attach(font));
            button.setId("attach-named-font");
            return Controls.explained(button, font.key().file().toString());
        }

        private Node found(Finding finding) {
            Fix fix = finding.fix();
            Stream<Node> action = Stream.ofNullable(fix)
                    .map(offered ->
                            Controls.explained(Controls.button("Fix", () -> model.fix(finding)), offered.title()));
            Node line = line(
                    icon(finding.severity()), finding.rule().title(), finding.message(), action.toArray(Node[]::new));
            setAccessibleText(finding.severity().title() + ": " + getAccessibleText());
            return line;
        }

        private Node lacking(List<NotChecked.Input> inputs) {
            setAccessibleText("Not checked. Bring "
                    + Words.list(inputs.stream().map(NotChecked.Input::noun).toList()) + ".");
            Label heading = heading(new FontIcon(Feather.MINUS_CIRCLE), "Not checked");
            heading.contentDisplayProperty()
                    .bind(widthProperty()
                            .map(width ->
                                    width.doubleValue() < ROOMY ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT));
            return Controls.styled(Controls.row(heading, lacking.sentence(inputs)), "skipped");
        }

        private static Label heading(FontIcon icon, String title) {
            Label heading = Controls.styled(new Label(title, icon), "strong", "heading");
            heading.setMinWidth(Region.USE_PREF_SIZE);
            return heading;
        }

        private Node line(FontIcon icon, String title, String detail, Node... actions) {
            setAccessibleText(title + ". " + detail);
            Label sentence = Controls.explained(Controls.muted(detail), detail);
            sentence.setMnemonicParsing(false);
            sentence.setMaxWidth(Double.MAX_VALUE);
            sentence.setPrefWidth(0);
            HBox.setHgrow(sentence, Priority.ALWAYS);
            HBox line = Controls.row(heading(icon, title), sentence);
            line.getChildren().addAll(actions);
            return line;
        }
    }
}
