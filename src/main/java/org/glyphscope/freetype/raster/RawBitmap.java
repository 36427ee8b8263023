package org.glyphscope.freetype.raster;

import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.effect.GlyphInk;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Rect;

/**
 * A glyph's pixels before they are given metrics, in rows of {@link BitmapFormat#pitch}.
 *
 * @param box y-down from the pen on the baseline, so ink above the baseline has a negative y
 */
@SuppressWarnings("ArrayRecordComponent") // Handed on without a copy.
record RawBitmap(Rect box, BitmapFormat format, byte[] buffer) {
    /** A channel's value at a place that is measured from the pen. */
    @FunctionalInterface
    interface Values {
        int at(int x, int y, int channel);
    }

    /** About 12 degrees, the slant that FreeType gives an outline. */
    static final double SLANT = 0x0366A / 65536.0;

    static RawBitmap blank(Rect box, BitmapFormat format) {
        return new RawBitmap(box, format, new byte[format.pitch(box.width()) * box.height()]);
    }

    static RawBitmap of(Rect box, BitmapFormat format, Values values) {
        RawBitmap bitmap = blank(box, format);
        int channels = format.channels();
        for (int row = 0; row < box.height(); row++) {
            int start = row * format.pitch(box.width());
            for (int column = 0; column < box.width(); column++) {
                for (int channel = 0; channel < channels; channel++) {
                    int value = values.at(box.x() + column, box.y() + row, channel);
                    if (format == BitmapFormat.MONO) {
                        bitmap.buffer[start + column / 8] |= (byte) (value << (7 - column % 8));
                    } else {
                        bitmap.buffer[start + column * channels + channel] = (byte) value;
                    }
                }
            }
        }
        return bitmap;
    }

    /** What effects gave, in the format that they come to. */
    static RawBitmap of(GlyphInk ink, BitmapFormat format) {
        if (format == BitmapFormat.STYLED) {
            return new RawBitmap(
                    ink.box(),
                    format,
                    ink.pixels().map(PixelFormat.RGBA, Argb::straight).data());
        }
        return of(ink.box(), format, (x, y, channel) -> channel == 0 ? Argb.red(ink.argb(x, y)) : ink.alpha(x, y));
    }

    /** This coverage in white, as effects take it. */
    GlyphInk toInk() {
        return GlyphInk.of(box, (x, y) -> coverage(x, y) * 0x01010101);
    }

    /** 0 outside the box. */
    int at(int x, int y, int channel) {
        return box.contains(x, y) ? format.value(buffer, box.width(), x - box.x(), y - box.y(), channel) : 0;
    }

    /** Coverage as 0..255, for a format of one channel. */
    private int coverage(int x, int y) {
        return at(x, y, 0) * 255 / format.fullValue();
    }

    /** This coverage at another number of levels, by GDI's rule, or spread over LCD's three channels. */
    RawBitmap as(BitmapFormat target) {
        if (target == format) {
            return this;
        }
        return of(box, target, (x, y, _) -> coverage(x, y) * (target.fullValue() + 1) / 256);
    }

    /** Cut or padded to another box. */
    RawBitmap within(Rect other) {
        return other.equals(box) ? this : of(other, format, this::at);
    }

    /** Slanted by moving whole rows, which keeps a bitmap font's pixels sharp. */
    RawBitmap slanted() {
        if (box.isEmpty()) {
            return this;
        }
        Rect slanted = box.moved(shiftAt(box.y()), 0).union(box.moved(shiftAt(box.bottom() - 1), 0));
        return of(slanted, format, (x, y, channel) -> at(x - shiftAt(y), y, channel));
    }

    private static int shiftAt(int y) {
        return (int) Math.floor(-(y + 0.5) * SLANT);
    }

    /** Scaled about the pen: an average of areas when shrinking, linear when growing. Colour must be premultiplied. */
    RawBitmap scaled(double factor) {
        if (box.isEmpty()) {
            return this;
        }
        double reach = Math.max(1, 1 / factor) / 2;
        return of(
                box.scaled(factor),
                format,
                (x, y, channel) -> average((x + 0.5) / factor, (y + 0.5) / factor, reach, channel));
    }

    private int average(double centerX, double centerY, double reach, int channel) {
        int right = (int) Math.min(box.right(), Math.ceil(centerX + reach));
        int bottom = (int) Math.min(box.bottom(), Math.ceil(centerY + reach));
        double sum = 0;
        for (int y = (int) Math.max(box.y(), Math.floor(centerY - reach)); y < bottom; y++) {
            double rowSum = 0;
            for (int x = (int) Math.max(box.x(), Math.floor(centerX - reach)); x < right; x++) {
                rowSum += overlap(x, centerX, reach) * at(x, y, channel);
            }
            sum += overlap(y, centerY, reach) * rowSum;
        }
        return (int) (sum / (4 * reach * reach) + 0.5);
    }

    private static double overlap(int pixel, double center, double reach) {
        return Math.min(pixel + 1, center + reach) - Math.max(pixel, center - reach);
    }
}
