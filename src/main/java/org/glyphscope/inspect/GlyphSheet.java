package org.glyphscope.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasLayout;
import org.glyphscope.atlas.BakedAtlas;
import org.glyphscope.atlas.CharacterSet;
import org.glyphscope.atlas.FontStack;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.Style;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;
import org.glyphscope.work.Job;
import org.glyphscope.work.Words;

/** Glyphs side by side for comparison, each with a caption. Each kind is empty for an atlas with no font attached. */
public record GlyphSheet(List<Stamp> stamps, List<Caption> captions) {
    private static final List<Integer> WATERFALL_SIZES = List.of(8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 24, 32);
    /** In pixels: narrow enough to be seen at twice its size. */
    private static final int WATERFALL_WIDTH = 360;

    private static final int WATERFALL_CHARACTERS = 100;
    private static final int RASTER_COLUMNS = 5;
    /** Ten rasters of a larger glyph take seconds, and show nothing more. */
    private static final double LARGEST_EM = 256;

    private static final int KEY_GREEN = 0xFF00FF00;
    private static final List<Integer> FRINGE_BACKGROUNDS = List.of(Argb.BLACK, 0xFFC9A063);

    /** The words for an area of the picture, which go under it, or else on its left. */
    public record Caption(Rect area, boolean under, String title, String detail) {}

    /** The sample's first line at many sizes, or at each strike of a bitmap font. */
    public static final Stage<Optional<GlyphSheet>> WATERFALL = Stage.of(in ->
            in.get(GlyphStages.FONT).map(open -> waterfall(open.fonts(), in.get(SourceStages.TEXT), in)));

    public Rect extent() {
        return Stream.concat(stamps.stream().map(Stamp::area), captions.stream().map(Caption::area))
                .reduce(Rect.EMPTY, Rect::union);
    }

    /** One glyph in every raster that its font can make. */
    public static Optional<GlyphSheet> rasters(Inspection inspection, GlyphId id) {
        return inspection.get(GlyphStages.FONT).map(open -> {
            ScaledFont font = open.supplierOf(id);
            double range = inspection.settings().get(FontSettings.RANGE);
            List<Raster> rasters = new ArrayList<>(List.of(Raster.Coverage.values()));
            rasters.add(new Raster.Lcd());
            if (font.font().info().hasColor()) {
                rasters.add(new Raster.Color());
            }
            if (!font.outline(id.indexIn(font.font()), false).contours().isEmpty()) {
                Stream.of(BitmapFormat.SDF, BitmapFormat.MSDF, BitmapFormat.MTSDF)
                        .forEach(format -> rasters.add(new Raster.Distance(format, range)));
            }
            return tiled(
                    rasters,
                    rasters.stream()
                            .map(raster -> plain(font, raster, id, inspection.job()))
                            .toList());
        });
    }

    /** White subpixel text, drawn properly and as a texture holds it, on black and on another background. */
    public static Optional<GlyphSheet> fringes(Inspection inspection, GlyphId id) {
        return inspection.get(GlyphStages.FONT).map(open -> {
            ScaledFont font = open.supplierOf(id);
            GlyphBitmap lcd = plain(font, new Raster.Lcd(), id, inspection.job());
            GlyphBitmap gray = plain(font, Raster.Coverage.GRAY, id, inspection.job());
            Rect cell = cellAround(List.of(lcd, gray));
            GlyphSheet sheet = new GlyphSheet(new ArrayList<>(), new ArrayList<>());
            for (int row = 0; row < FRINGE_BACKGROUNDS.size(); row++) {
                int under = FRINGE_BACKGROUNDS.get(row);
                List<Pixels> tiles = List.of(
                        cutOut(lcd, cell, under, under),
                        cutOut(lcd, cell, Argb.BLACK, under),
                        cutOut(lcd, cell, KEY_GREEN, under),
                        cutOut(gray, cell, under, under));
                for (int column = 0; column < tiles.size(); column++) {
                    sheet.stamps.add(new Stamp(
                            tiles.get(column),
                            column * (cell.width() + 1),
                            row * (cell.height() + 1),
                            Stamp.Look.COLOR));
                }
            }
            List<List<String>> words = List.of(
                    List.of("lcd", "blended in place"),
                    List.of("lcd", "cut from black"),
                    List.of("lcd", "cut from green"),
                    List.of("gray", "as alpha"));
            for (int column = 0; column < words.size(); column++) {
                Rect lowest = sheet.stamps
                        .get(sheet.stamps.size() - words.size() + column)
                        .area();
                sheet.captions.add(new Caption(
                        lowest,
                        true,
                        words.get(column).getFirst(),
                        words.get(column).getLast()));
            }
            return sheet;
        });
    }

    /** White text drawn on one colour, which is then keyed out for another. */
    private static Pixels cutOut(GlyphBitmap glyph, Rect cell, int drawnOn, int shownOn) {
        Pixels coverage = glyph.texels()
                .crop(cell.moved(-glyph.metrics().originX(), glyph.metrics().originY()));
        return coverage.map(PixelFormat.RGBA, argb -> {
            int shares = glyph.format() == BitmapFormat.LCD ? argb : Argb.premultiplied(argb);
            return Argb.alpha(argb) == 0 ? shownOn : Argb.mixed(drawnOn, Argb.WHITE, shares);
        });
    }

    private static GlyphBitmap plain(ScaledFont font, Raster raster, GlyphId id, Job job) {
        Style style = font.rendering().style();
        Rendering rendering = font.rendering().withRaster(raster).withStyle(new Style(style.bold(), style.italic(), 0));
        Rendering bounded = font.emPixels() > LARGEST_EM ? rendering.withSize(new FontSize.Em(LARGEST_EM)) : rendering;
        return font.font()
                .scaled(bounded)
                .glyphs(new int[] {id.indexIn(font.font())}, job)
                .getFirst();
    }

    /** From the pen: a tile around all these bitmaps that is not much taller than it is wide. */
    private static Rect cellAround(List<GlyphBitmap> bitmaps) {
        Rect ink = bitmaps.stream()
                .map(bitmap -> new Rect(
                        bitmap.metrics().originX(), -bitmap.metrics().originY(), bitmap.width(), bitmap.height()))
                .reduce(Rect.EMPTY, Rect::union);
        int side = Math.max(ink.width(), ink.height());
        Rect roomy = ink.grown(Math.max(1, side / 12));
        int extra = Math.max(0, roomy.height() * 4 / 5 - roomy.width());
        return new Rect(roomy.x() - extra / 2, roomy.y(), roomy.width() + extra, roomy.height());
    }

    private static GlyphSheet tiled(List<Raster> rasters, List<GlyphBitmap> bitmaps) {
        Rect cell = cellAround(bitmaps);
        int gap = Math.ceilDiv(cell.width(), 10);
        int captionRoom = Math.ceilDiv(cell.width(), 2);
        GlyphSheet sheet = new GlyphSheet(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < bitmaps.size(); i++) {
            GlyphBitmap bitmap = bitmaps.get(i);
            int penX = i % RASTER_COLUMNS * (cell.width() + gap);
            int baseline = i / RASTER_COLUMNS * (cell.height() + captionRoom);
            sheet.stamps.add(Stamp.of(
                    bitmap,
                    penX + bitmap.metrics().originX(),
                    baseline - bitmap.metrics().originY(),
                    0));
            sheet.captions.add(new Caption(
                    cell.moved(penX, baseline),
                    true,
                    Words.id(rasters.get(i).format()),
                    Words.bytes(bitmap.buffer().length)));
        }
        return sheet;
    }

    private static GlyphSheet waterfall(FontStack fonts, String sample, Inputs in) {
        int[] first = sample.lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse("")
                .codePoints()
                .limit(WATERFALL_CHARACTERS)
                .toArray();
        String text = new String(first, 0, first.length);
        int[] characters = CharacterSet.usedIn(text);
        FontInfo info = fonts.first().font().info();
        GlyphSheet sheet = new GlyphSheet(new ArrayList<>(), new ArrayList<>());
        int top = 0;
        for (int size : info.scalable()
                ? WATERFALL_SIZES
                : info.strikes().stream().distinct().sorted().toList()) {
            FontStack sized = new FontStack(fonts.fonts().stream()
                    .map(font -> font.font().scaled(font.rendering().withSize(new FontSize.Em(size))))
                    .toList());
            BakedAtlas baked = BakedAtlas.bake(sized, characters, new int[0], AtlasLayout.STANDARD, in.job());
            Atlas atlas = in.get(TextSettings.NO_KERNING) ? baked.atlas() : baked.kerned(characters, in.job());
            GlyphRun run = new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(text);
            for (int record = 0;
                    record < run.count() && run.x(record) + run.advance(record) <= WATERFALL_WIDTH;
                    record++) {
                if (run.number(record) != Atlas.ABSENT) {
                    sheet.stamps.add(Stamp.drawn(
                            atlas, baked, run.number(record), run.x(record), top, in.get(DrawSettings.EDGE_COLOR)));
                }
            }
            int height = (int) atlas.lineHeight();
            sheet.captions.add(new Caption(new Rect(0, top, 1, height), false, size + " px", ""));
            top += height + 1;
        }
        return sheet;
    }
}
