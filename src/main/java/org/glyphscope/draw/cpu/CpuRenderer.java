package org.glyphscope.draw.cpu;

import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.cpu.TexelSource.Binding;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.jspecify.annotations.Nullable;

/** Draws a scene as a GPU would, on all cores. Its {@link TexelSource} makes it predict GL or draw the reference. */
public final class CpuRenderer {
    private final QuadIndex quadIndex;
    private final Scene scene;
    private final TexelSource source;
    private final int background;
    /** By glyph number. Threads may race to fill a slot, with equal values that never change. */
    private final @Nullable Binding[] bindings;

    public CpuRenderer(QuadIndex quadIndex, TexelSource source) {
        this.quadIndex = quadIndex;
        this.scene = quadIndex.scene;
        this.source = source;
        this.background = scene.state().blendSpace().stored(scene.state().background());
        this.bindings = new Binding[scene.frame().sheet().atlas().glyphs().size()];
    }

    /** The framebuffer, which {@link DrawState#picture} turns into an image. */
    public Pixels render(Job job) {
        Pixels backdrop = scene.backdrop();
        Pixels framebuffer = backdrop == null
                ? Pixels.filled(scene.width(), scene.height(), background)
                : backdrop.crop(scene.bounds());
        Parallel.forEach(quadIndex.tiles.tileCount(), tile -> {
            Rect area = quadIndex.tiles.bounds(tile);
            Shader shader = new Shader(scene.state());
            for (int quad : quadIndex.tiles.in(tile)) {
                job.checkpoint();
                draw(quadIndex.footprints.get(quad), area, shader, framebuffer);
            }
        });
        return framebuffer;
    }

    private void draw(Footprint footprint, Rect tile, Shader shader, Pixels framebuffer) {
        Rect area = footprint.bounds.intersection(tile);
        Binding binding = bind(footprint);
        double texelsPerPixel = footprint.texelsPerPixel(binding.texture());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                double px = x + 0.5;
                double py = y + 0.5;
                if (!footprint.covers(px, py)) {
                    continue;
                }
                shader.sampler.sample(binding, footprint.u(px, py), footprint.v(px, py), texelsPerPixel);
                if (!shader.sampler.isZero() || binding.alpha() == AlphaUse.NEVER) {
                    shader.shade(binding, footprint.quad.color(), texelsPerPixel);
                    framebuffer.setArgb(x, y, shader.blend(framebuffer.argb(x, y)));
                }
            }
        }
    }

    public QuadIndex quadIndex() {
        return quadIndex;
    }

    /** What the framebuffer holds before any quad is drawn. */
    int background(int x, int y) {
        Pixels backdrop = scene.backdrop();
        return backdrop == null ? background : backdrop.argb(x, y);
    }

    Binding bind(Footprint footprint) {
        int glyph = footprint.quad.glyph();
        Binding binding = bindings[glyph];
        if (binding == null) {
            binding = source.bind(scene.frame().sheet(), glyph, scene.state());
            bindings[glyph] = binding;
        }
        return binding;
    }

    /** Leaves in {@code shader} the fragment that a quad gives a pixel. */
    public void shade(Footprint footprint, int x, int y, Shader shader) {
        Binding binding = bind(footprint);
        double texelsPerPixel = footprint.texelsPerPixel(binding.texture());
        shader.sampler.sample(binding, footprint.u(x + 0.5, y + 0.5), footprint.v(x + 0.5, y + 0.5), texelsPerPixel);
        shader.shade(binding, footprint.quad.color(), texelsPerPixel);
    }

    /** One pixel of the framebuffer. */
    int pixel(int x, int y) {
        Shader shader = new Shader(scene.state());
        int stored = background(x, y);
        for (int quad : quadIndex.quadsAt(x, y)) {
            shade(quadIndex.footprints.get(quad), x, y, shader);
            stored = shader.blend(stored);
        }
        return stored;
    }
}
