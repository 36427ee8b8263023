package org.glyphscope.ui.kit;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;

/**
 * A button that drops down a searchable list, in which any number of items are ticked. The list stays open, and each
 * tick acts at once. The arrow keys move through it, Enter ticks, and Escape closes it.
 */
public final class TickList extends MenuButton {
    /** @param detail shown at the row's right; may be empty */
    public record Item(String id, String title, String detail) {}

    private static final double ROW_HEIGHT = 26;

    private final ObservableList<Item> items = FXCollections.observableArrayList();
    private final ObservableValue<List<String>> ticked;
    private final Consumer<String> toggle;
    private Consumer<VBox> onFirstShow = _ -> {};
    private @Nullable Popup popup;
    private @Nullable ListView<Item> list;

    /** {@code ticked} holds ids, and {@code toggle} is given the id of each item that the user ticks or clears. */
    public TickList(ObservableValue<List<String>> ticked, Consumer<String> toggle) {
        this.ticked = ticked;
        this.toggle = toggle;
        getStyleClass().add("tick-list");
        setMnemonicParsing(false);
        // The button has no room for a long list, so its tooltip has all of it. The row's label explains the setting.
        textProperty().subscribe(this::setAccessibleHelp);
    }

    /** Replaces the items. The same ones with new details keep their places in an open list. */
    public void setItems(List<Item> all) {
        String highlighted = list == null || list.getSelectionModel().isEmpty()
                ? ""
                : list.getSelectionModel().getSelectedItem().id;
        items.setAll(all);
        if (list != null) {
            all.stream().filter(item -> item.id.equals(highlighted)).forEach(list.getSelectionModel()::select);
        }
    }

    /** {@code action} is given the drop-down when it is made, to load the items or add controls under them. */
    public void setOnFirstShow(Consumer<VBox> action) {
        onFirstShow = action;
    }

    @Override
    public void show() {
        if (popup == null) {
            popup = dropDown();
        }
        if (popup.isShowing()) {
            popup.hide();
        } else {
            Point2D corner = localToScreen(getWidth(), getHeight() + 4);
            popup.show(this, corner.getX(), corner.getY());
        }
    }

    private Popup dropDown() {
        FilteredList<Item> matching = new FilteredList<>(items);
        ListView<Item> list = new ListView<>(matching);
        this.list = list;
        list.setId("ticks");
        list.setAccessibleText(getAccessibleText());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setFocusTraversable(false);
        VBox.setVgrow(list, Priority.ALWAYS);
        TextField search = new TextField();
        search.setId("ticks-search");
        search.setPromptText("Type to search; Enter ticks");
        search.setAccessibleText("Search " + getAccessibleText());
        list.setCellFactory(_ -> new ItemCell(search));
        list.setPlaceholder(Controls.muted("Nothing matches."));
        search.textProperty().subscribe(query -> {
            String wanted = query.strip().toLowerCase(Locale.ROOT);
            matching.setPredicate(item -> item.title.toLowerCase(Locale.ROOT).contains(wanted));
            list.getSelectionModel().select(wanted.isEmpty() ? -1 : 0);
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> key(event, search, list));

        VBox content = Controls.styled(new VBox(search, list), "drop-down", "ticks");
        Popup made = new Popup();
        made.getContent().add(content);
        made.setAutoHide(true);
        made.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        made.setOnShown(_ -> {
            search.clear();
            search.requestFocus();
        });
        // A field keeps the key that would cancel its edit, so the popup would never hear of it.
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                made.hide();
                event.consume();
            }
        });
        onFirstShow.accept(content);
        return made;
    }

    private void key(KeyEvent event, TextField search, ListView<Item> list) {
        Item chosen = list.getSelectionModel().getSelectedItem();
        if (event.getCode() == KeyCode.DOWN) {
            list.getSelectionModel().selectNext();
        } else if (event.getCode() == KeyCode.UP) {
            list.getSelectionModel().selectPrevious();
        } else if (event.getCode() == KeyCode.ENTER && chosen != null) {
            toggle.accept(chosen.id);
            search.selectAll(); // The next name replaces this one.
        } else {
            return;
        }
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 5));
        event.consume();
    }

    private final class ItemCell extends ListCell<Item> {
        private final CheckBox box = new CheckBox();
        private final Label detail = Controls.muted("");
        private final HBox row = Controls.row(box, Controls.spacer(), detail);

        ItemCell(Node search) {
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            detail.setMinWidth(USE_PREF_SIZE);
            row.setMouseTransparent(true);
            setPrefWidth(0);
            setOnMouseClicked(_ -> {
                if (!isEmpty()) {
                    toggle.accept(getItem().id);
                    search.requestFocus();
                }
            });
            ticked.subscribe(_ -> tick());
        }

        @Override
        protected void updateItem(@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : row);
            if (item != null) {
                box.setText(item.title);
                detail.setText(item.detail);
                setAccessibleText(item.title + " " + item.detail);
            }
            tick();
        }

        private void tick() {
            box.setSelected(getItem() != null && ticked.getValue().contains(getItem().id));
        }
    }
}
