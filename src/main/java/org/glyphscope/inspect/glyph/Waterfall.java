package org.glyphscope.inspect.glyph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontSize;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;
import org.glyphscope.unicode.CharacterSet;

/** The sample's first line at many sizes, or at each strike of a bitmap font. Long lines wrap. */
public final class Waterfall {
    /** Empty for an atlas with no font attached. */
    public static final Stage<Optional<GlyphSheet>> SHEET =
            Stage.of("waterfall", in -> in.get(GlyphStages.FONT).map(fonts -> sheet(fonts, in)));

    private static final List<Integer> SIZES = List.of(8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 24, 32);
    /** The sheet's width to its height, as the window's picture has them, so that fitting fills it. */
    private static final double SHAPE = 1.7;

    private static final int MOST_CHARACTERS = 100;

    /** The glyphs of one size. */
    private record Row(int size, Atlas atlas, GlyphImages images) {
        GlyphRun layOut(String text, double width) {
            return new TextLayout(atlas, LayoutOptions.DEFAULT.withBox(width, LayoutOptions.UNBOUNDED)).layOut(text);
        }

        int height(GlyphRun run) {
            return Math.max(1, run.lineCount()) * (int) atlas.lineHeight() + 1;
        }
    }

    private Waterfall() {}

    private static GlyphSheet sheet(FontStack fonts, Inputs in) {
        String text = firstLine(in.get(SourceStages.TEXT));
        int[] characters = CharacterSet.usedIn(text);
        FontInfo info = fonts.first().font().info();
        List<Row> rows = new ArrayList<>();
        for (int size : info.scalable()
                ? SIZES
                : info.strikes().stream().distinct().sorted().toList()) {
            BakedAtlas baked =
                    BakedAtlas.bake(sized(fonts, size), characters, new int[0], AtlasLayout.DEFAULT, in.job());
            Atlas atlas = in.get(TextSettings.NO_KERNING) ? baked.atlas() : baked.kerned(characters, in.job());
            rows.add(new Row(size, atlas, baked));
        }
        double width = wrapWidth(text, rows);
        List<Stamp> stamps = new ArrayList<>();
        List<GlyphSheet.Caption> captions = new ArrayList<>();
        int top = 0;
        for (Row row : rows) {
            GlyphRun run = row.layOut(text, width);
            stamps.addAll(stamps(row, run, top));
            captions.add(new GlyphSheet.Caption(
                    new Rect(0, top, 1, (int) row.atlas().lineHeight()), false, row.size() + " px", ""));
            top += row.height(run);
        }
        return new GlyphSheet(stamps, captions);
    }

    /** The width at which the sheet can be shown largest. It goes down to a third of the longest line. */
    private static double wrapWidth(String text, List<Row> rows) {
        double longest = rows.stream()
                .mapToDouble(row -> row.layOut(text, LayoutOptions.UNBOUNDED).width())
                .max()
                .orElse(0);
        return IntStream.rangeClosed(0, 13)
                .mapToObj(step -> Math.ceil(longest * (1 - step / 20.0)) + 1)
                .min(Comparator.comparingDouble(width -> Math.max(
                        width,
                        SHAPE
                                * rows.stream()
                                        .mapToInt(row -> row.height(row.layOut(text, width)))
                                        .sum())))
                .orElseThrow();
    }

    /** The start of the first line that is not blank. */
    public static String firstLine(String sample) {
        String line = sample.lines().filter(each -> !each.isBlank()).findFirst().orElse("");
        int[] start = line.codePoints().limit(MOST_CHARACTERS).toArray();
        return new String(start, 0, start.length);
    }

    private static FontStack sized(FontStack fonts, int emPixels) {
        return fonts.withFonts(font -> font.font().scaled(font.rendering().withSize(new FontSize.Em(emPixels))));
    }

    private static List<Stamp> stamps(Row row, GlyphRun run, int top) {
        return IntStream.range(0, run.count())
                .filter(record -> run.number(record) != Atlas.ABSENT)
                .mapToObj(record -> Stamp.drawn(
                        row.atlas(),
                        row.images(),
                        run.number(record),
                        run.x(record),
                        top + run.top(record),
                        Argb.BLACK))
                .toList();
    }
}
