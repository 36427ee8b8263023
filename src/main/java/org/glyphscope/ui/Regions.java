package org.glyphscope.ui;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import org.glyphscope.ui.kit.Controls;

/** The window's main parts, which F6 moves the focus between. */
record Regions(List<Node> inOrder) {
    /** Focuses the first control of the next part on show, or with -1 of the one before, going round at the ends. */
    void step(int direction) {
        int from = IntStream.range(0, inOrder.size())
                .filter(i -> Controls.holdsFocus(inOrder.get(i)))
                .findFirst()
                .orElse(0);
        for (int steps = 1; steps <= inOrder.size(); steps++) {
            Node region = inOrder.get(Math.floorMod(from + direction * steps, inOrder.size()));
            if (region.getScene() != null && region.isVisible() && enter(region)) {
                return;
            }
        }
    }

    private static boolean enter(Node region) {
        if (region.isFocusTraversable()) {
            region.requestFocus();
        } else {
            region.requestFocusTraversal(TraversalDirection.NEXT);
        }
        return Controls.holdsFocus(region);
    }
}
