package org.glyphscope.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.robot.Robot;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.glyphscope.system.OperatingSystem;
import org.glyphscope.ui.model.Dialogs;
import org.glyphscope.ui.picture.Surface;

/**
 * Does one random thing at a time to a window, on the FX thread. It finds its targets by walking the scene and the open
 * pop-ups, so it needs to know nothing of the design.
 */
final class RandomUser {
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.TAB,
            KeyCode.ENTER,
            KeyCode.SPACE,
            KeyCode.ESCAPE,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.F7,
            KeyCode.F8,
            KeyCode.F8,
            KeyCode.F9);

    /** Views, undo, zoom, the lower panel, search and fixing. */
    private static final List<KeyCode> SHORTCUTS = List.of(
            KeyCode.DIGIT1,
            KeyCode.DIGIT2,
            KeyCode.DIGIT2,
            KeyCode.DIGIT3,
            KeyCode.DIGIT3,
            KeyCode.DIGIT4,
            KeyCode.Z,
            KeyCode.Z,
            KeyCode.EQUALS,
            KeyCode.MINUS,
            KeyCode.DIGIT0,
            KeyCode.J,
            KeyCode.F,
            KeyCode.F8);

    private static final List<String> WORDS = List.of(
            "0", "1", "2", "1.5", "12", "24", "-3", "120x60", "W", "arrow", "U+41", "#5", "fi AV", "é", "日本", " ", "");

    /** The last two are the keys for opening a screenshot and for comparing. */
    private static final List<KeyCode> OPENING = List.of(KeyCode.O, KeyCode.O, KeyCode.O, KeyCode.G, KeyCode.D);

    /** These end the window, leave it for another program, take many seconds by design, or open JavaFX's own colour dialog. */
    private static final Pattern AVOIDED = Pattern.compile("(?i).*(quit|help|guide|manual|run-stress|custom color).*");

    /** In layout pixels. The pointer keeps below the menu bar, where a stray click could lead to Quit. */
    private static final double MENU_BAR = 30;

    private final Scene scene;
    private final ScriptedDialogs dialogs;
    private final List<Path> sources;
    private final Path screenshot;
    private final Random random;
    private final Robot robot = new Robot();

    /** {@code sources} are fonts and atlases. */
    RandomUser(Scene scene, ScriptedDialogs dialogs, List<Path> sources, Path screenshot, long seed) {
        this.scene = scene;
        this.dialogs = dialogs;
        this.sources = sources;
        this.screenshot = screenshot;
        random = new Random(seed);
    }

    /** Does something, and says what. */
    String act() {
        int roll = random.nextInt(100);
        if (roll < 38) {
            return click(any(targets(RandomUser::takesClicks)));
        } else if (roll < 48) {
            return click(any(targets(Surface.class::isInstance)));
        } else if (roll < 55) {
            return drag(any(targets(node -> node instanceof Surface || isGrip(node))));
        } else if (roll < 62) {
            return wheel(any(targets(node -> node instanceof Surface || node instanceof Control)));
        } else if (roll < 79) {
            return press(any(KEYS), random.nextInt(6) == 0, false);
        } else if (roll < 88) {
            return press(any(SHORTCUTS), random.nextInt(10) == 0, true);
        } else if (roll < 95) {
            return type(any(targets(TextInputControl.class::isInstance)), any(WORDS));
        } else if (roll < 98) {
            return chooseFromMenu();
        }
        return open(any(OPENING));
    }

    /** Closes the lists and the dialogs that are open. */
    void closeOtherWindows() {
        List.copyOf(Window.getWindows()).stream().filter(this::isOwned).forEach(Window::hide);
    }

    private static boolean takesClicks(Node node) {
        return node instanceof ButtonBase
                || node instanceof ComboBoxBase
                || node instanceof TextInputControl
                || (node instanceof Cell<?> cell && !cell.isEmpty() && !(cell instanceof TableCell))
                || node.getStyleClass().contains("tab")
                || node.getStyleClass().contains("check-menu-item");
    }

    private static boolean isGrip(Node node) {
        return node.getStyleClass().contains("thumb") || node.getStyleClass().contains("split-pane-divider");
    }

    private String click(Node node) {
        robot.mouseMove(pointIn(node));
        robot.mouseClick(MouseButton.PRIMARY);
        return "click " + node;
    }

    private String drag(Node node) {
        Point2D from = pointIn(node);
        Point2D by = new Point2D(random.nextInt(-60, 60), random.nextInt(-60, 60));
        robot.mouseMove(from);
        robot.mousePress(MouseButton.PRIMARY);
        robot.mouseMove(inWindow(from.add(by.multiply(0.5)), scene.getWindow()));
        robot.mouseMove(inWindow(from.add(by), scene.getWindow()));
        robot.mouseRelease(MouseButton.PRIMARY);
        return "drag " + node;
    }

    /** The headless screen's robot has no wheel. */
    private String wheel(Node node) {
        Point2D screen = pointIn(node);
        Point2D at = node.localToScene(node.screenToLocal(screen));
        double travel = random.nextBoolean() ? 40 : -40;
        for (int notch = random.nextInt(4); notch >= 0; notch--) {
            node.fireEvent(new ScrollEvent(
                    ScrollEvent.SCROLL,
                    at.getX(),
                    at.getY(),
                    screen.getX(),
                    screen.getY(),
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    0,
                    travel,
                    0,
                    travel,
                    ScrollEvent.HorizontalTextScrollUnits.NONE,
                    0,
                    ScrollEvent.VerticalTextScrollUnits.NONE,
                    0,
                    0,
                    null));
        }
        return "wheel " + node;
    }

    private String press(KeyCode key, boolean shift, boolean shortcut) {
        boolean meta = shortcut && OperatingSystem.CURRENT == OperatingSystem.MACOS;
        String done = (shortcut ? "Mod+" : "") + (shift ? "Shift+" : "") + key + " in " + scene.getFocusOwner();
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            send(new KeyEvent(type, "", "", key, shift, shortcut && !meta, false, meta));
        }
        return done;
    }

    private String type(Node node, String text) {
        if (node instanceof TextInputControl field) {
            field.requestFocus();
            if (random.nextInt(4) > 0) {
                field.selectAll();
            }
            text.chars()
                    .forEach(each -> send(new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            Character.toString(each),
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false)));
            if (random.nextBoolean()) {
                press(KeyCode.ENTER, false, false);
            }
        }
        return "type '" + text + "' in " + node;
    }

    private void send(KeyEvent event) {
        Event.fireEvent(Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot()), event);
    }

    /** Any dialog that the item opens is cancelled. */
    private String chooseFromMenu() {
        MenuItem item = any(((MenuBar) scene.lookup(".menu-bar"))
                .getMenus().stream().flatMap(RandomUser::itemsOf).toList());
        item.fire();
        return "menu " + item.getText();
    }

    private static Stream<MenuItem> itemsOf(MenuItem item) {
        if (item.isDisable()
                || item.getText() == null
                || AVOIDED.matcher(item.getText().replace("_", "")).matches()) {
            return Stream.empty();
        }
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(RandomUser::itemsOf) : Stream.of(item);
    }

    private String open(KeyCode key) {
        Path file = key == KeyCode.G ? screenshot : any(sources);
        closeOtherWindows();
        dialogs.willChoose(file);
        dialogs.willAnswer(Dialogs.Answer.DISCARD);
        press(key, false, true);
        // A file that was not asked for must not be the answer to a later dialog for saving.
        var _ = dialogs.chooseToOpen("");
        return "Mod+" + key + " " + file.getFileName();
    }

    /** What is on show and enabled. An open pop-up takes the next click, as a rule. */
    private List<Node> targets(Predicate<Node> wanted) {
        List<Node> inPopUps = Window.getWindows().stream()
                .filter(this::isOwned)
                .flatMap(window -> shownIn(window.getScene().getRoot()))
                .filter(wanted)
                .toList();
        List<Node> found =
                inPopUps.isEmpty() ? shownIn(scene.getRoot()).filter(wanted).toList() : inPopUps;
        return found.isEmpty() ? List.of(scene.getRoot()) : found;
    }

    private boolean isOwned(Window other) {
        Window owner =
                switch (other) {
                    case PopupWindow popUp -> popUp.getOwnerWindow();
                    case Stage dialog -> dialog.getOwner();
                    default -> null;
                };
        return owner != null && (owner.equals(scene.getWindow()) || isOwned(owner));
    }

    private static Stream<Node> shownIn(Node node) {
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        boolean inSight = bounds.intersects(
                0, 0, node.getScene().getWidth(), node.getScene().getHeight());
        String name = node.getId() + (node instanceof Labeled label ? label.getText() : "");
        if (!node.isVisible()
                || node.isDisabled()
                || node instanceof MenuBar
                || AVOIDED.matcher(name).matches()) {
            return Stream.empty();
        }
        Stream<Node> children = node instanceof Parent parent
                ? List.copyOf(parent.getChildrenUnmodifiable()).stream().flatMap(RandomUser::shownIn)
                : Stream.empty();
        return Stream.concat(inSight && bounds.getWidth() > 0 ? Stream.of(node) : Stream.empty(), children);
    }

    /** On the screen, and towards the node's middle. */
    private Point2D pointIn(Node node) {
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        Point2D point = new Point2D(
                bounds.getMinX() + bounds.getWidth() * random.nextDouble(0.15, 0.85),
                bounds.getMinY() + bounds.getHeight() * random.nextDouble(0.15, 0.85));
        return inWindow(point, scene.getWindow());
    }

    /** The headless screen's robot fails where there is no window. */
    private static Point2D inWindow(Point2D point, Window window) {
        return new Point2D(
                Math.clamp(point.getX(), window.getX() + 1, window.getX() + window.getWidth() - 2),
                Math.clamp(point.getY(), window.getY() + MENU_BAR, window.getY() + window.getHeight() - 2));
    }

    /** It takes one number whatever the list's length, so that a seed gives the same kinds of action on any machine. */
    private <T> T any(List<T> choices) {
        return choices.get((int) (random.nextDouble() * choices.size()));
    }
}
