package org.glyphscope.draw.cpu;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Texture;
import org.glyphscope.draw.batch.Material;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Rect;

/** Where the {@link CpuRenderer} takes a glyph's texels from. Any thread may use it. */
public abstract sealed class TexelSource {
    /** The atlas's pages, read just as GL reads them: the renderer then predicts GL. */
    public static final TexelSource PAGES = new Pages();

    /**
     * Each glyph alone on an empty page, filtered with correct alpha, no half-texel offset and no sRGB curve on a field: the renderer then
     * draws the reference. It keeps the images that it was asked for, so use it for one atlas.
     */
    public static TexelSource alone(GlyphImages images) {
        return new Alone(images);
    }

    abstract Binding bind(SpriteSheet sheet, int glyph, DrawState state);

    /**
     * What the shader is given for one glyph.
     *
     * @param premultiplied whether it takes the texels as premultiplied
     * @param texelOffset what is added to both coordinates
     */
    record Binding(Texture texture, Material material, boolean premultiplied, double texelOffset, AlphaUse alpha) {
        /** Whether the texels are coverage alone, and so are white even where they are transparent. */
        boolean isWhite() {
            return material.isPacked() || texture.pixels().format() == PixelFormat.COVERAGE;
        }
    }

    private static final class Pages extends TexelSource {
        @Override
        Binding bind(SpriteSheet sheet, int glyph, DrawState state) {
            Material material = sheet.materialOf(glyph);
            return new Binding(
                    sheet.texture(material.page(), state),
                    material,
                    sheet.readsPremultiplied(material, state.blend()),
                    state.halfTexel() ? 0.5 : 0,
                    state.alpha());
        }
    }

    private static final class Alone extends TexelSource {
        private final GlyphImages images;
        private final Map<Integer, Binding> bindings = new ConcurrentHashMap<>();

        Alone(GlyphImages images) {
            this.images = images;
        }

        @Override
        Binding bind(SpriteSheet sheet, int glyph, DrawState state) {
            return bindings.computeIfAbsent(glyph, _ -> {
                Material material = sheet.materialOf(glyph);
                Rect place = sheet.atlas().glyphs().get(glyph).texels();
                Rect page = sheet.bounds(material.page());
                Texture texture = new Texture(
                        SpriteSheet.premultiplied(images.alone(glyph), material.kind()),
                        place.x(),
                        place.y(),
                        page.width(),
                        page.height());
                Material unpacked =
                        new Material(material.page(), AtlasGlyph.ALL_CHANNELS, material.kind(), material.range());
                return new Binding(texture, unpacked, true, 0, AlphaUse.ONCE);
            });
        }
    }
}
