package org.glyphscope.freetype;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.font.BidiRun;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.freetype.face.Face;
import org.glyphscope.freetype.face.OpenFaces;
import org.glyphscope.freetype.face.Sizing;
import org.glyphscope.freetype.raster.GlyphLoader;
import org.glyphscope.freetype.raster.GlyphRenderer;
import org.glyphscope.freetype.shape.TextShaper;
import org.glyphscope.job.Job;

/** A font at one size and raster, whose work is done on the engine's threads. */
final class FreeTypeScaledFont implements ScaledFont {
    private final FreeTypeFont font;
    private final Rendering rendering;
    private final Sizing sizing;

    private FreeTypeScaledFont(FreeTypeFont font, Rendering rendering, Sizing sizing) {
        this.font = font;
        this.rendering = rendering;
        this.sizing = sizing;
    }

    static FreeTypeScaledFont of(FreeTypeFont font, Rendering rendering) {
        Sizing sizing =
                font.workers().call(faces -> Sizing.of(faces.get(font.source(), rendering.rasterizer()), rendering));
        return new FreeTypeScaledFont(font, rendering, sizing);
    }

    /** Runs a task on a worker, with that worker's face at this size, and waits for the result. */
    <T> T withFace(Function<Face, T> task) {
        return font.workers().call(faces -> task.apply(sized(faces)));
    }

    /** As {@link Workers#forEach}, with each worker's face at this size. */
    void forEach(int count, String step, Job job, Function<Face, IntConsumer> turn) {
        font.workers().forEach(count, step, job, faces -> turn.apply(sized(faces)));
    }

    private Face sized(OpenFaces faces) {
        return faces.get(font.source(), rendering.rasterizer()).sizedTo(sizing.scale());
    }

    @Override
    public FreeTypeFont font() {
        return font;
    }

    @Override
    public Rendering rendering() {
        return rendering;
    }

    @Override
    public double emPixels() {
        return sizing.scale().emPixels();
    }

    @Override
    public LineMetrics line() {
        return sizing.line();
    }

    @Override
    public List<GlyphBitmap> glyphs(int[] glyphIndices, Job job) {
        GlyphBitmap[] bitmaps = new GlyphBitmap[glyphIndices.length];
        AtomicLong texels = new AtomicLong();
        forEach(bitmaps.length, "Rendering glyphs", job, face -> {
            GlyphRenderer renderer = new GlyphRenderer(new GlyphLoader(face, rendering, sizing));
            return i -> {
                GlyphBitmap bitmap = renderer.render(glyphIndices[i]);
                Limit.ATLAS_TEXELS.check(texels.addAndGet(bitmap.buffer().length), "This set of glyphs");
                bitmaps[i] = bitmap;
            };
        });
        return List.of(bitmaps);
    }

    @Override
    public GlyphBitmap unclipped(int glyphIndex) {
        return withFace(
                face -> new GlyphRenderer(new GlyphLoader(face, rendering, sizing)).renderUnclipped(glyphIndex));
    }

    @Override
    public Outline outline(int glyphIndex, boolean hinted) {
        return withFace(face -> {
            try {
                return new GlyphLoader(face, rendering, sizing).outline(glyphIndex, hinted);
            } catch (FontDataException _) {
                return Outline.EMPTY; // The glyph's bitmap carries the reason.
            }
        });
    }

    @Override
    public Kerning kerning(int[] codePoints, Job job) {
        return font.kerning().among(codePoints, this, job);
    }

    @Override
    public List<List<ShapedGlyph>> shape(String text, List<BidiRun> runs, List<String> features, Job job) {
        TextShaper shaper = new TextShaper(text, features, font.language());
        List<List<ShapedGlyph>> shaped = new ArrayList<>(Collections.nCopies(runs.size(), List.of()));
        forEach(runs.size(), "Shaping text", job, face -> {
            GlyphLoader loader = new GlyphLoader(face, rendering, sizing);
            return i -> shaped.set(i, shaper.shape(loader, runs.get(i)));
        });
        return shaped;
    }
}
