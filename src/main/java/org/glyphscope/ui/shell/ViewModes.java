package org.glyphscope.ui.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.glyphscope.ui.diff.ComparingView;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.PictureMode;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.jspecify.annotations.Nullable;

/** One view's pictures: the usual one, those that can take its place, and where the user left each. */
final class ViewModes {
    /** Where the user left a picture's lower panel and side panel. */
    static final class Place {
        @Nullable
        DetailTab tab;

        double scrolled;
    }

    private final Workspace workspace;
    private final ViewName name;
    private final View alone;
    private final PictureMode usual;
    private final ObjectProperty<PictureMode> chosen;
    private final ToolStrip strip = new ToolStrip();
    private final List<Node> chooser;
    private final Map<PictureMode, View> made = new HashMap<>();
    private final Map<PictureMode, Place> places = new HashMap<>();
    private @Nullable View comparing;

    ViewModes(Workspace workspace, ViewName name, View alone, Runnable onChoose) {
        this.workspace = workspace;
        this.name = name;
        this.alone = alone;
        usual = name == ViewName.ATLAS
                ? new PictureMode("pages", "Pages", () -> alone)
                : new PictureMode("drawing", "Drawing", () -> alone);
        chosen = new SimpleObjectProperty<>(usual);
        chooser = others().isEmpty() ? List.of() : List.of(makeChooser());
        strip.getChildren().setAll(chooser);
        strip.setMinWidth(0); // It then goes on in a second line.
        chosen.subscribe((_, _) -> onChoose.run());
    }

    /** The view that draws the chosen picture. */
    View view() {
        return showsUsual()
                ? usualView()
                : made.computeIfAbsent(chosen.get(), mode -> mode.maker().get());
    }

    View usualView() {
        if (!workspace.comparing().isOn().getValue()) {
            return alone;
        }
        if (comparing == null) {
            comparing = ComparingView.around(workspace, name, alone);
        }
        return comparing;
    }

    List<PictureMode> others() {
        return alone.otherPictures();
    }

    boolean showsUsual() {
        return chosen.get().equals(usual);
    }

    void choose(PictureMode mode) {
        chosen.set(mode);
    }

    void chooseUsual() {
        chosen.set(usual);
    }

    Place place() {
        return places.computeIfAbsent(chosen.get(), _ -> new Place());
    }

    /** The choice of picture, if there is one, and then the chosen picture's tools. */
    ToolStrip tools() {
        // The chooser stays in place, so that it keeps the focus as the arrow keys move through it.
        strip.getChildren().retainAll(chooser);
        strip.getChildren().add(view().tools());
        return strip;
    }

    /**
     * Another picture comes before its own modes, since it must be chosen first. With the usual one the choice of
     * picture comes last, so that a shortened id means one of that picture's modes where it can.
     */
    ToolSwitches switches() {
        List<ToolStrip> strips = showsUsual() ? List.of(view().tools(), strip) : List.of(strip, view().tools());
        return new ToolSwitches(
                strips.stream().flatMap(each -> each.switches().stream()).toList());
    }

    private Node makeChooser() {
        Node modes = strip.modeButtons(
                Stream.concat(Stream.of(usual), others().stream()).toList(), chosen);
        modes.setId("picture-mode");
        return Controls.named(modes, "Picture", "What the picture shows");
    }
}
