package org.glyphscope.game.replay;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.game.Habit;
import org.glyphscope.image.Pixels;

/** An atlas, ready to be drawn under any look. Any thread may use it. */
public final class Glyphs {
    private final SpriteSheet sheet;
    private final GlyphImages images;
    private final TexelSource alone;

    public Glyphs(SpriteSheet sheet) {
        this.sheet = sheet;
        images = GlyphImages.cutFrom(sheet.atlas());
        alone = TexelSource.alone(images);
    }

    public SpriteSheet sheet() {
        return sheet;
    }

    public Atlas atlas() {
        return sheet.atlas();
    }

    /** An engine that pads its quads has put each glyph in a gutter of its own. Glyphs that stand alone cannot show a fault of alpha or of sRGB. */
    GlyphProbe probe(Look look) {
        DrawState state = look.state().drawState(atlas());
        TexelSource source = look.has(Habit.PADDED_QUADS) && state.alpha() == AlphaUse.ONCE && !state.fieldAsSrgb()
                ? alone
                : TexelSource.PAGES;
        return new GlyphProbe(sheet, source, state, look.softness(), look.weight());
    }

    /** The centre of mass of a glyph's ink, from its pen and the top of the line.
     *
     * @param spread how far the ink lies from it, as a root mean square
     */
    public record Middle(double x, double y, double spread) {}

    public Middle middleOf(int number) {
        AtlasGlyph glyph = atlas().glyphs().get(number);
        Pixels image = images.alone(number);
        double mass = 1e-9;
        double x = 0;
        double y = 0;
        double squares = 0;
        for (int row = 0; row < image.height(); row++) {
            for (int column = 0; column < image.width(); column++) {
                int alpha = image.alpha(column, row);
                mass += alpha;
                x += alpha * (column + 0.5);
                y += alpha * (row + 0.5);
                squares += alpha * ((column + 0.5) * (column + 0.5) + (row + 0.5) * (row + 0.5));
            }
        }
        return new Middle(
                glyph.xOffset() + x / mass,
                glyph.yOffset() + y / mass,
                Math.sqrt(Math.max(0, squares - (x * x + y * y) / mass) / mass));
    }
}
