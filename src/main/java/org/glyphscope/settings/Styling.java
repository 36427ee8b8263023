package org.glyphscope.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.FieldStyle;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Font;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.effect.DropShadow;
import org.glyphscope.font.effect.EdgeStroke;
import org.glyphscope.font.effect.Fill;
import org.glyphscope.font.effect.GlyphEffect;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** Turns the settings of the fill, the edge and the shadow into effects. */
public final class Styling {
    private Styling() {}

    /**
     * How a font and its fallbacks are rasterized, with all that is baked into their glyphs. A distance field has
     * nothing baked, since its shader draws the edge and the shadow.
     *
     * @throws BadInputException when the raster cannot take the style
     */
    public static Rendering applied(SettingValues settings, List<Font> fonts) {
        Rendering plain = FontSettings.rendering(settings, fonts);
        if (!plain.raster().takesEffects()) {
            refuseWhatItCannotTake(settings, plain.raster());
            return plain;
        }
        List<GlyphEffect> effects = new ArrayList<>();
        settings.get(FontSettings.FILL).ifPresent(colors -> {
            ScaledFont first = fonts.getFirst().scaled(plain);
            effects.add(new Fill(colors, first.capHeight() / first.emPixels()));
        });
        effects.addAll(edgeAndShadow(settings));
        return plain.withStyle(plain.style().withEffects(effects));
    }

    /** The part of a style that a bitmap bakes and a distance field's shader draws. */
    public static List<GlyphEffect> edgeAndShadow(SettingValues settings) {
        List<GlyphEffect> effects = new ArrayList<>();
        if (settings.get(FontSettings.EDGE) > 0) {
            effects.add(new EdgeStroke(settings.get(FontSettings.EDGE), settings.get(FontSettings.EDGE_COLOR)));
        }
        shadow(settings).ifPresent(effects::add);
        return effects;
    }

    /** A state with the edge that a distance field's shader draws, if this atlas is one. */
    public static DrawState drawn(SettingValues settings, Atlas atlas, DrawState state) {
        return atlas.isDistanceField() && settings.get(FontSettings.EDGE) > 0
                ? state.withField(
                        new FieldStyle(settings.get(FontSettings.EDGE), 0), settings.get(FontSettings.EDGE_COLOR))
                : state;
    }

    /** The shadow that is drawn under this atlas's text. Only a distance field has one: a bitmap's is in its pages. */
    public static Optional<DropShadow> drawnShadow(SettingValues settings, Atlas atlas) {
        return atlas.isDistanceField() ? shadow(settings) : Optional.empty();
    }

    /** The edge and the blur of a distance field whose range is too narrow for them; empty for any other atlas. */
    public static Optional<FieldStyle> beyondRange(SettingValues settings, Atlas atlas) {
        if (!atlas.isDistanceField()) {
            return Optional.empty();
        }
        double blur = settings.get(FontSettings.SHADOW).map(ShadowShape::blur).orElse(0.0);
        return Optional.of(new FieldStyle(settings.get(FontSettings.EDGE), blur))
                .filter(style -> !style.fits(atlas.pages().getFirst().range()));
    }

    /** A sentence on what {@link #beyondRange} finds. */
    public static Optional<String> rangeWarning(SettingValues settings, Atlas atlas) {
        return beyondRange(settings, atlas)
                .map(style ->
                        "The edge and the blur stop where the field does: they need a distance range of %s px, and it has %s px."
                                .formatted(
                                        Words.number(style.rangeNeeded()),
                                        Words.number(
                                                atlas.pages().getFirst().range().width())));
    }

    private static Optional<DropShadow> shadow(SettingValues settings) {
        return settings.get(FontSettings.SHADOW)
                .map(shadow ->
                        new DropShadow(shadow.x(), shadow.y(), shadow.blur(), settings.get(FontSettings.SHADOW_COLOR)));
    }

    /** Subpixel text ignores an edge, as it always has, so that older projects which hold one still open. */
    private static void refuseWhatItCannotTake(SettingValues settings, Raster raster) {
        boolean field = raster instanceof Raster.Distance;
        String reason =
                field ? "A distance field holds no colours" : "LCD subpixel text holds coverage in its colour channels";
        if (settings.get(FontSettings.FILL).isPresent()) {
            throw refusal(reason, "a fill", Wording.of("draw the text in that colour", Wording.aside("--color")));
        }
        if (!settings.get(FontSettings.IMAGE).isEmpty()) {
            throw refusal(reason, "a picture", Wording.of("put the pictures in an atlas of their own"));
        }
        if (!field && settings.get(FontSettings.SHADOW).isPresent()) {
            throw refusal(reason, "a shadow", Wording.of("draw the text twice"));
        }
    }

    private static BadInputException refusal(String reason, String what, Wording otherwise) {
        return new BadInputException(Wording.of(
                reason,
                ", so it cannot take ",
                what,
                ": ",
                new Wording("render it as Antialiased", "choose the gray raster"),
                ", or ",
                otherwise,
                "."));
    }
}
