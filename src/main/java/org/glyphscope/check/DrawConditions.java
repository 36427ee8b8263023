package org.glyphscope.check;

import java.util.List;
import java.util.Optional;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.engine.Engine;
import org.glyphscope.engine.Verdict;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.jspecify.annotations.Nullable;

/**
 * How the user's program draws with the atlas.
 *
 * @param characters those that it must be able to draw, ascending; empty when the user gave no text
 * @param run {@code text} as it was set
 * @param color the text's, as straight ARGB
 * @param verdict that of the engine that must load the file; null when none is named
 * @param largestTexture the longest side that its GPUs take
 * @param shaped whether it shapes its text from the font
 * @param observed whether the state was worked out from a screenshot, and not typed in
 */
public record DrawConditions(
        UserStrings strings,
        List<Integer> characters,
        String text,
        GlyphRun run,
        LayoutOptions layout,
        Placement placement,
        DrawState state,
        int color,
        @Nullable Verdict verdict,
        int largestTexture,
        boolean shaped,
        boolean observed) {
    /** Why a rule about a mistake that nobody would type in has not passed. */
    public static final NotChecked.Reason NEEDS_SCREENSHOT =
            NotChecked.Reason.of("needs a screenshot of your game", CompareSettings.GAME_SCREENSHOT);

    /** The placement, with only the fraction of a pixel at which the lines start as its offset. */
    public Placement phase() {
        double lineStart =
                run.lines().stream().mapToDouble(line -> line.left() % 1).max().orElse(0);
        return placement.at((placement.offsetX() + lineStart) % 1, placement.offsetY() % 1);
    }

    /** The engine that must load the file, if one is named. */
    public Optional<Engine> target() {
        return Optional.ofNullable(verdict).map(Verdict::engine);
    }

    /** The first character of a record of the run. */
    public int characterOf(int record) {
        return text.codePointAt(run.sourceStart(record));
    }
}
