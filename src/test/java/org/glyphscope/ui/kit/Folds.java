package org.glyphscope.ui.kit;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.testfx.util.WaitForAsyncUtils;

/** Finds the way to a control that a folded section keeps out of the scene. */
public final class Folds {
    private Folds() {}

    /** The header of the folded section that holds the control with an id such as "#blend". */
    public static Optional<Node> headerHiding(Scene scene, String query) {
        if (!query.startsWith("#")) {
            return Optional.empty();
        }
        return WaitForAsyncUtils.waitForAsyncFx(
                10_000,
                () -> scene.getRoot().lookupAll(".section").stream()
                        .filter(node -> node instanceof Section section
                                && section.rows().getScene() == null
                                && section.rows().lookup(query) != null
                                && isShown(section))
                        .map(section -> section.lookup(".header"))
                        .findFirst());
    }

    public static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }
}
