package org.glyphscope.game.fit;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.game.Habit;

/** An atlas, ready to be drawn under any look. Any thread may use it. */
public final class Glyphs {
    private final SpriteSheet sheet;
    private final TexelSource alone;

    public Glyphs(SpriteSheet sheet) {
        this.sheet = sheet;
        alone = TexelSource.alone(GlyphImages.cutFrom(sheet.atlas()));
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
}
