package org.glyphscope.check.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.font.Raster;
import org.glyphscope.format.page.PageFit;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.jspecify.annotations.Nullable;

/** An atlas's pages, scanned once and in parallel for all rules. It depends on the atlas alone and never changes. */
public final class AtlasSurvey {

    private static final int SAMPLED_LETTERS = 32;

    private final Atlas atlas;
    private final List<InkPlane> planes = new ArrayList<>();
    private final @Nullable InkPlane[] planeOfGlyph;
    private final @Nullable Colors[] colors;

    private final List<Integer> outside = new ArrayList<>();
    private final List<Overlap> inkedOverlaps = new ArrayList<>();
    private final BitSet misplaced = new BitSet();

    /** Each is measured when it is first asked for. Two threads may both do that, and store equal boxes. */
    private final @Nullable Box[] shapes;

    public AtlasSurvey(Atlas atlas, Job job) {
        this.atlas = atlas;
        int pages = atlas.pages().size();
        planeOfGlyph = new InkPlane[atlas.glyphs().size()];
        shapes = new Box[atlas.glyphs().size()];
        colors = new Colors[pages];

        int[][] numbers = numbersByPage(atlas);
        InkPlane[][] scanned = new InkPlane[pages][];
        Parallel.forEach(pages, page -> {
            job.progress("Checking pages", page, pages);
            scanned[page] = scan(page, numbers[page]);
        });
        for (int page = 0; page < pages; page++) {
            findOutside(atlas.pages().get(page).bounds(), numbers[page]);
            Arrays.stream(scanned[page]).forEach(this::add);
        }
    }

    public Atlas atlas() {
        return atlas;
    }

    /** The planes of the pages that have an image and glyphs, and were not resized. */
    public List<InkPlane> planes() {
        return planes;
    }

    /** Whether every page has its image, at the size that the rectangles are for. */
    public boolean isWhole() {
        return !atlas.pages().isEmpty()
                && atlas.pages().stream().allMatch(page -> page.pixels() != null && !page.resized());
    }

    /** Whether the rectangles are those of some other image: they cut through the ink, and leave much of it outside. */
    public boolean missesTheInk() {
        return planes.stream()
                .anyMatch(plane -> plane.holdsOtherSprites()
                        && PageFit.misses(
                                        plane.ink(),
                                        Arrays.stream(plane.numbers())
                                                .mapToObj(this::texels)
                                                .toList())
                                > 0.5);
    }

    /** Null for an empty glyph, and for one whose page has no plane. */
    public @Nullable InkPlane planeOf(int number) {
        return planeOfGlyph[number];
    }

    /** Null unless the page's colour and alpha are drawn as such. */
    public @Nullable Colors colors(int page) {
        return colors[page];
    }

    /** The glyphs whose rectangle is not wholly on its page. */
    public List<Integer> outside() {
        return outside;
    }

    /** The overlaps that have ink in them. */
    public List<Overlap> inkedOverlaps() {
        return inkedOverlaps;
    }

    /** Whether a glyph's rectangle leaves its page or overlaps another's ink, so that its texels prove nothing more. */
    public boolean isMisplaced(int number) {
        return misplaced.get(number);
    }

    /** The ink of a glyph's rectangle; null when it has none to go by. */
    public @Nullable Pixels ink(int number) {
        InkPlane plane = planeOfGlyph[number];
        return plane == null || isMisplaced(number) ? null : plane.ink().crop(texels(number));
    }

    /** The box around a glyph's ink, from the pen and the baseline; empty when it has none to go by. */
    public Box shape(int number) {
        Box shape = shapes[number];
        if (shape == null) {
            InkPlane plane = planeOfGlyph[number];
            Pixels ink = ink(number);
            shape = plane == null || ink == null ? Box.EMPTY : fromPen(number, ink.inkBounds(plane.shapeLevel()));
            shapes[number] = shape;
        }
        return shape;
    }

    /** As {@link #shape}, without a shadow, a dark edge stroke, or a light stroke that runs all round a dark letter. */
    public Box fill(int number) {
        InkPlane plane = planeOfGlyph[number];
        Box shape = shape(number);
        if (plane == null || isMisplaced(number) || colors[plane.index()] == null) {
            return shape;
        }
        Pixels dark = plane.image()
                .crop(texels(number))
                .map(PixelFormat.COVERAGE, argb -> Argb.alpha(argb) == 255 ? (255 - Argb.brightest(argb)) << 24 : 0);
        Box core = fromPen(number, dark.inkBounds(127));
        Pixels light = light(number);
        Box fill = fromPen(number, light.inkBounds(light.peakAlpha() / 2));
        if (!core.isEmpty() && core.reachBeyond(fill) < 0) {
            return core;
        }
        // What is dark above the light is a shadow cast upwards, unless there is more of it: a letter hides its shadow.
        if (!fill.isEmpty()
                && (fill.bottom() < shape.bottom()
                        || (fill.top() > shape.top() && ShadowColor.isMostlyLight(light, coverage(number))))) {
            return fill;
        }
        Page page = plane.page();
        Pixels texels = plane.image().crop(texels(number));
        Box unshadowed = fromPen(
                number,
                ShadowColor.inkAbove(
                        page.alpha() == AlphaConvention.PREMULTIPLIED
                                ? texels.map(PixelFormat.RGBA, Argb::straight)
                                : texels));
        if (!unshadowed.isEmpty() && unshadowed.bottom() < shape.bottom()) {
            return unshadowed;
        }
        return fill.isEmpty() ? shape : fill;
    }

    /** How much of each texel of its rectangle a glyph covers, on a page that is too faint as on any other. */
    public Pixels coverage(int number) {
        InkPlane plane = Objects.requireNonNull(planeOfGlyph[number]);
        Pixels ink = plane.ink().crop(texels(number));
        if (plane.page().kind().isDistance()) {
            double range = plane.measuredRange() > 0
                    ? plane.measuredRange()
                    : plane.page().range().width();
            return Page.of(ink, PixelKind.SDF, AlphaConvention.STRAIGHT, FieldRange.centered(range))
                    .drawn(ink);
        }
        return plane.peak() > InkLevels.UNSCALED_PEAK
                ? ink
                : ink.map(PixelFormat.COVERAGE, argb -> (Argb.alpha(argb) * 255 / Math.max(1, plane.peak())) << 24);
    }

    /** The light that a glyph gives, as coverage. A dark edge stroke or shadow gives none. */
    public Pixels light(int number) {
        InkPlane plane = Objects.requireNonNull(planeOfGlyph[number]);
        Pixels texels = plane.image().crop(texels(number));
        Pixels drawn = plane.page()
                .drawn(plane.channel() == AtlasGlyph.ALL_CHANNELS ? texels : texels.channel(plane.channel()));
        boolean premultiplied = plane.page().alpha() == AlphaConvention.PREMULTIPLIED;
        return drawn.map(
                PixelFormat.COVERAGE, argb -> Argb.brightest(premultiplied ? argb : Argb.premultiplied(argb)) << 24);
    }

    /** The raster that gives glyphs like these, as far as their coverage shows. */
    public Raster raster() {
        if (planes.stream().anyMatch(plane -> plane.page().kind() == PixelKind.LCD)) {
            return new Raster.Lcd();
        }
        boolean soft = atlas.letters()
                .limit(SAMPLED_LETTERS)
                .mapToObj(this::ink)
                .filter(Objects::nonNull)
                .anyMatch(AtlasSurvey::hasSoftEdge);
        return soft || atlas.letters().findAny().isEmpty() ? Raster.Coverage.GRAY : Raster.Coverage.MONO;
    }

    private static boolean hasSoftEdge(Pixels ink) {
        return ink.map(PixelFormat.COVERAGE, argb -> Argb.alpha(argb) == 255 ? 0 : argb)
                        .peakAlpha()
                > 0;
    }

    /** Whether the pages hold only the glyphs' shapes, with no colour, edge stroke or shadow baked in. */
    public boolean isBare() {
        return planes.stream().allMatch(plane -> {
            Colors ofPage = colors[plane.index()];
            return !plane.page().kind().isEdged() && (ofPage == null || ofPage.white());
        });
    }

    /** A glyph's whole rectangle, from the pen and the baseline. */
    public Box quad(int number) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        return new Box(0, 0, glyph.width(), glyph.height()).moved(glyph.xOffset(), glyph.yOffset() - atlas.base());
    }

    /** The whole texels that a glyph's rectangle touches, from the pen and the baseline. */
    public Box touchedTexels(int number) {
        Rect texels = texels(number);
        return fromPen(number, new Rect(0, 0, texels.width(), texels.height()));
    }

    private Rect texels(int number) {
        return atlas.glyphs().get(number).texels();
    }

    private Box fromPen(int number, Rect inTexels) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        Box quad = quad(number);
        return Box.of(inTexels).moved(quad.left() - glyph.x() % 1, quad.top() - glyph.y() % 1);
    }

    private static int[][] numbersByPage(Atlas atlas) {
        List<IntStream.Builder> pages =
                atlas.pages().stream().map(_ -> IntStream.builder()).toList();
        for (int number = 0; number < atlas.glyphs().size(); number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            if (!glyph.isEmpty() && atlas.pageOf(glyph) != null) {
                pages.get(glyph.page()).add(number);
            }
        }
        return pages.stream().map(page -> page.build().toArray()).toArray(int[][]::new);
    }

    private InkPlane[] scan(int index, int[] numbers) {
        Page page = atlas.pages().get(index);
        Pixels image = page.pixels();
        if (image == null || numbers.length == 0 || page.resized()) {
            return new InkPlane[0];
        }
        InkPlane[] scanned = planes(index, image, numbers);

        boolean drawnAsColor = page.kind().isColor()
                && page.alpha() != AlphaConvention.OPAQUE
                && scanned[0].channel() == AtlasGlyph.ALL_CHANNELS;
        colors[index] = drawnAsColor ? Colors.of(image, page.alpha() == AlphaConvention.PREMULTIPLIED) : null;
        return scanned;
    }

    private InkPlane[] planes(int index, Pixels image, int[] numbers) {
        int packed = 0;
        for (int number : numbers) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            packed |= glyph.isPacked() ? glyph.channel() : 0;
        }
        if (packed == 0 || image.format() == PixelFormat.COVERAGE) {
            return new InkPlane[] {new InkPlane(atlas, index, image, AtlasGlyph.ALL_CHANNELS, numbers)};
        }
        List<InkPlane> channels = new ArrayList<>();
        for (; packed != 0; packed &= packed - 1) {
            int channel = Integer.lowestOneBit(packed);
            int[] held = Arrays.stream(numbers)
                    .filter(number -> (atlas.glyphs().get(number).channel() & channel) != 0)
                    .toArray();
            channels.add(new InkPlane(atlas, index, image, channel, held));
        }
        return channels.toArray(InkPlane[]::new);
    }

    private void findOutside(Rect bounds, int[] numbers) {
        for (int number : numbers) {
            if (!bounds.isEmpty() && !(Box.of(atlas.glyphs().get(number)).reachBeyond(Box.of(bounds)) <= 0)) {
                outside.add(number);
                misplaced.set(number);
            }
        }
    }

    private void add(InkPlane plane) {
        planes.add(plane);
        for (int number : plane.numbers()) {
            planeOfGlyph[number] = plane;
        }
        BitSet offPage = (BitSet) misplaced.clone();
        for (Overlap overlap : plane.overlaps()) {
            boolean explained = offPage.get(overlap.first()) || offPage.get(overlap.second());
            boolean known = misplaced.get(overlap.first()) && misplaced.get(overlap.second());
            if (!explained && !known && plane.hasInk(overlap.texels())) {
                inkedOverlaps.add(overlap);
                misplaced.set(overlap.first());
                misplaced.set(overlap.second());
            }
        }
    }
}
