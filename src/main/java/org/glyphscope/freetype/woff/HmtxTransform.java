package org.glyphscope.freetype.woff;

import java.nio.ByteBuffer;
import org.glyphscope.error.FontDataException;

/** Rebuilds an hmtx table whose side bearings were left out because they equal the glyphs' left edges (5.4). */
final class HmtxTransform {
    private static final int NO_PROPORTIONAL_BEARINGS = 1;
    private static final int NO_MONOSPACED_BEARINGS = 2;

    private HmtxTransform() {}

    /** @param advanceCount how many glyphs have an advance of their own */
    static byte[] undo(byte[] transformed, int advanceCount, short[] leftEdges) {
        if (advanceCount > leftEdges.length) {
            throw new FontDataException("it has more advances than glyphs");
        }
        WoffStream bearings = new WoffStream(transformed);
        int flags = bearings.u8();
        WoffStream advances = bearings.part(2L * advanceCount);
        ByteBuffer hmtx = ByteBuffer.allocate(2 * (advanceCount + leftEdges.length));
        for (int glyph = 0; glyph < leftEdges.length; glyph++) {
            boolean proportional = glyph < advanceCount;
            if (proportional) {
                hmtx.putShort((short) advances.u16());
            }
            boolean leftOut = (flags & (proportional ? NO_PROPORTIONAL_BEARINGS : NO_MONOSPACED_BEARINGS)) != 0;
            hmtx.putShort(leftOut ? leftEdges[glyph] : (short) bearings.i16());
        }
        return hmtx.array();
    }

    /** Each glyph's xMin, or 0 for an empty glyph. */
    static short[] leftEdges(byte[] glyf, byte[] loca, boolean longOffsets, int glyphCount) {
        WoffStream offsets = new WoffStream(loca);
        ByteBuffer outlines = ByteBuffer.wrap(glyf);
        short[] edges = new short[glyphCount];
        long start = next(offsets, longOffsets);
        for (int glyph = 0; glyph < glyphCount; glyph++) {
            long end = next(offsets, longOffsets);
            if (end > start && start + 4 <= glyf.length) {
                edges[glyph] = outlines.getShort((int) start + 2);
            }
            start = end;
        }
        return edges;
    }

    private static long next(WoffStream loca, boolean longOffsets) {
        return longOffsets ? loca.u32() : 2L * loca.u16();
    }
}
