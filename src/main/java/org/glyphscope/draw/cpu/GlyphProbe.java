package org.glyphscope.draw.cpu;

import java.util.Objects;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.Material;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.TexelSource.Binding;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/** Runs the sampler and the shader at single points of a glyph, in white, for a caller that places the quads itself. One thread uses it. */
public final class GlyphProbe {
    private final SpriteSheet sheet;
    private final TexelSource source;
    private final DrawState state;
    private final Shader shader;
    private final double softness;
    private final double weight;

    private @Nullable Binding binding;
    private double left;
    private double top;
    private double perWidth;
    private double perHeight;
    private double texelsPerPixel;

    /**
     * @param softness how many times wider than usual a distance field's edge is drawn
     * @param weight how far that edge is moved outwards, in texels
     */
    public GlyphProbe(SpriteSheet sheet, TexelSource source, DrawState state, double softness, double weight) {
        this.sheet = sheet;
        this.source = source;
        this.state = state;
        this.softness = softness;
        this.weight = weight;
        shader = new Shader(state);
    }

    /** Chooses a glyph that has a quad, and how far it is shrunk. */
    public void select(int number, double texelsPerPixel) {
        AtlasGlyph glyph = sheet.atlas().glyphs().get(number);
        Binding own = source.bind(sheet, number, state);
        binding = weight == 0 ? own : weighted(own);
        Rect page = sheet.bounds(glyph.page());
        left = glyph.x();
        top = glyph.y();
        perWidth = 1.0 / page.width();
        perHeight = 1.0 / page.height();
        this.texelsPerPixel = texelsPerPixel;
    }

    private Binding weighted(Binding own) {
        Material material = own.material();
        FieldRange range =
                new FieldRange(material.range().width(), material.range().middle() + weight);
        return new Binding(
                own.texture(),
                new Material(material.page(), material.channel(), material.kind(), range),
                own.premultiplied(),
                own.texelOffset(),
                own.alpha());
    }

    /** Makes the fragment for a point in texels from the glyph's top left. False when it would draw nothing. */
    public boolean shade(double x, double y) {
        Binding bound = Objects.requireNonNull(binding);
        shader.sampler.sample(bound, (left + x) * perWidth, (top + y) * perHeight, texelsPerPixel);
        if (shader.sampler.isZero() && bound.alpha() != AlphaUse.NEVER) {
            return false;
        }
        shader.shade(bound, Argb.WHITE, texelsPerPixel * softness);
        return true;
    }

    /** What the fragment adds to the framebuffer, from 0 to 1. */
    public float red() {
        return shader.red * shader.gain(shader.coverRed);
    }

    public float green() {
        return shader.green * shader.gain(shader.coverGreen);
    }

    public float blue() {
        return shader.blue * shader.gain(shader.coverBlue);
    }

    /** How much of the framebuffer it hides. */
    public float cover() {
        return shader.coverGreen;
    }
}
