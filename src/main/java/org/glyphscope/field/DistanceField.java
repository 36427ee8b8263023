package org.glyphscope.field;

import java.util.function.Supplier;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Raster;
import org.glyphscope.image.Rect;

/** Samples the signed distance to an outline, with msdfgen's conventions. docs/distance-fields.md says why msdfgen does not. */
public final class DistanceField {
    /** Twice the largest em, squared. Only a damaged outline or an absurd range is larger. */
    private static final long MOST_TEXELS = 4 * Limit.PIXEL_SIZE.most() * Limit.PIXEL_SIZE.most();

    /** A field larger than this has room for every stroke, and gains nothing from {@link ChannelFit}. */
    private static final long MOST_CROWDED_TEXELS = 160 * 160;
    /** A texel just out of range is still blended with one inside it, so sides reach this much further. In texels. */
    private static final double OVERREACH = 1;

    /**
     * How far a chord may stray from its curve, in pixels: a quarter of one 8-bit step at range 4. A plain field, which rounds
     * every corner by far more, is allowed twice that.
     */
    private static final double FLATNESS = 0.004;

    private static final int RGB = ChannelDistances.RGB;

    private DistanceField() {}

    /**
     * The bitmap's box reaches half the range beyond the ink, which is where the distance runs out.
     *
     * @param scale from the outline's coordinates to texels
     * @param advance in texels
     * @param name what a refusal of a tangled outline calls the field
     */
    public static GlyphBitmap of(
            int glyphIndex,
            Outline outline,
            double scale,
            double advance,
            Raster.Distance raster,
            Supplier<String> name) {
        Silhouette silhouette =
                Silhouette.of(outline, scale, raster.format() == BitmapFormat.SDF ? 2 * FLATNESS : FLATNESS, name);
        Rect box = silhouette.box(raster.range() / 2);
        byte[] buffer = box.isEmpty() ? new byte[0] : sample(silhouette, box, raster);
        GlyphMetrics metrics =
                new GlyphMetrics(box.width(), box.height(), box.x(), box.bottom(), (int) Math.round(advance));
        return new GlyphBitmap(glyphIndex, metrics, advance, raster.format(), box.width(), box.height(), buffer, null);
    }

    private static byte[] sample(Silhouette silhouette, Rect box, Raster.Distance raster) {
        if (box.area() > MOST_TEXELS) {
            throw new FontDataException("too large for a distance field");
        }
        SampleGrid grid = new SampleGrid(box, 1);
        double half = raster.range() / 2;
        byte[] buffer = new byte[raster.format().pitch(box.width()) * box.height()];
        if (raster.format() == BitmapFormat.SDF) {
            store(NearestChords.distances(silhouette, grid, half), 1, box, raster, 0, buffer);
            return buffer;
        }
        ChannelDistances distances = new ChannelDistances(silhouette, grid, half + OVERREACH, (float) half);
        float[] corrected = ErrorCorrection.corrected(distances.channels, box.width(), box.height());
        if (box.area() <= MOST_CROWDED_TEXELS) {
            new ChannelFit(corrected, box, silhouette).improve(distances.channels);
        }
        store(corrected, RGB, box, raster, 0, buffer);
        if (raster.format() == BitmapFormat.MTSDF) {
            store(distances.exact, 1, box, raster, RGB, buffer);
        }
        return buffer;
    }

    /** Puts {@code count} distances for each texel into the buffer's channels, from {@code firstChannel} on. */
    private static void store(
            float[] distances, int count, Rect box, Raster.Distance raster, int firstChannel, byte[] buffer) {
        int channels = raster.format().channels();
        int pitch = raster.format().pitch(box.width());
        float levels = (float) (255 / raster.range());
        for (int channel = 0; channel < count; channel++) {
            for (int y = 0; y < box.height(); y++) {
                for (int x = 0; x < box.width(); x++) {
                    int level = (int) (distances[(y * box.width() + x) * count + channel] * levels + 128);
                    buffer[y * pitch + x * channels + firstChannel + channel] =
                            (byte) Math.min(255, Math.max(0, level));
                }
            }
        }
    }
}
