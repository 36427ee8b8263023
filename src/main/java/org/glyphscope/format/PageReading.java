package org.glyphscope.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/** Works out what one page's texels mean, from its descriptor where that tells and from the texels where not. */
final class PageReading {
    /** msdf-atlas-gen's default, for a field whose range is neither declared nor measurable. */
    private static final double USUAL_RANGE = 2;

    private final Descriptor descriptor;
    private final Page declared;
    private final Pixels pixels;
    private final ColorSurvey survey;
    private final Page page;
    private final boolean inverted;

    PageReading(Descriptor descriptor, int index, ImageFile image) {
        this.descriptor = descriptor;
        this.declared = descriptor.atlas().pages().get(index);
        this.pixels = image.pixels();
        this.survey = ColorSurvey.of(pixels);
        Page read = interpret(PageNote.parse(image.note()));
        this.inverted = read.kind() == PixelKind.MSDF && insideOut(index);
        this.page = inverted
                ? as(
                        pixels.map(PixelFormat.RGBA, argb -> argb ^ 0xFFFFFF),
                        read.kind(),
                        read.alpha(),
                        read.distanceRange())
                : read;
    }

    Page page() {
        return page;
    }

    boolean inverted() {
        return inverted;
    }

    /** No format marks a colour glyph, so an emoji whose texels have a hue is taken for one. */
    static Atlas withColoredEmoji(Atlas atlas) {
        if (atlas.pages().stream().noneMatch(PageReading::mayHoldColor)) {
            return atlas;
        }
        GlyphImages images = GlyphImages.cutFrom(atlas);
        List<AtlasGlyph> glyphs = new ArrayList<>(atlas.glyphs());
        for (int number = 0; number < glyphs.size(); number++) {
            AtlasGlyph glyph = glyphs.get(number);
            Page page = atlas.pageOf(glyph);
            if (glyph.codePoint() > 0xFF
                    && Character.isEmoji(glyph.codePoint())
                    && atlas.numberOf(glyph.codePoint()) == number
                    && page != null
                    && mayHoldColor(page)
                    && !ColorSurvey.of(images.alone(number)).gray()) {
                glyphs.set(number, glyph.asColored());
            }
        }
        return atlas.withGlyphs(glyphs);
    }

    private static boolean mayHoldColor(Page page) {
        Pixels image = page.pixels();
        return image != null
                && image.format() == PixelFormat.RGBA
                && page.kind().isColor();
    }

    private Page interpret(@Nullable PageNote note) {
        if (declared.kind().isDistance()) {
            return field(declared.kind(), declared.distanceRange());
        }
        if (note != null) {
            return note.kind().isDistance()
                    ? field(note.kind(), note.distanceRange())
                    : as(pixels.as(PixelFormat.RGBA), note.kind(), note.alpha(), 0);
        }
        if (descriptor.packed()) {
            return as(pixels, PixelKind.PLAIN, AlphaConvention.STRAIGHT, 0);
        }
        ChannelKeys keys = descriptor.channels();
        boolean outlined = descriptor.atlas().info().outline() > 0;
        if (outlined && keys.alpha() == ChannelKeys.BOTH && pixels.format() == PixelFormat.COVERAGE) {
            return as(pixels.map(PixelFormat.RGBA, PageReading::split), PixelKind.EDGED, AlphaConvention.STRAIGHT, 0);
        }
        if (outlined && keys.equals(ChannelKeys.EDGED) && survey.gray() && !survey.white() && !survey.opaque()) {
            return as(pixels, PixelKind.EDGED, AlphaConvention.STRAIGHT, 0);
        }
        PixelKind likely = likelyField();
        double range =
                descriptor.format() == DescriptorFormat.MSDF_JSON ? 0 : DistanceRamp.rangeOf(pixels, distance(likely));
        return range > 0 ? field(likely, range) : as(pixels, PixelKind.PLAIN, survey.convention(), 0);
    }

    /** The kind of distance field that the page is, if it is one. */
    private PixelKind likelyField() {
        if (survey.gray()) {
            return PixelKind.SDF;
        }
        return survey.opaque() ? PixelKind.MSDF : PixelKind.MTSDF;
    }

    private IntUnaryOperator distance(PixelKind kind) {
        return kind == PixelKind.SDF && !survey.opaque() ? Argb::alpha : Argb::median;
    }

    private Page field(PixelKind kind, double declaredRange) {
        double range = declaredRange > 0 ? declaredRange : DistanceRamp.rangeOf(pixels, distance(kind));
        range = range > 0 ? range : USUAL_RANGE;
        if (kind == PixelKind.SDF || pixels.format() == PixelFormat.COVERAGE) {
            Pixels inAlpha =
                    survey.opaque() ? pixels.map(PixelFormat.COVERAGE, argb -> Argb.median(argb) << 24) : pixels;
            return as(inAlpha, PixelKind.SDF, AlphaConvention.STRAIGHT, range);
        }
        return as(pixels, kind, survey.opaque() ? AlphaConvention.OPAQUE : AlphaConvention.STRAIGHT, range);
    }

    /** A field has a margin, so the corners of its rectangles are outside. Early msdfgen made them the high values. */
    private boolean insideOut(int index) {
        int corners = 0;
        int high = 0;
        for (AtlasGlyph glyph : descriptor.atlas().glyphs()) {
            Rect area = glyph.texels();
            if (glyph.page() == index && !area.isEmpty() && pixels.bounds().contains(area.x(), area.y())) {
                corners++;
                high += Argb.median(pixels.argb(area.x(), area.y())) >= 128 ? 1 : 0;
            }
        }
        return corners >= 8 && high > 0.9 * corners;
    }

    /** Takes apart BMFont's one channel for both: outline coverage below the middle, glyph coverage above it. */
    private static int split(int argb) {
        int both = Argb.alpha(argb);
        int glyph = Math.max(0, 2 * both - 255);
        return Argb.of(Math.min(255, 2 * both), glyph, glyph, glyph);
    }

    /** A descriptor that gives no page size means the image's. */
    private Page as(Pixels image, PixelKind kind, AlphaConvention alpha, double range) {
        int width = declared.width() > 0 ? declared.width() : image.width();
        int height = declared.height() > 0 ? declared.height() : image.height();
        return new Page(declared.file(), width, height, image, kind, alpha, range);
    }
}
