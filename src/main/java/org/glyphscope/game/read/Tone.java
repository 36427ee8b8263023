package org.glyphscope.game.read;

import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.game.spot.Plane;

/** The part of a glyph that stands out from the scenery. An outlined glyph shows its fill on dark, and its rim on light. */
enum Tone {
    SHAPE,
    FILL,
    RIM;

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
                                case SHAPE -> probe.cover();
                                case FILL -> Math.min(fill, probe.cover());
                                case RIM -> Math.max(0, probe.cover() - fill);
                            });
                }
            }
        }
        return plane;
    }
}
