package org.glyphscope.ui.view;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * A row of controls that fits any width without cutting one. Short of room, the last controls shrink first. If their
 * least widths are still too much, the row goes on in another line.
 */
class FittingRow extends Pane {
    private static final double GAP = 6;

    private record Cell(Node node, double x, double width) {
        double height() {
            return Math.ceil(node.prefHeight(width));
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    /** The least width of a single line. */
    @Override
    protected double computeMinWidth(double height) {
        return withGaps(controls().stream().map(FittingRow::least).toList());
    }

    @Override
    protected double computePrefWidth(double height) {
        return withGaps(controls().stream().map(FittingRow::wanted).toList());
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return withGaps(lines(width < 0 ? computePrefWidth(-1) : width).stream()
                .map(FittingRow::heightOf)
                .toList());
    }

    @Override
    protected void layoutChildren() {
        double top = (getHeight() - computePrefHeight(getWidth())) / 2;
        for (List<Cell> line : lines(getWidth())) {
            double height = heightOf(line);
            for (Cell cell : line) {
                cell.node.resizeRelocate(
                        cell.x, snapPositionY(top + (height - cell.height()) / 2), cell.width, cell.height());
            }
            top += height + GAP;
        }
    }

    private List<List<Cell>> lines(double room) {
        List<List<Cell>> lines = new ArrayList<>();
        double spare = Math.max(0, room - computeMinWidth(-1));
        double x = 0;
        for (Node control : controls()) {
            double lacking = wanted(control) - least(control);
            // A control with two forms has no use for a width between them.
            double extra = control instanceof Shrinkable && spare < lacking ? 0 : Math.min(spare, lacking);
            double width = Math.min(room, least(control) + extra);
            spare -= extra;
            if (lines.isEmpty() || x + width > room) {
                lines.add(new ArrayList<>());
                x = 0;
            }
            lines.getLast().add(new Cell(control, x, width));
            x += width + GAP;
        }
        return lines;
    }

    private List<Node> controls() {
        return this.<Node>getManagedChildren().stream().filter(Node::isVisible).toList();
    }

    private static double least(Node control) {
        return Math.ceil(control.minWidth(-1));
    }

    private static double wanted(Node control) {
        return Math.max(least(control), Math.ceil(control.prefWidth(-1)));
    }

    private static double heightOf(List<Cell> line) {
        return line.stream().mapToDouble(Cell::height).max().orElse(0);
    }

    private static double withGaps(List<Double> lengths) {
        return lengths.stream().mapToDouble(Double::doubleValue).sum() + GAP * Math.max(0, lengths.size() - 1);
    }
}
