package org.glyphscope.ui.view;

import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** One control in two forms. It shows the wide one if it is given the room, and the narrow one if not. */
final class Shrinkable extends Pane {
    private final Region wide;
    private final Region narrow;

    Shrinkable(Region wide, Region narrow) {
        super(wide, narrow);
        this.wide = wide;
        this.narrow = narrow;
        narrow.setVisible(false);
    }

    @Override
    protected double computeMinWidth(double height) {
        return Math.min(narrow.prefWidth(-1), wide.prefWidth(-1));
    }

    @Override
    protected double computePrefWidth(double height) {
        return wide.prefWidth(-1);
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(wide.prefHeight(-1), narrow.prefHeight(-1));
    }

    @Override
    protected void layoutChildren() {
        boolean roomy = getWidth() >= wide.prefWidth(-1);
        wide.setVisible(roomy);
        narrow.setVisible(!roomy);
        Stream.of(wide, narrow)
                .forEach(form -> layoutInArea(
                        form, 0, 0, getWidth(), getHeight(), 0, null, false, false, HPos.LEFT, VPos.CENTER));
    }
}
