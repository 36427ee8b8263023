package org.glyphscope.check;

import static org.glyphscope.Variants.spacedBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.draw.Texture;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Style;
import org.glyphscope.freetype.EditedFont;
import org.glyphscope.freetype.PixelFont;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.PageSize;

/** Every rule's fault, planted the way in which generators and programs really make it. */
public enum Fault {
    NOT_MARKED_UNICODE(
            Rule.LOADER_REFUSES, it -> it.edited("unicode=1", "unicode=0").with("target", "love")),
    NO_KERNINGS_LINE(
            Rule.LOADER_MISREADS, it -> it.edited("kernings count=.*\\R", "").with("target", "libgdx")),
    SHORT_COUNT(Rule.COUNT_MISMATCH, it -> it.edited("chars count=98", "chars count=97")),
    RENAMED_PAGE(Rule.PAGE_MISSING, it -> it.edited("specimen_0", "gone")),
    BLANK_PAGE(Rule.PAGE_MISSING, it -> it.recolored(_ -> Argb.CLEAR_WHITE)),
    WRONG_SCALE(
            Rule.PAGE_SIZE_MISMATCH,
            it -> it.edited("scaleW=\\d+", "scaleW=" + 2 * it.page().width())),
    HALVED_IMAGE(Rule.PAGE_SIZE_MISMATCH, it -> it.repainted(Fault::halved)),
    OFF_THE_PAGE(
            Rule.RECT_OUTSIDE_PAGE, it -> it.oneGlyph('W', w -> at(w, it.page().width() - 3, w.y()))),
    OVERLAPPING(
            Rule.RECT_OVERLAP,
            it -> it.oneGlyph(
                    'B', b -> at(b, it.glyph('H').x() + 2, it.glyph('H').y() + 2))),
    LISTED_TWICE(Rule.DUPLICATE_GLYPH, Fault::listTwice),
    ORPHAN_PAIR(Rule.KERNING_ORPHAN, it -> it.edited("kerning first=\\d+", "kerning first=937")),
    SITS_LOW(Rule.BASELINE_SHIFT, it -> it.eachGlyph(glyph -> lowered(glyph, 3))),
    SITS_HIGH(Rule.BASELINE_SHIFT, it -> it.eachGlyph(glyph -> lowered(glyph, -2))),
    NO_GUTTER(Rule.BLEED, it -> it.rebuilt(same -> same, spacedBy(0))),
    NO_GUTTER_FOR_MIPMAPS(Rule.BLEED, it -> it.with("filter", "mipmap").with("scale", "0.25")),
    LEFTOVERS(Rule.STRAY_INK, it -> it.repainted(page -> leftovers(it, page))),
    LACKS_CHARACTERS(Rule.MISSING_GLYPH, it -> it.with("text", "Größe")),
    BLANK_LETTER(
            Rule.MISSING_GLYPH,
            it -> it.repainted(page -> erased(page, it.glyph('e').texels())).with("text", "Hello")),
    HUGE_PAGE(Rule.TEXTURE_TOO_LARGE, it -> it.rebuilt(same -> same, pages(9000, 3 * it.size() / 2))),
    WRONG_SIZE(
            Rule.SIZE_MEANING,
            it -> it.edited("size=-?\\d+", "size=" + 2 * it.size()).withFont()),
    HALF_A_PIXEL(Rule.FRACTIONAL_POSITION, it -> it.with("offset", "0.5,0.5")),
    HALF_A_TEXEL(Rule.FRACTIONAL_POSITION, it -> it.with("half-texel", "true")),
    BLACK_UNDER_TRANSPARENT(Rule.ALPHA_FRINGE, it -> it.recolored(argb -> Argb.alpha(argb) == 0 ? 0 : argb)),
    PREMULTIPLIED_AS_STRAIGHT(
            Rule.ALPHA_MISMATCH, it -> it.recolored(Argb::premultiplied).with("blend", "straight")),
    STRAIGHT_AS_PREMULTIPLIED(Rule.ALPHA_MISMATCH, it -> it.with("blend", "premultiplied")),
    WHITE_ON_BLACK(Rule.NO_ALPHA, it -> it.recolored(argb -> Argb.withAlpha(Argb.premultiplied(argb), 255))),
    BOTTOM_UP(Rule.FLIPPED_Y, it -> it.eachGlyph(glyph -> fromBottom(it, glyph))),
    IMAGE_UPSIDE_DOWN(Rule.FLIPPED_Y, it -> it.repainted(Fault::upsideDown)),
    BITMAPS_UPSIDE_DOWN(
            Rule.FLIPPED_Y, it -> it.eachGlyph(glyph -> fromBottom(it, glyph)).repainted(Fault::upsideDown)),
    WRONG_RANGE(Rule.DISTANCE_RANGE, it -> field(it, 12).edited("distanceRange=12", "distanceRange=2")),
    NARROW_RANGE(Rule.DISTANCE_RANGE, it -> field(it, 3).with("scale", "0.4")),
    HALF_A_PAIR(Rule.SPLIT_SURROGATE, it -> it.edited("char id=126\\b", "char id=55399")),
    NO_KERNING(
            Rule.KERNING_LOST,
            it -> it.changed(atlas -> atlas.withKerning(Kerning.NONE)).withFont()),
    OVERHANG_CUT(Rule.CLIPPED_INK, it -> it.eachGlyph(Fault::withoutOverhang).withFont()),
    DESCENDERS_CUT(
            Rule.CLIPPED_INK,
            it -> it.oneGlyph('g', g -> g.withRectangle(0, g.x(), g.y(), g.width(), g.height() - 3))
                    .withFont()),
    ADVANCE_IS_BOX_WIDTH(
            Rule.ADVANCE_MISMATCH,
            it -> it.eachGlyph(glyph -> glyph.isEmpty() ? glyph : advancing(glyph, glyph.width()))
                    .withFont()),
    ONE_WIDE_ADVANCE(
            Rule.ADVANCE_MISMATCH,
            it -> it.oneGlyph('a', a -> advancing(a, a.advance() + 4)).withFont()),
    ALIGNED_READ_AS_TIGHT(Rule.ROW_PITCH, it -> it.repainted(page -> sheared(it, page, true))),
    TIGHT_READ_AS_ALIGNED(Rule.ROW_PITCH, it -> it.repainted(page -> sheared(it, page, false))),
    GRAY8_NOT_RESCALED(
            Rule.GRAY_RANGE, it -> it.recolored(argb -> Argb.withAlpha(argb, (Argb.alpha(argb) * 64 + 127) / 255))),
    GRAY4_NOT_RESCALED(
            Rule.GRAY_RANGE, it -> it.recolored(argb -> Argb.withAlpha(argb, (Argb.alpha(argb) * 16 + 127) / 255))),
    SMALL_PAGES(
            Rule.BATCH_BREAKS,
            it -> it.rebuilt(same -> same, pages(3 * it.size(), 3 * it.size()))
                    .with("text", "The quick brown fox, JUMPING over 12 lazy dogs")),
    ANOTHER_FONT(
            Rule.WRONG_FONT,
            it -> it.with("font", TestFonts.unpacked("DejaVuSansMono-Bold.ttf").toString())),
    BLOCK_COMPRESSED(Rule.LOSSY_PAGE, it -> it.repainted(Fault::blockCompressed)),
    ONE_LETTER_LOW(
            Rule.GLYPH_MISPLACED, it -> it.oneGlyph('e', e -> lowered(e, 3)).withFont()),
    ONE_LETTER_ASIDE(
            Rule.GLYPH_MISPLACED,
            it -> it.oneGlyph('e', e -> AtlasEdits.moved(e, -3, 0)).withFont()),
    TIGHT_LINES(Rule.LINE_HEIGHT, it -> it.edited("lineHeight=\\d+", "lineHeight=" + 2 * it.size() / 3)),
    SPACE_OF_NO_WIDTH(Rule.ADVANCE_MISMATCH, it -> it.oneGlyph(' ', space -> advancing(space, 0))),
    PIXEL_FONT_OFF_SIZE(Rule.PIXEL_GRID, it -> it.ofEditedFont(font -> PixelFont.tracing(font, Fault.GRID))),
    HOLES_AT_CROSSINGS(
            Rule.FIELD_HOLES,
            it -> field(it, 6).repainted(page -> holed(it, page, "Hdgo")).withFont()),
    NARROW_ONE(Rule.PROPORTIONAL_DIGITS, it -> it.ofEditedFont(Fault::narrowOne)),
    ROOM_ABOVE(Rule.OFF_CENTRE, it -> roomAbove(it, it.size() / 2)),
    TALL_ON_WINDOWS(Rule.VERTICAL_METRICS, it -> it.ofEditedFont(Fault::tallOnWindows)),
    THICK_STROKE(
            Rule.OUTLINE_OVERLAP,
            it -> it.rebuilt(
                    rendering -> rendering.withStyle(new Style(false, false, Math.ceilDiv(it.size(), 6))),
                    spacedBy(2))),
    THIN_ON_DARK(
            Rule.GAMMA,
            it -> it.rebuilt(
                    rendering -> rendering.withSize(new FontSize.Em(6)).withHinting(Hinting.NONE),
                    AtlasLayout.DEFAULT));

    /** The squares to the em of the pixel font that is planted. */
    static final int GRID = 13;

    private final Rule rule;

    @SuppressWarnings("ImmutableEnumChecker") // None of these lambdas has state.
    private final UnaryOperator<Specimen> planting;

    Fault(Rule rule, UnaryOperator<Specimen> planting) {
        this.rule = rule;
        this.planting = planting;
    }

    public Rule rule() {
        return rule;
    }

    /** Whether it is only ever a note, whatever the draw state and the engine. */
    public boolean isNote() {
        return EnumSet.of(
                        Rule.GAMMA,
                        Rule.PROPORTIONAL_DIGITS,
                        Rule.OFF_CENTRE,
                        Rule.VERTICAL_METRICS,
                        Rule.OUTLINE_OVERLAP)
                .contains(rule);
    }

    public Specimen plantIn(Specimen specimen) {
        return planting.apply(specimen);
    }

    private static AtlasGlyph at(AtlasGlyph glyph, double x, double y) {
        return glyph.withRectangle(glyph.page(), x, y, glyph.width(), glyph.height());
    }

    static AtlasGlyph lowered(AtlasGlyph glyph, int pixels) {
        return glyph.withMetrics(glyph.xOffset(), glyph.yOffset() + pixels, glyph.advance());
    }

    static AtlasGlyph advancing(AtlasGlyph glyph, double advance) {
        return glyph.withMetrics(glyph.xOffset(), glyph.yOffset(), advance);
    }

    private static AtlasGlyph fromBottom(Specimen specimen, AtlasGlyph glyph) {
        return at(glyph, glyph.x(), specimen.page().height() - glyph.y() - glyph.height());
    }

    private static AtlasGlyph withoutOverhang(AtlasGlyph glyph) {
        double cut = Math.max(0, -glyph.xOffset());
        return glyph.withRectangle(glyph.page(), glyph.x() + cut, glyph.y(), glyph.width() - cut, glyph.height())
                .withMetrics(glyph.xOffset() + cut, glyph.yOffset(), glyph.advance());
    }

    private static Specimen listTwice(Specimen specimen) {
        AtlasGlyph small = specimen.glyph('o');
        AtlasGlyph large = specimen.glyph('O');
        AtlasGlyph other = small.withRectangle(large.page(), large.x(), large.y(), large.width(), large.height())
                .withMetrics(small.xOffset(), large.yOffset(), small.advance());
        return specimen.changed(atlas -> atlas.withGlyphs(
                Stream.concat(atlas.glyphs().stream(), Stream.of(other)).toList()));
    }

    private static AtlasLayout pages(int width, int height) {
        return new AtlasLayout(
                AtlasLayout.Arrangement.TIGHT, new PageSize.Fixed(new Extent(width, height)), 1, Padding.of(0));
    }

    private static Specimen roomAbove(Specimen specimen, int room) {
        return specimen.eachGlyph(glyph -> lowered(glyph, room))
                .changed(atlas -> AtlasEdits.withLine(atlas, atlas.lineHeight() + room, atlas.base() + room));
    }

    private static EditedFont narrowOne(Path font) throws IOException {
        EditedFont edited = new EditedFont(font);
        return edited.withAdvance(TestEngine.open(font).glyphIndex('1'), 3 * edited.unitsPerEm() / 8);
    }

    private static EditedFont tallOnWindows(Path font) throws IOException {
        EditedFont edited = new EditedFont(font);
        return edited.withWinLine(3 * edited.unitsPerEm() / 2, edited.unitsPerEm() / 2);
    }

    /** Turns a field's sign around the deepest texel of each letter, as an even-odd fill does where two strokes cross. */
    static Pixels holed(Specimen specimen, Pixels page, String letters) {
        for (int letter = 0; letter < letters.length(); letter++) {
            Rect area = specimen.glyph(letters.charAt(letter)).texels();
            Rect middle = new Rect(area.x(), area.y() + area.height() / 3, area.width(), area.height() / 3);
            int deepest = page.crop(middle).peakAlpha();
            int at = IntStream.range(0, (int) middle.area())
                    .filter(i ->
                            page.alpha(middle.x() + i % middle.width(), middle.y() + i / middle.width()) == deepest)
                    .findFirst()
                    .orElseThrow();
            Rect crossing = new Rect(middle.x() + at % middle.width(), middle.y() + at / middle.width(), 1, 1).grown(1);
            page.paste(
                    page.crop(crossing)
                            .map(
                                    PixelFormat.RGBA,
                                    argb -> Argb.withAlpha(argb, Math.min(Argb.alpha(argb), 255 - Argb.alpha(argb)))),
                    crossing.x(),
                    crossing.y());
        }
        return page;
    }

    static Specimen field(Specimen specimen, int range) {
        return specimen.rebuilt(
                rendering -> rendering.withRaster(new Raster.Distance(BitmapFormat.SDF, range)), AtlasLayout.DEFAULT);
    }

    private static Pixels leftovers(Specimen specimen, Pixels page) {
        "NHmw"
                .chars()
                .mapToObj(letter -> specimen.glyph(letter).texels())
                .forEach(area ->
                        page.paste(Pixels.filled(1, 4, Argb.withAlpha(Argb.WHITE, 200)), area.right(), area.y() + 2));
        return page;
    }

    private static Pixels erased(Pixels page, Rect area) {
        page.paste(Pixels.filled(area.width(), area.height(), Argb.CLEAR_WHITE), area.x(), area.y());
        return page;
    }

    /** Premultiplied, then as DXT5 keeps it: in each block of 4 x 4, four steps of colour and eight of alpha. */
    static Pixels blockCompressed(Pixels page) {
        Pixels lossy = Pixels.blank(page.width(), page.height(), PixelFormat.RGBA);
        for (int y = 0; y < page.height(); y++) {
            for (int x = 0; x < page.width(); x++) {
                int peak = page.crop(new Rect(x & ~3, y & ~3, 4, 4)).peakAlpha();
                double share = peak == 0 ? 0 : (double) page.alpha(x, y) / peak;
                int gray = (int) (Math.rint(3 * share) * peak / 3);
                lossy.setArgb(x, y, Argb.of((int) (Math.rint(7 * share) * peak / 7), gray, gray, gray));
            }
        }
        return lossy;
    }

    private static Pixels halved(Pixels page) {
        return new Texture(page).level(1).pixels();
    }

    private static Pixels upsideDown(Pixels page) {
        Pixels turned = Pixels.blank(page.width(), page.height(), page.format());
        for (int y = 0; y < page.height(); y++) {
            turned.paste(page.crop(new Rect(0, y, page.width(), 1)), 0, page.height() - 1 - y);
        }
        return turned;
    }

    /** Copies each glyph through a buffer, with one of the two sides forgetting the 4-byte alignment. */
    private static Pixels sheared(Specimen specimen, Pixels page, boolean storedAligned) {
        for (AtlasGlyph glyph : specimen.atlas().glyphs()) {
            Rect area = glyph.texels();
            int aligned = (area.width() + 3) & ~3;
            int stored = storedAligned ? aligned : area.width();
            int read = storedAligned ? area.width() : aligned;
            int[] buffer = new int[aligned * area.height()];
            for (int i = 0; i < area.area(); i++) {
                int x = i % area.width();
                int y = i / area.width();
                buffer[y * stored + x] = page.alpha(area.x() + x, area.y() + y);
            }
            for (int i = 0; i < area.area(); i++) {
                int x = i % area.width();
                int y = i / area.width();
                page.setArgb(area.x() + x, area.y() + y, Argb.withAlpha(Argb.WHITE, buffer[y * read + x]));
            }
        }
        return page;
    }
}
