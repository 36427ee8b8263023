package org.glyphscope.ui.view;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.Texel;

/** One of the window's views. It is made when first shown, and its nodes are in the scene only while it is shown. */
public interface View {
    /** The strip above the picture. The window adds the zoom controls at its right. */
    ToolStrip tools();

    /** The picture with its annotations: what "export view" saves. */
    Node picture();

    /** What the zoom controls and keys move. */
    Camera camera();

    /** {@link #camera()}, for a view that has more than one. */
    default ObservableValue<Camera> cameraOnShow() {
        return new SimpleObjectProperty<>(camera());
    }

    /** Called before its nodes are put in the window. */
    default void prepareToShow() {}

    /** Whether the picture can be zoomed. The window hides the zoom controls for one that cannot. */
    default boolean zooms() {
        return true;
    }

    /** Whether there is a picture yet. The window hides the strip above it until there is. */
    default ObservableValue<Boolean> hasPicture() {
        return new SimpleBooleanProperty(true);
    }

    /** The settings under which a new window would show what this view shows. */
    default Settings settingsOnShow(Settings settings) {
        return settings;
    }

    /** The pixel whose history is on show. */
    default Optional<Texel> examinedPixel() {
        return Optional.empty();
    }

    /** The side panel, under the selection. A node of the style class "pinned" stays at its foot and does not scroll. */
    List<Node> sections();

    /** The view's own tabs under the picture. */
    List<DetailTab> tabs();

    /** The pictures that can take the place of this one. It is the same list each time. */
    default List<PictureMode> otherPictures() {
        return List.of();
    }

    /** The numbers on show, as text for the clipboard. */
    String values();
}
