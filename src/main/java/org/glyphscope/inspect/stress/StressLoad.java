package org.glyphscope.inspect.stress;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.FrameRecorder;
import org.glyphscope.draw.batch.SpriteBatch;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.Argb;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;

/**
 * The text of a benchmark's frames. It is made beforehand from a fixed seed, so that every contender gets the same
 * work and none is timed making it. One thread uses it at a time.
 */
public final class StressLoad implements FrameRecorder.Painter {
    public static final int COLUMNS = 400;
    public static final int ROWS = 100;

    /** Random lines repeat only after this many. */
    private static final int DIFFERENT_LINES = 16 * ROWS;
    /** The largest texture that JavaFX's Canvas is sure to get. Text beyond it is clipped for every contender. */
    private static final int LARGEST_SIDE = 4096;

    private final StressVariant variant;
    private final String[] lines;
    private final int[] colors;
    private final int cellWidth;
    private final int lineHeight;
    private final TextLayout layout;
    private final GlyphRun run = new GlyphRun();
    private int firstLine;

    /** The text is those of the printable ASCII characters that have ink in the atlas. */
    public StressLoad(Atlas atlas, StressVariant variant) {
        List<AtlasGlyph> glyphs = IntStream.rangeClosed('!', '~')
                .mapToObj(atlas::glyph)
                .filter(glyph -> glyph != null && !glyph.isEmpty())
                .toList();
        if (glyphs.isEmpty()) {
            throw new BadInputException("The benchmark draws ASCII, and this font or atlas has none.");
        }
        SplittableRandom random = new SplittableRandom(COLUMNS);
        this.variant = variant;
        this.lines = new String[variant.randomLines() ? DIFFERENT_LINES : 1];
        Arrays.setAll(
                lines,
                _ -> new String(
                        random.ints(COLUMNS, 0, glyphs.size())
                                .map(i -> glyphs.get(i).codePoint())
                                .toArray(),
                        0,
                        COLUMNS));
        this.colors = random.ints(COLUMNS * ROWS)
                .map(bits -> variant.randomColors() ? Argb.withAlpha(bits, 255) : Argb.WHITE)
                .toArray();
        this.cellWidth = (int) Math.ceil(
                glyphs.stream().mapToDouble(AtlasGlyph::advance).average().orElseThrow());
        this.lineHeight = (int) Math.ceil(atlas.lineHeight());
        this.layout = new TextLayout(atlas, LayoutOptions.DEFAULT);
    }

    public StressVariant variant() {
        return variant;
    }

    /** Moves on to the next frame's text. */
    public void nextFrame() {
        firstLine = (firstLine + ROWS) % lines.length;
    }

    public String line(int row) {
        return lines[(firstLine + row) % lines.length];
    }

    public int color(int row, int column) {
        return colors[row * COLUMNS + column];
    }

    /** From one character to the next when each has a call of its own, in pixels. */
    public int cellWidth() {
        return cellWidth;
    }

    public int lineHeight() {
        return lineHeight;
    }

    public int width() {
        return Math.clamp((long) COLUMNS * cellWidth, 1, LARGEST_SIDE);
    }

    public int height() {
        return Math.clamp((long) ROWS * lineHeight, 1, LARGEST_SIDE);
    }

    /** Lays out and records the current frame, as one part. */
    @Override
    public void paint(SpriteBatch batch, int part) {
        for (int row = 0; row < ROWS; row++) {
            if (variant.callPerCharacter()) {
                paintCharacters(batch, row);
            } else {
                paintLine(batch, row);
            }
        }
    }

    private void paintLine(SpriteBatch batch, int row) {
        layout.layOut(line(row), 0, COLUMNS, run);
        batch.matrix().push();
        batch.matrix().move(0, row * lineHeight);
        if (variant.randomColors()) {
            for (int i = 0; i < run.count(); i++) {
                batch.add(run.number(i), run.x(i), run.top(i), color(row, i));
            }
        } else {
            batch.add(run, 0, run.count(), Argb.WHITE);
        }
        batch.matrix().pop();
    }

    private void paintCharacters(SpriteBatch batch, int row) {
        String line = line(row);
        float top = row * lineHeight;
        for (int column = 0; column < COLUMNS; column++) {
            layout.layOut(line, column, column + 1, run);
            batch.add(run.number(0), column * cellWidth + run.x(0), top + run.top(0), color(row, column));
        }
    }
}
