package org.glyphscope.inspect.glyph;

import java.util.ArrayList;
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

/** The sample's first line at many sizes, or at each strike of a bitmap font. */
public final class Waterfall {
    /** Empty for an atlas with no font attached. */
    public static final Stage<Optional<GlyphSheet>> SHEET =
            Stage.of("waterfall", in -> in.get(GlyphStages.FONT).map(fonts -> sheet(fonts, in)));

    private static final List<Integer> SIZES = List.of(8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 24, 32);
    /** In pixels: narrow enough to be seen at twice its size. */
    private static final int WIDTH = 360;

    private static final int MOST_CHARACTERS = 100;

    private Waterfall() {}

    private static GlyphSheet sheet(FontStack fonts, Inputs in) {
        String text = firstLine(in.get(SourceStages.TEXT));
        int[] characters = CharacterSet.usedIn(text);
        FontInfo info = fonts.first().font().info();
        List<Stamp> stamps = new ArrayList<>();
        List<GlyphSheet.Caption> captions = new ArrayList<>();
        int top = 0;
        for (int size : info.scalable()
                ? SIZES
                : info.strikes().stream().distinct().sorted().toList()) {
            BakedAtlas baked =
                    BakedAtlas.bake(sized(fonts, size), characters, new int[0], AtlasLayout.DEFAULT, in.job());
            Atlas atlas = in.get(TextSettings.NO_KERNING) ? baked.atlas() : baked.kerned(characters, in.job());
            stamps.addAll(line(text, atlas, baked, top));
            int height = (int) atlas.lineHeight();
            captions.add(new GlyphSheet.Caption(new Rect(0, top, 1, height), false, size + " px", ""));
            top += height + 1;
        }
        return new GlyphSheet(stamps, captions);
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

    private static List<Stamp> line(String text, Atlas atlas, GlyphImages images, int top) {
        GlyphRun run = new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(text);
        return IntStream.range(0, run.count())
                .filter(record -> run.number(record) != Atlas.ABSENT && run.x(record) + run.advance(record) <= WIDTH)
                .mapToObj(record -> Stamp.drawn(atlas, images, run.number(record), run.x(record), top, Argb.BLACK))
                .toList();
    }
}
