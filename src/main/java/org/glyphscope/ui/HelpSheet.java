package org.glyphscope.ui;

import java.util.List;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import org.glyphscope.ui.kit.Controls;

/** What the menus cannot show: the pointer's gestures and the keys without a menu item. */
final class HelpSheet {
    private static final List<List<String>> GESTURES = List.of(
            List.of("Drop a file", "Open a font, an atlas, a project or a screenshot of your game"),
            List.of("Drag, or Shift+arrows", "Pan the picture"),
            List.of("Drag in a screenshot", "Search there; the other buttons pan"),
            List.of("Enter in a screenshot", "Search the part that is in view"),
            List.of(
                    "Drag in the glyph's figure",
                    "Correct its offset, its advance, the line, or a neighbour's kerning"),
            List.of("Ctrl or Cmd+arrows in the figure", "Move the ink; with Shift, the advance or the line's bottom"),
            List.of("Tab, F6", "Go to the next control, or the next pane; with Shift, back"),
            List.of("Wheel", "Zoom at the pointer"),
            List.of("Click, or Enter", "Pick a texel, a pixel or a glyph"),
            List.of("Arrows", "Move the picked pixel, or else the selected glyph"),
            List.of("Escape", "Drop the picked pixel"),
            List.of("Enter, Delete on a finding", "Press its button; ignore its rule"),
            List.of("Right, Escape on a finding", "Go to its card; close the card"),
            List.of("Up and Down in a number", "Step it; with Shift, by ten"),
            List.of("Drag a number's unit", "Change it smoothly"),
            List.of("Search for A, U+41, #36, arrow", "Find a glyph by character, code point, index or name"));

    private static final int ICON_SIDE = 40;

    private HelpSheet() {}

    static void show(Window owner) {
        GridPane table = new GridPane(24, 8);
        for (List<String> gesture : GESTURES) {
            table.addRow(table.getRowCount(), new Label(gesture.getFirst()), Controls.muted(gesture.getLast()));
        }
        Alert sheet = new Alert(Alert.AlertType.NONE, "", ButtonType.CLOSE);
        sheet.initOwner(owner);
        sheet.setTitle("Keys and About");
        sheet.setHeaderText("Glyphscope " + Desktop.version());
        // The icon loads in the background, and the dialog must be measured with room for it.
        ImageView icon = new ImageView(MainWindow.icon(2 * ICON_SIDE));
        icon.setFitWidth(ICON_SIDE);
        icon.setFitHeight(ICON_SIDE);
        sheet.setGraphic(icon);
        sheet.getDialogPane().setContent(table);
        sheet.show();
    }
}
