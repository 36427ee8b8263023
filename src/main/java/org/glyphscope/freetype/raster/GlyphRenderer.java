package org.glyphscope.freetype.raster;

import static org.lwjgl.util.freetype.FreeType.FT_GLYPH_FORMAT_OUTLINE;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_LCD;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_MONO;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_NORMAL;

import java.util.List;
import org.glyphscope.error.FontDataException;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.effect.GlyphEffect;
import org.glyphscope.font.effect.GlyphInk;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/** Turns glyphs into bitmaps of every raster, on the worker whose face its loader holds. */
public final class GlyphRenderer {
    private final GlyphLoader loader;
    private final Rendering rendering;
    private final boolean gdi;
    private final List<GlyphEffect> effects;
    /** What a glyph's fill comes as, unless it has colours of its own. */
    private final BitmapFormat fillFormat;

    private final int renderMode;

    public GlyphRenderer(GlyphLoader loader) {
        this.loader = loader;
        rendering = loader.rendering();
        gdi = rendering.rasterizer() == Rasterizer.GDI;
        effects = rendering.effects();
        fillFormat = rendering.raster() instanceof Raster.Color
                ? BitmapFormat.GRAY
                : rendering.raster().format();
        renderMode = switch (fillFormat) {
            case MONO -> FT_RENDER_MODE_MONO;
            case LCD -> FT_RENDER_MODE_LCD;
            default -> FT_RENDER_MODE_NORMAL;
        };
    }

    /** A glyph that fails comes back empty, with its reason. */
    public GlyphBitmap render(int glyphIndex) {
        return render(glyphIndex, gdi);
    }

    /** The same with the ink that GDI would cut off above and below the cell. */
    public GlyphBitmap renderUnclipped(int glyphIndex) {
        return render(glyphIndex, false);
    }

    private GlyphBitmap render(int glyphIndex, boolean clipped) {
        try {
            return switch (rendering.raster()) {
                case Raster.Distance distance -> DistanceFieldRenderer.render(loader, glyphIndex, distance);
                case Raster.Coverage _, Raster.Lcd _, Raster.Color _ -> draw(glyphIndex, clipped);
            };
        } catch (FontDataException e) {
            GlyphMetrics none = new GlyphMetrics(0, 0, 0, 0, 0);
            BitmapFormat format = effects.isEmpty() ? fillFormat : rendering.format();
            return new GlyphBitmap(glyphIndex, none, 0, format, 0, 0, new byte[0], e.getMessage());
        }
    }

    private GlyphBitmap draw(int glyphIndex, boolean clipped) {
        // Painting loads the layers' glyphs, so it must come before the slot is filled for this one.
        RawBitmap painted = rendering.raster() instanceof Raster.Color ? ColorPainter.paint(loader, glyphIndex) : null;
        FT_GlyphSlot slot = loader.load(glyphIndex, true);
        double advance = loader.advance(slot);
        int cellIncrement = loader.cellIncrement(slot);
        RawBitmap ink = painted;
        if (ink == null) {
            ink = effects.isEmpty() ? fill(slot, clipped) : withEffects(glyphIndex, slot);
        }

        Rect box = ink.box();
        int least = gdi ? 1 : 0;
        GlyphMetrics metrics = new GlyphMetrics(
                Math.max(least, box.width()), Math.max(least, box.height()), box.x(), -box.y(), cellIncrement);
        return box.isEmpty()
                ? new GlyphBitmap(glyphIndex, metrics, advance, ink.format(), 0, 0, new byte[0], null)
                : new GlyphBitmap(
                        glyphIndex, metrics, advance, ink.format(), box.width(), box.height(), ink.buffer(), null);
    }

    private RawBitmap fill(FT_GlyphSlot slot, boolean clipped) {
        if (slot.format() != FT_GLYPH_FORMAT_OUTLINE) {
            RawBitmap ink = embeddedBitmap(slot);
            if (!clipped || loader.sizing().scale().isStrike()) {
                return ink;
            }
            // GetGlyphOutline keeps an embedded bitmap's first rows, wherever the cell cut its box.
            Rect cut = inCell(ink.box());
            return new RawBitmap(ink.box().moved(0, cut.y() - ink.box().y()), ink.format(), ink.buffer()).within(cut);
        }
        if (slot.outline().n_points() == 0) {
            return RawBitmap.blank(Rect.EMPTY, fillFormat);
        }
        Rect bounds = loader.checkSize(Bitmaps.bounds(slot.outline()));
        if (gdi && fillFormat != BitmapFormat.LCD) {
            // Synthetic styles change the outline and leave the slot's metrics behind.
            boolean styled = rendering.style().bold() || rendering.style().italic();
            Rect box = styled ? bounds : loader.checkSize(GlyphLoader.metricsBox(slot));
            BitmapFormat drawn = fillFormat == BitmapFormat.MONO ? BitmapFormat.MONO : BitmapFormat.GRAY;
            return Bitmaps.renderInto(loader.face().library(), slot.outline(), clipped ? inCell(box) : box, drawn)
                    .as(fillFormat);
        }
        RawBitmap ink = Bitmaps.render(slot, renderMode).as(fillFormat);
        return clipped ? ink.within(inCell(ink.box())) : ink;
    }

    /** A glyph of a bitmap font, of a colour strike or embedded in an outline font. */
    private RawBitmap embeddedBitmap(FT_GlyphSlot slot) {
        RawBitmap ink = Bitmaps.render(slot, renderMode);
        if (rendering.style().italic()) {
            ink = ink.slanted();
        }
        double factor = loader.sizing().strikeFactor();
        if (factor != 1) {
            loader.checkSize(
                    Rect.covering(0, 0, ink.box().width() * factor, ink.box().height() * factor));
            ink = (ink.format() == BitmapFormat.MONO ? ink.as(BitmapFormat.GRAY) : ink).scaled(factor);
        }
        return ink.format() == BitmapFormat.COLOR ? straightened(ink) : ink.as(fillFormat);
    }

    /** GDI has no effects, so its cell does not cut a glyph that takes them. */
    private RawBitmap withEffects(int glyphIndex, FT_GlyphSlot slot) {
        boolean hasOutline = slot.format() == FT_GLYPH_FORMAT_OUTLINE;
        RawBitmap fill = fill(slot, false);
        if (fill.box().isEmpty()) {
            return RawBitmap.blank(fill.box(), rendering.format());
        }
        if (fill.format() == BitmapFormat.COLOR) {
            return fill; // A glyph with colours of its own is a finished picture.
        }
        GlyphInk ink = fill.toInk();
        GlyphEffect.Context context = new GlyphEffect.Context(
                ink, loader.sizing().scale().emPixels(), hasOutline ? radius -> stroked(glyphIndex, radius) : null);
        for (GlyphEffect effect : effects) {
            ink = effect.apply(ink, context);
        }
        return RawBitmap.of(ink, rendering.format());
    }

    /** The glyph is loaded again, because filling it replaced or moved the slot's outline. */
    private GlyphInk stroked(int glyphIndex, double radius) {
        return Bitmaps.stroked(loader.face().library(), loader.load(glyphIndex, true), radius, renderMode)
                .as(fillFormat)
                .toInk();
    }

    /** GDI cuts a box at tmAscent and tmDescent, and never at the sides. */
    private Rect inCell(Rect box) {
        LineMetrics line = loader.sizing().line();
        int top = Math.max(box.y(), -line.ascent());
        return new Rect(box.x(), top, box.width(), Math.max(0, Math.min(box.bottom(), line.descent()) - top));
    }

    /** From FreeType's premultiplied blue, green, red and alpha. */
    private static RawBitmap straightened(RawBitmap ink) {
        Pixels swapped = new Pixels(ink.box().width(), ink.box().height(), PixelFormat.RGBA, ink.buffer());
        Pixels straight = swapped.map(
                PixelFormat.RGBA, abgr -> Argb.straight(Integer.rotateRight(Integer.reverseBytes(abgr), Byte.SIZE)));
        return new RawBitmap(ink.box(), BitmapFormat.COLOR, straight.data());
    }
}
