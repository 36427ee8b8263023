package org.glyphscope.ui.glyph;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.inspect.glyph.GlyphField;
import org.glyphscope.inspect.glyph.GlyphNumbers;
import org.glyphscope.inspect.glyph.Notation;
import org.glyphscope.inspect.glyph.PagePlace;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;

/** The top of every view's side panel: which glyph is selected, its metrics, and its place in the atlas. */
public final class SelectionPanel {
    /** Enough to tell the texels of an 8,192-texel page apart. */
    private static final int UV_DECIMALS = 4;

    private final Label character = Controls.styled(new Label(), "strong");
    private final Label identity = Controls.muted("");
    private final Label name = Controls.note("");
    private final NumberGrid grid =
            new NumberGrid(Stream.of(GlyphField.values()).map(GlyphField::names).toList(), true);

    private final Hyperlink otherNames = Controls.styled(new Hyperlink(), "names");
    private final Label page = Controls.muted("page");
    private final Label rectangle = new Label();
    private final Label uv = new Label();

    private SelectionPanel() {}

    public static Node of(Workspace workspace) {
        SelectionPanel panel = new SelectionPanel();
        panel.character.setId("selected");
        panel.character.setMnemonicParsing(false);
        panel.identity.setId("selected-where");
        panel.name.setId("selected-name");
        panel.name.setWrapText(false);
        VBox heading = new VBox(Controls.row(panel.character, Controls.spacer(), panel.identity), panel.name);
        panel.grid.addToHeading(panel.namesSwitch(workspace));
        VBox place = Controls.styled(
                new VBox(
                        placeRow(
                                panel.page,
                                panel.rectangle,
                                "selected-rectangle",
                                "The glyph's page, and its rectangle there in texels"),
                        placeRow(
                                Controls.muted("UV"),
                                panel.uv,
                                "selected-uv",
                                "The rectangle's corners, divided by the size of the page")),
                "page-place");
        panel.page.setId("selected-page");
        workspace.watch(heading, workspace.selectionProperty(), GlyphNumbers::of, panel::show);

        return new Section(workspace, "Selection").add(heading).add(panel.grid).add(place);
    }

    private Node namesSwitch(Workspace workspace) {
        otherNames.setId(FontSettings.WIN32_NAMES.name());
        otherNames.setMinWidth(Region.USE_PREF_SIZE);
        otherNames.setVisible(false);
        otherNames.managedProperty().bind(otherNames.visibleProperty());
        otherNames.setOnAction(_ -> {
            otherNames.setVisited(false);
            boolean wasOn = workspace.settings().get(FontSettings.WIN32_NAMES);
            workspace.setWords(FontSettings.WIN32_NAMES, wasOn ? List.of() : List.of("true"));
        });
        return Controls.explained(otherNames, "Switch between the file's own metrics and GetGlyphOutline's");
    }

    private static Node placeRow(Label title, Label value, String id, String help) {
        title.setMinWidth(Region.USE_PREF_SIZE);
        title.setLabelFor(value);
        value.setId(id);
        value.getStyleClass().add("value");
        return Controls.explained(Controls.row(title, Controls.spacer(), value), help);
    }

    private void show(GlyphNumbers numbers) {
        Notation.Style other =
                numbers.notation().style() == numbers.ownStyle() ? Notation.Style.WIN32 : numbers.ownStyle();
        otherNames.setText("Show " + other.title() + " names");
        otherNames.setVisible(numbers.ownStyle() != Notation.Style.WIN32);
        page.setText(numbers.place().map(place -> "page " + place.page()).orElse("page"));
        rectangle.setText(numbers.place().map(PagePlace::rectangle).orElse("not in the atlas"));
        uv.setText(numbers.place()
                .map(place -> place.uv(UV_DECIMALS))
                .filter(text -> !text.isEmpty())
                .orElse("–"));
        character.setText(numbers.id().label());
        identity.setText(numbers.identity());
        name.setText(numbers.name());
        grid.show(numbers, numbers.glyphRows());
    }
}
