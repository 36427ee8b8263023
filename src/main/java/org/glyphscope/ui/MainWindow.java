package org.glyphscope.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.Source;
import org.glyphscope.pack.Extent;
import org.glyphscope.stage.Inspector;
import org.glyphscope.ui.diff.DiffBar;
import org.glyphscope.ui.findings.Findings;
import org.glyphscope.ui.game.GameModel;
import org.glyphscope.ui.game.GameView;
import org.glyphscope.ui.grid.GlyphBrowser;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Segmented;
import org.glyphscope.ui.model.Dialogs;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Preferences;
import org.glyphscope.ui.model.Theme;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.Surface;
import org.glyphscope.ui.shell.FontPicker;
import org.glyphscope.ui.shell.SampleEditor;
import org.glyphscope.ui.shell.SizeControl;
import org.glyphscope.ui.shell.StatusBar;
import org.glyphscope.ui.shell.ViewHost;
import org.glyphscope.ui.start.StartStrip;
import org.glyphscope.ui.view.View;
import org.kordamp.ikonli.feather.Feather;

/** Assembles the window around one {@link Workspace}. */
public final class MainWindow {
    static final Extent MIN_SIZE = new Extent(960, 640);
    /** The menu, tool and status bars together. */
    static final int BARS_HEIGHT = 98;
    /** The lower panel's height at which the table of strings shows several rows. */
    private static final int STRINGS_HEIGHT = 260;

    private static final int TAB_TITLES_HEIGHT = 33;

    /** The least width at which the tool bar has room for every button's label. */
    private static final int ROOM_FOR_LABELS = 1000;

    private final Stage stage;
    private final Preferences preferences;
    private final Workspace workspace;
    private final Document document;
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>();
    private final ViewHost views;
    private final GlyphBrowser browser;
    private final FontPicker fontPicker;
    private final SampleEditor sample;
    private final LatePanes late = new LatePanes();
    private final Panes panes;
    private final Scene scene;
    private final Menus menus;
    private final VBox top;
    private final Regions regions;

    /** Fills the stage, and leaves showing it to the caller. */
    public MainWindow(
            Stage stage,
            Inspector inspector,
            Dialogs dialogs,
            Preferences preferences,
            Source source,
            InitialView initialView) {
        this.stage = stage;
        this.preferences = preferences;
        workspace = new Workspace(inspector, dialogs, source.settings());
        workspace.viewProperty().set(initialView.viewFor(source.settings()));
        Optional.ofNullable(initialView.selection()).ifPresent(workspace.selectionProperty()::set);
        document = new Document(workspace, preferences, source);
        Fonts.register();

        BorderPane root = new BorderPane();
        Extent size = new Extent(
                Math.max(MIN_SIZE.width(), preferences.window().width()),
                Math.max(MIN_SIZE.height(), preferences.window().height()));
        scene = new Scene(root, size.width(), size.height());
        Stream.of("glyphscope.css", "side-panel.css", "numbers.css", "views.css")
                .forEach(sheet -> scene.getStylesheets().add(resource(sheet)));
        followTheme();

        Findings findings = new Findings(workspace);
        GameModel game = new GameModel(workspace);
        views = new ViewHost(workspace, findings, () -> new GameView(game, document, findings.model()));
        Optional.ofNullable(initialView.evidence()).ifPresent(workspace::reveal);
        Optional.ofNullable(initialView.finding()).ifPresent(findings.model()::select);
        Optional.ofNullable(initialView.tab()).ifPresent(views::showTab);
        // A mode may be another picture, which has other modes and opens with a tab of its own.
        initialView.show().forEach(mode -> views.switches().turnOn(mode));
        Optional.ofNullable(initialView.tab()).ifPresent(views::showTab);
        initialView.hide().forEach(views.switches()::turnOff);

        browser = new GlyphBrowser(workspace);
        fontPicker = new FontPicker(workspace, document);
        sample = new SampleEditor(workspace);
        VBox.setVgrow(views.tabs(), Priority.ALWAYS);
        Region sampleRow = sample.labelled();
        VBox dock = new VBox(sampleRow, views.tabs());
        dock.minHeightProperty().bind(sampleRow.heightProperty().add(TAB_TITLES_HEIGHT));
        views.tabs().setMinHeight(0);
        panes = new Panes(
                late.place(browser), views.center(), late.place(dock), late.place(views.side()), size, preferences);
        workspace.viewProperty().map(ViewName::showsSample).subscribe(panes::arrange);
        views.whenTabShows("strings", () -> panes.raiseDock(STRINGS_HEIGHT));
        menus = new Menus(this, document, preferences, findings.model(), game);
        MenuBar bar = menus.bar();
        MenuKeys.accept(stage, bar);
        top = new VBox(bar, toolBar(), new DiffBar(workspace));
        regions = new Regions(List.of(top, browser, views.picture(), sample, views.tabs(), views.side()));
        root.setTop(top);
        root.setCenter(panes);
        root.setBottom(new StatusBar(workspace, findings.status()));

        views.center().addEventHandler(KeyEvent.KEY_PRESSED, browser::stepByArrow);
        WindowInput.acceptDrops(root, workspace, document);
        WindowInput.acceptPicturesInFields(scene, workspace);
        WindowInput.acceptZoomKeys(scene, views);
        WindowInput.claimUndoKeys(scene, workspace.editor());
        setUpStage();
        stage.setOnShown(_ -> browser.focusGrid());
    }

    public Workspace workspace() {
        return workspace;
    }

    /** A picture of the whole window or of the current view. */
    public Pixels picture(boolean viewOnly, int magnification) {
        return Surface.snapshot(pictured(viewOnly), magnification);
    }

    /** The whole window or the current view, without a notice that only says that something worked. */
    Node pictured(boolean viewOnly) {
        Notice notice = workspace.noticeProperty().get();
        if (notice != null && notice.kind() == Notice.Kind.DONE) {
            workspace.noticeProperty().set(null);
        }
        return viewOnly ? view().picture() : scene.getRoot();
    }

    static Image icon(int side) {
        return new Image(resource("icon.png"), side, side, true, true, true);
    }

    /** Adds the start strip, unless the window was opened on a file. */
    void offerStart() {
        if (StartStrip.suits(workspace.settings())) {
            top.getChildren().add(new StartStrip(workspace, document, menus.recentItems()));
        }
    }

    /** Leaves the panes around the picture out of the first frame. */
    void showPictureFirst() {
        late.holdBack(stage, browser::focusGrid);
    }

    Regions regions() {
        return regions;
    }

    Scene scene() {
        return scene;
    }

    public View view() {
        return views.view();
    }

    ViewHost views() {
        return views;
    }

    ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    void chooseInstalledFont() {
        fontPicker.fire();
    }

    void findGlyph() {
        leaveGameFor(ViewName.GLYPH);
        browser.focusSearch();
    }

    void editSample() {
        leaveGameFor(ViewName.BATCH);
        sample.requestFocus();
    }

    void toggleDock() {
        panes.toggleDock();
    }

    /** Closes the window, after asking about unsaved work. */
    void close() {
        document.afterSaving(stage::hide);
    }

    /** Keeps a remembered or default size within a smaller screen. */
    void fitScreen() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(MIN_SIZE.width(), screen.getWidth()));
        stage.setMinHeight(Math.min(MIN_SIZE.height(), screen.getHeight()));
        stage.setMaximized(scene.getWidth() >= screen.getWidth() || scene.getHeight() >= screen.getHeight());
    }

    /** Lays out and paints the scene, which may start more work, and returns whether none is running. */
    boolean layOutAndCheckIdle() {
        Surface.bringUpToDate(scene);
        return !workspace.background().busy().get();
    }

    /** The panes come back into the scene only when they are laid out, and cannot take the focus before. */
    private void leaveGameFor(ViewName view) {
        if (!workspace.viewProperty().get().showsSample()) {
            workspace.viewProperty().set(view);
            Surface.bringUpToDate(scene);
        }
    }

    private Node toolBar() {
        Button open = Controls.explained(
                Controls.button("Open", Feather.FOLDER, document::open),
                "Open a font, an atlas, a project or a screenshot");
        Button compare = Controls.explained(
                Controls.button("Compare", Feather.GIT_PULL_REQUEST, workspace.comparing()::choose),
                "Compare with an earlier font, atlas or project");
        compare.setId("compare-with-file");
        compare.contentDisplayProperty()
                .bind(scene.widthProperty()
                        .map(width -> width.doubleValue() < ROOM_FOR_LABELS
                                ? ContentDisplay.GRAPHIC_ONLY
                                : ContentDisplay.LEFT));
        Segmented<ViewName> switcher =
                new Segmented<>(List.of(ViewName.values()), ViewName::title, workspace.viewProperty());
        switcher.setId("views");
        HBox left = Controls.row(open, fontPicker, new SizeControl(workspace));
        HBox right = Controls.row(Controls.spacer(), compare, menus.exportButton());
        // Equal shares of the free width put the switcher in the middle, until the left needs more.
        left.setMinWidth(440);
        for (HBox side : List.of(left, right)) {
            side.setPrefWidth(440);
            HBox.setHgrow(side, Priority.ALWAYS);
        }
        return Controls.styled(new HBox(left, switcher, right), "main-tools");
    }

    private void followTheme() {
        theme.set(preferences.theme());
        theme.subscribe(chosen -> {
            preferences.setTheme(chosen);
            chosen.applyTo(scene);
        });
        Subscription system = Platform.getPreferences()
                .colorSchemeProperty()
                .subscribe((_, _) -> theme.get().applyTo(scene));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> system.unsubscribe());
    }

    private void setUpStage() {
        stage.setScene(scene);
        stage.titleProperty().bind(document.title());
        Image icon = icon(128);
        icon.progressProperty()
                .subscribe(progress -> stage.getIcons().setAll(progress.doubleValue() < 1 ? List.of() : List.of(icon)));
        stage.setOnCloseRequest(event -> {
            event.consume();
            close();
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            preferences.setWindow(new Extent((int) scene.getWidth(), (int) scene.getHeight()));
            panes.remember();
            workspace.close();
        });
    }

    private static String resource(String name) {
        return Objects.requireNonNull(MainWindow.class.getResource("/" + name), name)
                .toExternalForm();
    }
}
