package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** A glyph rendered large and unhinted. Its coverage at any smaller scale is read from a summed-area table. */
final class MasterGlyph {
    private final int codePoint;
    private final GlyphBitmap bitmap;
    private final double em;
    /** The sum of all pixels above and to the left of each pixel's corner. */
    private final int[] sums;

    private MasterGlyph(int codePoint, GlyphBitmap bitmap, double em) {
        this.codePoint = codePoint;
        this.bitmap = bitmap;
        this.em = em;
        Pixels texels = bitmap.texels();
        int stride = bitmap.width() + 1;
        sums = new int[stride * (bitmap.height() + 1)];
        for (int y = 0; y < bitmap.height(); y++) {
            int row = 0;
            for (int x = 0; x < bitmap.width(); x++) {
                row += texels.alpha(x, y);
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
            }
        }
    }

    static ScaledFont unhinted(Font font, double em) {
        return font.scaled(Rendering.gray(em).withHinting(Hinting.NONE));
    }

    /** Those of these characters that the font has ink for. */
    static List<MasterGlyph> of(ScaledFont font, int[] codePoints, Job job) {
        int[] present = Arrays.stream(codePoints)
                .filter(each -> font.glyphIndex(each) != 0)
                .toArray();
        List<GlyphBitmap> bitmaps =
                font.glyphs(Arrays.stream(present).map(font::glyphIndex).toArray(), job);
        List<MasterGlyph> masters = new ArrayList<>();
        for (int i = 0; i < present.length; i++) {
            if (!bitmaps.get(i).isEmpty()) {
                masters.add(new MasterGlyph(present[i], bitmaps.get(i), font.emPixels()));
            }
        }
        return masters;
    }

    /**
     * The glyph as stb_truetype packs it. The pen is on a texel's corner, and each texel is the mean coverage of the
     * one pixel that ends where the texel ends: that is its box filter for oversampling.
     */
    ExpectedGlyph at(TexelScale scale) {
        double stepX = em / scale.across();
        double stepY = em / scale.down();
        int left = bitmap.metrics().originX();
        int top = -bitmap.metrics().originY();
        Rect area = Rect.covering(
                left / stepX,
                top / stepY,
                (left + bitmap.width()) / stepX + scale.oversampleX() - 1,
                (top + bitmap.height()) / stepY + scale.oversampleY() - 1);
        double pixel = em / scale.em();
        Pixels texels = Pixels.blank(area.width(), area.height(), PixelFormat.COVERAGE);
        for (int y = 0; y < area.height(); y++) {
            double bottom = (area.y() + y + 1) * stepY - top;
            for (int x = 0; x < area.width(); x++) {
                double right = (area.x() + x + 1) * stepX - left;
                double ink = sumTo(right, bottom)
                        - sumTo(right - pixel, bottom)
                        - sumTo(right, bottom - pixel)
                        + sumTo(right - pixel, bottom - pixel);
                texels.data()[y * area.width() + x] = (byte) Math.clamp(Math.round(ink / (pixel * pixel)), 0, 255);
            }
        }
        return ExpectedGlyph.of(codePoint, texels, area.x(), area.y(), bitmap.advance() / stepX);
    }

    private double sumTo(double atX, double atY) {
        double x = Math.clamp(atX, 0, bitmap.width());
        double y = Math.clamp(atY, 0, bitmap.height());
        int column = Math.min((int) x, bitmap.width() - 1);
        int row = Math.min((int) y, bitmap.height() - 1);
        int above = row * (bitmap.width() + 1) + column;
        int below = above + bitmap.width() + 1;
        double upper = sums[above] + (x - column) * (sums[above + 1] - sums[above]);
        double lower = sums[below] + (x - column) * (sums[below + 1] - sums[below]);
        return upper + (y - row) * (lower - upper);
    }
}
