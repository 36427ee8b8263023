package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.game.Habit;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.job.Job;
import org.glyphscope.statistics.Sample;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs that a line may hold, in one tone, on a small grid that is the same for every scale. A band is resampled to
 * that grid, so each template is made once. Any thread may use it.
 */
public final class Alphabet {
    // The grid's cells in the height of a capital. Columns are finer, since a stem is found by its column.
    static final int ROWS_IN_HEIGHT = 12;
    static final int COLUMNS_IN_HEIGHT = 18;
    /** How far ink may lie from its pen, in columns. */
    static final int REACH = 4 * COLUMNS_IN_HEIGHT;

    /** As many as ASCII has. They are enough to find the size and the baseline of text in any alphabet. */
    private static final int BASIC = 94;
    /** These are tried at every place. The rest, such as kanji, go through a {@link Shortlist}. */
    private static final int COMMON = 520;
    /** The ranges of characters that are likeliest in a game, in that order. */
    private static final int[][] LIKELIEST = {
        {0x21, 0x7E}, {0x3001, 0x30FF}, {0xA1, 0xFF}, {0x401, 0x45F}, {0xFF01, 0xFF5E}, {0x391, 0x3C9}, {0x2010, 0x2026}
    };

    final Atlas atlas;
    final Proportions proportions;
    /** The grid's rows, in the atlas's pixels from the top of the line. */
    final Plane.Steps rows;

    final double columnWidth;
    final List<Template> common;
    final @Nullable Shortlist rare;

    private final SpriteSheet sheet;
    private final Tone tone;
    private final Map<Integer, Template> templates = new ConcurrentHashMap<>();

    private Alphabet(SpriteSheet sheet, Tone tone, List<Integer> numbers, Proportions proportions, Job job) {
        this.sheet = sheet;
        this.tone = tone;
        this.proportions = proportions;
        atlas = sheet.atlas();
        double height = proportions.height();
        rows = new Plane.Steps(proportions.baseline() - 1.5 * height, height / ROWS_IN_HEIGHT, 2 * ROWS_IN_HEIGHT);
        columnWidth = height / COLUMNS_IN_HEIGHT;
        common = numbers.stream()
                .limit(COMMON)
                .map(this::template)
                .filter(template -> template.energy > 0)
                .toList();
        rare = numbers.size() > COMMON ? Shortlist.of(sheet, tone, numbers.subList(COMMON, numbers.size()), job) : null;
    }

    /** One for each tone that these glyphs can show. None if they have no ink. */
    public static List<Alphabet> of(SpriteSheet sheet, IntStream glyphs, Job job) {
        Atlas atlas = sheet.atlas();
        List<Integer> numbers = glyphs.distinct()
                .filter(number -> isDrawable(sheet, number))
                .boxed()
                .sorted(Comparator.comparingInt(
                        number -> rank(atlas.glyphs().get(number).codePoint())))
                .toList();
        List<Integer> letters = numbers.stream()
                .limit(BASIC)
                .filter(number ->
                        Character.isLetterOrDigit(atlas.glyphs().get(number).codePoint()))
                .toList();
        List<Integer> measured = letters.isEmpty() ? Sample.evenly(numbers, BASIC) : letters;
        List<Alphabet> alphabets = new ArrayList<>();
        for (Tone tone : tones(sheet, Sample.evenly(measured, 8))) {
            List<Proportions.Ink> inks = inks(sheet, tone, measured);
            if (!inks.isEmpty()) {
                alphabets.add(new Alphabet(sheet, tone, numbers, Proportions.of(inks), job));
            }
        }
        return alphabets;
    }

    /** The order in which characters that look the same are preferred. */
    public static int rank(int codePoint) {
        int range = 0;
        while (range < LIKELIEST.length && (codePoint < LIKELIEST[range][0] || codePoint > LIKELIEST[range][1])) {
            range++;
        }
        return range * (Character.MAX_CODE_POINT + 1) + codePoint;
    }

    /** What a game must do for its glyphs to look like these. */
    public Set<Habit> habits() {
        return tone.habits();
    }

    /** The height of a capital, in the atlas's pixels. */
    public double height() {
        return proportions.height();
    }

    /** Whether it has so many glyphs that a band takes much longer to read. */
    public boolean isLarge() {
        return rare != null;
    }

    /** The numbers of the glyphs that are tried at every place, the likeliest first. */
    public List<Integer> commonGlyphs() {
        return common.stream().map(template -> template.glyph).toList();
    }

    List<Template> basic() {
        return common.subList(0, Math.min(BASIC, common.size()));
    }

    Template template(int number) {
        return templates.computeIfAbsent(number, _ -> {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            int first = Math.clamp((long) Math.floor(glyph.xOffset() / columnWidth) - 1, -REACH, REACH);
            int end = Math.clamp((long) Math.ceil((glyph.xOffset() + glyph.width()) / columnWidth) + 1, first, REACH);
            Plane cells = tone.of(tone.probe(sheet), glyph, number)
                    .resampled(
                            new Plane.Steps(first * columnWidth - glyph.xOffset(), columnWidth, end - first),
                            new Plane.Steps(rows.start() - glyph.yOffset(), rows.step(), rows.count()));
            return new Template(number, Math.clamp(Math.round(glyph.advance() / columnWidth), 1, REACH), cells, first);
        });
    }

    static List<Proportions.Ink> inks(SpriteSheet sheet, Tone tone, List<Integer> numbers) {
        GlyphProbe probe = tone.probe(sheet);
        return numbers.stream()
                .flatMap(number -> {
                    AtlasGlyph glyph = sheet.atlas().glyphs().get(number);
                    return Proportions.Ink.of(glyph, tone.of(probe, glyph, number)).stream();
                })
                .toList();
    }

    /** A mark with no advance is not a place in a line, and a rectangle that leaves its page is not a glyph. */
    private static boolean isDrawable(SpriteSheet sheet, int number) {
        AtlasGlyph glyph =
                number == Atlas.ABSENT ? null : sheet.atlas().glyphs().get(number);
        return glyph != null
                && !glyph.isEmpty()
                && glyph.advance() > 0
                && sheet.image(glyph.page()) != null
                && sheet.bounds(glyph.page()).grown(1).contains(glyph.texels());
    }

    private static List<Tone> tones(SpriteSheet sheet, List<Integer> numbers) {
        if (sheet.atlas().isDistanceField()) {
            return List.of(Tone.SHAPE, Tone.THINNED);
        }
        double shape = mass(sheet, Tone.SHAPE, numbers);
        double fill = mass(sheet, Tone.FILL, numbers);
        return fill > 0.1 * shape && fill < 0.85 * shape
                ? List.of(Tone.FILL, Tone.RIM, Tone.SHAPE)
                : List.of(Tone.SHAPE);
    }

    private static double mass(SpriteSheet sheet, Tone tone, List<Integer> numbers) {
        GlyphProbe probe = tone.probe(sheet);
        double mass = 0;
        for (int number : numbers) {
            Plane texels = tone.of(probe, sheet.atlas().glyphs().get(number), number);
            for (int y = 0; y < texels.height(); y++) {
                mass += Arrays.stream(texels.row(y)).sum();
            }
        }
        return mass;
    }
}
