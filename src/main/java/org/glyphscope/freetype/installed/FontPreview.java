package org.glyphscope.freetype.installed;

import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.unicode.Characters;

/** A few characters that show what a font is for, drawn in that font for a row of a list. */
public final class FontPreview {
    private static final String LATIN = "Handgloves 123";
    /** Two ideographs, hiragana, katakana and hangul, of which a font shows those that it has. */
    private static final String EAST_ASIAN = "永字あア한글 Ag";

    private static final String EMOJI = "😀🎮🚀🍀⭐🔥";
    private static final Set<UnicodeScript> EAST_ASIAN_SCRIPTS =
            Set.of(UnicodeScript.HAN, UnicodeScript.HANGUL, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);
    /** Text fonts have these beside Latin, and are still Latin fonts to the eye. */
    private static final Set<UnicodeScript> GENERAL_SCRIPTS =
            Set.of(UnicodeScript.LATIN, UnicodeScript.GREEK, UnicodeScript.CYRILLIC, UnicodeScript.COMMON);
    /** A font with letters of this many other scripts is meant for all of them, and for none in particular. */
    private static final int MANY_SCRIPTS = 4;

    /** A symbol font has more than this many symbols for each letter. */
    private static final int MOSTLY = 3;

    private static final int SHOWN = 8;
    private static final int ALPHABET = 40;
    /** Shares of the picture's height. */
    private static final double EM = 0.64;

    private static final double BASELINE = 0.72;

    private FontPreview() {}

    /** Letters of the script that the font is made for, or some of its symbols if it has few letters. */
    public static String text(Font font) {
        int[] all = Arrays.stream(font.codePoints())
                .filter(Character::isValidCodePoint)
                .toArray();
        IntPredicate has = codePoint -> font.glyphIndex(codePoint) != 0;
        IntPredicate symbol = codePoint -> Character.getType(codePoint) == Character.OTHER_SYMBOL;
        if (Arrays.stream(all).filter(symbol).count()
                > MOSTLY * Arrays.stream(all).filter(Character::isLetter).count()) {
            return EMOJI.codePoints().allMatch(has) ? EMOJI : spread(all, symbol);
        }
        Map<UnicodeScript, Long> letters = Arrays.stream(all)
                .filter(Character::isLetter)
                .mapToObj(UnicodeScript::of)
                .filter(script -> !GENERAL_SCRIPTS.contains(script))
                .collect(Collectors.groupingBy(
                        script -> script, () -> new EnumMap<>(UnicodeScript.class), Collectors.counting()));
        letters.values().removeIf(count -> count < 2 * SHOWN);
        UnicodeScript main = letters.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(UnicodeScript.LATIN);
        boolean latin = LATIN.codePoints().filter(Character::isLetter).allMatch(has);
        if (EAST_ASIAN_SCRIPTS.contains(main)
                && EAST_ASIAN
                                .codePoints()
                                .filter(Character::isLetter)
                                .filter(has)
                                .count()
                        > 2) {
            return joined(EAST_ASIAN.codePoints().filter(has));
        }
        if (latin && (letters.isEmpty() || letters.size() >= MANY_SCRIPTS || !isNamedFor(font, main))) {
            return joined(LATIN.codePoints().filter(has));
        }

        IntPredicate typical = letters.isEmpty()
                ? codePoint -> !Characters.isInvisible(codePoint) && !Character.isSpaceChar(codePoint)
                : codePoint -> Character.isLetter(codePoint) && UnicodeScript.of(codePoint) == main;
        return spread(all, typical);
    }

    /** Neighbours in Unicode look alike, so a sample is spread over an alphabet's worth of them. */
    private static String spread(int[] all, IntPredicate wanted) {
        int[] first = Arrays.stream(all).filter(wanted).limit(ALPHABET).toArray();
        int shown = Math.min(SHOWN, first.length);
        return joined(IntStream.range(0, shown).map(i -> first[i * first.length / shown]));
    }

    /** Whether a font that also has Latin is named after another script, as Noto Sans Thai is. */
    private static boolean isNamedFor(Font font, UnicodeScript script) {
        return font.info().family().toUpperCase(Locale.ROOT).replace(' ', '_').contains(script.name());
    }

    /**
     * The {@link #text}, cut off where the picture ends.
     *
     * @param color of every glyph that has no colours of its own
     */
    public static Pixels picture(Font font, int width, int height, int color, Job job) {
        Rendering plain = Rendering.gray(Math.rint(EM * height)).withHinting(Hinting.LIGHT);
        List<GlyphBitmap> glyphs = font.scaled(font.info().hasColor() ? plain.withRaster(new Raster.Color()) : plain)
                .glyphs(text(font).codePoints().map(font::glyphIndex).toArray(), job);
        Pixels picture = Pixels.blank(width, height, PixelFormat.RGBA);
        int baseline = (int) Math.round(BASELINE * height);
        int pen =
                glyphs.isEmpty() ? 0 : Math.max(0, -glyphs.getFirst().metrics().originX());
        for (GlyphBitmap glyph : glyphs) {
            draw(
                    glyph,
                    picture,
                    pen + glyph.metrics().originX(),
                    baseline - glyph.metrics().originY(),
                    color);
            pen += glyph.metrics().cellIncX();
        }
        return picture;
    }

    private static void draw(GlyphBitmap glyph, Pixels picture, int left, int top, int color) {
        Pixels texels = glyph.texels();
        Rect area = texels.bounds().moved(left, top).intersection(picture.bounds());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int texel = texels.argb(x - left, y - top);
                if (Argb.alpha(texel) > picture.alpha(x, y)) {
                    boolean colored = glyph.format() == BitmapFormat.COLOR;
                    picture.setArgb(x, y, colored ? texel : Argb.withAlpha(color, Argb.alpha(texel)));
                }
            }
        }
    }

    private static String joined(IntStream codePoints) {
        return codePoints.mapToObj(Character::toString).collect(Collectors.joining());
    }
}
