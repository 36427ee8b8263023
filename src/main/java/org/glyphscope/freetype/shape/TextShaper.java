package org.glyphscope.freetype.shape;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.glyphscope.font.BidiRun;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.freetype.raster.GlyphLoader;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Shapes the runs of one text, a script at a time. Threads may share it. */
public final class TextShaper {
    private final String text;
    private final String language;
    private final ByteBuffer utf16;
    private final hb_feature_t.Buffer features;

    /** @param language a BCP 47 tag, or empty for the font's default forms */
    public TextShaper(String text, List<String> features, String language) {
        this.language = language;
        this.text = text;
        this.utf16 = BufferUtils.createByteBuffer(Character.BYTES * text.length());
        this.utf16.asCharBuffer().put(text);
        this.features = ShapeBuffer.features(features);
    }

    /** The glyphs of a run in reading order. */
    public List<ShapedGlyph> shape(GlyphLoader loader, BidiRun run) {
        List<ShapedGlyph> glyphs = new ArrayList<>();
        try (ShapeBuffer buffer = new ShapeBuffer(loader.face(), features)) {
            buffer.setLanguage(language);
            int start = run.start();
            while (start < run.end()) {
                int script = Scripts.UNDECIDED;
                int end = start;
                while (end < run.end()) {
                    int codePoint = text.codePointAt(end);
                    int next = Scripts.of(codePoint, script);
                    if (next != script && script != Scripts.UNDECIDED) {
                        break;
                    }
                    script = next;
                    end += Character.charCount(codePoint);
                }
                buffer.begin(Scripts.orLatin(script), run.isRightToLeft());
                buffer.add(utf16, start, end);
                List<ShapedGlyph> leftToRight = shape(buffer, loader);
                glyphs.addAll(run.isRightToLeft() ? leftToRight.reversed() : leftToRight);
                start = end;
            }
        }
        return glyphs;
    }

    private static List<ShapedGlyph> shape(ShapeBuffer buffer, GlyphLoader loader) {
        // A bitmap font has no font units to shape in, so it counts as having no glyphs.
        int unitsPerEm = loader.face().unitsPerEm();
        long glyphCount = unitsPerEm == 0 ? 0 : loader.face().handle().num_glyphs();
        double scale = unitsPerEm == 0 ? 0 : loader.sizing().scale().emPixels() / unitsPerEm;
        hb_glyph_position_t.Buffer positions = buffer.shape();
        hb_glyph_info_t.Buffer infos = buffer.glyphs();
        List<ShapedGlyph> glyphs = new ArrayList<>(positions.limit());
        for (int i = 0; i < positions.limit(); i++) {
            hb_glyph_position_t position = positions.get(i);
            int index = infos.get(i).codepoint(); // A damaged table can name any glyph.
            glyphs.add(new ShapedGlyph(
                    index < glyphCount ? index : 0,
                    infos.get(i).cluster(),
                    loader.styledAdvance(scale * position.x_advance()),
                    scale * position.x_offset(),
                    scale * position.y_offset()));
        }
        return glyphs;
    }
}
