package org.glyphscope.inspect.field;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.ShadowedText;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.ShownAtlas;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.glyph.Waterfall;
import org.glyphscope.job.Job;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.Styling;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;

/**
 * A distance field's text at four scales, in its shader's style.
 *
 * @param warning what to say when the style needs more range than the field has
 * @param rangeNeeded the whole range that it then needs, if the atlas is built and so can be given it
 */
public record FieldPreview(List<Row> rows, Optional<String> warning, Optional<Double> rangeNeeded) {
    /** Empty for an atlas that is not a distance field. */
    public static final Stage<Optional<FieldPreview>> STAGE = Stage.of("field preview", in -> {
        Atlas atlas = in.get(AtlasStages.DRAWN).atlas();
        return atlas.isDistanceField() ? Optional.of(of(in, atlas)) : Optional.empty();
    });

    /** The width of each row, in pixels. */
    public static final int WIDTH = 396;

    /** The smallest row is at the power of two that brings a line nearest to this many pixels. */
    private static final double SMALLEST_LINE = 19;

    private static final int SCALES = 4;
    private static final int MARGIN = 6;

    /** The start of the sample's first line at one scale. */
    public record Row(double scale, Pixels picture) {}

    /** The chosen background, or else a slate on which white text and a black edge or shadow all show. */
    public static int background(SettingValues settings) {
        return settings.has(DrawSettings.BACKGROUND) ? settings.get(DrawSettings.BACKGROUND) : 0xFF4A5A75;
    }

    /** Empty when the atlas is not a distance field, or has no texels for this glyph. */
    public static Optional<DecodedEdge> edgeOf(Inspection inspection, GlyphId id) {
        ShownAtlas shown = inspection
                .get(SourceStages.SUBJECT)
                .outlines()
                .map(fonts -> alone(fonts, id, inspection.job()))
                .orElseGet(() -> inspection.get(AtlasStages.DRAWN));
        int number = id.numberIn(shown.atlas());
        Page page = number == Atlas.ABSENT
                ? null
                : shown.atlas().pageOf(shown.atlas().glyphs().get(number));
        return page == null || !page.kind().isDistance()
                ? Optional.empty()
                : Optional.of(DecodedEdge.of(shown.images().alone(number), page.kind(), page.range()))
                        .filter(edge -> !edge.texels().bounds().isEmpty());
    }

    /** The selected glyph of a font need not be in the set. */
    private static ShownAtlas alone(FontStack fonts, GlyphId id, Job job) {
        int[] none = {};
        BakedAtlas baked = id.isCharacter()
                ? BakedAtlas.bake(fonts, new int[] {id.codePoint()}, none, AtlasLayout.DEFAULT, job)
                : BakedAtlas.bake(
                        fonts, none, new int[] {id.indexIn(fonts.first().font())}, AtlasLayout.DEFAULT, job);
        return new ShownAtlas(baked.atlas(), baked);
    }

    private static FieldPreview of(Inputs in, Atlas atlas) {
        GlyphRun run =
                new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(Waterfall.firstLine(in.get(SourceStages.TEXT)));
        ShadowedText text = DrawStages.shadowed(in, run).on(background(in));
        double smallest =
                Math.pow(2, Math.rint(Math.log(SMALLEST_LINE / Math.max(1, atlas.lineHeight())) / Math.log(2)));
        List<Row> rows = DoubleStream.iterate(smallest, scale -> 2 * scale)
                .limit(SCALES)
                .mapToObj(scale -> new Row(scale, draw(text, scale, in.job())))
                .toList();
        return new FieldPreview(
                rows,
                Styling.rangeWarning(in, atlas),
                Styling.beyondRange(in, atlas)
                        .filter(_ -> in.get(SourceStages.SUBJECT).outlines().isPresent())
                        .map(style -> Math.ceil(style.rangeNeeded())));
    }

    private static Pixels draw(ShadowedText text, double scale, Job job) {
        Placement placement = new Placement(scale, 0, 0, 0);
        Rect extent = text.extent(placement).grown(MARGIN);
        Scene scene = text.within(new Rect(extent.x(), extent.y(), WIDTH, extent.height()), placement, job)
                .scene();
        return scene.state().picture(new CpuRenderer(new QuadIndex(scene), TexelSource.PAGES).render(job));
    }
}
