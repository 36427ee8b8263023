package org.glyphscope.draw;

/** How often a fragment's colour is multiplied by its alpha on the way to the framebuffer. */
public enum AlphaUse {
    /** By the shader or by the blend, which is right. */
    ONCE,
    /** By both, as when a layer that text was drawn into is blended as straight alpha. */
    TWICE,
    /** The same, and the layer's alpha was blended as a colour is, which squared it: the fault of a libGDX FrameBuffer. */
    IN_LAYER,
    /** By neither, as when straight texels meet the premultiplied blend. */
    NEVER;

    public boolean inShader(Blend blend) {
        return this == ONCE ? blend == Blend.PREMULTIPLIED : this != NEVER;
    }

    /** Whether the source factor is GL_SRC_ALPHA, and not GL_ONE. */
    public boolean inBlend(Blend blend) {
        return this == ONCE ? blend == Blend.STRAIGHT : this != NEVER;
    }
}
