package org.glyphscope.inspect.batch;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasUsage;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.job.Job;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.PalettedTexture;
import org.glyphscope.text.Rgb565Scratch;
import org.glyphscope.text.StringTexture;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** What the sample costs in memory and in rasterizing time, as a string texture and as an atlas of its own glyphs. */
public final class TechniqueCosts {
    public static final List<TextTable.Column> COLUMNS = List.of(
            TextTable.words("Technique"),
            TextTable.words("Texture"),
            TextTable.numbers("Memory"),
            TextTable.numbers("Rasterizing"),
            TextTable.words("When it is rasterized"));

    public static final Stage<TextTable> TABLE = Stage.of("technique costs", in -> {
        LaidOutText text = in.get(TextStages.RUN);
        FontStack fonts = in.get(SourceStages.SUBJECT).outlines().orElse(null);
        return new TextTable(
                COLUMNS,
                List.of(stringRow(text, fonts, in.job()), fonts == null ? openedRow(text) : atlasRow(in, fonts)));
    });

    /** Work is repeated within this time and its best run counts, since the first mostly measures the JVM. */
    private static final long TIME_LIMIT_NANOS = 250_000_000;

    private static final int MOST_RUNS = 20;

    private record Timed<T>(T result, double millis) {}

    private TechniqueCosts() {}

    /** A string is drawn from outlines, every glyph as often as it occurs. An opened atlas has only its bitmaps. */
    private static List<String> stringRow(LaidOutText text, @Nullable FontStack fonts, Job job) {
        Rgb565Scratch scratch = new Rgb565Scratch();
        Timed<StringTexture> timed = timed(() -> {
            StringTexture string = StringTextureReport.make(text, scratch);
            if (fonts != null) {
                renderEveryGlyph(text, fonts, job);
            }
            return string;
        });
        PalettedTexture texture = timed.result.texture();
        return List.of(
                "String texture",
                texture.width() + " x " + texture.height() + ", 4 bits",
                Words.bytes(texture.data().length),
                Words.number(timed.millis) + " ms",
                "for every new string");
    }

    private static void renderEveryGlyph(LaidOutText text, FontStack fonts, Job job) {
        IntStream.range(0, text.run().count())
                .map(text.run()::number)
                .filter(number -> number != Atlas.ABSENT)
                .mapToObj(number -> GlyphId.of(text.shown().atlas().glyphs().get(number)))
                .collect(Collectors.groupingBy(glyph -> glyph.supplierIn(fonts)))
                .forEach((font, glyphs) -> font.glyphs(
                        glyphs.stream()
                                .mapToInt(glyph -> glyph.indexIn(font.font()))
                                .toArray(),
                        job));
    }

    private static List<String> atlasRow(Inputs in, FontStack fonts) {
        int[] characters = in.get(AtlasStages.SAMPLE_CHARACTERS);
        int[] shaped = in.get(TextStages.SHAPED_GLYPHS);
        // A new stack each time, because a used one keeps its bitmaps.
        Timed<Atlas> timed = timed(
                () -> BakedAtlas.bake(fonts.withFonts(font -> font), characters, shaped, AtlasLayout.DEFAULT, in.job())
                        .atlas());
        int glyphs = timed.result.glyphs().size();
        String each = Words.number(1000 * timed.millis / Math.max(1, glyphs), 0);
        return atlasRow(
                "Atlas of this text",
                timed.result,
                Words.number(timed.millis) + " ms",
                "once: " + Words.count(glyphs, "glyph") + ", " + each + " µs each");
    }

    private static List<String> openedRow(LaidOutText text) {
        return atlasRow("This atlas", text.shown().atlas(), "", "before the game runs");
    }

    private static List<String> atlasRow(String title, Atlas atlas, String time, String paid) {
        AtlasUsage usage = AtlasUsage.of(atlas);
        String pages = usage.pageCount() == 1 ? "" : Words.count(usage.pageCount(), "page") + " of ";
        String texture = pages + usage.page().width() + " x " + usage.page().height() + ", "
                + Byte.SIZE * usage.format().bytes() + " bits";
        return List.of(title, texture, Words.bytes(usage.bytes(usage.format())), time, paid);
    }

    private static <T> Timed<T> timed(Supplier<T> work) {
        long start = System.nanoTime();
        long best = Long.MAX_VALUE;
        int runs = 0;
        T result;
        do {
            long before = System.nanoTime();
            result = work.get();
            best = Math.min(best, System.nanoTime() - before);
        } while (++runs < MOST_RUNS && System.nanoTime() - start < TIME_LIMIT_NANOS);
        return new Timed<>(result, best / 1e6);
    }
}
