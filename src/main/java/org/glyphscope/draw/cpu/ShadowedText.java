package org.glyphscope.draw.cpu;

import java.util.Optional;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.FieldStyle;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.font.effect.DropShadow;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.text.GlyphRun;

/**
 * Text and the shadow that a distance field's shader gives it. The shadow is a pass of its own, of the same quads moved,
 * so that no quad cuts it off and no letter's shadow falls on the letter before. The CPU draws that pass, and the text
 * is drawn over it.
 */
public record ShadowedText(
        SpriteSheet sheet, GlyphRun run, BatchOptions batch, DrawState state, Optional<DropShadow> shadow) {
    public ShadowedText on(int background) {
        return new ShadowedText(sheet, run, batch, state.withBackground(background), shadow);
    }

    /** As {@link TextScene#extent}, with the shadow. */
    public Rect extent(Placement placement) {
        Rect text = TextScene.extent(sheet, run, placement);
        return shadow.map(cast -> text.union(TextScene.extent(sheet, run, placement.movedBy(cast.x(), cast.y()))))
                .orElse(text);
    }

    /** As {@link TextScene#within}, with the shadow as its backdrop. */
    public TextScene within(Rect area, Placement placement, Job job) {
        TextScene text = TextScene.within(area, sheet, run, placement, batch, state);
        return shadow.map(cast -> text.over(draw(cast, area, placement, job))).orElse(text);
    }

    private Pixels draw(DropShadow cast, Rect area, Placement placement, Job job) {
        int color =
                Argb.withAlpha(cast.color(), Math.round(Argb.alpha(cast.color()) * Argb.alpha(batch.color()) / 255f));
        TextScene pass = TextScene.within(
                area,
                sheet,
                run,
                placement.movedBy(cast.x(), cast.y()),
                new BatchOptions(batch.encoding(), batch.capacity(), 1, color, false),
                state.withField(new FieldStyle(state.field().edge(), cast.blur()), Argb.withAlpha(color, 255)));
        return new CpuRenderer(new QuadIndex(pass.scene()), TexelSource.PAGES).render(job);
    }
}
