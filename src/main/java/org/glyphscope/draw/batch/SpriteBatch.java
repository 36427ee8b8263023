package org.glyphscope.draw.batch;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.text.GlyphRun;

/**
 * Collects quads, in order, into draw calls. It starts in the encoding that {@link #begin} names, and at the first quad
 * that this cannot hold exactly it records everything again in a larger one, so no text is ever drawn wrongly.
 *
 * <p>One thread uses it at a time. Once its arrays have grown to a frame's size, it allocates nothing.
 */
public final class SpriteBatch {
    /** The most quads that 16-bit indices reach, and so the usual size of an engine's buffer. */
    public static final int DEFAULT_CAPACITY = 16_384;

    static final int LAST_GLYPH_NUMBER = 0xFFFF;

    private final SpriteSheet sheet;
    private final int capacity;
    private final MatrixStack matrix = new MatrixStack();
    private DrawList list;
    /** Takes the quads when the encoding must grow. */
    private DrawList spare;

    // The open draw call.
    private int material;
    private int color;
    private int colorNumber;
    private int fullAt;

    /** @param capacity the most quads in one draw call */
    public SpriteBatch(SpriteSheet sheet, int capacity) {
        this.sheet = sheet;
        this.capacity = capacity;
        this.list = new DrawList(sheet);
        this.spare = new DrawList(sheet);
    }

    /** Forgets what was recorded, and empties the matrix stack. */
    public void begin(Encoding smallest) {
        matrix.reset();
        list.reset(smallest, null);
        material = SpriteSheet.NOTHING;
    }

    public MatrixStack matrix() {
        return matrix;
    }

    /** Adds a run's records from {@code from} until {@code to}, in one colour. */
    public void add(GlyphRun run, int from, int to, int argb) {
        for (int i = addWhileAlike(run, from, to, argb); i < to; i = addWhileAlike(run, i + 1, to, argb)) {
            add(run.number(i), run.x(i), run.top(i), argb);
        }
    }

    /** Adds one glyph, whose number may be {@link Atlas#ABSENT}, at a pen position and a line's top. */
    public void add(int glyph, float penX, float lineTop, int argb) {
        if (!sheet.hasQuad(glyph)) {
            return;
        }
        int offset = SpriteSheet.STRIDE * glyph + SpriteSheet.OFFSET;
        float left = penX + sheet.table[offset];
        float top = lineTop + sheet.table[offset + 1];
        int tint = argb | sheet.colorMasks[glyph];
        float x = left + (float) matrix.tx;
        float y = top + (float) matrix.ty;
        if (list.encoding() == Encoding.INDEXED && matrix.onlyMoves && fitsIndexed(glyph, x, y)) {
            list.reserve(1);
            continueCall(glyph, tint);
            list.putIndexed(glyph, (int) x, (int) y, colorNumber);
        } else {
            addLarger(glyph, left, top, tint);
        }
    }

    /** Adds a glyph's rectangle as a plain sprite, centred on the matrix's origin. */
    public void addSprite(int glyph, int argb) {
        int size = SpriteSheet.STRIDE * glyph + SpriteSheet.SIZE;
        int offset = SpriteSheet.STRIDE * glyph + SpriteSheet.OFFSET;
        float[] table = sheet.table;
        add(glyph, -table[offset] - table[size] / 2, -table[offset + 1] - table[size + 1] / 2, argb);
    }

    /** What was recorded, which stays as it is until the next {@link #begin}. */
    public DrawList end() {
        flush(FlushReason.END);
        return list;
    }

    /**
     * The fast path: adds 8-byte records for as long as they change no state, with that state in local variables, and
     * returns the first of the run's records that it did not add.
     */
    private int addWhileAlike(GlyphRun run, int from, int to, int argb) {
        if (list.encoding() != Encoding.INDEXED
                || !matrix.onlyMoves
                || material == SpriteSheet.NOTHING
                || color != argb) {
            return from;
        }
        list.reserve(to - from);
        int[] materials = sheet.plainMaterials;
        float[] table = sheet.table;
        int[] words = list.words;
        float moveX = (float) matrix.tx;
        float moveY = (float) matrix.ty;
        int open = material;
        int colorIndex = colorNumber;
        int quads = list.quads;
        int end = Math.min(to, from + fullAt - quads);
        int i = from;
        for (; i < end; i++) {
            int glyph = run.number(i);
            if (glyph == Atlas.ABSENT || materials[glyph] != open) {
                if (sheet.hasQuad(glyph)) {
                    break;
                }
                continue;
            }
            int offset = SpriteSheet.STRIDE * glyph + SpriteSheet.OFFSET;
            float x = run.x(i) + table[offset] + moveX;
            float y = run.top(i) + table[offset + 1] + moveY;
            short wholeX = (short) x;
            short wholeY = (short) y;
            if (wholeX != x || wholeY != y) {
                break;
            }
            DrawList.writeIndexed(words, quads++, glyph, wholeX, wholeY, colorIndex);
        }
        list.quads = quads;
        return i;
    }

    private static boolean fitsIndexed(int glyph, float x, float y) {
        return (short) x == x && (short) y == y && glyph <= LAST_GLYPH_NUMBER;
    }

    private void addLarger(int glyph, double left, double top, int tint) {
        MatrixStack m = matrix;
        float x = (float) (m.a * left + m.c * top + m.tx);
        float y = (float) (m.b * left + m.d * top + m.ty);
        if (m.isRotated() && list.encoding() != Encoding.VERTICES) {
            enlarge(UpgradeReason.ROTATED);
        } else if (list.encoding() == Encoding.INDEXED) {
            enlarge(whyNotIndexed(glyph, x, y));
        }
        int size = SpriteSheet.STRIDE * glyph + SpriteSheet.SIZE;
        double width = sheet.table[size];
        double height = sheet.table[size + 1];
        put(
                glyph,
                x,
                y,
                (float) (m.a * width),
                (float) (m.b * width),
                (float) (m.c * height),
                (float) (m.d * height),
                tint);
    }

    private UpgradeReason whyNotIndexed(int glyph, float x, float y) {
        if (!matrix.onlyMoves) {
            return UpgradeReason.SCALED;
        }
        if (glyph > LAST_GLYPH_NUMBER) {
            return UpgradeReason.GLYPH_NUMBER;
        }
        return x == Math.rint(x) && y == Math.rint(y) ? UpgradeReason.FAR : UpgradeReason.FRACTIONAL;
    }

    private void put(int glyph, float x, float y, float acrossX, float acrossY, float downX, float downY, int tint) {
        list.reserve(1);
        continueCall(glyph, tint);
        if (list.encoding() == Encoding.RECTANGLE) {
            list.putRectangle(glyph, x, y, acrossX, downY);
        } else {
            list.putVertices(glyph, x, y, acrossX, acrossY, downX, downY, tint);
        }
    }

    private void enlarge(UpgradeReason upgradeReason) {
        DrawList small = end();
        list = spare;
        spare = small;
        list.reset(upgradeReason.needs(), upgradeReason);
        material = SpriteSheet.NOTHING;
        for (int call = 0; call < small.callCount(); call++) {
            for (int i = small.firstQuad(call); i < small.endQuad(call); i++) {
                Quad quad = small.quad(call, i);
                put(quad.glyph(), quad.x(), quad.y(), quad.acrossX(), 0, 0, quad.downY(), quad.color());
            }
        }
    }

    /** Makes the open call one that the next quad can join. Nearly always it is already. */
    private void continueCall(int glyph, int tint) {
        if (sheet.materialNumbers[glyph] != material || tint != color || list.quads == fullAt) {
            changeState(sheet.materialNumbers[glyph], tint);
        }
    }

    private void changeState(int nextMaterial, int tint) {
        if (material == SpriteSheet.NOTHING) {
            fullAt = capacity;
        } else if (nextMaterial != material) {
            boolean samePage = sheet.material(nextMaterial).page()
                    == sheet.material(material).page();
            flush(samePage ? FlushReason.SHADER : FlushReason.TEXTURE);
        } else if (list.quads == fullAt) {
            flush(FlushReason.BUFFER_FULL);
        } else if (list.encoding() == Encoding.RECTANGLE) {
            flush(FlushReason.COLOR);
        }
        if (list.encoding() == Encoding.INDEXED) {
            colorNumber = list.colors.numberOf(tint);
            if (colorNumber == ColorTable.FULL) {
                flush(FlushReason.COLOR_TABLE_FULL);
                list.colors.startAnother();
                colorNumber = list.colors.numberOf(tint);
            }
        }
        material = nextMaterial;
        color = tint;
    }

    private void flush(FlushReason reason) {
        list.endCall(material, list.encoding() == Encoding.INDEXED ? list.colors.base : color, reason);
        fullAt = list.quads + capacity;
    }
}
