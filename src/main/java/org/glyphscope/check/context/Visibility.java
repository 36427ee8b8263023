package org.glyphscope.check.context;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;

/**
 * How much a fault shows. Glyphs are drawn on the CPU with the fault and without it, and the pictures are compared.
 *
 * @param largestError in any channel of any pixel, of 255
 * @param plainGlyphs how many of the {@code glyphs} that were drawn have a mark that stands out
 */
public record Visibility(int largestError, int plainGlyphs, int glyphs) {
    private static final Visibility NONE = new Visibility(0, 0, 0);

    /** Of 255: the least error that is seen at the edge of a letter. */
    private static final int VISIBLE = 16;

    /** Of 255: the least error that stands out on the background. In a letter's ink it takes twice as much. */
    private static final int PLAIN = 32;

    /** In pixels. Fewer are a speck. */
    private static final int HAIRLINE = 6;

    /** A mark on fewer glyphs than this, of many, is seldom on the screen. */
    private static final int FEWEST_PLAIN_GLYPHS = 5;

    private static final int MOST_GLYPHS = 24;

    /** A greater magnification shows the same faults, only larger. */
    private static final double LARGEST_SCALE = 4;

    /** In texels. A larger rectangle is no glyph, and too slow to draw twice. */
    private static final int LARGEST_SIDE = 1024;

    /**
     * @param glyphs the numbers of those concerned, worst first
     * @param mend takes the fault out of a glyph's patch
     */
    public static Visibility of(
            RuleContext context, Placement placement, List<Integer> glyphs, ObjIntConsumer<GlyphPatch> mend) {
        return glyphs.stream()
                .filter(number -> context.survey().planeOf(number) != null
                        && !context.survey().isMisplaced(number))
                .filter(number -> Math.max(
                                context.glyph(number).width(),
                                context.glyph(number).height())
                        <= LARGEST_SIDE)
                .limit(MOST_GLYPHS)
                .map(number -> {
                    GlyphPatch patch = new GlyphPatch(context, number);
                    Atlas faulty = patch.atlas(context.atlas());
                    mend.accept(patch, number);
                    return between(context, placement, faulty, patch.atlas(context.atlas()));
                })
                .reduce(NONE, Visibility::plus);
    }

    public boolean isVisible() {
        return largestError >= VISIBLE;
    }

    /** Whether someone who is not looking for it would notice. */
    public boolean isPlain() {
        return plainGlyphs > 0 && plainGlyphs >= Math.min(FEWEST_PLAIN_GLYPHS, Math.ceilDiv(glyphs, 2));
    }

    /** A phrase for a fault that is not visible. */
    public String phrase() {
        return largestError == 0
                ? "it changes no pixel"
                : "it changes no pixel by more than " + largestError + " of 255";
    }

    /** Of two drawings of one glyph. */
    private Visibility worse(Visibility other) {
        return new Visibility(Math.max(largestError, other.largestError), Math.max(plainGlyphs, other.plainGlyphs), 1);
    }

    private Visibility plus(Visibility other) {
        return new Visibility(
                Math.max(largestError, other.largestError), plainGlyphs + other.plainGlyphs, glyphs + other.glyphs);
    }

    /** Pens fall on whole texels, so at a fractional scale a glyph is drawn from two of them, which meet the pixels differently. */
    private static Visibility between(RuleContext context, Placement placement, Atlas faulty, Atlas sound) {
        Placement drawn = placement.noLargerThan(LARGEST_SCALE);
        return DoubleStream.of(0, drawn.scale() % 1)
                .distinct()
                .mapToObj(shift -> drawn.at(placement.offsetX() + shift, placement.offsetY() + shift))
                .map(each -> between(
                        draw(context, faulty, each),
                        draw(context, sound, each),
                        context.conditions().state().background()))
                .reduce(NONE, Visibility::worse);
    }

    private static Visibility between(Pixels faulty, Pixels sound, int background) {
        int largest = 0;
        int plain = 0;
        for (int y = 0; y < sound.height(); y++) {
            for (int x = 0; x < sound.width(); x++) {
                int error = Argb.difference(faulty.argb(x, y), sound.argb(x, y));
                boolean inked = Argb.difference(sound.argb(x, y), Argb.premultiplied(background)) >= VISIBLE;
                largest = Math.max(largest, error);
                plain += error >= (inked ? 2 * PLAIN : PLAIN) ? 1 : 0;
            }
        }
        return new Visibility(largest, plain >= HAIRLINE ? 1 : 0, 1);
    }

    private static Pixels draw(RuleContext context, Atlas atlas, Placement placement) {
        DrawConditions conditions = context.conditions();
        Scene scene = TextScene.fitted(
                        context.subject().sheet(atlas),
                        new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(GlyphPatch.TEXT),
                        placement,
                        BatchOptions.DEFAULT.withColor(conditions.color()),
                        conditions.state())
                .scene();
        return new CpuRenderer(new QuadIndex(scene), TexelSource.PAGES).render(context.job());
    }
}
