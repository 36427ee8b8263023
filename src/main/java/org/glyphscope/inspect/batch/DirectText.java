package org.glyphscope.inspect.batch;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.draw.Transform;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Encoding;
import org.glyphscope.draw.batch.Frame;
import org.glyphscope.draw.batch.FrameRecorder;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Styling;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.GlyphRun;

/** The sample with each glyph rasterized at the size at which it is shown: the best that any atlas could look. */
final class DirectText {
    /** The fonts behind the atlas, at its size. None for an opened atlas, unless its own font is attached. */
    static final Stage<List<ScaledFont>> FONTS = Stage.of(
            "direct fonts",
            in -> in.get(SourceStages.SUBJECT)
                    .outlines()
                    .map(FontStack::fonts)
                    .orElseGet(() -> in.get(CheckStages.FONT_MATCH).map(FontMatch::font).stream()
                            .toList()));

    static final Stage<Optional<Pixels>> PICTURE =
            Stage.of("direct text", in -> in.get(FONTS).isEmpty() ? Optional.empty() : Optional.of(draw(in)));

    private DirectText() {}

    private static Pixels draw(Inputs in) {
        LaidOutText text = in.get(TextStages.RUN);
        GlyphRun run = text.run();
        Atlas original = text.shown().atlas();
        TextScene placed = in.get(DrawStages.SCENE);
        Placement placement = DrawSettings.placement(in);
        BatchOptions options = DrawSettings.batch(in);
        BakedAtlas direct = bake(in, text, placement.scale());
        float base = (float) direct.atlas().base();
        Transform transform = placed.transform();
        Frame frame = new FrameRecorder(SpriteSheet.premultiplying(direct.atlas()), options.capacity(), 1)
                .record(Encoding.INDEXED, (batch, _) -> {
                    for (int i = 0; i < run.count(); i++) {
                        if (run.number(i) != Atlas.ABSENT) {
                            double baseline = run.top(i) + original.base();
                            batch.matrix().push();
                            batch.matrix().move((double) Math.round(transform.x(run.x(i), baseline)), (double)
                                    Math.round(transform.y(run.x(i), baseline)));
                            batch.matrix().rotate(placement.rotation());
                            batch.matrix()
                                    .scale(
                                            placement.scaleX() / placement.scale(),
                                            placement.scaleY() / placement.scale());
                            int number = GlyphId.of(original.glyphs().get(run.number(i)))
                                    .numberIn(direct.atlas());
                            batch.add(number, 0, -base, options.colorOf(i));
                            batch.matrix().pop();
                        }
                    }
                });
        Scene like = placed.scene();
        Scene scene = new Scene(frame, like.state(), like.width(), like.height());
        return like.state().picture(new CpuRenderer(new QuadIndex(scene), TexelSource.alone(direct)).render(in.job()));
    }

    private static BakedAtlas bake(Inputs in, LaidOutText text, double scale) {
        List<AtlasGlyph> used = IntStream.range(0, text.run().count())
                .map(text.run()::number)
                .filter(number -> number != Atlas.ABSENT)
                .distinct()
                .mapToObj(text.shown().atlas().glyphs()::get)
                .toList();
        return BakedAtlas.bake(
                in.get(SourceStages.SUBJECT)
                        .outlines()
                        .orElseGet(() -> new FontStack(in.get(FONTS)))
                        .withFonts(font -> enlarged(in, font, scale)),
                used.stream()
                        .mapToInt(AtlasGlyph::codePoint)
                        .filter(id -> id != AtlasGlyph.NO_CHARACTER)
                        .toArray(),
                used.stream()
                        .filter(glyph -> glyph.codePoint() == AtlasGlyph.NO_CHARACTER)
                        .mapToInt(AtlasGlyph::glyphIndex)
                        .toArray(),
                AtlasLayout.DEFAULT,
                in.job());
    }

    /** A distance field stands for the unhinted outline, so it is held against that, in its shader's style. */
    private static ScaledFont enlarged(Inputs in, ScaledFont font, double scale) {
        Rendering rendering = font.rendering();

        if (rendering.raster() instanceof Raster.Distance) {
            rendering = rendering
                    .withRaster(Raster.Coverage.GRAY)
                    .withHinting(Hinting.NONE)
                    .withStyle(rendering.style().withEffects(Styling.edgeAndShadow(in)));
        }
        return font.font()
                .scaled(rendering
                        .withSize(new FontSize.Em(Math.max(1, font.emPixels() * scale)))
                        .withStyle(rendering.style().scaled(scale)));
    }
}
