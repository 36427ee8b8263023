package org.glyphscope.ui;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.glyphscope.work.BadInputException;

/** Works a view's tool strip by name, so that the command line can picture whatever a click could. */
final class ToolSwitches {
    private final Map<String, Runnable> switches = new LinkedHashMap<>();

    ToolSwitches(Node tools) {
        collect(tools);
    }

    /** Turns on the first switch whose text starts so, in any letter case. */
    void turnOn(String start) {
        switches.entrySet().stream()
                .filter(each -> each.getKey().regionMatches(true, 0, start, 0, start.length()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("This view has nothing called '" + start + "' to show: it has "
                        + String.join("; ", switches.keySet()) + "."))
                .getValue()
                .run();
    }

    private void collect(Node node) {
        switch (node) {
            case ToggleButton toggle -> switches.put(toggle.getText(), () -> toggle.setSelected(true));
            case MenuButton menu -> {
                for (MenuItem item : menu.getItems()) {
                    if (item instanceof CheckMenuItem check) {
                        switches.put(check.getText(), () -> check.setSelected(true));
                    }
                }
            }
            case Pane pane -> pane.getChildren().forEach(this::collect);
            default -> {}
        }
    }
}
