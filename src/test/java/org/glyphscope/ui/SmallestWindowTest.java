package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.glyphscope.inspect.example.Example;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.view.ToolStrip.Switch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Walks every view, picture, mode and tab at 960 x 640, with every section unfolded. */
class SmallestWindowTest extends WindowTest {
    @TempDir
    Path folder;

    /** Each fault, and where it was first seen. */
    private final Map<String, String> faults = new LinkedHashMap<>();

    @Override
    protected Extent size() {
        return MainWindow.MIN_SIZE;
    }

    @Test
    void aFontFits() {
        interact(window::offerStart);
        walk();
        use(Settings.DEFAULTS.withWords(FontSettings.RASTER, List.of("mtsdf")));
        showView(ViewName.ATLAS);
        walkModes("a distance field");
        assertNoFaults();
    }

    @Test
    void anOpenedAtlasFitsWithAFindingAndANotice() {
        use(Settings.DEFAULTS.with(FontSettings.SOURCE, example().get(FontSettings.SOURCE)));
        click("#findings-summary");
        interact(() -> window.workspace()
                .noticeProperty()
                .set(Notice.offer("Choose a font.", List.of(new Notice.Action("dialogue-large.fnt", () -> {})))));
        walk();
        assertNoFaults();
    }

    @Test
    void aComparisonFits() {
        Optional<Path> old = example().get(FontSettings.SOURCE);
        use(Settings.DEFAULTS.with(CompareSettings.COMPARE_WITH, old));
        walk();
        assertNoFaults();
    }

    @Test
    void aScreenshotFits() {
        use(example());
        walk();
        click("#game-fix");
        inspect("the fixed screenshot");
        assertNoFaults();
    }

    @Test
    void theStripAboveThePictureFitsTheNarrowestPicture() {
        use(Settings.DEFAULTS.with(CompareSettings.COMPARE_WITH, example().get(FontSettings.SOURCE)));
        interact(() -> ((Region) window.views().side().getParent()).setMinWidth(380));
        for (ViewName view : List.of(ViewName.GLYPH, ViewName.ATLAS, ViewName.BATCH)) {
            showView(view);
            if (view != ViewName.ATLAS) {
                interact(() -> window.views().switches().turnOn("alone"));
            }
            settle();
            Pane strip = node(".view-bar");

            assertThat(strip.getWidth()).isLessThan(430);
            assertThat(Toolkit.onFxThread(() -> LayoutFaults.in(strip)))
                    .as("%s", view)
                    .isEmpty();
        }
    }

    @Test
    void aCutLabelAndAnOverlapAreNoticed() {
        Label cut = new Label("Figure");
        cut.setMaxWidth(20);
        Button over = new Button("Zoom");
        Pane planted = new Pane(cut, over);
        interact(() -> ((Pane) window.views().picture()).getChildren().setAll(planted));
        settle();

        assertThat(Toolkit.onFxThread(() -> LayoutFaults.in(planted)))
                .containsExactly("Label \"Figure\" is cut", "Label \"Figure\" overlaps Button \"Zoom\"");
    }

    private void walk() {
        for (ViewName view : ViewName.values()) {
            showView(view);
            walkModes(view.title());
        }
    }

    /** The usual picture with its tabs and modes, and then each other picture with its own. */
    private void walkModes(String where) {
        List<String> usual = modes();
        walkTabs(where);
        for (String mode : usual) {
            Object before = window.view();
            interact(() -> window.views().switches().turnOn(mode));
            if (before.equals(window.view())) {
                inspect(where + ", " + mode);
            } else {
                walkTabs(where + ", " + mode);
            }
        }
    }

    /** Of the mip levels, which all have the same controls, only the first. */
    private List<String> modes() {
        return window.views().switches().all().stream()
                .filter(each -> each.turnOff() == null)
                .map(Switch::id)
                .filter(id -> !id.matches("mip [1-9]"))
                .toList();
    }

    private void walkTabs(String where) {
        TabPane tabs = (TabPane) window.views().tabs();
        for (Tab tab : List.copyOf(tabs.getTabs())) {
            interact(() -> tabs.getSelectionModel().select(tab));
            inspect(where + ", " + tab.getText());
        }
    }

    private void inspect(String where) {
        settle();
        while (Toolkit.onFxThread(this::unfoldSections)) {
            settle();
        }
        Toolkit.onFxThread(() -> LayoutFaults.in(window.scene().getRoot()))
                .forEach(fault -> faults.putIfAbsent(fault, where));
    }

    /** Returns whether any was folded. */
    private boolean unfoldSections() {
        List<Node> folded = window.views().side().lookupAll(".header").stream()
                .filter(header -> header.lookup(".ikonli-font-icon") instanceof FontIcon arrow
                        && arrow.getIconCode() == Feather.CHEVRON_RIGHT)
                .toList();
        folded.forEach(header -> ((Button) header).fire());
        return !folded.isEmpty();
    }

    private Settings example() {
        return Example.write(inspector.inspect(Settings.DEFAULTS, Job.unwatched()), folder)
                .settings();
    }

    private void use(Settings settings) {
        interact(() -> window.workspace().change(null, _ -> settings));
        settle();
    }

    private void assertNoFaults() {
        assertThat(faults.entrySet().stream().map(fault -> "\n" + fault.getValue() + ": " + fault.getKey()))
                .isEmpty();
        assertNoError();
    }
}
