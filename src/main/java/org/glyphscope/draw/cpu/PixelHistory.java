package org.glyphscope.draw.cpu;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.image.Argb;

/**
 * How one pixel came by its value, worked out on the CPU from the same pages and state as GL had. Colours that are ints
 * are the framebuffer's: premultiplied sRGB bytes.
 *
 * @param predicted the value after the last step, which GL should have given
 * @param reference what the reference has there
 */
public record PixelHistory(int x, int y, int background, List<Step> steps, int predicted, int reference) {
    /** Four channels from 0 to 1. */
    public record Rgba(float red, float green, float blue, float alpha) {}

    /**
     * One quad's fragment, and the blend {@code source * sourceFactor + destination * destinationFactor = after}.
     *
     * @param quad its number in the frame
     * @param glyph its glyph's number in the atlas
     * @param sample the texels' weighted sum
     * @param destination the value before, decoded when the blend is in linear light
     */
    public record Step(
            int quad,
            int glyph,
            List<TexelRead> texels,
            Rgba sample,
            Rgba source,
            Rgba sourceFactor,
            Rgba destination,
            Rgba destinationFactor,
            int after) {}

    /** The history of a pixel inside the picture that {@code reference} draws. */
    public static PixelHistory of(CpuRenderer reference, int x, int y) {
        QuadIndex quadIndex = reference.quadIndex();
        BlendSpace blendSpace = quadIndex.scene.state().blendSpace();
        Tracer tracer = new Tracer(reference);
        Shader shader = tracer.shader;
        Sampler sampler = shader.sampler;
        List<Step> steps = new ArrayList<>();
        int stored = reference.background(x, y);
        for (int quad : quadIndex.quadsAt(x, y)) {
            Footprint footprint = quadIndex.footprints.get(quad);
            List<TexelRead> texels = tracer.trace(footprint, x, y);
            Rgba destination = new Rgba(
                    blendSpace.load(Argb.red(stored)),
                    blendSpace.load(Argb.green(stored)),
                    blendSpace.load(Argb.blue(stored)),
                    Argb.alpha(stored) / 255f);
            stored = shader.blend(stored);
            steps.add(new Step(
                    quad,
                    footprint.quad.glyph(),
                    texels,
                    new Rgba(sampler.red, sampler.green, sampler.blue, sampler.alpha),
                    new Rgba(shader.red, shader.green, shader.blue, shader.alpha),
                    new Rgba(
                            shader.gain(shader.coverRed),
                            shader.gain(shader.coverGreen),
                            shader.gain(shader.coverBlue),
                            1),
                    destination,
                    new Rgba(1 - shader.coverRed, 1 - shader.coverGreen, 1 - shader.coverBlue, 1 - shader.alpha),
                    stored));
        }
        return new PixelHistory(x, y, reference.background(x, y), steps, stored, reference.pixel(x, y));
    }
}
