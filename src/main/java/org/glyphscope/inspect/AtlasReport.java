package org.glyphscope.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasUsage;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.AtlasLayout.Arrangement;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.unicode.Characters;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;

/** The figures about an atlas that the window and the {@code atlas} command show. */
public final class AtlasReport {
    /** How well the atlas on show uses its pages. */
    public static final Stage<AtlasUsage> USAGE =
            Stage.of("page usage", in -> AtlasUsage.of(in.get(AtlasReport.PLACED)));

    /** The columns of {@link #LAYOUTS}. */
    public static final List<TextTable.Column> LAYOUT_COLUMNS = List.of(
            TextTable.words("Layout"),
            TextTable.words("Pages"),
            TextTable.numbers("Space used"),
            TextTable.numbers("Density"),
            TextTable.numbers("Glyphs only"),
            TextTable.numbers("RGBA size"));

    /** The set in each layout, side by side; or an opened atlas in its own. */
    public static final Stage<TextTable> LAYOUTS =
            Stage.of("layouts", in -> new TextTable(LAYOUT_COLUMNS, layouts(in)));

    public static final Stage<CacheUse> CACHE_USE = Stage.of("cache use", AtlasReport::cacheUse);

    /** The characters of the set and of the sample that the atlas lacks, ascending. */
    public static final Stage<List<Integer>> MISSING = Stage.of("missing characters", in -> {
        Atlas atlas = in.get(AtlasReport.PLACED);
        return Arrays.stream(CharacterSet.union(in.get(AtlasStages.CHARACTERS), in.get(AtlasStages.SAMPLE_CHARACTERS)))
                .filter(codePoint -> atlas.numberOf(codePoint) == Atlas.ABSENT && !Characters.isInvisible(codePoint))
                .sorted()
                .boxed()
                .toList();
    });

    /** The rectangles on show. Unlike the drawn atlas, it stays the same while only the sample's kerning changes. */
    public static final Stage<Atlas> PLACED = Stage.of(
            "placed atlas",
            in -> in.get(AtlasStages.CORRECTIONS)
                    .applyTo(in.get(SourceStages.SUBJECT)
                            .pixels()
                            .orElseGet(() -> in.get(AtlasStages.CACHE).atlas())));

    /** A sentence for each thing about an opened atlas's pages that was guessed. */
    public static final Stage<List<String>> GUESSES = Stage.of(
            "guesses",
            in -> in.get(SourceStages.SUBJECT)
                    .descriptor()
                    .map(AtlasFile::guesses)
                    .orElse(List.of()));

    /** What drawing the sample once asks of the glyph cache.
     *
     * @param misses each first use of a character that was not baked ahead
     * @param hits every other use of a character
     */
    public record CacheUse(int baked, int late, int hits, int misses) {}

    private AtlasReport() {}

    private static List<List<String>> layouts(Inputs in) {
        if (in.get(SourceStages.SUBJECT).pixels().isPresent()) {
            return List.of(row("opened", in.get(USAGE)));
        }
        int[] characters =
                Arrays.stream(in.get(AtlasStages.CHARACTERS)).sorted().toArray();
        int[] glyphIndices = in.get(AtlasStages.GLYPH_INDICES);
        List<List<String>> rows = new ArrayList<>();
        for (Arrangement each : Arrangement.values()) {
            AtlasLayout layout = AtlasSettings.layout(in).withArrangement(each);
            try {
                rows.add(row(
                        Words.id(each),
                        BakedAtlas.measure(AtlasStages.fonts(in), characters, glyphIndices, layout, in.job())));
            } catch (BadInputException _) {
                // A row is taller than a black box, and may not fit on a page where that does.
                rows.add(List.of(Words.id(each), "too small", "", "", "", ""));
            }
        }
        return rows;
    }

    private static List<String> row(String layout, AtlasUsage usage) {
        return List.of(
                layout,
                usage.pages(),
                Words.percent(usage.occupancy()),
                Words.percent(usage.density()),
                Words.percent(usage.boxShare()),
                Words.bytes(usage.bytes(PixelFormat.RGBA)));
    }

    private static CacheUse cacheUse(Inputs in) {
        Atlas atlas = in.get(PLACED);
        int baked = in.get(SourceStages.SUBJECT).pixels().isPresent()
                ? atlas.glyphs().size()
                : in.get(AtlasStages.CACHE).bakedCount();
        IntPredicate drawn = codePoint -> !Characters.isInvisible(codePoint);
        String sample = in.get(SourceStages.TEXT);
        int uses = (int) sample.codePoints().filter(drawn).count();
        int misses = (int) Arrays.stream(CharacterSet.usedIn(sample))
                .filter(drawn)
                .map(atlas::numberOf)
                .filter(number -> number == Atlas.ABSENT || number >= baked)
                .count();
        return new CacheUse(baked, atlas.glyphs().size() - baked, uses - misses, misses);
    }
}
