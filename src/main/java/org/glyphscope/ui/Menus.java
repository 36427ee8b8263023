package org.glyphscope.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.Modifier;
import org.apache.commons.io.FilenameUtils;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.engine.Engine;
import org.glyphscope.inspect.Source;
import org.glyphscope.report.manual.Manual;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.ui.atlas.AtlasSaving;
import org.glyphscope.ui.findings.FindingsModel;
import org.glyphscope.ui.game.GameModel;
import org.glyphscope.ui.glyph.bytes.BufferCopy;
import org.glyphscope.ui.model.Comparing;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Preferences;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Theme;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.strings.StringsTab;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every action, in a menu and with its key. */
final class Menus {
    private static final Modifier MOD = KeyCombination.SHORTCUT_DOWN;
    private static final Modifier SHIFT = KeyCombination.SHIFT_DOWN;
    /** The most letters of a recent file's folder that are shown. */
    private static final int LONGEST_FOLDER = 48;

    private final MainWindow window;
    private final Workspace workspace;
    private final Document document;
    private final Preferences preferences;
    private final PictureExport pictures;
    private final FindingsModel findings;
    private final GameModel game;

    Menus(MainWindow window, Document document, Preferences preferences, FindingsModel findings, GameModel game) {
        this.game = game;
        this.findings = findings;
        this.window = window;
        this.workspace = window.workspace();
        this.document = document;
        this.preferences = preferences;
        this.pictures = new PictureExport(window, workspace);
    }

    MenuBar bar() {
        MenuBar bar = new MenuBar(file(), edit(), view(), check(), help());
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    /** The File menu's exports again, for the tool bar. */
    MenuButton exportButton() {
        MenuButton button = new MenuButton("Export", new FontIcon(Feather.SHARE));
        button.setId("export");
        button.getItems().setAll(exports());
        return button;
    }

    private Menu file() {
        Menu recent = new Menu("Open _Recent");
        MenuItem close = item("C_lose Project", document::closeProject, KeyCode.W, MOD);
        close.disableProperty().bind(document.isUntitled());
        Menu menu = menu(
                "_File",
                item("_New Project", document::newProject, KeyCode.N, MOD),
                item("_Open…", document::open, KeyCode.O, MOD),
                item("Open Installed _Font…", window::chooseInstalledFont, KeyCode.O, MOD, SHIFT),
                item("Open Scr_eenshot…", () -> Screenshots.choose(workspace), KeyCode.G, MOD),
                item("Open S_trings…", () -> StringsTab.chooseFile(workspace), KeyCode.T, MOD, SHIFT),
                item("Open P_icture as Font…", document::openPictureAsFont),
                recent,
                new SeparatorMenuItem(),
                item("_Save Project", document::save, KeyCode.S, MOD),
                item("Save Project _As…", document::saveAs, KeyCode.S, MOD, SHIFT),
                close,
                new SeparatorMenuItem(),
                menu("E_xport", exports().toArray(MenuItem[]::new)),
                new SeparatorMenuItem(),
                item("_Quit", window::close, KeyCode.Q, MOD));
        menu.setOnShowing(_ -> {
            recent.getItems().setAll(recentItems());
            recent.setDisable(recent.getItems().isEmpty());
        });
        return menu;
    }

    /** An item for each recent file, the latest first. */
    List<MenuItem> recentItems() {
        return preferences.recent().stream().map(this::recentItem).toList();
    }

    private MenuItem recentItem(String file) {
        String folder = FilenameUtils.getFullPathNoEndSeparator(file);
        String place =
                folder.length() > LONGEST_FOLDER ? "…" + folder.substring(folder.length() - LONGEST_FOLDER) : folder;
        MenuItem item = item(FilenameUtils.getName(file) + "  —  " + place, () -> document.open(file));
        item.setMnemonicParsing(false);
        return item;
    }

    private List<MenuItem> exports() {
        List<Integer> factors =
                IntStream.rangeClosed(1, PictureExport.MOST_MAGNIFIED).boxed().toList();
        return List.of(
                item("Export _View as PNG…", () -> pictures.save(true), KeyCode.E, MOD),
                item("Export _Window as PNG…", () -> pictures.save(false), KeyCode.E, MOD, SHIFT),
                item("_Copy Picture of View", () -> pictures.copy(true), KeyCode.P, MOD),
                item("Copy Picture of Window", () -> pictures.copy(false), KeyCode.P, MOD, SHIFT),
                choices(
                        "_Picture Scale",
                        factors,
                        factor -> factor + "x",
                        pictures.magnificationProperty().asObject()),
                new SeparatorMenuItem(),
                item("Export A_tlas…", () -> AtlasSaving.saveAtlas(workspace), KeyCode.B, MOD),
                item("Export Strin_g Texture…", () -> AtlasSaving.saveStringTexture(workspace)));
    }

    private Menu edit() {
        MenuItem undo = item("_Undo", workspace.editor()::undo, KeyCode.Z, MOD);
        MenuItem redo = item("_Redo", workspace.editor()::redo, KeyCode.Z, MOD, SHIFT);
        undo.disableProperty().bind(workspace.editor().nothingToUndo());
        redo.disableProperty().bind(workspace.editor().nothingToRedo());
        return menu(
                "_Edit",
                undo,
                redo,
                new SeparatorMenuItem(),
                item(
                        "Copy _Values",
                        () -> workspace.exports().copy(window.view().values(), "the view's values"),
                        KeyCode.C,
                        MOD),
                item(
                        "Copy as _Command",
                        () -> workspace
                                .exports()
                                .copy(
                                        new ViewCommand(workspace, window.views(), findings).commandLine(),
                                        "a command that makes this view"),
                        KeyCode.C,
                        MOD,
                        SHIFT),
                item("Copy Buffer as _Hex", () -> BufferCopy.HEX.copy(workspace)),
                item("Copy Buffer as C _Array", () -> BufferCopy.C_ARRAY.copy(workspace)),
                new SeparatorMenuItem(),
                item("_Find Glyph", window::findGlyph, KeyCode.F, MOD),
                item("Edit _Sample Text", window::editSample, KeyCode.T, MOD),
                item("_Paste Game Screenshot", () -> Screenshots.paste(workspace), KeyCode.V, MOD),
                new SeparatorMenuItem(),
                item("Reset Settin_gs", () -> workspace.change(null, Source::onlyFile)),
                item("Stop _Working", workspace::cancel, KeyCode.PERIOD, MOD));
    }

    private Menu view() {
        Menu menu = menu("_View");
        MenuItem fold = item("Fold the Lower _Panel", window::toggleDock, KeyCode.J, MOD);
        fold.disableProperty().bind(workspace.viewProperty().map(view -> !view.showsSample()));
        for (ViewName view : ViewName.values()) {
            KeyCode digit = KeyCode.valueOf("DIGIT" + (view.ordinal() + 1));
            menu.getItems()
                    .add(item(
                            view == ViewName.GAME ? "Ga_me" : "_" + view.title(),
                            () -> workspace.viewProperty().set(view),
                            digit,
                            MOD));
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        item("Zoom _In", () -> window.view().camera().step(1), KeyCode.EQUALS, MOD),
                        item("Zoom _Out", () -> window.view().camera().step(-1), KeyCode.MINUS, MOD),
                        item("Zoom to _Fit", () -> window.view().camera().fit(), KeyCode.DIGIT0, MOD),
                        new SeparatorMenuItem(),
                        item("_Next Pane", () -> window.regions().step(1), KeyCode.F6),
                        item("Pre_vious Pane", () -> window.regions().step(-1), KeyCode.F6, SHIFT),
                        fold,
                        choices("_Theme", List.of(Theme.values()), Theme::title, window.themeProperty()));
        return menu;
    }

    private Menu check() {
        MenuItem fix = item("_Fix the Selected Finding", findings::fixSelected, KeyCode.F8, MOD);
        MenuItem save = item("_Save Fixed Atlas As…", findings::saveFixed, KeyCode.B, MOD, SHIFT);
        MenuItem ignore = item("_Ignore Its Rule", findings::ignoreSelected);
        MenuItem revert = item("Re_vert the Fixes", findings::revertFixes);
        MenuItem attach = item("_Attach Source Font…", findings::attachFont, KeyCode.K, MOD);
        fix.disableProperty().bind(findings.nothingToFix());
        ignore.disableProperty().bind(findings.selected().map(Optional::isEmpty));
        revert.disableProperty().bind(findings.nothingFixed());
        save.disableProperty().bind(findings.nothingFixed());
        attach.disableProperty().bind(workspace.isFontOpen());
        return menu(
                "_Check",
                item("_Next Finding", () -> findings.step(1), KeyCode.F8),
                item("_Previous Finding", () -> findings.step(-1), KeyCode.F8, SHIFT),
                new SeparatorMenuItem(),
                fix,
                ignore,
                revert,
                save,
                new SeparatorMenuItem(),
                attach,
                choices(
                        "_Target Engine",
                        Stream.concat(
                                        Stream.of(Optional.<Engine>empty()),
                                        Stream.of(Engine.values()).map(Optional::of))
                                .toList(),
                        engine -> engine.map(Engine::title).orElse("None"),
                        workspace.valueOf(CheckSettings.TARGET),
                        engine -> workspace.set(CheckSettings.TARGET, engine)),
                item("Export _Report…", findings::saveReport, KeyCode.R, MOD),
                new SeparatorMenuItem(),
                game(),
                compare());
    }

    private Menu compare() {
        Comparing comparing = workspace.comparing();
        MenuItem stop = item("_Stop Comparing", comparing::stop, KeyCode.D, MOD, SHIFT);
        MenuItem next = item("_Next Changed Glyph", () -> comparing.step(1), KeyCode.F7);
        MenuItem previous = item("_Previous Changed Glyph", () -> comparing.step(-1), KeyCode.F7, SHIFT);
        MenuItem report = item("Export the _Changes…", comparing::saveReport, KeyCode.R, MOD, SHIFT);
        stop.disableProperty().bind(comparing.isOn().map(on -> !on));
        next.disableProperty().bind(comparing.noGlyphDiffers());
        previous.disableProperty().bind(comparing.noGlyphDiffers());
        report.disableProperty().bind(comparing.diff().map(Optional::isEmpty));
        return menu(
                "C_ompare",
                item("Compare _With…", comparing::choose, KeyCode.D, MOD),
                stop,
                new SeparatorMenuItem(),
                next,
                previous,
                new SeparatorMenuItem(),
                report);
    }

    private Menu game() {
        MenuItem fix = item("_Fix the Cause", game::fix, KeyCode.F9);
        MenuItem batch = item("Open the Line in _Batch", game::openInBatch, KeyCode.F9, SHIFT);
        MenuItem again = item("_Read Again", game::readAgain);
        MenuItem close = item("_Close Screenshot", () -> Screenshots.close(workspace));
        ObservableValue<Boolean> none =
                workspace.valueOf(CompareSettings.GAME_SCREENSHOT).map(Optional::isEmpty);
        fix.disableProperty().bind(game.nothingToFix());
        batch.disableProperty().bind(game.noLine());
        again.disableProperty().bind(game.nothingToForget());
        close.disableProperty().bind(none);
        return menu("_Game Screenshot", fix, batch, again, new SeparatorMenuItem(), close);
    }

    private Menu help() {
        return menu(
                "_Help",
                item("_Troubleshooting Guide", () -> openManual(Manual.Topic.TROUBLESHOOTING)),
                item("_Manual", () -> openManual(Manual.Topic.OVERVIEW)),
                item("Show Me an _Example", document::openExample),
                new SeparatorMenuItem(),
                item("_Keys and About", () -> HelpSheet.show(window.scene().getWindow()), KeyCode.F1));
    }

    /** The notice names the page, since nothing tells whether a browser did open it. */
    private void openManual(Manual.Topic topic) {
        workspace.run(inspection -> Manual.write(topic, inspection.job()), page -> {
            workspace.dialogs().showInBrowser(page);
            workspace
                    .noticeProperty()
                    .set(Notice.offer(
                            "The manual opens in your browser. If it does not, open " + page + ".",
                            List.of(new Notice.Action(
                                    "Copy the Path", () -> workspace.exports().copy(page.toString(), "the path")))));
        });
    }

    private static <T> Menu choices(String title, List<T> values, Function<T, String> naming, Property<T> chosen) {
        return choices(title, values, naming, chosen, chosen::setValue);
    }

    private static <T> Menu choices(
            String title, List<T> values, Function<T, String> naming, ObservableValue<T> chosen, Consumer<T> onChoose) {
        Menu menu = menu(title);
        ToggleGroup group = new ToggleGroup();
        for (T value : values) {
            RadioMenuItem item = new RadioMenuItem(naming.apply(value));
            item.setToggleGroup(group);
            item.setOnAction(_ -> onChoose.accept(value));
            chosen.subscribe(current -> item.setSelected(value.equals(current)));
            menu.getItems().add(item);
        }
        return menu;
    }

    private static Menu menu(String title, MenuItem... items) {
        return new Menu(title, null, items);
    }

    private static MenuItem item(String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setOnAction(_ -> action.run());
        return item;
    }

    private static MenuItem item(String title, Runnable action, KeyCode key, Modifier... modifiers) {
        MenuItem item = item(title, action);
        item.setAccelerator(new KeyCodeCombination(key, modifiers));
        return item;
    }
}
