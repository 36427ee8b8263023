package org.glyphscope.ui.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.glyphscope.TestFonts;
import org.glyphscope.draw.Transform;
import org.glyphscope.font.FontKey;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.batch.ToolkitText;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.Test;

class JavaFxTextTest {
    @Test
    void linesThatCrossTilesAreWholeAndAlike() {
        Pixels picture = draw(Job.unwatched());

        Pixels first = picture.crop(new Rect(0, 0, 1000, 50));
        assertThat(IntStream.range(800, 1000)
                        .map(x -> first.argb(x, 30))
                        .distinct()
                        .count())
                .isGreaterThan(2);
        for (int top = 50; top < 1000; top += 50) {
            assertThat(picture.crop(new Rect(0, top, 1000, 50)).sameAs(first))
                    .as("at %d", top)
                    .isTrue();
        }
    }

    @Test
    void cancellingStopsItBetweenTwoTiles() {
        AtomicReference<Job> job = new AtomicReference<>();
        job.set(new Job((_, _, _) -> job.get().cancel()));

        assertThatThrownBy(() -> draw(job.get())).isInstanceOf(CancellationException.class);
    }

    private static Pixels draw(Job job) {
        List<ToolkitText.Line> lines = IntStream.range(0, 20)
                .mapToObj(row -> new ToolkitText.Line("Hgjf".repeat(20), 0, 50 * row + 38))
                .toList();
        return new JavaFxText()
                .draw(new ToolkitText.Request(
                        FontKey.of(TestFonts.SANS),
                        32,
                        lines,
                        new Transform(1, 0, 0, 1, 0, 0),
                        Argb.WHITE,
                        Argb.BLACK,
                        new Rect(0, 0, 1000, 1000),
                        job))
                .orElseThrow();
    }
}
