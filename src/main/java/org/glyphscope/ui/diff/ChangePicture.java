package org.glyphscope.ui.diff;

import org.glyphscope.ui.picture.Camera;
import javafx.scene.Node;

/** A picture of the old source against the new, which stands in for a view's own while the two are compared. */
interface ChangePicture {
    Node node();

    Camera camera();

    /** The numbers on show, as text for the clipboard. */
    String values();
}
