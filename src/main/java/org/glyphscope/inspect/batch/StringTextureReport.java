package org.glyphscope.inspect.batch;

import java.nio.file.Path;
import java.util.Collection;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.compare.Difference;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.ShownAtlas;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.PalettedTexture;
import org.glyphscope.text.Rgb565Scratch;
import org.glyphscope.text.Shaping;
import org.glyphscope.text.StringTexture;
import org.glyphscope.text.TextLayout;
import org.glyphscope.words.Words;

/**
 * The sample as a string texture: each stage of its making, and OpenGL's drawing of it.
 *
 * @param scratch all of the RGB565 scratch bitmap, with whatever earlier strings left in it
 * @param loss the texture's 4-bit coverage against the 8-bit coverage that it was made from
 */
public record StringTextureReport(StringTexture string, Pixels scratch, Difference loss, RenderVerdict judgement) {
    private record Made(StringTexture string, Pixels scratch) {}

    /** This stage has no inputs, so every string is drawn into the same bitmap. */
    private static final Stage<Rgb565Scratch> SCRATCH = Stage.of("scratch bitmap", _ -> new Rgb565Scratch());

    private static final Stage<Made> MADE = Stage.of("string texture", in -> {
        LaidOutText text = in.get(TextStages.RUN);
        Rgb565Scratch scratch = in.get(SCRATCH);
        synchronized (scratch) {
            return new Made(make(text, scratch), scratch.picture());
        }
    });

    public static final Stage<StringTextureReport> STAGE = Stage.of("string texture report", in -> {
        Made made = in.get(MADE);
        StringTexture string = made.string();
        Atlas atlas = string.asAtlas();
        Pixels texels = string.texture().texels().crop(string.coverage().bounds());
        GlyphImages alone = _ -> texels;
        LaidOutText quad = new LaidOutText(
                StringTexture.STAND_IN,
                new ShownAtlas(atlas, alone),
                new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(StringTexture.STAND_IN),
                LayoutOptions.DEFAULT,
                Shaping.SIMPLE);
        TextScene scene = TextScene.fitted(
                SpriteSheet.premultiplying(atlas),
                quad.run(),
                DrawSettings.placement(in),
                BatchOptions.DEFAULT.withColor(in.get(DrawSettings.COLOR)),
                DrawSettings.glState(in, atlas));
        Drawing drawing = Drawing.withGl(quad, scene, TexelSource.alone(alone), in.get(DrawStages.GL), in.job());
        Difference loss = Difference.between(texels, string.coverage(), 0);
        return new StringTextureReport(string, made.scratch(), loss, RenderVerdict.againstReference(drawing));
    });

    /** A string texture is the same whatever else an atlas would hold, and wherever on its pages. */
    public static Inspection ofSampleAlone(Inspection inspection) {
        return inspection.variant(AtlasSettings.withDefaultSet(inspection.settings())
                .without(AtlasSettings.PAGE_SIZE, AtlasSettings.SPACING));
    }

    static StringTexture make(LaidOutText text, Rgb565Scratch scratch) {
        return StringTexture.of(text.run(), text.shown().atlas(), text.shown().images(), scratch);
    }

    /** The verdict on GL's picture, and what four bits cost, in sentences. */
    public String verdict() {
        return judgement.sentences() + " Four bits move coverage by up to " + loss.largestError() + " of 255.";
    }

    /** GL's picture, or the reference's where there is no OpenGL. */
    public Pixels drawn() {
        Drawing drawing = judgement.drawing();
        return drawing.drawn().map(Drawing.Gl.Drew::picture).orElse(drawing.reference());
    }

    /** Writes the raw paletted data, and returns a sentence that says how to upload it. */
    public String write(Path file, Collection<Path> inputs) {
        PalettedTexture texture = string.texture();
        OutputFiles.write(file, inputs, out -> out.write(texture.data()));
        return "Wrote %s: %s of GL_PALETTE4_RGBA4_OES, %d x %d texels, with the string in the top left %d x %d."
                .formatted(
                        file,
                        Words.count(texture.data().length, "byte"),
                        texture.width(),
                        texture.height(),
                        string.area().width(),
                        string.area().height());
    }
}
