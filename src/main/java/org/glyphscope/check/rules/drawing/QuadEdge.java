package org.glyphscope.check.rules.drawing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Padding;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.image.HiddenColor;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** Ink on the border of a rotated quad. The rasterizer cuts it off there in whole pixels, which no filter smooths. */
public final class QuadEdge {
    /** Of 255: the least coverage whose cut shows as a step. */
    private static final int SOLID = 96;

    private QuadEdge() {}

    public static RuleResult check(RuleContext context) {
        Placement placement = context.conditions().placement();
        if (placement.rotation() % 90 == 0
                || placement.padded()
                || context.conditions().state().filter() == Filter.NEAREST) {
            return RuleResult.PASSED;
        }
        List<Integer> cut = context.inked().stream()
                .filter(number -> reachesBorder(context, number))
                .toList();
        if (cut.isEmpty()) {
            return RuleResult.PASSED;
        }
        String message = "Jagged: turned by %s°, the quads of %s (%s) cut through ink that lies on their border."
                .formatted(Words.number(placement.rotation()), Words.count(cut.size(), "glyph"), context.names(cut));
        return Finding.of(Rule.QUAD_EDGE, Severity.NOTE, message, "Pad each glyph by 1 px.")
                .about(cut)
                .measuring("glyphs", cut.size())
                .seen(context.rectangles(cut))
                .shownBy(Finding.ANY_TEXT)
                .withFix(fix(context));
    }

    private static boolean reachesBorder(RuleContext context, int number) {
        if (context.survey().planeOf(number) == null || context.survey().isMisplaced(number)) {
            return false;
        }
        Pixels coverage = context.survey().coverage(number);
        Rect ink = coverage.inkBounds(SOLID);
        return !ink.isEmpty() && !coverage.bounds().contains(ink.grown(1));
    }

    private static @Nullable Fix fix(RuleContext context) {
        String title = "Pad by 1 px";
        if (context.hasOutlines()) {
            return new Fix.ChangeSettings(
                    title,
                    Effect.NONE,
                    AtlasSettings.PADDING,
                    wider(context.atlas().info().padding()));
        }
        return AtlasEdits.canRepack(context.survey())
                ? new Fix.EditAtlas(title, Effect.NONE, _ -> padded(context))
                : null;
    }

    private static Atlas padded(RuleContext context) {
        Atlas atlas = context.atlas();
        GlyphImages alone = GlyphImages.cutFrom(atlas);
        Map<Integer, Pixels> images = new HashMap<>();
        for (int number : context.inked()) {
            Pixels image = alone.alone(number);
            Pixels larger = image.crop(image.bounds().grown(1));
            if (larger.format() == PixelFormat.RGBA && !atlas.isDistanceField()) {
                HiddenColor.fill(larger);
            }
            images.put(number, larger);
        }
        Atlas grown = AtlasEdits.eachGlyph(
                atlas,
                glyph -> glyph.isEmpty()
                        ? glyph
                        : glyph.withRectangle(
                                        glyph.page(),
                                        glyph.x() - 1,
                                        glyph.y() - 1,
                                        glyph.width() + 2,
                                        glyph.height() + 2)
                                .withMetrics(glyph.xOffset() - 1, glyph.yOffset() - 1, glyph.advance()));
        return AtlasEdits.repacked(
                context,
                grown.withInfo(atlas.info().withPadding(wider(atlas.info().padding()))),
                images);
    }

    private static Padding wider(Padding padding) {
        return new Padding(padding.up() + 1, padding.right() + 1, padding.down() + 1, padding.left() + 1);
    }
}
