package org.glyphscope.font;

import java.util.List;
import org.glyphscope.font.effect.EdgeStroke;
import org.glyphscope.font.effect.GlyphEffect;
import org.glyphscope.image.Argb;

/**
 * How a glyph differs from the font's own design.
 *
 * @param bold synthetic bold
 * @param italic synthetic slant
 * @param effects applied in this order to the rasterized glyph
 */
public record Style(boolean bold, boolean italic, List<GlyphEffect> effects) {
    public static final Style PLAIN = new Style(false, false, List.of());

    public Style {
        effects = List.copyOf(effects);
    }

    /** @param edge the radius of a black {@link EdgeStroke} in pixels; 0 for none */
    public Style(boolean bold, boolean italic, double edge) {
        this(bold, italic, edge > 0 ? List.of(new EdgeStroke(edge, Argb.BLACK)) : List.of());
    }

    public Style withEffects(List<GlyphEffect> others) {
        return new Style(bold, italic, others);
    }

    public Style withoutEffects() {
        return withEffects(List.of());
    }

    /** The same style for a font that is {@code factor} times as large. */
    public Style scaled(double factor) {
        return new Style(
                bold,
                italic,
                effects.stream().map(effect -> effect.scaled(factor)).toList());
    }
}
