package org.glyphscope.ui.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.field.DecodedEdge;
import org.glyphscope.inspect.field.FieldPreview;
import org.glyphscope.job.Job;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;

class FieldJourneyTest extends WindowTest {
    @Test
    void aFieldIsPreviewedAtFourScalesInItsStyleAndItsShaderIsCopied() {
        showView(ViewName.ATLAS);
        choose("#picture-mode", "Distance field");
        assertThat(this.<Node>node("#copy-shader").isVisible()).isFalse();

        choose("#raster", "MTSDF");
        fill("#edge", "3");
        click("#add-shadow");
        assertThat(text("#range-warning")).contains("a distance range of 7 px");
        click("#widen-range");
        click("#copy-shader");

        assertThat(text("#range-warning")).isEmpty();
        String[] copied = new String[1];
        interact(() -> copied[0] = Clipboard.getSystemClipboard().getString());
        assertThat(copied[0])
                .contains("DISTANCE_RANGE = 7.0;", "edgeWidth = 3.0;", "shadowOffset = vec2(2.0, 2.0)")
                .isEqualTo(this.<TextArea>node("#field-shader").getText());
        List<FieldPreview.Row> rows =
                inspect().get(FieldPreview.STAGE).orElseThrow().rows();
        assertThat(rows).extracting(FieldPreview.Row::scale).containsExactly(0.5, 1.0, 2.0, 4.0);
        assertThat(rows.subList(1, 4)).allSatisfy(row -> {
            Pixels picture = row.picture();
            assertThat(IntStream.range(0, picture.width()).map(x -> picture.argb(x, picture.height() / 2)))
                    .contains(Argb.WHITE, Argb.BLACK);
        });
    }

    /** In DejaVu Sans's 2048 units, the hyphen is a rectangle of 539 x 164. */
    @Test
    void theDecodedEdgeIsTheOutline() {
        choose("#raster", "MSDF");

        DecodedEdge edge =
                FieldPreview.edgeOf(inspect(), GlyphId.ofCharacter('-')).orElseThrow();

        double length = edge.segments().stream()
                .mapToDouble(piece -> Math.hypot(piece.x1() - piece.x0(), piece.y1() - piece.y0()))
                .sum();
        assertThat(length).isCloseTo(2 * (539 + 164) * 32 / 2048.0, within(0.3));
    }

    private Inspection inspect() {
        return inspector.inspect(window.workspace().settings(), Job.unwatched());
    }
}
