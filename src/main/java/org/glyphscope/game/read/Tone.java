package org.glyphscope.game.read;

import java.util.Set;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.image.Argb;

/** The part of a glyph that stands out from the scenery. An outlined glyph shows its fill on dark, and its rim on light. */
enum Tone {
    SHAPE,
    FILL,
    RIM,
    /** All of a distance field's glyph, as thin as the sRGB curve makes it. */
    THINNED;

    Set<Habit> habits() {
        return this == THINNED ? Set.of(Habit.FIELD_IN_SRGB) : Set.of();
    }

    GlyphProbe probe(SpriteSheet sheet) {
        Filter filter = sheet.atlas().isDistanceField() ? Filter.LINEAR : Filter.NEAREST;
        return new GlyphProbe(
                sheet,
                TexelSource.PAGES,
                new GameState(0, 0, 1, 1, filter, Argb.WHITE, 0, habits()).drawState(sheet.atlas()),
                1,
                0);
    }

    /** A glyph's texels in this tone, from 0 to 255. */
    Plane of(GlyphProbe probe, AtlasGlyph glyph, int number) {
        Plane plane = new Plane((int) Math.ceil(glyph.width()), (int) Math.ceil(glyph.height()));
        probe.select(number, 1);
        for (int y = 0; y < plane.height(); y++) {
            int[] row = plane.row(y);
            for (int x = 0; x < row.length; x++) {
                if (probe.shade(x + 0.5, y + 0.5)) {
                    float fill = Math.max(probe.red(), Math.max(probe.green(), probe.blue()));
                    row[x] = (int) (255
                            * switch (this) {
                                case SHAPE, THINNED -> probe.cover();
                                case FILL -> Math.min(fill, probe.cover());
                                case RIM -> Math.max(0, probe.cover() - fill);
                            });
                }
            }
        }
        return plane;
    }
}
