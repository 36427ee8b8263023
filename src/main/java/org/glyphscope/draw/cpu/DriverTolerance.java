package org.glyphscope.draw.cpu;

import java.util.function.IntBinaryOperator;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.cpu.TexelSource.Binding;
import org.glyphscope.image.Argb;

/**
 * How far a correct driver may be from the exact value at one pixel. Its sample may lie just off the pixel's centre,
 * and so on the other side of an edge, and its value may be off by the filter's tolerance, which a shader can magnify.
 * It is for one thread.
 */
public final class DriverTolerance {
    /** In pixels: two steps of the grid that corners are placed on. */
    private static final double REACH = 1.0 / 128;
    /** A blend unit may round the source, its factor and the result, each to eight bits. */
    private static final int BLEND_ROUNDING = 2;
    /** The four ways in which two things can each err up or down. */
    private static final int[][] SIGNS = {{-1, -1}, {1, 1}, {-1, 1}, {1, -1}};

    private final CpuRenderer renderer;
    private final Shader shader;
    private final float tolerance;

    // The least and the greatest value of each channel: before the quad that is being drawn, and after it.
    private int leastBefore;
    private int greatestBefore;
    private int least;
    private int greatest;

    public DriverTolerance(CpuRenderer renderer) {
        DrawState state = renderer.quadIndex().scene.state();
        this.renderer = renderer;
        shader = new Shader(state);
        tolerance = state.filter().tolerance() / 255f;
    }

    /** Whether a correct driver could give {@code drawn} at a pixel whose exact value is {@code exact}. */
    public boolean allows(int x, int y, int drawn, int exact) {
        least = renderer.background(x, y);
        greatest = least;
        // Each quad's corners are rounded on their own, so one may err one way and the next the other.
        for (int quad : renderer.quadIndex().quadsTouching(x, y)) {
            leastBefore = least;
            greatestBefore = greatest;
            least = Argb.WHITE;
            greatest = 0;
            draw(renderer.quadIndex().footprints.get(quad), x + 0.5, y + 0.5);
        }
        include(exact, exact);
        return Argb.difference(drawn, eachChannel(least, eachChannel(drawn, greatest, Math::min), Math::max))
                <= BLEND_ROUNDING;
    }

    /** On a quad's edge, a driver may cover the pixel and still read the texel beyond the edge. */
    private void draw(Footprint footprint, double x, double y) {
        int covering = 0;
        for (int[] signs : SIGNS) {
            covering += footprint.covers(x + REACH * signs[0], y + REACH * signs[1]) ? 1 : 0;
        }
        if (covering < SIGNS.length) {
            include(leastBefore, greatestBefore);
        }
        for (int i = 0; covering > 0 && i < SIGNS.length; i++) {
            shade(footprint, x + REACH * SIGNS[i][0], y + REACH * SIGNS[i][1]);
        }
    }

    private void shade(Footprint footprint, double x, double y) {
        Binding binding = renderer.bind(footprint);
        double texelsPerPixel = footprint.texelsPerPixel(binding.texture());
        Sampler sampler = shader.sampler;
        sampler.sample(binding, footprint.u(x, y), footprint.v(x, y), texelsPerPixel);
        float red = sampler.red;
        float green = sampler.green;
        float blue = sampler.blue;
        float alpha = sampler.alpha;
        for (int[] signs : SIGNS) {
            sampler.red = perturbed(red, signs[0]);
            sampler.green = perturbed(green, signs[0]);
            sampler.blue = perturbed(blue, signs[0]);
            sampler.alpha = perturbed(alpha, signs[1]);
            if (Shader.peaksAtMiddleAlpha(binding) && signs[0] != signs[1]) {
                // The middle value may lie between the two extremes.
                sampler.alpha = Math.clamp(0.5f, perturbed(alpha, -1), perturbed(alpha, 1));
            }
            shader.shade(binding, footprint.quad.color(), texelsPerPixel);
            include(shader.blend(leastBefore), shader.blend(greatestBefore));
        }
    }

    private float perturbed(float value, int sign) {
        return Math.clamp(value + sign * tolerance, 0, 1);
    }

    private void include(int low, int high) {
        least = eachChannel(least, low, Math::min);
        greatest = eachChannel(greatest, high, Math::max);
    }

    private static int eachChannel(int first, int second, IntBinaryOperator choice) {
        int chosen = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            chosen |= choice.applyAsInt(first >> shift & 0xFF, second >> shift & 0xFF) << shift;
        }
        return chosen;
    }
}
