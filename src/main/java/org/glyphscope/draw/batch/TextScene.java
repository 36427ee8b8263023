package org.glyphscope.draw.batch;

import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Transform;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.text.GlyphRun;

/**
 * A run, recorded and framed.
 *
 * @param transform from the run's coordinates to the picture's pixels
 */
public record TextScene(Scene scene, Transform transform) {
    /** A picture just large enough for the origin, every line and all the ink, overhang included. */
    public static TextScene fitted(
            SpriteSheet sheet, GlyphRun run, Placement placement, BatchOptions batch, DrawState state) {
        return within(extent(sheet, run, placement), sheet, run, placement, batch, state);
    }

    /** The area of such a picture, from the same origin as the placement's offset. */
    public static Rect extent(SpriteSheet sheet, GlyphRun run, Placement placement) {
        SpriteSheet quads = placement.padded() ? sheet.padded() : sheet;
        MatrixStack matrix = new MatrixStack();
        placement.applyTo(matrix);
        Extremes extremes = new Extremes();
        extremes.add(matrix.top(), 0, 0, run.width(), run.bottom());
        for (int i = 0; i < run.count(); i++) {
            int glyph = run.number(i);
            if (sheet.hasQuad(glyph)) {
                int size = SpriteSheet.STRIDE * glyph + SpriteSheet.SIZE;
                int offset = SpriteSheet.STRIDE * glyph + SpriteSheet.OFFSET;
                float[] table = quads.table;
                matrix.push();
                snap(matrix, placement, quads, run, i);
                extremes.add(
                        matrix.top(),
                        run.x(i) + table[offset],
                        run.top(i) + table[offset + 1],
                        table[size],
                        table[size + 1]);
                matrix.pop();
            }
        }
        return extremes.bounds();
    }

    /** A picture of exactly {@code area}, which is measured from the same origin as the placement's offset. */
    public static TextScene within(
            Rect area, SpriteSheet sheet, GlyphRun run, Placement placement, BatchOptions batch, DrawState state) {
        int parts = batch.threads();
        SpriteSheet quads = placement.padded() ? sheet.padded() : sheet;
        Frame frame = new FrameRecorder(quads, batch.capacity(), parts).record(batch.encoding(), (sprites, part) -> {
            project(sprites.matrix(), area, placement);
            int from = run.count() * part / parts;
            int to = run.count() * (part + 1) / parts;
            if (!placement.snaps() && !batch.colorPerGlyph()) {
                sprites.add(run, from, to, batch.color());
                return;
            }
            for (int i = from; i < to; i++) {
                sprites.matrix().push();
                snap(sprites.matrix(), placement, quads, run, i);
                sprites.add(run.number(i), run.x(i), run.top(i), batch.colorOf(i));
                sprites.matrix().pop();
            }
        });
        MatrixStack matrix = new MatrixStack();
        project(matrix, area, placement);
        return new TextScene(new Scene(frame, state, area.width(), area.height()), matrix.top());
    }

    /** This, replayed no further than a number of quads. */
    public TextScene upTo(int quads) {
        return new TextScene(scene.upTo(quads), transform);
    }

    /** This, drawn over a picture of the scene's size in place of the background. */
    public TextScene over(Pixels backdrop) {
        return new TextScene(scene.over(backdrop), transform);
    }

    private static void snap(MatrixStack matrix, Placement placement, SpriteSheet sheet, GlyphRun run, int record) {
        if (placement.snaps() && sheet.hasQuad(run.number(record))) {
            int size = SpriteSheet.STRIDE * run.number(record) + SpriteSheet.SIZE;
            int offset = SpriteSheet.STRIDE * run.number(record) + SpriteSheet.OFFSET;
            float[] table = sheet.table;
            matrix.snap(
                    placement.snap(),
                    run.x(record) + table[offset],
                    run.top(record) + table[offset + 1],
                    table[size],
                    table[size + 1]);
        }
    }

    private static void project(MatrixStack matrix, Rect area, Placement placement) {
        matrix.move(-area.x(), -area.y());
        placement.applyTo(matrix);
    }

    /** The bounds of transformed rectangles, and of the picture's first pixel. */
    private static final class Extremes {

        private double left;
        private double top;
        private double right = 1;
        private double bottom = 1;

        void add(Transform transform, double x, double y, double width, double height) {
            add(transform, x, y);
            add(transform, x + width, y);
            add(transform, x, y + height);
            add(transform, x + width, y + height);
        }

        private void add(Transform transform, double x, double y) {
            left = Math.min(left, transform.x(x, y));
            right = Math.max(right, transform.x(x, y));
            top = Math.min(top, transform.y(x, y));
            bottom = Math.max(bottom, transform.y(x, y));
        }

        Rect bounds() {
            Limit.IMAGE_SIDE.check((long) Math.max(right - left, bottom - top), "The picture");
            return Rect.covering(left, top, right, bottom);
        }
    }
}
