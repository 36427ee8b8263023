package org.glyphscope.draw.cpu;

import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.FieldStyle;
import org.glyphscope.draw.cpu.TexelSource.Binding;
import org.glyphscope.image.Argb;

/**
 * The fragment shader and the blend unit, step for step as resources/shaders/glyph.frag has them. Each thread has its
 * own. The blend is {@code source * gain + destination * (1 - cover)}, and alpha's gain is always 1.
 */
public final class Shader {
    private static final float TINY = 1 / 4096f;

    final Sampler sampler;

    // The last fragment's colour, before any gain.
    float red;
    float green;
    float blue;
    // How much of the destination it hides. Only lcd text covers the three channels differently.
    float coverRed;
    float coverGreen;
    float coverBlue;
    float alpha;

    // Which of the shader and the blend unit multiply the last fragment's colour by its alpha.
    private boolean shaderMultiplies;
    private boolean blendMultiplies;

    private final BlendSpace blendSpace;
    private final Blend blend;
    private final int edgeColor;
    private final FieldStyle field;

    public Shader(DrawState state) {
        sampler = new Sampler(state);
        blendSpace = state.blendSpace();
        blend = state.blend();
        edgeColor = state.edgeColor();
        field = state.field();
    }

    /** Turns the sampler's last sample into a fragment. */
    void shade(Binding binding, int color, double texelsPerPixel) {
        shaderMultiplies = binding.alpha().inShader(blend);
        blendMultiplies = binding.alpha().inBlend(blend);
        red = blendSpace.load(Argb.red(color));
        green = blendSpace.load(Argb.green(color));
        blue = blendSpace.load(Argb.blue(color));
        float opacity = Argb.alpha(color) * (1 / 255f);
        Sampler sample = sampler;
        switch (binding.material().kind()) {
            case PLAIN -> plain(binding, opacity);
            case EDGED -> {
                float weight = colorWeight(binding.premultiplied());
                float inside = binding.isWhite() ? 1 : sample.red / (binding.premultiplied() ? weight : 1);
                edged(inside, weight, sample.alpha, opacity);
            }
            case EDGED_CHANNEL -> {
                float shape = Math.min(2 * sample.alpha, 1);
                edged(Math.max(2 * sample.alpha - 1, 0), shape, shape, opacity);
            }
            case LCD -> lcd(opacity);
            case SDF -> distance(sample.alpha, sample.alpha, binding.material().range(), texelsPerPixel, opacity);
            case MSDF, MTSDF -> {
                float median =
                        Math.clamp(sample.blue, Math.min(sample.red, sample.green), Math.max(sample.red, sample.green));
                float rounded = binding.material().kind() == PixelKind.MTSDF ? sample.alpha : median;
                distance(median, rounded, binding.material().range(), texelsPerPixel, opacity);
            }
        }
        if (binding.alpha() == AlphaUse.IN_LAYER) {
            coverRed *= coverRed;
            coverGreen *= coverGreen;
            coverBlue *= coverBlue;
            alpha *= alpha;
        }
    }

    /** Whether a colour is strongest at a sample's middle alpha, as an edge's is when it shares one channel with the fill. */
    static boolean peaksAtMiddleAlpha(Binding binding) {
        return binding.material().kind() == PixelKind.EDGED_CHANNEL;
    }

    /** Lays the last fragment over a value of the framebuffer. */
    public int blend(int stored) {
        return Argb.of(
                BlendSpace.SRGB.store(alpha + BlendSpace.SRGB.load(Argb.alpha(stored)) * (1 - alpha)),
                blend(red, coverRed, Argb.red(stored)),
                blend(green, coverGreen, Argb.green(stored)),
                blend(blue, coverBlue, Argb.blue(stored)));
    }

    float gain(float cover) {
        return blendMultiplies ? cover : 1;
    }

    private int blend(float source, float cover, int stored) {
        return blendSpace.store(source * gain(cover) + blendSpace.load(stored) * (1 - cover));
    }

    private void plain(Binding binding, float opacity) {
        float weight = colorWeight(binding.premultiplied());
        if (!binding.isWhite()) {
            float divisor = binding.premultiplied() ? weight : 1;
            red *= blendSpace.decode(sampler.red / divisor);
            green *= blendSpace.decode(sampler.green / divisor);
            blue *= blendSpace.decode(sampler.blue / divisor);
        }
        emit(weight * opacity, sampler.alpha * opacity);
    }

    /** @param inside the share of the shape that is fill and not edge */
    private void edged(float inside, float weight, float shape, float opacity) {
        float fill = inside * opacity;
        float edge = (1 - inside) * Argb.alpha(edgeColor) * (1 / 255f);
        float both = Math.max(fill + edge, TINY);
        red = (red * fill + blendSpace.load(Argb.red(edgeColor)) * edge) / both;
        green = (green * fill + blendSpace.load(Argb.green(edgeColor)) * edge) / both;
        blue = (blue * fill + blendSpace.load(Argb.blue(edgeColor)) * edge) / both;
        emit(weight * both, shape * both);
    }

    /** What the sample's colour was multiplied by: its alpha, or more on a page that is not premultiplied after all. */
    private float colorWeight(boolean premultiplied) {
        if (!premultiplied) {
            return sampler.alpha;
        }
        float brightest = Math.max(sampler.red, Math.max(sampler.green, sampler.blue));
        return Math.max(Math.max(sampler.alpha, brightest), TINY);
    }

    private void lcd(float opacity) {
        coverRed = sampler.red * opacity;
        coverGreen = sampler.green * opacity;
        coverBlue = sampler.blue * opacity;
        alpha = sampler.alpha * opacity;
        if (shaderMultiplies) {
            red *= coverRed;
            green *= coverGreen;
            blue *= coverBlue;
        }
    }

    /** @param outer the value that the edge stroke is drawn from: the true distance where the page has it */
    private void distance(float value, float outer, FieldRange range, double texelsPerPixel, float opacity) {
        double halfPixel = 0.5 / Math.max(range.width() / texelsPerPixel, 1);
        float fill = ramp(value - range.edge(), halfPixel);
        if (field.equals(FieldStyle.NONE)) {
            emit(fill * opacity, fill * opacity);
            return;
        }
        // Value 0 must stay clear, or the whole quad would show.
        double grown = Math.max(0, Math.min(field.edge() / range.width(), range.edge() - halfPixel));
        double fade = Math.max(halfPixel, Math.min(field.blur() / range.width(), range.edge() - grown));
        float shape = ramp(outer - range.edge() + grown, fade);
        if (field.blur() > 0) {
            shape *= shape * (3 - 2 * shape);
            emit(shape * opacity, shape * opacity);
        } else {
            shape = Math.max(shape, fill);
            edged(fill / Math.max(shape, TINY), shape * opacity, shape * opacity, 1);
        }
    }

    /** From 0 to 1 as a value goes from {@code -reach} to {@code reach}. */
    private static float ramp(double value, double reach) {
        return (float) Math.clamp(0.5 + 0.5 * value / reach, 0, 1);
    }

    private void emit(float colorWeight, float cover) {
        if (shaderMultiplies) {
            red *= colorWeight;
            green *= colorWeight;
            blue *= colorWeight;
        }
        coverRed = cover;
        coverGreen = cover;
        coverBlue = cover;
        alpha = cover;
    }
}
