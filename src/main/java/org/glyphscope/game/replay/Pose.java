package org.glyphscope.game.replay;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.game.Habit;
import org.glyphscope.game.read.RoughReading;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.image.Rect;

/**
 * Glyphs on one baseline, each with a pen of its own. Lengths are the screenshot's pixels.
 *
 * @param top of the line
 */
public record Pose(List<Sighting> glyphs, double top, double scaleX, double scaleY, Look look) {
    public static Pose of(RoughReading reading) {
        return new Pose(
                reading.glyphs(),
                reading.top(),
                reading.scaleX(),
                reading.scaleY(),
                Look.SMOOTH.with(
                        Habit.FIELD_IN_SRGB, reading.alphabet().habits().contains(Habit.FIELD_IN_SRGB)));
    }

    public Pose with(List<Sighting> other) {
        return new Pose(other, top, scaleX, scaleY, look);
    }

    public Pose with(Look other) {
        return new Pose(glyphs, top, scaleX, scaleY, other);
    }

    /** At other scales, with the middle of each glyph, and of them all from top to bottom, where it is now. */
    public Pose rescaled(Atlas atlas, double otherX, double otherY) {
        List<Sighting> moved = glyphs.stream()
                .map(each -> {
                    AtlasGlyph glyph = atlas.glyphs().get(each.glyph());
                    return each.at(each.pen() + (glyph.xOffset() + glyph.width() / 2) * (scaleX - otherX));
                })
                .toList();
        return new Pose(moved, top + middle(atlas) * (scaleY - otherY), otherX, otherY, look);
    }

    /** The mean height of the glyphs' middles below the line's top, in the atlas's pixels. */
    public double middle(Atlas atlas) {
        return mean(atlas, glyph -> glyph.yOffset() + glyph.height() / 2);
    }

    /** That of the average glyph, in the atlas's pixels. */
    public double glyphHeight(Atlas atlas) {
        return mean(atlas, AtlasGlyph::height);
    }

    /** The pixels that the quads touch. */
    public Rect bounds(Atlas atlas) {
        return glyphs.stream()
                .map(each -> {
                    AtlasGlyph glyph = atlas.glyphs().get(each.glyph());
                    double left = each.pen() + glyph.xOffset() * scaleX;
                    double upper = top + glyph.yOffset() * scaleY;
                    return Rect.covering(left, upper, left + glyph.width() * scaleX, upper + glyph.height() * scaleY);
                })
                .reduce(Rect.EMPTY, Rect::union);
    }

    private double mean(Atlas atlas, ToDoubleFunction<AtlasGlyph> value) {
        return glyphs.stream()
                .map(each -> atlas.glyphs().get(each.glyph()))
                .mapToDouble(value)
                .average()
                .orElse(1);
    }

    public Pose moved(double right, double down) {
        return new Pose(
                glyphs.stream().map(each -> each.at(each.pen() + right)).toList(), top + down, scaleX, scaleY, look);
    }

    public List<Integer> numbers() {
        return glyphs.stream().map(Sighting::glyph).toList();
    }
}
