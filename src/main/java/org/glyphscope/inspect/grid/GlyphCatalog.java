package org.glyphscope.inspect.grid;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.font.Font;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.diff.DiffStages;
import org.glyphscope.job.Job;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.UnicodeBlock;
import org.jspecify.annotations.Nullable;

/** Every glyph of the font or atlas in the grid's order: characters ascending, then the glyphs that have none. */
public final class GlyphCatalog {
    /** It stays the same while a font's size changes, and so does the catalog. */
    private static final Stage<Optional<Atlas>> PIXELS =
            Stage.of("subject's pixels", in -> in.get(SourceStages.SUBJECT).pixels());

    /** The font with its pictures, if it has any. */
    private static final Stage<Optional<FontStack>> PICTURED = Stage.of(
            "subject's pictures",
            in -> in.get(SourceStages.SUBJECT).outlines().filter(fonts -> fonts.pictured().length > 0));

    private static final Stage<GlyphCatalog> OWN = Stage.of(
            "glyph catalog",
            in -> in.get(PIXELS)
                    .map(GlyphCatalog::of)
                    .orElseGet(() -> of(
                            in.get(SourceStages.FONT).orElseThrow(),
                            in.get(PICTURED).orElse(null))));

    /** While a second source is compared, the glyphs that only it has are here as well. */
    public static final Stage<GlyphCatalog> STAGE = Stage.of(
            "glyph catalog with what is gone",
            in -> in.get(DiffStages.IF_COMPARABLE).map(in.get(OWN)::withGone).orElseGet(() -> in.get(OWN)));

    /** Each entry's Unicode name and the font's own, in upper case, for searching. */
    private static final Stage<String[]> NAMES =
            Stage.of("catalog names", in -> in.get(STAGE).names(in.job()));

    /** Ascending. An atlas's may lie outside Unicode. */
    private final int[] characters;
    /** Ascending. */
    private final int[] unencoded;

    private final int glyphCount;
    private final @Nullable Font font;
    private final @Nullable FontStack pictures;
    private final @Nullable Atlas atlas;

    /** The source that the glyphs in {@link #gone} are pictured from. */
    private final @Nullable Atlas earlier;

    private final Set<GlyphId> gone;

    /**
     * What the user is looking for.
     *
     * @param block null for any block
     * @param changedIn the comparison whose differing glyphs alone are wanted; null for all glyphs
     */
    public record Query(
            String text,
            @Nullable UnicodeBlock block,
            @Nullable AtlasDiff changedIn) {
        public Query(String text, @Nullable UnicodeBlock block) {
            this(text, block, null);
        }

        /** What to say in place of an empty grid, in two short lines. */
        public String whenNothingMatches() {
            if (!text.isEmpty()) {
                return block == null
                        ? "No glyph matches\nthis search."
                        : "No glyph of this block\nmatches this search.";
            }
            return changedIn == null ? "There are no glyphs." : "No glyph here\nhas changed.";
        }

        private boolean admits(GlyphId glyph) {
            return (block == null || block.contains(glyph.codePoint()))
                    && (changedIn == null || changedIn.statusOf(glyph).differs());
        }
    }

    /** The positions in a catalog that match a query, the best first. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and up to 65,535 long.
    public record Matches(GlyphCatalog catalog, Query query, int[] positions) {
        public boolean isEverything() {
            return query.text().isEmpty() && query.block() == null && query.changedIn() == null;
        }
    }

    private GlyphCatalog(
            int[] characters,
            int[] unencoded,
            int glyphCount,
            @Nullable Font font,
            @Nullable FontStack pictures,
            @Nullable Atlas atlas) {
        this.characters = characters;
        this.unencoded = unencoded;
        this.glyphCount = glyphCount;
        this.font = font;
        this.pictures = pictures;
        this.atlas = atlas;
        earlier = null;
        gone = Set.of();
    }

    private GlyphCatalog(GlyphCatalog own, Atlas earlier, Set<GlyphId> gone) {
        List<GlyphId> ids = Stream.concat(IntStream.range(0, own.size()).mapToObj(own::id), gone.stream())
                .toList();
        characters = characters(ids);
        unencoded = unencoded(ids);
        glyphCount = own.glyphCount + gone.size();
        font = own.font;
        pictures = own.pictures;
        atlas = own.atlas;
        this.earlier = earlier;
        this.gone = gone;
    }

    private GlyphCatalog withGone(AtlasDiff diff) {
        Set<GlyphId> lacking =
                diff.removed().stream().filter(glyph -> positionOf(glyph) < 0).collect(Collectors.toSet());
        return lacking.isEmpty() ? this : new GlyphCatalog(this, diff.old().atlas(), lacking);
    }

    private static GlyphCatalog of(Font font, @Nullable FontStack pictures) {
        int[] characters = font.codePoints();
        BitSet unencoded = new BitSet();
        unencoded.set(0, font.info().glyphCount());
        Arrays.stream(characters).forEach(codePoint -> unencoded.clear(font.glyphIndex(codePoint)));
        int[] all = IntStream.concat(
                        Arrays.stream(characters),
                        pictures == null ? IntStream.empty() : Arrays.stream(pictures.pictured()))
                .sorted()
                .distinct()
                .toArray();
        int glyphCount = font.info().glyphCount() + all.length - characters.length;
        return new GlyphCatalog(all, unencoded.stream().toArray(), glyphCount, font, pictures, null);
    }

    private static GlyphCatalog of(Atlas atlas) {
        List<GlyphId> ids = atlas.glyphs().stream().map(GlyphId::of).distinct().toList();
        return new GlyphCatalog(characters(ids), unencoded(ids), atlas.glyphs().size(), null, null, atlas);
    }

    private static int[] characters(List<GlyphId> ids) {
        return ids.stream()
                .filter(GlyphId::isCharacter)
                .mapToInt(GlyphId::codePoint)
                .sorted()
                .toArray();
    }

    private static int[] unencoded(List<GlyphId> ids) {
        return ids.stream()
                .filter(id -> !id.isCharacter())
                .mapToInt(GlyphId::glyphIndex)
                .sorted()
                .toArray();
    }

    /** Searches by character, code point ("U+41"), glyph index ("#36" or "36"), or words of a name. */
    public static Matches search(Inspection inspection, Query query) {
        GlyphCatalog catalog = inspection.get(STAGE);
        String text = query.text().isBlank() ? query.text() : query.text().strip();
        IntStream found = text.isEmpty()
                ? IntStream.range(0, catalog.size())
                : GlyphId.parse(text)
                        .map(catalog::positionsOf)
                        .orElseGet(() -> catalog.guesses(text, inspection.get(NAMES)));
        return new Matches(
                catalog, query, found.filter(at -> query.admits(catalog.id(at))).toArray());
    }

    public int size() {
        return characters.length + unencoded.length;
    }

    public int glyphCount() {
        return glyphCount;
    }

    public GlyphId id(int position) {
        return position < characters.length
                ? GlyphId.ofCharacter(characters[position])
                : GlyphId.ofIndex(unencoded[position - characters.length]);
    }

    /** The entry of a glyph, or -1. */
    public int positionOf(GlyphId glyph) {
        return positionsOf(glyph).findFirst().orElse(-1);
    }

    /** Small pictures of these entries, for cells of {@code cell} pixels a side. It waits for the rasterizer. */
    public List<Thumbnail> thumbnails(int[] positions, int cell, Job job) {
        List<GlyphId> glyphs = Arrays.stream(positions).mapToObj(this::id).toList();
        List<GlyphId> own =
                glyphs.stream().filter(glyph -> !gone.contains(glyph)).toList();
        Iterator<Thumbnail> ofOwn = (font != null
                        ? Thumbnail.of(font, own, cell, job)
                        : Thumbnail.of(Objects.requireNonNull(atlas), own, cell))
                .iterator();
        Iterator<Thumbnail> ofGone = earlier == null
                ? Collections.emptyIterator()
                : Thumbnail.of(earlier, glyphs.stream().filter(gone::contains).toList(), cell)
                        .iterator();
        FontStack small = pictures == null ? null : Thumbnail.forCell(pictures, cell);
        return glyphs.stream()
                .map(glyph -> {
                    Thumbnail next = (gone.contains(glyph) ? ofGone : ofOwn).next();
                    return small != null && small.isPicture(glyph.codePoint())
                            ? Thumbnail.of(small, glyph.codePoint(), cell, job)
                            : next;
                })
                .toList();
    }

    /** An index may stand for several characters. */
    private IntStream positionsOf(GlyphId glyph) {
        int found = glyph.isCharacter()
                ? Arrays.binarySearch(characters, glyph.codePoint())
                : Arrays.binarySearch(unencoded, glyph.glyphIndex());
        if (found >= 0) {
            return IntStream.of(glyph.isCharacter() ? found : characters.length + found);
        }
        return glyph.isCharacter()
                ? IntStream.empty()
                : IntStream.range(0, characters.length).filter(at -> glyphIndex(at) == glyph.glyphIndex());
    }

    /** Text that is not one glyph's exact name: an index or a code point, words of a name, or else its own letters. */
    private IntStream guesses(String text, String[] names) {
        List<String> words = List.of(text.toUpperCase(Locale.ROOT).split("\\s+", -1));
        int[] guessed = IntStream.concat(
                        Stream.of("#" + text, "U+" + text)
                                .flatMap(each -> GlyphId.parse(each).stream())
                                .flatMapToInt(this::positionsOf),
                        IntStream.range(0, size()).filter(at -> words.stream().allMatch(names[at]::contains)))
                .distinct()
                .toArray();
        return guessed.length > 0
                ? Arrays.stream(guessed)
                : text.codePoints().distinct().flatMap(each -> positionsOf(GlyphId.ofCharacter(each)));
    }

    private int glyphIndex(int position) {
        GlyphId id = id(position);
        if (font != null) {
            return pictures != null && pictures.isPicture(id.codePoint()) ? AtlasGlyph.NO_INDEX : id.indexIn(font);
        }
        Atlas opened = Objects.requireNonNull(gone.contains(id) ? earlier : atlas);
        return opened.glyphs().get(id.numberIn(opened)).glyphIndex();
    }

    private String[] names(Job job) {
        String[] own = font == null ? null : font.glyphNames();
        String[] names = new String[size()];
        for (int at = 0; at < names.length; at++) {
            job.checkpoint();
            int index = own == null ? AtlasGlyph.NO_INDEX : glyphIndex(at);
            String inFont = own == null || index == AtlasGlyph.NO_INDEX ? "" : own[index].toUpperCase(Locale.ROOT);
            names[at] = CharacterNames.name(id(at).codePoint()) + " " + inFont;
        }
        return names;
    }
}
