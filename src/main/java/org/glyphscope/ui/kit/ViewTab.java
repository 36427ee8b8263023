package org.glyphscope.ui.kit;

import java.util.function.Supplier;
import javafx.scene.control.Tab;
import org.jspecify.annotations.Nullable;

/** The tab of a {@link TabView}, which is made when it is first wanted. */
public final class ViewTab extends Tab {
    private final Supplier<TabView> maker;
    private @Nullable TabView view;

    public ViewTab(String title, Supplier<TabView> maker) {
        super(title);
        this.maker = maker;
    }

    public TabView view() {
        if (view == null) {
            view = maker.get();
            setContent(view.details());
        }
        return view;
    }
}
