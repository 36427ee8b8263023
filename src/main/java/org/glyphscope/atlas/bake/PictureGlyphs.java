package org.glyphscope.atlas.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.error.Limit;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.GlyphSource;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.effect.GlyphInk;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.image.Reduction;
import org.glyphscope.job.Job;
import org.glyphscope.unicode.CharacterNames;

/**
 * Pictures as glyphs beside a font's: coins, hearts, gamepad buttons. They take none of the font's effects. Unless it is
 * told otherwise, a picture keeps its own pixels if it fits the line, is shrunk to an em if not, and is centred on the
 * capitals.
 */
public final class PictureGlyphs implements GlyphSource {
    /** The room on each side of a picture, in ems. */
    private static final double SIDE_BEARING = 1 / 16.0;

    /**
     * @param image with straight alpha
     * @param height in pixels, to which the image is scaled
     * @param bottom from the baseline up to the image's bottom, in pixels
     */
    public record Picture(int codePoint, Pixels image, Optional<Integer> height, Optional<Integer> bottom) {}

    /** A picture's place from the pen on the baseline, y-down, in ems. Its left is also the room on its right. */
    private record Placed(int codePoint, Pixels image, double left, double top, double height) {}

    private final List<Placed> pictures;
    private final double emPixels;
    private final Map<Integer, Integer> indices = new HashMap<>();

    private PictureGlyphs(List<Placed> pictures, double emPixels) {
        this.pictures = pictures;
        this.emPixels = emPixels;
        for (int i = 0; i < pictures.size(); i++) {
            indices.put(pictures.get(i).codePoint, i + 1);
        }
    }

    /** Of two pictures for one character, the last counts. */
    public static PictureGlyphs beside(ScaledFont font, List<Picture> pictures) {
        double em = font.emPixels();
        double capitals = font.capHeight();
        int line = font.line().height();
        // The letters' edges reach past their advances, and must not cover the picture.
        double left = SIDE_BEARING + font.rendering().outlineWidth() / em;
        List<Placed> placed = new ArrayList<>();
        for (Picture picture : pictures) {
            int own = picture.image.height();
            int height = picture.height.orElse(own <= line ? own : (int) Math.max(1, Math.min(line, Math.round(em))));
            int bottom = picture.bottom.orElse((int) Math.floor((capitals - height) / 2));
            placed.add(new Placed(picture.codePoint, picture.image, left, -(bottom + height) / em, height / em));
        }
        return new PictureGlyphs(placed, em);
    }

    /** The same pictures beside the font at another size. */
    PictureGlyphs atEm(double otherEmPixels) {
        return new PictureGlyphs(pictures, otherEmPixels);
    }

    IntStream codePoints() {
        return indices.keySet().stream().mapToInt(Integer::intValue);
    }

    @Override
    public int glyphCount() {
        return pictures.size() + 1;
    }

    @Override
    public int glyphIndex(int codePoint) {
        return indices.getOrDefault(codePoint, 0);
    }

    @Override
    public BitmapFormat format() {
        return BitmapFormat.STYLED;
    }

    @Override
    public List<GlyphBitmap> glyphs(int[] glyphIndices, Job job) {
        return Arrays.stream(glyphIndices)
                .mapToObj(index -> {
                    job.checkpoint();
                    return bitmap(index);
                })
                .toList();
    }

    @Override
    public Kerning kerning(int[] codePoints, Job job) {
        return Kerning.NONE;
    }

    private GlyphBitmap bitmap(int glyphIndex) {
        Placed picture = pictures.get(glyphIndex - 1);
        int height = Math.max(1, pixels(picture.height));
        double zoom = (double) height / picture.image.height();
        Limit.IMAGE_SIDE.check(
                Math.round(zoom * picture.image.width()), "The picture for " + CharacterNames.code(picture.codePoint));
        Pixels image = zoom > 1 ? enlarged(picture.image, zoom) : Reduction.to(zoom, picture.image);
        int left = pixels(picture.left);
        int advance = image.width() + 2 * left;
        GlyphMetrics metrics = new GlyphMetrics(image.width(), image.height(), left, -pixels(picture.top), advance);
        return new GlyphBitmap(
                glyphIndex,
                metrics,
                advance,
                format(),
                image.width(),
                image.height(),
                image.as(PixelFormat.RGBA).data(),
                null);
    }

    private int pixels(double ems) {
        return (int) Math.round(ems * emPixels);
    }

    /** A whole zoom repeats each pixel, which keeps pixel art sharp. Any other is filtered. */
    private static Pixels enlarged(Pixels image, double zoom) {
        Rect size = new Rect(0, 0, (int) Math.round(image.width() * zoom), (int) Math.round(image.height() * zoom));
        if (zoom % 1 != 0) {
            return image.map(PixelFormat.RGBA, Argb::premultiplied)
                    .stretched(size, size)
                    .map(PixelFormat.RGBA, Argb::straight);
        }
        return GlyphInk.of(size, (x, y) -> image.argb(x / (int) zoom, y / (int) zoom))
                .pixels();
    }
}
