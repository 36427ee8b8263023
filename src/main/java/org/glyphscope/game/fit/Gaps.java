package org.glyphscope.game.fit;

import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.game.read.Chain;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.statistics.Median;

/**
 * What lies between the glyphs of a pose, beyond their advances. Lengths are the atlas's pixels.
 *
 * @param kerned whether the pose is nearer to the atlas's kerning than to none
 * @param letterSpacing the usual gap between letters
 */
record Gaps(Atlas atlas, Pose pose, boolean kerned, double letterSpacing) {
    static Gaps of(Atlas atlas, Pose pose) {
        Gaps kerned = measured(atlas, pose, true);
        Gaps unkerned = measured(atlas, pose, false);
        return unkerned.scatter() < kerned.scatter() ? unkerned : kerned;
    }

    /** Most gaps are not spaces. Where the usual one is as wide as a space, it is one. */
    private static Gaps measured(Atlas atlas, Pose pose, boolean kerned) {
        double[] gaps = new Gaps(atlas, pose, kerned, 0).all().sorted().toArray();
        double usual = gaps.length < 3 ? 0 : gaps[(gaps.length - 1) / 2];
        double space = Chain.spaceWidth(atlas);
        boolean isSpacing = usual > -space / 2 && usual < 2 * space && Math.abs(usual - space) > 0.08 * space;
        return new Gaps(atlas, pose, kerned, isSpacing ? usual : 0);
    }

    /** With the letter spacing. */
    private double space() {
        return Chain.spaceWidth(atlas) + letterSpacing;
    }

    /** Before one of the glyphs, if it directly follows the last. */
    double before(int index) {
        return raw(index) - kerning(character(index - 1), character(index));
    }

    /** The same if a blank parts them. */
    private double beside(int index, int blank) {
        return raw(index) - kerning(character(index - 1), blank) - kerning(blank, character(index));
    }

    boolean startsWord(int index) {
        return index == 0 || (Math.abs(beside(index, ' ') - space()) < Math.abs(before(index)) && raw(index) > 0);
    }

    int character(int index) {
        return glyph(index).codePoint();
    }

    /** How far the usual gap between letters is from the expected one, in the screenshot's pixels. */
    double jitter() {
        return pose.glyphs().size() < 4 ? 0.25 : Median.of(all().map(Math::abs)) * pose.scaleX();
    }

    /** The blank character that fills the gap before a word, if one does. */
    OptionalInt blankBefore(int index) {
        return IntStream.of(' ', 0x3000)
                .filter(blank -> {
                    AtlasGlyph glyph = atlas.glyph(blank);
                    return glyph != null
                            && Math.abs(beside(index, blank) - glyph.advance() - letterSpacing) * pose.scaleX()
                                    < 0.55 + 5 * jitter();
                })
                .findFirst();
    }

    private double scatter() {
        return all().map(gap -> Math.min(Math.abs(gap), space() / 3)).sum();
    }

    private DoubleStream all() {
        return IntStream.range(1, pose.glyphs().size()).mapToDouble(this::before);
    }

    private double raw(int index) {
        double distance =
                pose.glyphs().get(index).pen() - pose.glyphs().get(index - 1).pen();
        return distance / pose.scaleX() - glyph(index - 1).advance() - letterSpacing;
    }

    private double kerning(int first, int second) {
        return kerned ? atlas.kerning().amount(first, second) : 0;
    }

    private AtlasGlyph glyph(int index) {
        return atlas.glyphs().get(pose.glyphs().get(index).glyph());
    }
}
