package org.glyphscope.gl;

import org.glyphscope.image.Pixels;

/**
 * What GL drew.
 *
 * @param renderer the driver's name for itself
 */
public record GlPicture(Pixels framebuffer, Uploads uploads, String renderer) {}
