package org.glyphscope.draw.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.TestAtlases;
import org.glyphscope.image.Rect;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SpriteBatchTest {
    private static final SpriteSheet SHEET = TestAtlases.noise(2);
    private static final int ON_SECOND_PAGE = 16;
    private static final int RED = 0xFFFF0000;

    @ParameterizedTest
    @EnumSource
    void flushesOnAPageChangeAFullBufferAndTheEndAndKeepsOrder(Encoding encoding) {
        int[] glyphs = {0, 1, 2, 3, ON_SECOND_PAGE, 4};
        Frame frame = record(encoding, 3, batch -> Arrays.stream(glyphs).forEach(glyph -> batch.add(glyph, 0, 0, RED)));

        assertThat(frame.calls())
                .extracting(DrawCall::quads, call -> call.material().page(), DrawCall::reason)
                .containsExactly(
                        tuple(3, 0, FlushReason.BUFFER_FULL),
                        tuple(1, 0, FlushReason.TEXTURE),
                        tuple(1, 1, FlushReason.TEXTURE),
                        tuple(1, 0, FlushReason.END));
        assertThat(frame.quads().stream().mapToInt(Quad::glyph).toArray()).isEqualTo(glyphs);
        assertThat(frame.bytes()).isEqualTo(6L * encoding.bytes());
    }

    @ParameterizedTest
    @CsvSource({"INDEXED, 1", "RECTANGLE, 2", "VERTICES, 1"})
    void onlyRectangleRecordsFlushOnAColorChange(Encoding encoding, int calls) {
        Frame frame = record(encoding, 100, batch -> {
            batch.add(0, 0, 0, RED);
            batch.add(0, 3, 0, 0x80123456);
        });
        assertThat(frame.callCount()).isEqualTo(calls);
        assertThat(frame.quads()).extracting(Quad::color).containsExactly(RED, 0x80123456);
    }

    @Test
    void aFullColorTableFlushesAndLosesNoColor() {
        int[] colors = IntStream.range(0, 70_000).map(i -> 0xFF000000 | i).toArray();
        Frame frame = record(
                Encoding.INDEXED, 100_000, batch -> Arrays.stream(colors).forEach(color -> batch.add(0, 0, 0, color)));

        assertThat(frame.calls())
                .extracting(DrawCall::quads, DrawCall::reason)
                .containsExactly(tuple(65_536, FlushReason.COLOR_TABLE_FULL), tuple(4_464, FlushReason.END));
        assertThat(frame.quads().stream().mapToInt(Quad::color).toArray()).isEqualTo(colors);
    }

    @Test
    void aFewColorsUsedInTurnShareTheirEntries() {
        Frame frame = record(
                Encoding.INDEXED, 1000, batch -> IntStream.range(0, 900).forEach(i -> batch.add(0, 0, 0, RED + i % 3)));
        assertThat(frame.lists().getFirst().colorCount()).isEqualTo(3);
    }

    @Test
    void eightBytesHoldANegativeOrigin() {
        Frame frame = record(Encoding.INDEXED, 10, batch -> batch.add(5, -2, -300, RED));

        assertThat(frame.encoding()).isEqualTo(Encoding.INDEXED);
        assertThat(frame.lists().getFirst().words()).startsWith(0xFED4_FFFE, 5);
        assertThat(frame.quads().getFirst().bounds()).isEqualTo(new Rect(-2, -300, 3, 3));
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 1, 0, FRACTIONAL, RECTANGLE",
        "32768, 1, 0, FAR, RECTANGLE",
        "0, 2, 0, SCALED, RECTANGLE",
        "0, 1, 180, SCALED, RECTANGLE",
        "0, 1, 30, ROTATED, VERTICES"
    })
    void aQuadThatDoesNotFitEnlargesTheWholeListAndSaysWhy(
            float x, double scale, double degrees, UpgradeReason upgradeReason, Encoding needed) {
        Consumer<SpriteBatch> painter = batch -> {
            batch.add(1, 7, 8, RED);
            batch.matrix().rotate(degrees);
            batch.matrix().scale(scale, scale);
            batch.add(2, x, 0, RED);
        };
        Frame frame = record(Encoding.INDEXED, 10, painter);

        assertThat(frame.upgradeReason()).isEqualTo(upgradeReason);
        assertThat(frame.calls())
                .extracting(DrawCall::encoding, DrawCall::quads)
                .containsExactly(tuple(needed, 2));
        assertThat(frame.quads()).isEqualTo(record(needed, 10, painter).quads());
    }

    @Test
    void aGlyphNumberPastSixteenBitsEnlargesTheList() {
        List<AtlasGlyph> glyphs = Collections.nCopies(65_537, TestAtlases.glyph('a', 0, 0, 0, 1, 1));
        SpriteSheet sheet = SpriteSheet.asStored(TestAtlases.atlas(List.of(TestAtlases.row(255)), glyphs));
        Frame frame =
                new FrameRecorder(sheet, 10, 1).record(Encoding.INDEXED, (batch, _) -> batch.add(65_536, 0, 0, RED));

        assertThat(frame.upgradeReason()).isEqualTo(UpgradeReason.GLYPH_NUMBER);
        assertThat(frame.quads().getFirst().glyph()).isEqualTo(65_536);
    }

    @Test
    void theMatrixStackNestsAndASpriteIsCentredOnItsOrigin() {
        Frame frame = record(Encoding.INDEXED, 10, batch -> {
            batch.matrix().move(100, 50);
            batch.matrix().push();
            batch.matrix().rotate(90);
            batch.matrix().scale(2, 2);
            batch.add(0, 10, 0, RED);
            batch.addSprite(0, RED);
            batch.matrix().pop();
            batch.add(0, 10, 0, RED);
            assertThatIllegalStateException().isThrownBy(batch.matrix()::pop);
        });
        assertThat(frame.quads())
                .extracting(Quad::bounds)
                .containsExactly(new Rect(94, 70, 6, 6), new Rect(97, 47, 6, 6), new Rect(110, 50, 3, 3));
    }

    @Test
    void partsKeepTheirOrderAndAFrameSurvivesTheNext() {
        FrameRecorder recorder = new FrameRecorder(SHEET, 10, 4);
        Frame first = recorder.record(Encoding.INDEXED, (batch, part) -> batch.add(part, 0, 0, RED));
        Frame second = recorder.record(Encoding.INDEXED, (batch, part) -> batch.add(10 + part, 0, 0, RED));

        assertThat(first.quads()).extracting(Quad::glyph).containsExactly(0, 1, 2, 3);
        assertThat(second.quads()).extracting(Quad::glyph).containsExactly(10, 11, 12, 13);
    }

    @Property(seed = "20270102", tries = 100)
    void aWholeRunIsRecordedAsItsGlyphsAreOneByOne(
            @ForAll @CharRange(from = 'Z', to = '~') String text,
            @ForAll @IntRange(min = 1, max = 9) int capacity,
            @ForAll @IntRange(min = 32_700, max = 32_767) int left) {
        GlyphRun run = new TextLayout(SHEET.atlas(), LayoutOptions.DEFAULT).layOut(text);
        Frame whole = record(Encoding.INDEXED, capacity, batch -> {
            batch.matrix().move(left, 0);
            batch.add(run, 0, run.count(), RED);
        });
        Frame oneByOne = record(
                Encoding.INDEXED,
                capacity,
                batch -> IntStream.range(0, run.count())
                        .forEach(i -> batch.add(run.number(i), left + run.x(i), run.top(i), RED)));

        assertThat(whole.calls()).isEqualTo(oneByOne.calls());
        assertThat(whole.quads()).isEqualTo(oneByOne.quads());
    }

    @ParameterizedTest
    @EnumSource
    void aSteadyFrameAllocatesNothing(Encoding encoding) {
        GlyphRun run = new TextLayout(SHEET.atlas(), LayoutOptions.DEFAULT).layOut("abcxyz".repeat(500));
        FrameRecorder recorder = new FrameRecorder(SHEET, 100, 1);
        FrameRecorder.Painter painter = (batch, _) -> batch.add(run, 0, run.count(), RED);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 6; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            recorder.record(encoding, painter);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private static Frame record(Encoding encoding, int capacity, Consumer<SpriteBatch> painter) {
        return new FrameRecorder(SHEET, capacity, 1).record(encoding, (batch, _) -> painter.accept(batch));
    }
}
