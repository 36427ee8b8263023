package org.glyphscope.font;

import java.util.List;
import org.glyphscope.job.Job;

/** Supplies the glyphs that an atlas is baked from, at their final size. Any thread may use it. */
public interface GlyphSource {
    /** Glyph indices run from 0 to one below this. */
    int glyphCount();

    /** The glyph for a character, or 0 when the source lacks it. */
    int glyphIndex(int codePoint);

    /** The format of its bitmaps. Under the colour raster, a glyph's depends on whether it has colours of its own. */
    BitmapFormat format();

    /** The bitmaps in the order asked for. A glyph that fails comes back empty, with its reason. */
    List<GlyphBitmap> glyphs(int[] glyphIndices, Job job);

    /** The unrounded kerning between every two of these characters. */
    Kerning kerning(int[] codePoints, Job job);
}
