package org.glyphscope.inspect.game;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.game.Backdrop;
import org.glyphscope.check.game.GameFindings;
import org.glyphscope.check.game.LineCheck;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.stage.Inspection;
import org.jspecify.annotations.Nullable;

/**
 * One line as the game drew it, as we replay it, and as it would be once fixed. All three are over the same scenery.
 *
 * @param area the part of the screenshot that each picture shows
 * @param fixed null when nothing is wrong, or nothing can be done
 * @param caption what was done to get {@code fixed}, or why there is none
 * @param wantsFont whether attaching the atlas's font could give a better fix
 */
public record LinePictures(
        Rect area, Pixels game, Pixels replay, @Nullable Pixels fixed, String caption, boolean wantsFont) {
    /** Their cure is an atlas of another size. */
    private static final Set<Rule> OF_SIZE = EnumSet.of(Rule.MAGNIFIED, Rule.MINIFIED, Rule.UNEVEN_SCALE);

    /** @param index the line's place in the frame's list */
    public static LinePictures of(Inspection inspection, int index) {
        GameFrame frame = inspection.get(GameStages.FRAME).orElseThrow();
        GameLine line = frame.lines().get(index);
        List<LineCheck> checks = inspection.get(GameStages.CHECKS);
        LineCheck check = checks.stream()
                .filter(each -> each.line().equals(line))
                .findFirst()
                .orElse(null);
        if (check == null) {
            return unfixed(frame, line, "No fix is shown, because no cause is known.");
        }
        List<Finding> cured = new ArrayList<>(check.cured());
        Inspection fixed = inspection.variant(GameStages.settingsOf(line, checks, inspection.settings()));
        for (Finding next = nextFault(fixed, check, cured); next != null; next = nextFault(fixed, check, cured)) {
            cured.add(next);
            fixed = fixed.variant(Fixes.applied(fixed.settings(), next));
        }
        List<String> titles = Stream.concat(
                        cured.stream()
                                .map(finding ->
                                        Objects.requireNonNull(finding.fix()).title()),
                        Fixes.appliedTitles(fixed).stream())
                .distinct()
                .toList();
        if (titles.isEmpty()) {
            return unfixed(
                    frame,
                    line,
                    check.cause().isPresent() ? "Glyphscope has no fix to show." : "There is nothing to fix.");
        }
        boolean sameAtlas = cured.stream().anyMatch(finding -> OF_SIZE.contains(finding.rule()))
                && fixed.get(SourceStages.SUBJECT).pixels().isPresent();
        boolean wantsFont = sameAtlas && !fixed.settings().has(FontSettings.FONT);
        String shortfall = wantsFont
                ? " This is still the same atlas: attach its font to see it built at another size."
                : " This is still the same atlas.";
        return drawn(frame, line, fixed, String.join("; ", titles) + "." + (sameAtlas ? shortfall : ""), wantsFont);
    }

    /** Bleed and its like count only if the screenshot showed them. */
    private static @Nullable Finding nextFault(Inspection fixed, LineCheck check, List<Finding> cured) {
        return fixed.get(CheckStages.DIAGNOSIS).findings().stream()
                .filter(finding -> finding.fails() && finding.fix() != null)
                .filter(finding -> cured.stream().noneMatch(earlier -> earlier.rule() == finding.rule()))
                .filter(finding -> !GameFindings.needsShowing(finding)
                        || check.diagnosis()
                                .of(finding.rule())
                                .filter(Finding::fails)
                                .isPresent())
                .findFirst()
                .orElse(null);
    }

    private static LinePictures drawn(
            GameFrame frame, GameLine line, Inspection fixed, String caption, boolean wantsFont) {
        Backdrop backdrop = Backdrop.of(frame, line);
        TextScene text = backdrop.under(fixed.get(DrawStages.SCENE));
        Rect covered = backdrop.areaOf(text.scene(), text.transform());
        Rect area = line.bounds().union(covered.intersection(frame.screenshot().bounds()));
        Pixels picture = backdrop.scenery(area);
        picture.paste(
                new CpuRenderer(new QuadIndex(text.scene()), TexelSource.PAGES).render(fixed.job()),
                covered.x() - area.x(),
                covered.y() - area.y());
        return new LinePictures(area, backdrop.game(area), backdrop.replay(area), picture, caption, wantsFont);
    }

    private static LinePictures unfixed(GameFrame frame, GameLine line, String reason) {
        return new LinePictures(
                line.bounds(), frame.screenshot().crop(line.bounds()), line.replay(), null, reason, false);
    }
}
