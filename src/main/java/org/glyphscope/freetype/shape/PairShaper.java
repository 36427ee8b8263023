package org.glyphscope.freetype.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.glyphscope.font.Kerning;
import org.glyphscope.freetype.face.Face;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Measures kerning by shaping two characters, left then right, together and apart. Threads may share it. */
public final class PairShaper {
    /** An atlas holds each character's own glyph, so ligatures and joining forms must not replace it. */
    private static final List<String> OFF = List.of(
            "-liga", "-clig", "-calt", "-rlig", "-init", "-medi", "-fina", "-med2", "-fin2", "-fin3", "-isol", "-curs");

    private final Map<Single, Run> alone = new ConcurrentHashMap<>();
    private final String language;
    private final hb_feature_t.Buffer features;

    /** The language and the features choose the glyphs, as they did for the atlas. */
    public PairShaper(String language, List<String> baked) {
        this.language = language;
        this.features =
                ShapeBuffer.features(Stream.concat(OFF.stream(), baked.stream()).toList());
    }

    /** Whether a character moves the pen. Shaping places the others on their base, which kerning cannot express. */
    public static boolean isSpacing(int codePoint) {
        int type = Character.getType(codePoint);
        return type != Character.NON_SPACING_MARK && type != Character.ENCLOSING_MARK && type != Character.FORMAT;
    }

    public static boolean isRightToLeft(int codePoint) {
        byte direction = Character.getDirectionality(codePoint);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    /** Those pairs of {@code first} with each of {@code seconds} that kern, in font units. */
    public List<Kerning.Pair> pairs(Face face, int first, BitSet seconds) {
        List<Kerning.Pair> pairs = new ArrayList<>();
        int firstScript = Scripts.of(first, Scripts.UNDECIDED);
        try (ShapeBuffer buffer = new ShapeBuffer(face, features)) {
            buffer.setLanguage(language);
            buffer.omitDottedCircles();
            for (int second = seconds.nextSetBit(0); second >= 0; second = seconds.nextSetBit(second + 1)) {
                int script = Scripts.orLatin(
                        firstScript == Scripts.UNDECIDED ? Scripts.of(second, firstScript) : firstScript);
                int amount = amount(buffer, script, first, second);
                if (amount != 0) {
                    pairs.add(new Kerning.Pair(first, second, amount));
                }
            }
        }
        return pairs;
    }

    private int amount(ShapeBuffer buffer, int script, int first, int second) {
        Run left = alone(buffer, script, first);
        Run right = alone(buffer, script, second);
        buffer.begin(script, false);
        buffer.add(first, 0);
        buffer.add(second, 1);
        Run both = Run.of(buffer);
        // Characters that fuse, swap places or take other forms are not the two glyphs that an atlas draws.
        return both.isConcatenationOf(left, right) ? both.advance - left.advance - right.advance : 0;
    }

    private Run alone(ShapeBuffer buffer, int script, int codePoint) {
        return alone.computeIfAbsent(new Single(script, codePoint), _ -> {
            buffer.begin(script, false);
            buffer.add(codePoint, 0);
            return Run.of(buffer);
        });
    }

    private record Single(int script, int codePoint) {}

    /** @param glyphs their indices, from left to right */
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never a key.
    private record Run(int[] glyphs, int advance) {
        static Run of(ShapeBuffer buffer) {
            hb_glyph_position_t.Buffer positions = buffer.shape();
            hb_glyph_info_t.Buffer infos = buffer.glyphs();
            int[] glyphs = new int[positions.limit()];
            int advance = 0;
            for (int i = 0; i < glyphs.length; i++) {
                glyphs[i] = hb_glyph_info_t.ncodepoint(infos.address(i));
                advance += hb_glyph_position_t.nx_advance(positions.address(i));
            }
            return new Run(glyphs, advance);
        }

        boolean isConcatenationOf(Run left, Run right) {
            int split = left.glyphs.length;
            return glyphs.length == split + right.glyphs.length
                    && Arrays.equals(glyphs, 0, split, left.glyphs, 0, split)
                    && Arrays.equals(glyphs, split, glyphs.length, right.glyphs, 0, right.glyphs.length);
        }
    }
}
