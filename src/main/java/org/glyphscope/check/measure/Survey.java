package org.glyphscope.check.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.work.Job;
import org.glyphscope.work.Parallel;
import org.jspecify.annotations.Nullable;

/** An atlas's pages, scanned once and in parallel for all rules. It depends on the atlas alone and never changes. */
public final class Survey {
    /** An image that is larger than declared, with this share of its ink outside the rectangles, was enlarged. */
    private static final double ENLARGED_STRAY_SHARE = 0.3;

    private final Atlas atlas;
    private final List<Sheet> sheets = new ArrayList<>();
    private final @Nullable Sheet[] sheetOfGlyph;
    private final @Nullable Colors[] colors;
    private final boolean[] resized;
    private final List<Integer> outside = new ArrayList<>();
    private final List<Overlap> inkedOverlaps = new ArrayList<>();
    private final BitSet misplaced = new BitSet();

    public Survey(Atlas atlas, Job job) {
        this.atlas = atlas;
        int pages = atlas.pages().size();
        sheetOfGlyph = new Sheet[atlas.glyphs().size()];
        colors = new Colors[pages];
        resized = new boolean[pages];
        int[][] numbers = numbersByPage(atlas);
        Sheet[][] scanned = new Sheet[pages][];
        Parallel.forEach(pages, page -> {
            job.progress("Checking pages", page, pages);
            scanned[page] = scan(page, numbers[page]);
        });
        for (int page = 0; page < pages; page++) {
            findOutside(bounds(page), numbers[page]);
            Arrays.stream(scanned[page]).forEach(this::add);
        }
    }

    public Atlas atlas() {
        return atlas;
    }

    /** Those of the pages whose image is there, has glyphs and has not been resized. */
    public List<Sheet> sheets() {
        return sheets;
    }

    /** Whether every page has its image, at the size that the rectangles are for. */
    public boolean isWhole() {
        return !atlas.pages().isEmpty()
                && IntStream.range(0, resized.length)
                        .allMatch(page ->
                                !resized[page] && atlas.pages().get(page).pixels() != null);
    }

    /** The area that a page's rectangles must lie in; empty when it is not known. */
    public Rect bounds(int index) {
        Page page = atlas.pages().get(index);
        Pixels image = page.pixels();
        return image == null || resized[index] ? page.declaredBounds() : image.bounds();
    }

    /** Null for an empty glyph, and for one whose page has no sheet. */
    public @Nullable Sheet sheetOf(int number) {
        return sheetOfGlyph[number];
    }

    /** Null unless the page's colour and alpha are drawn as such. */
    public @Nullable Colors colors(int page) {
        return colors[page];
    }

    /** Whether the image was scaled or cut after the descriptor was written, so that the rectangles do not apply. */
    public boolean isResized(int page) {
        return resized[page];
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
        Sheet sheet = sheetOfGlyph[number];
        return sheet == null || isMisplaced(number) ? null : sheet.ink().crop(texels(number));
    }

    /** The box around a glyph's ink, from the pen and the baseline; empty when it has none to go by. */
    public Box shape(int number) {
        Sheet sheet = sheetOfGlyph[number];
        Pixels ink = ink(number);
        return sheet == null || ink == null ? Box.EMPTY : fromPen(number, ink.inkBounds(sheet.shapeLevel()));
    }

    /** As {@link #shape}, without any dark edge stroke or shadow. */
    public Box fill(int number) {
        Sheet sheet = sheetOfGlyph[number];
        if (sheet == null || isMisplaced(number) || colors[sheet.index()] == null) {
            return shape(number);
        }
        Pixels light = sheet.image()
                .crop(texels(number))
                .map(PixelFormat.COVERAGE, argb -> (Argb.brightest(argb) * Argb.alpha(argb) / 255) << 24);
        Box fill = fromPen(number, light.inkBounds(Ink.peak(light) / 2));
        return fill.isEmpty() ? shape(number) : fill;
    }

    /** A glyph's whole rectangle, from the pen and the baseline. */
    public Box quad(int number) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        return new Box(0, 0, glyph.width(), glyph.height()).moved(glyph.xOffset(), glyph.yOffset() - atlas.base());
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

    private Sheet[] scan(int index, int[] numbers) {
        Page page = atlas.pages().get(index);
        Pixels image = page.pixels();
        if (image == null || numbers.length == 0) {
            return new Sheet[0];
        }
        Sheet[] scanned = sheets(index, image, numbers);
        resized[index] = wasResized(page, image, numbers, scanned[0]);
        boolean drawnAsColor = page.kind().isColor()
                && page.alpha() != AlphaConvention.OPAQUE
                && scanned[0].channel() == AtlasGlyph.ALL_CHANNELS;
        colors[index] = drawnAsColor ? Colors.of(image) : null;
        return resized[index] ? new Sheet[0] : scanned;
    }

    private Sheet[] sheets(int index, Pixels image, int[] numbers) {
        int packed = 0;
        for (int number : numbers) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            packed |= glyph.isPacked() ? glyph.channel() : 0;
        }
        if (packed == 0 || image.format() == PixelFormat.COVERAGE) {
            return new Sheet[] {new Sheet(atlas, index, image, AtlasGlyph.ALL_CHANNELS, numbers)};
        }
        List<Sheet> channels = new ArrayList<>();
        for (; packed != 0; packed &= packed - 1) {
            int channel = Integer.lowestOneBit(packed);
            int[] held = Arrays.stream(numbers)
                    .filter(number -> (atlas.glyphs().get(number).channel() & channel) != 0)
                    .toArray();
            channels.add(new Sheet(atlas, index, image, channel, held));
        }
        return channels.toArray(Sheet[]::new);
    }

    private boolean wasResized(Page page, Pixels image, int[] numbers, Sheet sheet) {
        Rect declared = page.declaredBounds();
        if (declared.equals(image.bounds()) || !Arrays.stream(numbers).allMatch(n -> declared.contains(texels(n)))) {
            return false;
        }
        return !Arrays.stream(numbers).allMatch(number -> image.bounds().contains(texels(number)))
                || (image.bounds().contains(declared) && sheet.strayShare() > ENLARGED_STRAY_SHARE);
    }

    private void findOutside(Rect bounds, int[] numbers) {
        for (int number : numbers) {
            if (!bounds.isEmpty() && !(Box.of(atlas.glyphs().get(number)).reachBeyond(Box.of(bounds)) <= 0)) {
                outside.add(number);
                misplaced.set(number);
            }
        }
    }

    private void add(Sheet sheet) {
        sheets.add(sheet);
        for (int number : sheet.numbers()) {
            sheetOfGlyph[number] = sheet;
        }
        BitSet offPage = (BitSet) misplaced.clone();
        for (Overlap overlap : sheet.overlaps()) {
            boolean explained = offPage.get(overlap.first()) || offPage.get(overlap.second());
            boolean known = misplaced.get(overlap.first()) && misplaced.get(overlap.second());
            if (!explained && !known && sheet.hasInk(overlap.texels())) {
                inkedOverlaps.add(overlap);
                misplaced.set(overlap.first());
                misplaced.set(overlap.second());
            }
        }
    }
}
