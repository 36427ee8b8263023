package org.glyphscope.ui.glyph;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.glyphscope.inspect.glyph.GlyphField;
import org.glyphscope.inspect.glyph.GlyphNumbers;
import org.glyphscope.ui.glyph.correction.GlyphCorrections;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;

/** The top of every view's side panel: which glyph is selected, its numbers beside the other rasterizer's, and its corrections. */
public final class SelectionPanel {
    private final Label character = Controls.styled(new Label(), "strong");
    private final Label whereabouts = Controls.muted("");
    private final Label name = Controls.note("");
    private final NumberGrid grid =
            new NumberGrid(Stream.of(GlyphField.values()).map(GlyphField::names).toList(), true);

    private SelectionPanel() {}

    public static Node of(Workspace workspace) {
        SelectionPanel panel = new SelectionPanel();
        panel.character.setId("selected");
        panel.character.setMnemonicParsing(false);
        panel.whereabouts.setId("selected-where");
        panel.name.setId("selected-name");
        panel.name.setWrapText(false);
        VBox heading = new VBox(Controls.row(panel.character, Controls.spacer(), panel.whereabouts), panel.name);
        workspace.watch(heading, workspace.selectionProperty(), GlyphNumbers::of, panel::show);
        ObservableValue<Boolean> showsMetrics =
                workspace.viewProperty().map(view -> view == ViewName.GLYPH || view == ViewName.BATCH);
        return new Section(workspace, "Selection")
                .add(heading)
                .add(panel.grid)
                .add(Controls.shownWhen(new GlyphCorrections(workspace), showsMetrics));
    }

    private void show(GlyphNumbers numbers) {
        character.setText(numbers.id().label());
        whereabouts.setText(numbers.whereabouts());
        name.setText(numbers.name());
        grid.show(numbers, numbers.glyphRows());
    }
}
