package org.glyphscope.ui.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.glyphscope.BdfFont;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.font.FontInfo;
import org.glyphscope.image.Pixels;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.glyph.bytes.ByteGrid;
import org.glyphscope.ui.glyph.figure.Layer;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Surface;
import org.glyphscope.ui.picture.Texel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlyphViewTest extends WindowTest {
    private static final String FIGURE = "#glyph-figure";

    @TempDir
    Path folder;

    @Test
    void switchingTheRasterizerSwapsTheColumnsAndKeepsTheDifferenceMarked() {
        assertThat(List.of(text("#selected"), text("#originX"), text("#blackBoxY"), text("#height")))
                .containsExactly("j U+006A", "-1", "31", "38");
        select(' ');
        assertThat(List.of(text("#blackBoxX"), text("#blackBoxX-sign"), text("#blackBoxX-other")))
                .containsExactly("0", "≠", "1");

        choose("#rasterizer", "Windows GDI");

        assertThat(List.of(text("#blackBoxX"), text("#blackBoxX-sign"), text("#blackBoxX-other")))
                .containsExactly("1", "≠", "0");
        assertThat(text("#cellIncX-sign")).isEmpty();
        assertThat(node("#hinting").getParent().isVisible()).isFalse();
    }

    @Test
    void aPixelAndItsByteOrBitMarkEachOther() throws IOException {
        open(new BdfFont().glyph('A', 10, 1, 12, "4000", "A040").save(folder.resolve("tiny.bdf")));
        click("Bytes");
        ByteGrid bytes = node("#bytes");

        // The bitmap's top left is 1 right of the pen and 2 above the baseline, and a row takes 12 bytes.
        clickOn(texel(FIGURE, 3, -1));
        assertThat(pointer()).isEqualTo("x 2  y 1  value 255 of 255, byte 14");
        type(KeyCode.UP);
        assertThat(pointer()).isEqualTo("x 2  y 0  value 0 of 255, byte 2");
        clickOn(bytes.localToScreen(bytes.centerOfByte(9, 1)));
        assertThat(this.<PixelView>node(FIGURE).pickedProperty().get()).isEqualTo(new Texel(10, -1));

        choose("#raster", "1-bit");

        assertThat(text("#buffer-summary")).contains("mono", "pitch 4 B (2 padding)");
        moveTo(texel(FIGURE, 10, -1));
        assertThat(pointer()).isEqualTo("x 9  y 1  value 1, byte 5 = 0[1]000000");
        moveTo(bytes.localToScreen(bytes.centerOfByte(0, 1)));
        assertThat(pointer()).isEqualTo("x 0 to 7  y 1  byte 4");
        click("#copy-hex");
        interact(() -> assertThat(Clipboard.getSystemClipboard().getString()).isEqualTo("40 00 00 00\na0 40 00 00\n"));
    }

    @Test
    void everyModeAndLayerChangesThePicture() {
        interact(() -> window.workspace().set(FontSettings.SIZE, 12.0));
        List<Pixels> seen = new ArrayList<>(List.of(picture()));
        click("#layers");
        clickOn(Layer.DIMENSIONS.title());
        assertNew(seen, Layer.DIMENSIONS);
        // The menu stays open from one tick to the next.
        for (MenuItem item :
                this.<MenuButton>node("#layers").getItems().stream().skip(1).toList()) {
            clickOn(item.getText());
            assertNew(seen, item.getText());
        }
        push(KeyCode.ESCAPE);
        for (String mode : List.of("Rasters", "Fringes", "Waterfall")) {
            choose("#glyph-mode", mode);
            assertNew(seen, mode);
        }
        assertNoError();
    }

    @Test
    void anAtlasShowsItsOwnNumbersAndThenItsFontsBesideThem() {
        Path atlas = folder.resolve("ui.fnt");
        Run.of("atlas", TestFonts.SANS, "--padding", "2", "-o", atlas).succeeded();

        open(atlas);
        assertThat(List.of(text("#width"), text("#width-other"))).containsExactly("11", "");
        assertThat(text("#selected-page")).isEqualTo("page 0");

        dialogs.willChoose(TestFonts.SANS);
        click(node("#font").lookup(".button"));
        assertThat(List.of(text("#width"), text("#width-other"), text("#size-em")))
                .containsExactly("11", "7", "32 px");
    }

    @Test
    @SystemTest
    void anAxisMovedAndMovedBackGivesTheSamePicture() {
        open(TestFonts.installed("Inter.var.ttf"));
        choose("#instance", "Light");
        Pixels light = picture();
        Slider weight = node("#axis-wght");

        click(weight.lookup(".thumb"));
        type(KeyCode.RIGHT, 2);
        assertThat(picture().sameAs(light)).isFalse();
        assertThat(this.<ComboBox<FontInfo.Instance>>node("#instance")
                        .getValue()
                        .name())
                .isEqualTo("Regular");
        type(KeyCode.LEFT, 2);

        assertThat(picture().sameAs(light)).isTrue();
    }

    @Test
    @SystemTest
    void aCollectionOffersItsFacesAndABitmapFontItsStrikes() {
        open(TestFonts.installed("terminus-normal.otb"));
        choose("#strike", "16 px");
        assertThat(text("#height")).isEqualTo("16");

        open(TestFonts.installed("NotoSansCJK-Regular.ttc"));
        choose("#face", "Face 2: Noto Sans CJK SC Regular");
        assertThat(text("#font-picker")).isEqualTo("Noto Sans CJK SC Regular");
    }

    private void select(int codePoint) {
        interact(() -> window.workspace().selectionProperty().set(GlyphId.ofCharacter(codePoint)));
        settle();
    }

    private String pointer() {
        settle();
        return window.workspace().pointerProperty().get();
    }

    private Pixels picture() {
        settle();
        Pixels[] taken = new Pixels[1];
        interact(() -> taken[0] = Surface.snapshot(node(FIGURE), 1));
        return taken[0];
    }

    private void assertNew(List<Pixels> seen, Object change) {
        Pixels now = picture();
        assertThat(seen).as("%s", change).noneMatch(now::sameAs);
        seen.add(now);
    }
}
