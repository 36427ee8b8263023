package org.glyphscope.draw;

import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;

/**
 * The sampler, shader and blend state under which a frame is drawn. Colours are straight ARGB.
 *
 * @param halfTexel whether half a texel is added to every coordinate, as code ported from Direct3D 9 does
 * @param edgeColor the colour of the edge stroke, on a page that has one or around a distance field
 * @param fieldAsSrgb whether a distance field is uploaded as an sRGB texture, which bends its values
 */
public record DrawState(
        Filter filter,
        Blend blend,
        BlendSpace blendSpace,
        TextureWrap wrap,
        boolean halfTexel,
        PixelOrder pixelOrder,
        int background,
        int edgeColor,
        AlphaUse alpha,
        boolean fieldAsSrgb,
        FieldStyle field) {

    public static final DrawState DEFAULT = new DrawState(
            Filter.LINEAR,
            Blend.STRAIGHT,
            BlendSpace.SRGB,
            TextureWrap.CLAMP,
            false,
            PixelOrder.STORED,
            Argb.BLACK,
            Argb.BLACK);

    /** A state that multiplies by alpha once, and reads a distance field as it is stored. */
    public DrawState(
            Filter filter,
            Blend blend,
            BlendSpace blendSpace,
            TextureWrap wrap,
            boolean halfTexel,
            PixelOrder pixelOrder,
            int background,
            int edgeColor) {
        this(filter, blend, blendSpace, wrap, halfTexel, pixelOrder, background, edgeColor, AlphaUse.ONCE, false);
    }

    /** A state that draws a distance field with no edge. */
    public DrawState(
            Filter filter,
            Blend blend,
            BlendSpace blendSpace,
            TextureWrap wrap,
            boolean halfTexel,
            PixelOrder pixelOrder,
            int background,
            int edgeColor,
            AlphaUse alpha,
            boolean fieldAsSrgb) {
        this(
                filter,
                blend,
                blendSpace,
                wrap,
                halfTexel,
                pixelOrder,
                background,
                edgeColor,
                alpha,
                fieldAsSrgb,
                FieldStyle.NONE);
    }

    public DrawState withField(FieldStyle style, int colorOfEdge) {
        return new DrawState(
                filter,
                blend,
                blendSpace,
                wrap,
                halfTexel,
                pixelOrder,
                background,
                colorOfEdge,
                alpha,
                fieldAsSrgb,
                style);
    }

    /** A framebuffer that was drawn under this state, as an image with straight alpha. */
    public Pixels picture(Pixels framebuffer) {
        return Argb.alpha(background) == 255 ? framebuffer : blendSpace.picture(framebuffer);
    }

    public DrawState withBackground(int other) {
        return new DrawState(
                filter, blend, blendSpace, wrap, halfTexel, pixelOrder, other, edgeColor, alpha, fieldAsSrgb, field);
    }
}
