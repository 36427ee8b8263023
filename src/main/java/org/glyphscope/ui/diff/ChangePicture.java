package org.glyphscope.ui.diff;

import javafx.scene.Node;
import org.glyphscope.ui.picture.Camera;

/** A picture of the old source against the new, which stands in for a view's own while the two are compared. */
interface ChangePicture {
    Node node();

    Camera camera();

    /** The numbers on show, as text for the clipboard. */
    String values();
}
