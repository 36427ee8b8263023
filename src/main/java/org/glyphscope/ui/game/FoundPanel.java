package org.glyphscope.ui.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.glyphscope.game.GameLine;
import org.glyphscope.inspect.game.LineFacts;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.game.GameModel.Line;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Game view's side panel: the lines that were found, and how the selected one was drawn. */
final class FoundPanel {
    private static final PseudoClass GUESS = PseudoClass.getPseudoClass("guess");
    private static final int ROW_HEIGHT = 26;
    private static final int MOST_ROWS = 6;

    private final GameModel model;
    private final Workspace workspace;
    private final TextField reading = new TextField();
    private final Label hint = Controls.note("");
    private final VBox facts = Controls.styled(new VBox(), "facts");
    private final VBox doubts = Controls.styled(new VBox(), "doubts");

    FoundPanel(GameModel model) {
        this.model = model;
        workspace = model.workspace;
        reading.setId("game-reading");
        reading.setPromptText("Type the text in the picture");
        Controls.named(reading, "The line's text", "If it was misread, type what it says and press Enter.");
        reading.setOnAction(_ -> model.correct(reading.getText()));
        facts.setId("game-facts");
        doubts.setId("game-doubts");
        hint.setId("game-hint");
        model.selected.subscribe(_ -> show());
        model.report.subscribe(_ -> show());
    }

    List<Node> sections() {
        Button batch = Controls.explained(
                Controls.button("Open in Batch", Feather.CROSSHAIR, model::openInBatch),
                "Draw this line as the game did, and follow any of its pixels back to the atlas");
        batch.setId("open-in-batch");
        batch.setMaxWidth(Double.MAX_VALUE);
        ObservableValue<Boolean> hasLine = model.selected.isNotNull();
        Section found = new Section(workspace, "Found")
                .add(reading)
                .add(hint)
                .add(Controls.shownWhen(facts, hasLine))
                .add(Controls.shownWhen(doubts, Bindings.isNotEmpty(doubts.getChildren())))
                .add(Controls.shownWhen(batch, hasLine));
        Section search = new Section(workspace, "Search")
                .settings(CompareSettings.GAME_SCREENSHOT, CompareSettings.GAME_REGION)
                .folded();
        return List.of(
                Controls.shownWhen(found, model.hasScreenshot),
                Controls.shownWhen(new Section(workspace, "Lines").add(list()), model.lines.map(all -> all.size() > 1)),
                Controls.shownWhen(search, model.hasScreenshot));
    }

    /** As text, for the clipboard. */
    Stream<String> values() {
        return Stream.ofNullable(model.selected.get())
                .map(Line::found)
                .flatMap(line -> Stream.of(
                                Stream.of(line.text()),
                                LineFacts.of(line).stream().map(fact -> fact.name() + "\t" + fact.value()),
                                line.doubts().stream())
                        .flatMap(part -> part));
    }

    private void show() {
        GameLine line =
                Optional.ofNullable(model.selected.get()).map(Line::found).orElse(null);
        doubts.getChildren().clear();
        if (line == null) {
            Settings settings = workspace.settings();
            Optional<String> wanted = settings.get(CompareSettings.GAME_TEXT).or(() -> settings.get(TextSettings.TEXT));
            reading.setText(wanted.orElse("").lines().findFirst().orElse(""));
            hint.setText("Text is easier to find when it is known. Type one line of it, and press Enter.");
            return;
        }
        reading.setText(line.text());
        hint.setText(
                line.replayed()
                        ? "Misread? Type what it says, and press Enter."
                        : "These values are a guess, since our replay does not match. If the text is misread, correct it.");
        facts.pseudoClassStateChanged(GUESS, !line.replayed());
        facts.getChildren()
                .setAll(LineFacts.of(line).stream().map(FoundPanel::row).toList());
        Stream<String> miss = Stream.ofNullable(model.report.get())
                .map(report -> report.frame().miss());
        Stream.concat(line.doubts().stream(), miss)
                .filter(sentence -> !sentence.isEmpty())
                .forEach(sentence ->
                        doubts.getChildren().add(new HBox(new FontIcon(Feather.HELP_CIRCLE), Controls.note(sentence))));
    }

    private static Node row(LineFacts.Fact fact) {
        Label value = Controls.digits(fact.value());
        value.setId("found-" + fact.name().replace(' ', '-'));
        return Controls.styled(Section.labelled(fact.name(), fact.name() + ": " + fact.value(), value), "value-row");
    }

    private Node list() {
        ListView<Line> list = new ListView<>();
        list.setId("game-lines");
        list.setAccessibleText("The lines that were found");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(_ -> new LineCell());
        model.lines.subscribe(all -> {
            list.getItems().setAll(all);
            list.setPrefHeight(ROW_HEIGHT * Math.min(MOST_ROWS, all.size()) + 2);
            follow(list, model.selected.get());
        });
        model.selected.subscribe(line -> follow(list, line));
        list.getSelectionModel().selectedItemProperty().subscribe((_, line) -> {
            if (line != null
                    && !line.equals(model.selected.get())
                    && model.lines.get().contains(line)) {
                model.select(line);
            }
        });
        return list;
    }

    private static void follow(ListView<Line> list, @Nullable Line line) {
        if (line != null
                && list.getItems().contains(line)
                && !line.equals(list.getSelectionModel().getSelectedItem())) {
            list.getSelectionModel().select(line);
            list.scrollTo(Math.max(0, line.index() - MOST_ROWS / 2));
        }
    }

    private static final class LineCell extends ListCell<Line> {
        LineCell() {
            setPrefWidth(0); // A long line is cut, and brings no scroll bar. Its tooltip has all of it.
            Controls.explained(this, "");
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setText(line == null ? null : line.found().text());
            setGraphic(
                    line == null ? null : new FontIcon(Badge.of(line.verdict().outcome()).icon));
            if (line != null) {
                Badge.of(line.verdict().outcome()).tint(this);
                setAccessibleHelp(getText() + "\n" + line.verdict().cause());
            }
        }
    }
}
