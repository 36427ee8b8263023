package org.glyphscope.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Makes the menus' underlined letters work as they do in other programs, where JavaFX's own handling falls short. */
final class MenuKeys {
    private MenuKeys() {}

    static void accept(Stage stage, MenuBar bar) {
        stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.getCode().isLetterKey() || event.isShortcutDown()) {
                return;
            }
            if (event.isAltDown()) {
                // The bar never hears the letter, so it would take Alt's release for Alt alone, and close the menu.
                Event.fireEvent(stage.getScene(), pressOf(KeyCode.UNDEFINED));
                return;
            }
            innermostOpen(bar.getMenus())
                    .flatMap(menu -> itemWith(event.getCode(), menu))
                    .ifPresent(item -> {
                        event.consume();
                        choose(item, bar);
                    });
        });
    }

    private static Optional<Menu> innermostOpen(List<? extends MenuItem> items) {
        for (MenuItem item : items) {
            if (item instanceof Menu menu && menu.isShowing()) {
                return innermostOpen(menu.getItems()).or(() -> Optional.of(menu));
            }
        }
        return Optional.empty();
    }

    private static Optional<MenuItem> itemWith(KeyCode letter, Menu menu) {
        return menu.getItems().stream()
                .filter(item -> item.isMnemonicParsing() && !item.isDisable() && item.getText() != null)
                .filter(item -> item.getText().toUpperCase(Locale.ROOT).contains("_" + letter.getChar()))
                .findFirst();
    }

    private static void choose(MenuItem item, MenuBar bar) {
        if (item instanceof Menu submenu) {
            // A submenu that is not highlighted does not open.
            Node row = submenu.getStyleableNode();
            row.requestFocus();
            Event.fireEvent(row, pressOf(KeyCode.RIGHT));
        } else {
            bar.getMenus().forEach(Menu::hide);
            item.fire();
        }
    }

    private static KeyEvent pressOf(KeyCode key) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false);
    }
}
