package org.glyphscope.check.fix;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Fix;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.GlyphPair;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.InkLevels;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.Raster;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/** A fix that draws glyphs again from the font, at the size that the atlas was made at, and repacks. */
public final class Redraw {
    private Redraw() {}

    /**
     * Null unless the font's glyphs would look like their neighbours, which a stroke, a shadow or a colour rules out.
     *
     * @param numbers the glyphs to replace; they keep their advances
     * @param added the characters to add
     */
    public static @Nullable Fix of(RuleContext context, String title, List<Integer> numbers, List<Integer> added) {
        return from(context, UnaryOperator.identity(), title, numbers, added);
    }

    /** As {@link #of}, from the font that {@code choice} gives for the one that the atlas was made from. */
    public static Fix.@Nullable EditAtlas from(
            RuleContext context, UnaryOperator<Font> choice, String title, List<Integer> numbers, List<Integer> added) {
        FontMatch match = context.match();
        AtlasSurvey survey = context.survey();
        Set<Integer> replaced = Set.copyOf(numbers);
        boolean possible = match != null
                && match.faithful()
                && !context.hasOutlines()
                && match.growth() <= 1
                && survey.isWhole()
                && survey.isBare()
                && survey.planes().stream().allMatch(Redraw::takesOurTexels)
                && context.numbers().allMatch(number -> !survey.isMisplaced(number) || replaced.contains(number));
        return match == null || !possible
                ? null
                : new Fix.EditAtlas(
                        title,
                        Effect.on(numbers, Aspect.CHARACTERS, Aspect.INK, Aspect.PLACE),
                        job -> redrawn(context, match, choice.apply(match.font().font()), numbers, added, job));
    }

    /** For every glyph whose rectangle leaves its page or overlaps another's. */
    public static @Nullable Fix misplaced(RuleContext context) {
        List<Integer> numbers =
                context.numbers().filter(context.survey()::isMisplaced).boxed().toList();
        return of(context, "Redraw from the font", numbers, List.of());
    }

    private static boolean takesOurTexels(InkPlane plane) {
        Page page = plane.page();
        return page.kind().isDistance()
                ? page.range().middle() == 0
                : page.alpha() != AlphaConvention.OPAQUE && plane.peak() > InkLevels.UNSCALED_PEAK;
    }

    private static Atlas redrawn(
            RuleContext context, FontMatch match, Font source, List<Integer> numbers, List<Integer> added, Job job) {
        Atlas atlas = context.atlas();
        ScaledFont font = inStyleOf(context.survey(), source.scaled(match.font().rendering()));
        List<AtlasGlyph> glyphs = new ArrayList<>(atlas.glyphs());
        List<Integer> drawn = new ArrayList<>(numbers);
        for (int codePoint : added) {
            drawn.add(glyphs.size());
            double advance =
                    font.glyph(font.font().glyphIndex(codePoint)).metrics().cellIncX();
            glyphs.add(new AtlasGlyph(
                    codePoint, AtlasGlyph.NO_INDEX, 0, 0, 0, 0, 0, 0, 0, advance, AtlasGlyph.ALL_CHANNELS, false));
        }
        int[] indices = drawn.stream()
                .mapToInt(number -> GlyphPair.indexIn(font.font(), glyphs.get(number)))
                .toArray();
        List<GlyphBitmap> bitmaps = font.glyphs(indices, job);
        Map<Integer, Pixels> images = new HashMap<>();
        for (int i = 0; i < indices.length; i++) {
            int number = drawn.get(i);
            if (indices[i] != 0) {
                Rect area = padded(bitmaps.get(i), atlas);
                images.put(number, bitmaps.get(i).texels().crop(area));
                GlyphMetrics metrics = bitmaps.get(i).metrics();
                double top = atlas.base() + Math.rint(match.shift()) - metrics.originY() + area.y();
                AtlasGlyph old = glyphs.get(number);
                glyphs.set(
                        number,
                        old.withRectangle(0, 0, 0, area.width(), area.height())
                                .withMetrics(metrics.originX() + area.x(), top, old.advance()));
            }
        }
        Atlas packed = AtlasEdits.repacked(context, atlas.withGlyphs(glyphs), images);
        Set<Integer> fresh = Set.copyOf(added);
        return fresh.isEmpty() || atlas.kerning().size() == 0
                ? packed
                : AtlasEdits.withKerningOf(
                        packed, font, pair -> fresh.contains(pair.first()) || fresh.contains(pair.second()), job);
    }

    /** The bitmap's bounds with the atlas's padding. A distance field's bitmap brings its own. */
    private static Rect padded(GlyphBitmap bitmap, Atlas atlas) {
        boolean bare = bitmap.isEmpty() || atlas.pages().getFirst().kind().isDistance();
        Padding pad = bare ? Padding.of(0) : atlas.info().padding();
        return Rect.covering(
                -Math.max(0, pad.left()),
                -Math.max(0, pad.up()),
                bitmap.width() + Math.max(0, pad.right()),
                bitmap.height() + Math.max(0, pad.down()));
    }

    private static ScaledFont inStyleOf(AtlasSurvey survey, ScaledFont font) {
        Page page = survey.atlas().pages().getFirst();
        if (!page.kind().isDistance()) {
            return font;
        }
        Raster field =
                new Raster.Distance(page.kind().bitmapFormat(), page.range().width());
        return font.font().scaled(font.rendering().withRaster(field));
    }
}
