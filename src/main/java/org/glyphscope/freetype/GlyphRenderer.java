package org.glyphscope.freetype;

import static org.glyphscope.freetype.FreeTypeException.check;
import static org.lwjgl.util.freetype.FreeType.*;

import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/** Turns glyphs into bitmaps on one worker, for one turn. */
record GlyphRenderer(GlyphLoader loader) {
    /** A glyph that fails comes back empty, with its reason. */
    GlyphBitmap render(int glyphIndex) {
        try {
            FT_GlyphSlot slot = loader.load(glyphIndex, true);
            check(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL));
            FT_Bitmap bitmap = slot.bitmap();
            int width = bitmap.width();
            int height = bitmap.rows();
            int pitch = BitmapFormat.GRAY.pitch(width);
            byte[] buffer = new byte[pitch * height];
            if (buffer.length > 0) {
                var source = bitmap.buffer(bitmap.pitch() * height);
                for (int y = 0; y < height; y++) {
                    source.get(y * bitmap.pitch(), buffer, y * pitch, width);
                }
            }
            var metrics = new GlyphMetrics(width, height, slot.bitmap_left(), slot.bitmap_top(), (int)
                    ((slot.advance().x() + 32) >> 6));
            return new GlyphBitmap(
                    glyphIndex,
                    metrics,
                    slot.linearHoriAdvance() / 65536.0,
                    BitmapFormat.GRAY,
                    width,
                    height,
                    buffer,
                    null);
        } catch (FreeTypeException e) {
            return new GlyphBitmap(
                    glyphIndex,
                    new GlyphMetrics(0, 0, 0, 0, 0),
                    0,
                    BitmapFormat.GRAY,
                    0,
                    0,
                    new byte[0],
                    e.getMessage());
        }
    }
}
