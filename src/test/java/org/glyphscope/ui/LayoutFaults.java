package org.glyphscope.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.text.Text;
import org.glyphscope.ui.kit.NumberField;

/** Finds the labels that are cut, and the controls that overlap or stick out of their pane, in a laid-out scene. */
final class LayoutFaults {
    /** Joined controls share their border, and sizes are rounded. In layout pixels. */
    private static final double SLACK = 1.5;

    private LayoutFaults() {}

    /** A sentence for each fault. */
    static List<String> in(Parent root) {
        List<Control> controls = shown(root)
                .filter(Control.class::isInstance)
                .map(Control.class::cast)
                .toList();
        List<String> faults = new ArrayList<>();
        for (Control control : controls) {
            if (isCut(control)) {
                faults.add(name(control) + " is cut");
            }
            if (sticksOut(control)) {
                faults.add(name(control) + " sticks out of its pane");
            }
        }
        List<Bounds> boxes = controls.stream().map(LayoutFaults::seenPart).toList();
        for (int i = 0; i < controls.size(); i++) {
            for (int j = i + 1; j < controls.size(); j++) {
                Bounds shared = intersection(boxes.get(i), boxes.get(j));
                if (Math.min(shared.getWidth(), shared.getHeight()) > SLACK
                        && !belongTogether(controls.get(i), controls.get(j))) {
                    faults.add(name(controls.get(i)) + " overlaps " + name(controls.get(j)));
                }
            }
        }
        return faults;
    }

    /** A control holds its own parts, and a number's unit lies in its field. */
    private static boolean belongTogether(Control first, Control second) {
        return ancestors(second)
                .anyMatch(above ->
                        above.equals(first) || (above instanceof NumberField && above.equals(first.getParent())));
    }

    /** Parents come before their children. */
    private static Stream<Node> shown(Node node) {
        if (!node.isVisible() || node.getOpacity() == 0) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(LayoutFaults::shown));
    }

    /** A table's cell, or a sentence whose tooltip has all of it, may end in an ellipsis. */
    private static boolean isCut(Control control) {
        if (control instanceof TextField field && field.getLength() == 0 && field.getPromptText() != null) {
            Text prompt = new Text(field.getPromptText());
            prompt.setFont(field.getFont());
            double room = field.getWidth() - field.snappedLeftInset() - field.snappedRightInset();
            return prompt.getLayoutBounds().getWidth() > room + SLACK;
        }
        if (!(control instanceof Labeled label)
                || label instanceof TableCell
                || label.getText() == null
                || label.getContentDisplay() == ContentDisplay.GRAPHIC_ONLY
                || Objects.toString(label.getAccessibleHelp(), "").contains(label.getText())) {
            return false;
        }
        String whole = label.getText().replace("_", "");
        return label.getChildrenUnmodifiable().stream()
                .anyMatch(child -> child instanceof Text drawn
                        && drawn.getStyleClass().contains("text")
                        && !drawn.getText().replace("_", "").equals(whole));
    }

    /** What scrolls may be out of sight: anything in a table or a list, and above or below in a scroll pane. */
    private static boolean sticksOut(Control control) {
        if (control instanceof SplitPane || ancestors(control).anyMatch(above -> above instanceof TableView)) {
            return false;
        }
        Bounds whole = inScene(control);
        Bounds seen = seenPart(control);
        boolean scrolls = control instanceof TabPane
                || ancestors(control).anyMatch(above -> above instanceof ScrollPane || above instanceof ListView);
        return whole.getWidth() - seen.getWidth() > SLACK || (!scrolls && whole.getHeight() - seen.getHeight() > SLACK);
    }

    private static Bounds seenPart(Node node) {
        Bounds window = new BoundingBox(
                0, 0, node.getScene().getWidth(), node.getScene().getHeight());
        return ancestors(node)
                .filter(above -> above.getClip() != null)
                .map(above -> above.localToScene(above.getClip().getBoundsInParent()))
                .reduce(intersection(inScene(node), window), LayoutFaults::intersection);
    }

    private static Bounds intersection(Bounds a, Bounds b) {
        double left = Math.max(a.getMinX(), b.getMinX());
        double top = Math.max(a.getMinY(), b.getMinY());
        return new BoundingBox(
                left,
                top,
                Math.max(0, Math.min(a.getMaxX(), b.getMaxX()) - left),
                Math.max(0, Math.min(a.getMaxY(), b.getMaxY()) - top));
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static Stream<Node> ancestors(Node node) {
        return Stream.<Node>iterate(node.getParent(), Objects::nonNull, Node::getParent);
    }

    private static String name(Control control) {
        String text =
                switch (control) {
                    case Labeled label -> label.getText();
                    case TextField field -> field.getPromptText();
                    default -> control.getAccessibleText();
                };
        String id = Stream.concat(Stream.of(control), ancestors(control))
                .map(Node::getId)
                .filter(Objects::nonNull)
                .findFirst()
                .map(found -> " (#" + found + ")")
                .orElse("");
        return control.getTypeSelector() + " \"" + Objects.toString(text, "") + "\"" + id;
    }
}
