package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.glyphscope.ui.kit.Segmented;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.util.NodeQueryUtils;

/** Every name that release 1.0.0 lists and copies, in the order of its controls. Labels play no part. */
class ViewIdsTest extends WindowTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GLYPH | Findings,Engines,Strings,Bytes,Verticals,Font,Coverage
            ATLAS | Findings,Engines,Strings,Layouts,Missing
            BATCH | Findings,Engines,Strings,Pixels,Draw calls,Run
            """)
    void eachTabIsSelectedAndCopiedByItsId(ViewName view, String names) {
        showView(view);
        TabPane tabs = (TabPane) window.views().tabs();
        interact(() -> tabs.getTabs().forEach(tab -> tab.setText("Reworded")));
        List<String> all = List.of(names.split(","));

        for (String name : all.reversed()) {
            interact(() -> window.views().showTab(name));

            assertThat(tabs.getSelectionModel().getSelectedIndex()).as(name).isEqualTo(all.indexOf(name));
            assertThat(window.views().chosenTab().orElse("findings")).isEqualTo(name.toLowerCase(Locale.ROOT));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GLYPH | findings | figure,rasters,fringes,waterfall,dimensions,outline,unhinted outline,points,\
            neighbours in the sample,values,hhea lines,typo lines,win lines,x-height and cap height
            ATLAS | findings | rgba,rgb,r,g,b,a,rectangles,glyphs added late,padding and gutters,free space,\
            mip 0,mip 1,mip 2,mip 3,mip 4,mip 5
            BATCH | findings | side by side,wipe,gl,line boxes,character cells,shaping differences,wireframe,\
            draw call colours,overdraw
            BATCH | stress   | frames a second,recording time
            """)
    void eachModeAndLayerIsSwitchedOnAndCopiedByItsId(ViewName view, String tab, String ids) {
        showView(view);
        interact(() -> window.views().showTab(tab));
        List<String> all = List.of(ids.split(","));
        List<BooleanSupplier> controls = controlsIn(window.view().tools()).toList();
        List<Boolean> defaults =
                controls.stream().map(BooleanSupplier::getAsBoolean).toList();

        for (String id : all.reversed()) {
            interact(() -> window.views().switches().turnOn(id));

            assertThat(controls.get(all.indexOf(id)).getAsBoolean()).as(id).isTrue();
            assertThat(window.views().switches().turnedOn().contains(id))
                    .as(id)
                    .isNotEqualTo(defaults.get(all.indexOf(id)));
        }
        settle();
        assertNoError();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"GLYPH | dimensions,outline,values", "ATLAS | rectangles,glyphs added late"})
    void eachDefaultLayerIsSwitchedOffAndCopiedByItsId(ViewName view, String ids) {
        showView(view);

        interact(() -> List.of(ids.split(",")).forEach(window.views().switches()::turnOff));

        assertThat(window.views().switches().turnedOff()).containsExactly(ids.split(","));
    }

    /** Whether each button, menu item and list entry is on. */
    private static Stream<BooleanSupplier> controlsIn(Node node) {
        return switch (node) {
            case ToggleButton button -> Stream.of(button::isSelected);
            case MenuButton menu ->
                menu.getItems().stream()
                        .map(item ->
                                ((CheckBox) ((CustomMenuItem) item).getContent().lookup(".check-box"))::isSelected);
            case ComboBox<?> list -> list.getItems().stream().map(item -> () -> item.equals(list.getValue()));
            // Buttons and their drop-down list are one control.
            case Pane pane
            when !pane.getChildren().isEmpty() && pane.getChildren().getFirst() instanceof Segmented<?> buttons ->
                controlsIn(buttons);
            case Pane pane -> pane.getChildren().stream().flatMap(ViewIdsTest::controlsIn);
            default -> Stream.empty();
        };
    }

    @ParameterizedTest
    @CsvSource({"diff, pixels, #pixel-history", "records, records, #records", "draw, draw calls, #draw-calls"})
    void aTabThatWasMergedIntoAnotherIsStillSelectedByItsId(String typed, String copied, String content) {
        showView(ViewName.BATCH);
        interact(() -> window.views().showTab("records"));

        interact(() -> window.views().showTab(typed));
        settle();

        assertThat(window.views().chosenTab()).contains(copied);
        assertThat(NodeQueryUtils.isVisible().test(node(content))).isTrue();
    }
}
