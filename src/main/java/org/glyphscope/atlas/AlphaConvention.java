package org.glyphscope.atlas;

/** How a page's colour relates to its alpha. */
public enum AlphaConvention {
    STRAIGHT,
    PREMULTIPLIED,
    /** The image is opaque, so any coverage is in its colour. */
    OPAQUE
}
