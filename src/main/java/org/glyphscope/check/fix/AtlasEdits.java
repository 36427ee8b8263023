package org.glyphscope.check.fix;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.bake.Repacker;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Fix;
import org.glyphscope.check.context.FilterReach;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.Packing;
import org.glyphscope.pack.PageSize;
import org.jspecify.annotations.Nullable;

/** The changes to an atlas that several fixes are made of. */
public final class AtlasEdits {
    private AtlasEdits() {}

    public static Atlas eachGlyph(Atlas atlas, UnaryOperator<AtlasGlyph> change) {
        return atlas.withGlyphs(atlas.glyphs().stream().map(change).toList());
    }

    public static Atlas someGlyphs(Atlas atlas, Collection<Integer> numbers, UnaryOperator<AtlasGlyph> change) {
        List<AtlasGlyph> glyphs = new ArrayList<>(atlas.glyphs());
        numbers.forEach(number -> glyphs.set(number, change.apply(glyphs.get(number))));
        return atlas.withGlyphs(glyphs);
    }

    /** A glyph that is drawn some pixels further right and down. */
    public static AtlasGlyph moved(AtlasGlyph glyph, double right, double down) {
        return glyph.withMetrics(glyph.xOffset() + right, glyph.yOffset() + down, glyph.advance());
    }

    public static Atlas withLine(Atlas atlas, double lineHeight, double base) {
        return new Atlas(atlas.info(), lineHeight, base, atlas.pages(), atlas.glyphs(), atlas.kerning());
    }

    /** Passes over a page whose image is missing. */
    public static Atlas eachPage(Atlas atlas, BiFunction<Page, Pixels, Page> change) {
        return atlas.withPages(atlas.pages().stream()
                .map(page -> page.pixels() == null ? page : change.apply(page, page.pixels()))
                .toList());
    }

    /** Drops some glyphs, with their kerning and their ink. */
    public static Atlas without(Atlas atlas, Collection<Integer> numbers, Job job) {
        Set<Integer> dropped = Set.copyOf(numbers);
        Atlas fewer = atlas.withGlyphs(IntStream.range(0, atlas.glyphs().size())
                        .filter(number -> !dropped.contains(number))
                        .mapToObj(atlas.glyphs()::get)
                        .toList())
                .withoutOrphanKerning();
        List<AtlasGlyph> gone = numbers.stream().map(atlas.glyphs()::get).toList();
        return erased(
                new AtlasSurvey(fewer, job),
                plane -> gone.stream()
                        .filter(glyph -> glyph.page() == plane.index())
                        .map(AtlasGlyph::texels)
                        .toList());
    }

    /** Clears, within the given areas of each plane, the ink that no rectangle holds. */
    public static Atlas erased(AtlasSurvey survey, Function<InkPlane, List<Rect>> areas) {
        List<Page> pages = new ArrayList<>(survey.atlas().pages());
        for (InkPlane plane : survey.planes()) {
            Page page = pages.get(plane.index());
            Pixels image =
                    Objects.requireNonNull(page.pixels()).crop(plane.image().bounds());
            for (Rect area : areas.apply(plane)) {
                erase(plane, image, area.intersection(image.bounds()));
            }
            pages.set(plane.index(), page.withTexels(image, page.alpha()));
        }
        return survey.atlas().withPages(pages);
    }

    /** Whether every glyph can be cut from its page as it was meant, which repacking needs. */
    public static boolean canRepack(AtlasSurvey survey) {
        return survey.isWhole()
                && survey.outside().isEmpty()
                && !survey.missesTheInk()
                && survey.inkedOverlaps().isEmpty();
    }

    /** A fix that lays the atlas's own glyphs out afresh; null when they cannot be cut out. */
    public static @Nullable Fix repacking(RuleContext context, String title) {
        return canRepack(context.survey()) ? new Fix.EditAtlas(title, Effect.NONE, _ -> repacked(context)) : null;
    }

    /**
     * Lays the glyphs out afresh, with gutters for the filter in use.
     *
     * @param redrawn other images for some of them, by number
     */
    public static Atlas repacked(RuleContext context, Atlas atlas, Map<Integer, Pixels> redrawn) {
        int spacing = Math.max(
                FilterReach.of(context.conditions()).gutter(),
                Math.clamp(atlas.info().spacingX(), 1, 8));
        return Repacker.repack(atlas, redrawn, pageSize(context), spacing);
    }

    /** The same, for the atlas's own glyphs. */
    public static Atlas repacked(RuleContext context) {
        return repacked(context, context.atlas(), Map.of());
    }

    private static PageSize pageSize(RuleContext context) {
        int limit = context.conditions().largestTexture();
        return limit < Packing.LARGEST_AUTOMATIC_SIDE
                ? new PageSize.Fixed(new Extent(limit, limit))
                : PageSize.Automatic.POWER_OF_TWO;
    }

    private static void erase(InkPlane plane, Pixels image, Rect area) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                if (!plane.isOwned(x, y) && plane.ink().alpha(x, y) > 0) {
                    image.setArgb(x, y, plane.cleared(image.argb(x, y)));
                }
            }
        }
    }

    /**
     * Adds the font's pairs that the atlas lacks and {@code wanted} accepts. Those that it has stay as they are, since
     * they may have been tuned by hand.
     */
    public static Atlas withKerningOf(Atlas atlas, ScaledFont font, Predicate<Kerning.Pair> wanted, Job job) {
        Kerning all = font.kerning(atlas.codePoints(), job);
        boolean whole = atlas.glyphs().stream().allMatch(glyph -> glyph.advance() == Math.rint(glyph.advance()));
        Stream<Kerning.Pair> lost = (whole ? all.rounded() : all)
                .pairs().stream().filter(pair -> wanted.test(pair) && isLost(atlas.kerning(), pair));
        return atlas.withKerning(
                Kerning.of(Stream.concat(atlas.kerning().pairs().stream(), lost).toList()));
    }

    /** Whether the atlas's kerning lacks a pair of the font's, or has it the other way. */
    public static boolean isLost(Kerning own, Kerning.Pair pair) {
        return own.amount(pair.first(), pair.second()) * pair.amount() <= 0;
    }
}
