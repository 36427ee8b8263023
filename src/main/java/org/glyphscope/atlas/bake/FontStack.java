package org.glyphscope.atlas.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.error.Limit;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphSource;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.Raster;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/**
 * The sources of an atlas's glyphs, at one size. A character comes from the first source that has it. The first font
 * among them gives the atlas its name, its line and its glyph indices. Each bitmap is kept, so none is rendered twice.
 */
public final class FontStack {
    /** Glyphs rendered to estimate a large set's memory before any more is taken. */
    private static final int SAMPLED_GLYPHS = 64;

    /** One glyph of the source at this place in the stack. */
    record GlyphRef(int source, int glyphIndex) {}

    private final List<GlyphSource> sources;
    private final List<ScaledFont> fonts;
    private final int firstFont;
    private final List<AtomicReferenceArray<@Nullable GlyphBitmap>> rendered = new ArrayList<>();

    /** At least one of the sources is a font. */
    public FontStack(List<? extends GlyphSource> sources) {
        this.sources = List.copyOf(sources);
        fonts = sources.stream()
                .filter(ScaledFont.class::isInstance)
                .map(ScaledFont.class::cast)
                .toList();
        firstFont = sources.indexOf(fonts.getFirst());
        sources.forEach(source -> rendered.add(new AtomicReferenceArray<>(source.glyphCount())));
    }

    public ScaledFont first() {
        return fonts.getFirst();
    }

    /** Those of the sources that are fonts. */
    public List<ScaledFont> fonts() {
        return fonts;
    }

    /**
     * The kerning between these characters, each pair from the one source that supplies both. Only a distance field's
     * has fractions.
     */
    public Kerning kerning(int[] codePoints, Job job) {
        List<Kerning.Pair> pairs = new ArrayList<>();
        for (int source = 0; source < sources.size(); source++) {
            int owner = source;
            int[] own = Arrays.stream(codePoints)
                    .filter(each -> sourceOf(each) == owner)
                    .toArray();
            pairs.addAll(sources.get(source).kerning(own, job).pairs());
        }
        Kerning kerning = Kerning.of(pairs);
        return keepsFractions() ? kerning : kerning.rounded();
    }

    /** @param glyphIndices gives each font, by its place in {@link #fonts()}, other glyphs for some characters */
    public FontStack withGlyphs(IntFunction<Map<Integer, Integer>> glyphIndices) {
        List<GlyphSource> changed = new ArrayList<>(sources);
        for (int i = 0; i < fonts.size(); i++) {
            ScaledFont font = fonts.get(i);
            changed.set(
                    sources.indexOf(font),
                    font.font().withGlyphs(glyphIndices.apply(i)).scaled(font.rendering()));
        }
        return new FontStack(changed);
    }

    /** A new stack, with each font changed and the pictures in proportion to the first. It has no bitmap yet. */
    public FontStack withFonts(UnaryOperator<ScaledFont> change) {
        ScaledFont first = change.apply(first());
        List<GlyphSource> changed = new ArrayList<>();
        for (GlyphSource source : sources) {
            changed.add(
                    switch (source) {
                        case ScaledFont font -> changed.size() == firstFont ? first : change.apply(font);
                        case PictureGlyphs pictures -> pictures.atEm(first.emPixels());
                        default -> source;
                    });
        }
        return new FontStack(changed);
    }

    /** The characters that are pictures, ascending. Never waits. */
    public int[] pictured() {
        return sources.stream()
                .flatMapToInt(
                        source -> source instanceof PictureGlyphs pictures ? pictures.codePoints() : IntStream.empty())
                .sorted()
                .toArray();
    }

    /** Whether a picture stands for this character, in place of any font's glyph. Never waits. */
    public boolean isPicture(int codePoint) {
        return sources.stream()
                .anyMatch(source -> source instanceof PictureGlyphs && source.glyphIndex(codePoint) != 0);
    }

    /** The bitmap of a character that {@link #isPicture}. */
    public GlyphBitmap picture(int codePoint, Job job) {
        return bitmaps(List.of(Objects.requireNonNull(find(codePoint))), job).getFirst();
    }

    List<GlyphSource> sources() {
        return sources;
    }

    /** A distance field is drawn at any size, where a rounded length would be scaled with its error. */
    boolean keepsFractions() {
        return first().rendering().raster() instanceof Raster.Distance;
    }

    /** The smallest format that holds the texels of every source. */
    PixelFormat texelFormat() {
        boolean rgba = sources.stream().anyMatch(source -> source.format().texelFormat() == PixelFormat.RGBA);
        return rgba ? PixelFormat.RGBA : PixelFormat.COVERAGE;
    }

    /** A character's glyph; null when every source lacks it. */
    @Nullable
    GlyphRef find(int codePoint) {
        int source = sourceOf(codePoint);
        return source < 0 ? null : new GlyphRef(source, sources.get(source).glyphIndex(codePoint));
    }

    /** A glyph of the first font. */
    GlyphRef byIndex(int glyphIndex) {
        return new GlyphRef(firstFont, first().font().info().checkGlyphIndex(glyphIndex));
    }

    /** A glyph's index in the first font, or {@link AtlasGlyph#NO_INDEX} if it is another source's. */
    int indexOf(GlyphRef glyph) {
        return glyph.source == firstFont ? glyph.glyphIndex : AtlasGlyph.NO_INDEX;
    }

    /** The bitmap of each of these distinct glyphs. */
    List<GlyphBitmap> bitmaps(List<GlyphRef> glyphs, Job job) {
        refuseIfTooLarge(glyphs, job);
        for (int source = 0; source < sources.size(); source++) {
            render(source, glyphs, job);
        }
        return glyphs.stream().map(this::bitmap).toList();
    }

    private int sourceOf(int codePoint) {
        for (int source = 0; source < sources.size(); source++) {
            if (sources.get(source).glyphIndex(codePoint) != 0) {
                return source;
            }
        }
        return -1;
    }

    private void refuseIfTooLarge(List<GlyphRef> glyphs, Job job) {
        double largeGlyphArea = 4 * first().emPixels() * first().emPixels();
        if (glyphs.size() > SAMPLED_GLYPHS && glyphs.size() * largeGlyphArea > Limit.ATLAS_TEXELS.most()) {
            List<GlyphRef> sample = new ArrayList<>();
            for (long i = 0; i < SAMPLED_GLYPHS; i++) {
                sample.add(glyphs.get((int) (i * glyphs.size() / SAMPLED_GLYPHS)));
            }
            long texels = bitmaps(sample, job).stream()
                    .mapToLong(bitmap -> (long) bitmap.width() * bitmap.height())
                    .sum();
            Limit.ATLAS_TEXELS.check(texels * glyphs.size() / SAMPLED_GLYPHS, "This set at this size");
        }
    }

    private void render(int source, List<GlyphRef> glyphs, Job job) {
        AtomicReferenceArray<@Nullable GlyphBitmap> kept = rendered.get(source);
        int[] lacking = glyphs.stream()
                .filter(glyph -> glyph.source == source && kept.get(glyph.glyphIndex) == null)
                .mapToInt(GlyphRef::glyphIndex)
                .toArray();
        if (lacking.length > 0) {
            sources.get(source).glyphs(lacking, job).forEach(bitmap -> kept.set(bitmap.glyphIndex(), bitmap));
        }
    }

    private GlyphBitmap bitmap(GlyphRef glyph) {
        return Objects.requireNonNull(rendered.get(glyph.source).get(glyph.glyphIndex));
    }
}
