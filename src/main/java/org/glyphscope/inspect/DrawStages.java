package org.glyphscope.inspect;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.ShadowedText;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.gl.GlRenderer;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Styling;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;
import org.glyphscope.text.GlyphRun;

/** The stages that batch the sample, draw it with OpenGL and on the CPU, and compare the two. */
public final class DrawStages {
    /** An atlas as both renderers read it. The textures that they make are kept with it. */
    public record Sprites(SpriteSheet sheet, TexelSource alone) {}

    public static final Stage<GlRenderer> GL = Stage.resource("OpenGL", GlRenderer::new);

    /** It depends on the atlas without its kerning, so typing keeps the textures unless it adds a glyph. */
    public static final Stage<Sprites> SPRITES = Stage.of("sprites", in -> {
        Subject subject = in.get(SourceStages.SUBJECT);
        GlyphImages images =
                subject.pixels().isPresent() ? in.get(AtlasStages.DRAWN).images() : in.get(AtlasStages.CACHE);
        return new Sprites(subject.sheet(in.get(AtlasReport.PLACED)), TexelSource.alone(images));
    });

    public static final Stage<TextScene> SCENE = Stage.of("scene", in -> {
        ShadowedText text = shadowed(in, in.get(TextStages.RUN).run());
        Placement placement = DrawSettings.placement(in);
        return text.within(LayoutSettings.picture(in).orElseGet(() -> text.extent(placement)), placement, in.job());
    });

    /** What is drawn. Against a screenshot it is the game's text, over the game's scenery. */
    private static final Stage<Staged> STAGED = Stage.of(
            "staged text",
            in -> in.get(GameStages.OVERLAY)
                    .map(overlay -> {
                        Inspection game = in.variant(_ -> overlay.settings());
                        return new Staged(
                                game.get(TextStages.RUN),
                                overlay.backdrop().under(game.get(SCENE)),
                                game.get(SPRITES).alone());
                    })
                    .orElseGet(() -> new Staged(
                            in.get(TextStages.RUN),
                            in.get(SCENE),
                            in.get(SPRITES).alone())));

    public static final Stage<Drawing> DRAWING = Stage.of("drawing", in -> {
        in.get(SourceStages.SUBJECT); // A file that cannot be opened should not cost a context.
        GlRenderer gl = in.get(GL);
        gl.start();
        Staged staged = in.get(STAGED);
        return Drawing.withGl(staged.text, staged.scene, staged.alone, gl, in.job());
    });

    private record Staged(LaidOutText text, TextScene scene, TexelSource alone) {}

    private DrawStages() {}

    /** A run of the drawn atlas's glyphs, in the chosen colours and state. */
    public static ShadowedText shadowed(Inputs in, GlyphRun run) {
        SpriteSheet sheet = in.get(SPRITES).sheet();
        Atlas atlas = sheet.atlas();
        return new ShadowedText(
                sheet, run, DrawSettings.batch(in), DrawSettings.glState(in, atlas), Styling.drawnShadow(in, atlas));
    }

    /** The drawing as it stood after a number of quads. */
    public static Drawing replayed(Inspection inspection, int quads) {
        Staged whole = inspection.get(STAGED);
        if (quads >= whole.scene.scene().frame().quadCount()) {
            return inspection.get(DRAWING);
        }
        return Drawing.withGl(whole.text, whole.scene.upTo(quads), whole.alone, inspection.get(GL), inspection.job());
    }

    /** The same with no call to OpenGL, for when only the CPU's picture is wanted. */
    public static Drawing referenceOnly(Inspection inspection, int quads) {
        Staged whole = inspection.get(STAGED);
        return Drawing.withoutGl(
                whole.text, whole.scene.upTo(quads), whole.alone, "GL's picture was not asked for", inspection.job());
    }
}
