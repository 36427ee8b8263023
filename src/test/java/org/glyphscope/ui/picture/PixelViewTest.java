package org.glyphscope.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.ui.kit.Toolkit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class PixelViewTest extends ApplicationTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private PixelView view;
    private Stage stage;

    @Override
    public void start(Stage primary) {
        view = new PixelView("Stripes", new Camera());
        stage = new Stage();
        Pixels stripes = Pixels.ofArgb(
                14, 2, IntStream.range(0, 28).map(i -> i % 2 == 0 ? RED : BLUE).toArray());
        view.show(stripes.bounds(), painter -> painter.image(stripes, 0, 0));
        stage.setScene(new Scene(new StackPane(view), 200, 100));
        stage.show();
    }

    @AfterEach
    void close() {
        interact(stage::hide);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2})
    void texelsAreSharpAndEquallyWideAtAnyDisplayScale(double scale) {
        Pixels screen = Toolkit.onFxThread(() -> {
            stage.setRenderScaleX(scale);
            stage.setRenderScaleY(scale);
            Surface.bringUpToDate(view.getScene());
            SnapshotParameters likeTheScreen = new SnapshotParameters();
            likeTheScreen.setTransform(new Scale(scale, scale));
            return FxImages.pixels(view.snapshot(likeTheScreen, null));
        });

        int zoom = (int) (176 * scale / 14);
        List<Integer> row = IntStream.range(0, screen.width())
                .mapToObj(x -> screen.argb(x, screen.height() / 2))
                .toList();
        assertThat(row.subList(row.indexOf(RED), row.lastIndexOf(BLUE) + 1))
                .isEqualTo(IntStream.range(0, 14 * zoom)
                        .mapToObj(x -> x / zoom % 2 == 0 ? RED : BLUE)
                        .toList());
    }

    @Test
    void fitFillsTheViewAndEveryTexelKeepsItsShareOfIt() {
        // 100 stripes in 176 pixels: 1.7 pixels each.
        Pixels stripes = Pixels.ofArgb(
                100,
                10,
                IntStream.range(0, 1000).map(i -> i % 10 == 3 ? RED : BLUE).toArray());
        interact(() -> view.show(stripes.bounds(), painter -> painter.image(stripes, 0, 0)));

        Pixels shown = Toolkit.onFxThread(() -> Surface.snapshot(view, 1));

        assertThat(view.zoom()).isEqualTo(1.7);
        for (int left = 15; left < 185; left += 17) {
            int[] reds = IntStream.range(left, left + 17)
                    .map(x -> Argb.red(shown.argb(x, 50)))
                    .filter(red -> red > 0)
                    .toArray();
            assertThat(IntStream.of(reds).sum()).isBetween(431, 436); // 1.7 x 255
            assertThat(reds).hasSizeLessThanOrEqualTo(3);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "-1, 1"})
    void zoomingFromAFittedViewGoesToTheNextWholeNumber(int steps, double expected) {
        interact(() -> {
            view.show(new Rect(0, 0, 100, 10), _ -> {});
            Surface.bringUpToDate(view.getScene());
            view.camera().step(steps);
        });

        assertThat(view.zoom()).isEqualTo(expected);
    }

    @Test
    void evidenceIsCentredAsAGroupWithoutMarksThatAreFarAway() {
        interact(() -> {
            view.camera().zoomTo(List.of(new Rect(0, 0, 1, 1), new Rect(19, 9, 1, 1), new Rect(200, 200, 1, 1)));
            Surface.bringUpToDate(view.getScene());
        });

        assertThat(view.screenToLocal(view.toScreen(10, 5))).isEqualTo(new Point2D(100, 50));
    }

    @Test
    void theWheelZoomsAtThePointerAndADragPans() {
        Point2D pointer = view.toScreen(2.5, 0.5);
        turnWheelAt(view.screenToLocal(pointer));
        moveTo(pointer);
        assertThat(view.zoom()).isGreaterThan(12);
        assertThat(view.hoveredProperty().get()).isEqualTo(new Texel(2, 0));

        drag(pointer).dropBy(40, 20);
        WaitForAsyncUtils.waitForFxEvents();
        interact(view::layout);

        assertThat(view.toScreen(2.5, 0.5).distance(pointer.add(40, 20))).isLessThan(2);
    }

    /** The headless screen's robot has no wheel. */
    private void turnWheelAt(Point2D point) {
        interact(() -> {
            view.fireEvent(new ScrollEvent(
                    ScrollEvent.SCROLL,
                    point.getX(),
                    point.getY(),
                    0,
                    0,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    0,
                    40,
                    0,
                    40,
                    null,
                    0,
                    null,
                    0,
                    0,
                    null));
            Surface.bringUpToDate(view.getScene());
        });
    }
}
