package org.glyphscope.ui.batch;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.glyphscope.draw.batch.DrawCall;
import org.glyphscope.draw.batch.Hues;
import org.glyphscope.draw.compare.Difference;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.inspect.batch.RenderVerdict;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * All that the Batch view shows of one drawing, made off the FX thread.
 *
 * @param difference the picture of the difference; null when there is none, or nothing was compared
 * @param tints the overlays that are images
 * @param found the settings that draw the text as a screenshot has it; null when it is not drawn over one
 */
record BatchContent(
        RenderVerdict verdict,
        @Nullable Pixels difference,
        List<DrawCall> calls,
        Map<Overlay, Pixels> tints,
        @Nullable Settings found) {
    private static final int TINT_ALPHA = 110;
    /** For one quad on a pixel, for two, and for more. They differ in brightness as well as in hue. */
    private static final int[] OVERDRAW_COLORS = {0, 0x502F6FED, 0xC0F0883E, 0xF0FFF066};

    /** The view state that the content depends on. */
    record Choice(int quadLimit, Set<Overlay> overlays) {}

    static BatchContent of(Inspection inspection, Choice choice) {
        Drawing drawing = DrawStages.replayed(inspection, choice.quadLimit());
        RenderVerdict verdict = RenderVerdict.of(inspection, drawing, new JavaFxText());
        Map<Overlay, Pixels> tints = new EnumMap<>(Overlay.class);
        if (choice.overlays().contains(Overlay.CALLS)) {
            tints.put(Overlay.CALLS, drawing.coverage().byCall(call -> Hues.argb(call, TINT_ALPHA)));
        }
        if (choice.overlays().contains(Overlay.OVERDRAW)) {
            tints.put(
                    Overlay.OVERDRAW,
                    drawing.coverage().overdraw().map(PixelFormat.RGBA, count -> overdrawColor(Argb.alpha(count))));
        }
        Difference difference = verdict.difference();
        return new BatchContent(
                verdict,
                difference == null || verdict.outcome() == RenderVerdict.Outcome.MATCHES ? null : difference.picture(),
                drawing.frame().calls(),
                tints,
                inspection
                        .get(GameStages.OVERLAY)
                        .map(GameStages.Overlay::settings)
                        .orElse(null));
    }

    private static int overdrawColor(int quads) {
        return OVERDRAW_COLORS[Math.min(quads, OVERDRAW_COLORS.length - 1)];
    }

    Drawing drawing() {
        return verdict.drawing();
    }

    Rect bounds() {
        return drawing().scene().bounds();
    }

    @Nullable
    Pixels gl() {
        return drawing().drawn().map(Drawing.Gl.Drew::picture).orElse(null);
    }

    /** What to add to a title while the frame is only partly drawn. */
    String replayNote() {
        int drawn = drawing().coverage().quadCount();
        return drawn < drawing().frame().quadCount() ? ", after " + Words.count(drawn, "quad") : "";
    }

    /** For the status bar: the values under the pointer. */
    String describe(Texel pixel) {
        if (!pixel.isIn(bounds())) {
            return "";
        }
        StringJoiner words = new StringJoiner("   ").add("x " + pixel.x() + "  y " + pixel.y());
        Pixels drawn = gl();
        if (drawn != null) {
            words.add("GL " + Argb.css(drawn.argb(pixel.x(), pixel.y())));
        }
        Pixels other = verdict.compared().picture();
        if (other != null) {
            words.add(Words.id(verdict.compared().against()) + " " + Argb.css(other.argb(pixel.x(), pixel.y())));
        }
        glyphAt(pixel).ifPresent(glyph -> words.add(glyph.label()));
        return words.toString();
    }

    /** The glyph of the last quad that covers a pixel. */
    Optional<GlyphId> glyphAt(Texel pixel) {
        QuadIndex coverage = drawing().coverage();
        int[] quads = pixel.isIn(bounds()) ? coverage.quadsAt(pixel.x(), pixel.y()) : new int[0];
        return quads.length == 0
                ? Optional.empty()
                : Optional.of(
                        drawing().glyph(coverage.quad(quads[quads.length - 1]).glyph()));
    }
}
