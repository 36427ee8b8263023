package org.glyphscope.check.rules.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.Raster;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.effect.DropShadow;
import org.glyphscope.font.effect.EdgeStroke;
import org.glyphscope.font.effect.GlyphEffect;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.ShadowShape;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** The ways to end a fault of scale: another scale, another filter, or an atlas of another size. */
final class Rescaling {
    private Rescaling() {}

    /** "1.25x". */
    static String times(double scale) {
        return Words.number(scale) + "x";
    }

    /** What follows "build": "the atlas at 30 px and draw it at 1x". */
    static String rebuilt(RuleContext context) {
        double scale = context.conditions().placement().scale();
        ScaledFont font = context.scaledFont();
        double size = font == null ? Math.abs(context.atlas().info().size()) : font.emPixels();
        String larger = size == 0 ? Words.number(scale) + " times its size" : RuleContext.pixels(sizeAt(size, scale));
        return "the atlas at " + larger + " and draw it at 1x";
    }

    /** The finding of a bitmap at a scale that does not suit it. Its fix rebuilds the atlas if it can, and else takes a whole scale. */
    static Finding misfit(RuleContext context, Rule rule, String message) {
        double scale = context.conditions().placement().scale();
        String whole = "Draw it at " + times(nearestWhole(scale))
                + (nearestWhole(scale) > 1 ? " through the nearest filter" : "");
        boolean pixelArt = isPixelArt(context);
        Fix rebuild = pixelArt ? null : rebuilding(context);
        String advice;
        if (pixelArt) {
            advice = (nearestWhole(scale) > 1 ? Remedy.NEAREST_FILTER : Remedy.NATIVE_SIZE)
                    .advise(context, whole + ", since a pixel font needs a whole scale");
        } else {
            boolean other = rebuild == null && nearestWhole(scale) > 1;
            advice = Remedy.NATIVE_SIZE.advise(
                    context, (other ? whole + ", or better, build " : "Build ") + rebuilt(context));
        }
        return context.everywhere(rule, Severity.WARNING, message, advice)
                .measuring("scale", scale)
                .seen(Evidence.InText.WHOLE)
                .withFix(rebuild == null ? wholeScale(context) : rebuild);
    }

    /** Null without outlines that give glyphs like the atlas's. */
    static @Nullable Fix rebuilding(RuleContext context) {
        ScaledFont font = context.scaledFont();
        double scale = context.conditions().placement().scale();
        if (font == null || !font.font().info().scalable() || !(context.hasOutlines() || isPlainCopy(context))) {
            return null;
        }
        double size = sizeAt(font.emPixels(), scale);
        List<Fix.Value<?>> values = drawingAt(context, 1);
        values.add(new Fix.Value<>(FontSettings.SIZE, size));
        double spacing = context.conditions().layout().letterSpacing();
        if (spacing != 0) {
            values.add(new Fix.Value<>(LayoutSettings.LETTER_SPACING, Math.rint(spacing * scale)));
        }
        for (GlyphEffect effect : font.rendering().style().scaled(scale).effects()) {
            if (effect instanceof EdgeStroke edge) {
                values.add(new Fix.Value<>(FontSettings.EDGE, edge.radius()));
            } else if (effect instanceof DropShadow shadow) {
                values.add(new Fix.Value<>(
                        FontSettings.SHADOW, Optional.of(new ShadowShape(shadow.x(), shadow.y(), shadow.blur()))));
            }
        }
        if (!context.hasOutlines()) {
            values.addAll(opening(font, context.atlas()));
        }
        return new Fix.ChangeSettings(
                "Build it at " + RuleContext.pixels(size),
                Effect.everywhere(Effect.Aspect.values()),
                List.copyOf(values));
    }

    /** The nearest whole scale, and the nearest filter where that is above 1. */
    private static Fix wholeScale(RuleContext context) {
        Placement placement = context.conditions().placement();
        double whole = nearestWhole(placement.scale());
        List<Fix.Value<?>> values = drawingAt(context, whole);
        boolean sharpens = whole > 1 && context.conditions().state().filter() != Filter.NEAREST;
        if (sharpens) {
            values.add(new Fix.Value<>(DrawSettings.FILTER, Filter.NEAREST));
        }
        return new Fix.ChangeSettings(
                "Draw at " + times(whole) + (sharpens ? " through the nearest filter" : ""),
                Effect.NONE,
                List.copyOf(values));
    }

    static double nearestWhole(double scale) {
        return Math.max(1, Math.round(scale));
    }

    /** One scale for both axes, from a whole pixel. The list may be added to. */
    static List<Fix.Value<?>> drawingAt(RuleContext context, double scale) {
        Placement placement = context.conditions().placement();
        List<Fix.Value<?>> values = new ArrayList<>();
        values.add(new Fix.Value<>(DrawSettings.SCALE, Point.both(scale)));
        if (placement.offsetX() % 1 != 0 || placement.offsetY() % 1 != 0) {
            values.add(FractionalPosition.wholeOffset(placement));
        }
        return values;
    }

    /** Whether the letters have hard edges, which a whole scale through the nearest filter keeps as they were drawn. */
    private static boolean isPixelArt(RuleContext context) {
        return context.survey().raster() == Raster.Coverage.MONO;
    }

    private static double sizeAt(double size, double scale) {
        return Math.max(1, Math.round(size * scale));
    }

    /** Whether an opened atlas is its font's glyphs and no more: a stroke, a shadow or a colour would be lost. */
    private static boolean isPlainCopy(RuleContext context) {
        FontMatch match = context.match();
        return match != null
                && match.faithful()
                && match.growth() <= 1
                && context.survey().isBare();
    }

    /** The settings that open an atlas's font in its place, with the same characters. */
    private static List<Fix.Value<?>> opening(ScaledFont font, Atlas atlas) {
        FontKey key = font.font().key();
        return List.of(
                new Fix.Value<>(FontSettings.SOURCE, Optional.of(key.file())),
                new Fix.Value<>(FontSettings.FONT, Optional.empty()),
                new Fix.Value<>(FontSettings.FACE, key.faceIndex()),
                new Fix.Value<>(FontSettings.AXIS, FontSettings.AxisValue.of(key)),
                new Fix.Value<>(FontSettings.HINTING, font.rendering().hinting()),
                new Fix.Value<>(
                        AtlasSettings.CHARSET,
                        Optional.of(CharacterSet.spell(atlas.codePoints()).replace(" ", ""))));
    }
}
