package org.glyphscope.ui.grid;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.grid.GlyphCatalog;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Comparing;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.unicode.UnicodeBlock;
import org.glyphscope.words.Words;

/** The left pane: a search, a block filter, the grid and its count. */
public final class GlyphBrowser extends VBox {
    private final TextField search = new TextField();
    private final GlyphGrid grid;

    public GlyphBrowser(Workspace workspace) {
        getStyleClass().add("glyph-browser");
        grid = new GlyphGrid(workspace);
        search.setId("search");
        search.setPromptText("Search glyphs");
        search.setOnAction(_ -> grid.requestFocus());
        Controls.named(
                search,
                "Search glyphs",
                "By character (A), code point (U+41), glyph index (#36) or words of a name (arrow).");

        ObjectProperty<Optional<UnicodeBlock.Usage>> block = new SimpleObjectProperty<>(Optional.empty());
        ComboBox<Optional<UnicodeBlock.Usage>> blocks =
                Controls.chooser(List.of(block.get()), GlyphBrowser::title, block, block::set);
        blocks.setId("block");
        blocks.setAccessibleText("Unicode block");
        blocks.setMaxWidth(Double.MAX_VALUE);
        blocks.setPrefWidth(0);
        workspace.watch(blocks, SourceStages.COVERAGE, covered -> {
            block.set(block.get().filter(covered::contains));
            blocks.getItems()
                    .setAll(Stream.concat(
                                    Stream.of(Optional.<UnicodeBlock.Usage>empty()),
                                    covered.stream().map(Optional::of))
                            .toList());
            blocks.setValue(block.get());
        });

        Comparing comparing = workspace.comparing();
        CheckBox onlyChanged = Controls.shownWhen(new CheckBox("Only what changed"), comparing.isOn());
        onlyChanged.setId("only-changed");

        // A search is kept when its file is read again, but says nothing of another file.
        workspace.subjectProperty().addListener((_, before, now) -> {
            if (before != null && now != null && !before.path().equals(now.path())) {
                search.clear();
                block.set(Optional.empty());
            }
        });

        Label count = Controls.styled(Controls.muted(""), "count");
        count.setId("glyph-count");
        ObservableValue<GlyphCatalog.Query> query = Bindings.createObjectBinding(
                () -> new GlyphCatalog.Query(
                        search.getText(),
                        block.get().map(UnicodeBlock.Usage::block).orElse(null),
                        comparing
                                .atlases()
                                .getValue()
                                .filter(_ -> onlyChanged.isSelected())
                                .orElse(null)),
                search.textProperty(),
                block,
                onlyChanged.selectedProperty(),
                comparing.atlases());
        workspace.watch(grid, query, GlyphCatalog::search, matches -> {
            grid.show(matches);
            count.setText(
                    matches.isEverything()
                            ? Words.count(matches.catalog().glyphCount(), "glyph")
                            : Words.grouped(matches.positions().length) + " of "
                                    + Words.count(matches.catalog().glyphCount(), "glyph"));
        });

        HBox.setHgrow(grid, Priority.ALWAYS);
        HBox cells = new HBox(grid, grid.scrollBar());
        VBox.setVgrow(cells, Priority.ALWAYS);
        getChildren().addAll(Controls.styled(new VBox(search, blocks, onlyChanged), "filters"), cells, count);
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    public void focusGrid() {
        grid.requestFocus();
    }

    /** Moves the selection for an arrow key that a picture had no use for. */
    public void stepByArrow(KeyEvent event) {
        if (event.getTarget() instanceof PixelView) {
            grid.navigate(event);
        }
    }

    private static String title(Optional<UnicodeBlock.Usage> choice) {
        return choice.map(covered -> covered.block().name() + " (" + Words.grouped(covered.present()) + ")")
                .orElse("All blocks");
    }
}
