package org.glyphscope.diff;

import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.subject.GlyphId;

/**
 * Old and new ink in one frame. The pictures are opaque and equally large.
 *
 * @param area the frame, from the pen and the line's top
 * @param overlay orange where only the old has ink, blue where only the new has, and white where both have
 * @param differing the part of the pictures that holds every pixel that differs
 * @param pixelCount how many differ
 */
public record InkPictures(Rect area, Pixels old, Pixels now, Pixels overlay, Rect differing, int pixelCount) {
    /** They add up to white, and are told apart with any kind of colour blindness. */
    public static final int OLD_COLOR = 0xFFFF7A00;

    public static final int NEW_COLOR = 0xFF0085FF;

    private static final int DARK = 0xFF22262E;
    private static final int LIGHT = 0xFFD8DCE3;

    /** Ink with no channel above this would be lost on the dark backdrop. */
    private static final int DIM = 96;

    private static final int FEW_PIXELS = 8;

    /** Frames both inks and {@code least}, with a pixel to spare. */
    public static InkPictures of(PlacedInk old, PlacedInk now, Rect least) {
        Rect area = least.union(old.bounds()).union(now.bounds()).grown(1);
        Limit.PICTURE_PIXELS.check(area.area(), "A picture of the old and the new together");
        Pixels before = old.within(area);
        Pixels after = now.within(area);
        Pixels overlay = Pixels.blank(area.width(), area.height(), PixelFormat.RGBA);
        Rect differing = Rect.EMPTY;
        int count = 0;
        int brightest = 0;
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                int was = before.argb(x, y);
                int is = after.argb(x, y);
                overlay.setArgb(x, y, overlaid(strength(was), strength(is)));
                brightest = Math.max(brightest, Math.max(light(was), light(is)));
                if (!PlacedInk.looksSame(was, is)) {
                    differing = differing.union(new Rect(x, y, 1, 1));
                    count++;
                }
            }
        }
        boolean dim = brightest < DIM && !(old.isBlank() && now.isBlank());
        return new InkPictures(area, onBackdrop(before, dim), onBackdrop(after, dim), overlay, differing, count);
    }

    /** A glyph of both atlases. Where the glyphs followed the baseline, the two baselines are laid on each other. */
    public static InkPictures of(AtlasDiff diff, GlyphId glyph) {
        double advance = Stream.of(diff.old(), diff.now())
                .filter(edition -> edition.has(glyph))
                .mapToDouble(edition -> edition.advance(glyph))
                .max()
                .orElse(0);
        Rect cell = Rect.covering(
                0, 0, Math.max(1, advance), Math.max(1, diff.now().atlas().lineHeight()));
        return of(diff.old().ink(glyph).lowered(diff.lineShift()), diff.now().ink(glyph), cell);
    }

    /** Where to look, when so few pixels differ that they could be missed. */
    public Optional<Rect> pointer() {
        return pixelCount > 0 && pixelCount <= FEW_PIXELS ? Optional.of(differing) : Optional.empty();
    }

    /** Coverage, of which a dark colour counts half, so that a change of colour shows too. */
    private static int strength(int argb) {
        return Argb.alpha(argb) * (3 * 255 + Argb.red(argb) + Argb.green(argb) + Argb.blue(argb)) / (6 * 255);
    }

    private static int light(int argb) {
        return Argb.brightest(Argb.premultiplied(argb));
    }

    private static int overlaid(int old, int now) {
        int green = (old * Argb.green(OLD_COLOR) + now * Argb.green(NEW_COLOR)) / 255;
        return Argb.mixed(DARK, Argb.WHITE, Argb.of(255, old, green, now));
    }

    private static Pixels onBackdrop(Pixels ink, boolean isDim) {
        return ink.map(PixelFormat.RGBA, argb -> Argb.mixed(isDim ? LIGHT : DARK, argb, Argb.alpha(argb) * 0x010101));
    }
}
