package org.glyphscope.ui.view;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** A tab under the picture. */
public class DetailTab extends Tab {
    private final String id;
    private final String title;

    public DetailTab(String id, String title, @Nullable Node content) {
        super(title, content);
        this.id = id;
        this.title = title;
    }

    /** A tab whose content is in the scene only while it is selected, so that nothing is computed for it otherwise. */
    public static DetailTab lazy(String id, String title, Node content) {
        DetailTab tab = new DetailTab(id, title, null);
        tab.selectedProperty().subscribe(selected -> tab.setContent(selected ? content : null));
        return tab;
    }

    /** What {@code --tab} takes. Users' scripts hold it, so it never changes. It is not the CSS id. */
    public String id() {
        return id;
    }

    /** Every id that selects this tab. A tab with several parts has one for each. */
    public List<String> ids() {
        return List.of(id());
    }

    /** Shows the part that has one of the {@link #ids()}. */
    public void showPart(String partId) {}

    /** Selects this tab, if its view is on show. */
    public final void bringForward() {
        if (getTabPane() != null) {
            getTabPane().getSelectionModel().select(this);
        }
    }

    /** Puts a count after the title, unless it is 0. */
    public void setCount(int count) {
        setText(count == 0 ? title : title + " (" + Words.grouped(count) + ")");
    }
}
