package org.glyphscope.check.game;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Reduction;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;

/** The one way from a line that was found in a screenshot to the settings that draw it. */
public final class LineSettings {
    /** What a screenshot tells of how text is drawn. Those that {@link #stateOf} does not set are at their defaults. */
    private static final List<Setting<?>> STATE = List.of(
            DrawSettings.COLOR,
            DrawSettings.BACKGROUND,
            DrawSettings.COLOR_PER_GLYPH,
            DrawSettings.SCALE,
            DrawSettings.ROTATE,
            DrawSettings.OFFSET,
            DrawSettings.SNAP_GLYPHS,
            DrawSettings.PAD_QUADS,
            DrawSettings.FILTER,
            DrawSettings.BLEND,
            DrawSettings.ALPHA_MULTIPLIED,
            DrawSettings.FIELD_AS_SRGB,
            DrawSettings.LIGHT,
            DrawSettings.TEXTURE_WRAP,
            DrawSettings.HALF_TEXEL,
            LayoutSettings.LETTER_SPACING,
            TextSettings.NO_KERNING);

    /** What it tells besides of a game that rasterizes a font for itself. */
    private static final List<Setting<?>> RASTERIZING =
            List.of(FontSettings.SIZE, FontSettings.CELL_HEIGHT, FontSettings.POINTS, FontSettings.HINTING);

    /** The user's own text, and how it is set. */
    private static final List<Setting<?>> PARAGRAPH = List.of(
            TextSettings.TEXT_FILE,
            TextSettings.COLUMN,
            TextSettings.KEY,
            TextSettings.KEY_BOX,
            LayoutSettings.BOX,
            LayoutSettings.BOX_AT,
            LayoutSettings.ALIGN,
            LayoutSettings.NO_SNAP);

    private static final List<Setting<?>> SEARCH = List.of(
            CompareSettings.GAME_SCREENSHOT,
            CompareSettings.GAME_TEXT,
            CompareSettings.GAME_REGION,
            CompareSettings.GAME_LINE);

    /** The parts of a fix that decide what an export holds, and that do not change what is found in a screenshot. */
    private static final List<Setting<?>> EXPORTED = List.of(
            FontSettings.SIZE,
            AtlasSettings.SPACING,
            AtlasSettings.PAGE_SIZE,
            DrawSettings.FILTER,
            CheckSettings.APPLY);

    private LineSettings() {}

    /** These settings with a line's state in place of their own. The offset is the pen's fraction of a pixel. */
    public static Settings stateOf(GameLine line, Settings settings) {
        GameState state = line.state();
        Settings drawn = settings.without(STATE)
                .with(DrawSettings.COLOR, state.color())
                .with(
                        DrawSettings.BACKGROUND,
                        Argb.withAlpha(Reduction.to(0, line.scenery()).argb(0, 0), 255))
                .with(DrawSettings.SCALE, new Point(state.scaleX(), state.scaleY()))
                .with(DrawSettings.OFFSET, fractionOf(new Point(state.x(), state.y())))
                .with(DrawSettings.FILTER, state.filter());
        drawn = ifUnusual(drawn, DrawSettings.SNAP_GLYPHS, state.snap());
        drawn = ifUnusual(drawn, DrawSettings.PAD_QUADS, state.has(Habit.PADDED_QUADS));
        drawn = ifUnusual(drawn, DrawSettings.ALPHA_MULTIPLIED, state.alpha());
        drawn = ifUnusual(drawn, DrawSettings.FIELD_AS_SRGB, state.has(Habit.FIELD_IN_SRGB));
        drawn = ifUnusual(drawn, DrawSettings.LIGHT, state.blendSpace());
        drawn = ifUnusual(drawn, LayoutSettings.LETTER_SPACING, state.letterSpacing());
        drawn = ifUnusual(drawn, TextSettings.NO_KERNING, state.has(Habit.NO_KERNING));
        GameLine.Rasterized font = line.rasterized();
        return font == null
                ? drawn
                : drawn.with(FontSettings.SIZE, font.size()).with(FontSettings.HINTING, font.hinting());
    }

    /** The settings under which the rules judge a line's state, with the user's own text. They name no screenshot. */
    public static Settings observed(GameLine line, Settings settings) {
        return stateOf(line, settings).without(SEARCH).with(CompareSettings.OBSERVED, true);
    }

    /** These settings with only this text, set plainly. */
    public static Settings withText(Settings settings, String text) {
        return settings.without(PARAGRAPH).with(TextSettings.TEXT, Optional.of(text));
    }

    /** Settings that are equal for lines that the rules cannot tell apart. */
    public static Settings likeness(GameLine line) {
        return stateOf(line, Settings.DEFAULTS).without(DrawSettings.BACKGROUND);
    }

    /** {@code found} with whatever the user set of the state over it. */
    public static Settings typedOver(Settings found, Settings typed) {
        Settings drawn = found;
        for (Setting<?> setting : Stream.concat(STATE.stream(), RASTERIZING.stream())
                .filter(typed::has)
                .toList()) {
            drawn = copied(setting, typed, drawn);
        }
        return drawn;
    }

    /** The user's settings with the state of {@code found}, which draws the line at {@code index}, for the Batch view. */
    public static Settings carriedOver(Settings found, int index, Settings settings) {
        if (!found.get(FontSettings.SOURCE).equals(settings.get(FontSettings.SOURCE))) {
            // A fix has put the font in the atlas's place, and the screenshot is not of that.
            return found.without(CompareSettings.OBSERVED, CompareSettings.COMPARE, CheckSettings.APPLY);
        }
        return typedOver(settings.without(STATE), found)
                .with(CompareSettings.GAME_LINE, Optional.of(index + 1))
                .with(CompareSettings.COMPARE, CompareSettings.Against.SCREENSHOT);
    }

    /** No setting can change what a screenshot shows, so the fix is named, and is then applied to each line's state. */
    public static Settings fixed(Settings settings, Rule rule, Fix.ChangeSettings change) {
        List<Fix.Value<?>> values = new ArrayList<>(List.of(new Fix.Value<>(CheckSettings.APPLY, List.of(rule))));
        if (!change.changesSource()) {
            change.values().stream()
                    .filter(value -> EXPORTED.contains(value.setting()))
                    .forEach(values::add);
        }
        return new Fix.ChangeSettings(change.title(), change.effect(), values).applyTo(settings.without(STATE));
    }

    /** Takes a new screenshot, whose text is read. The user's sample stays, and is not looked for. */
    public static Settings forScreenshot(Settings settings, Path file) {
        return withoutScreenshot(settings)
                .with(CompareSettings.GAME_SCREENSHOT, Optional.of(file))
                .with(CompareSettings.GAME_TEXT, Optional.of("").filter(_ -> TextSettings.isGiven(settings)));
    }

    /** Forgets the screenshot, with the state that was carried over from it and the fixes of that state. */
    public static Settings withoutScreenshot(Settings settings) {
        if (!settings.has(CompareSettings.GAME_SCREENSHOT)) {
            return settings.without(SEARCH);
        }
        List<Rule> edits = settings.get(CheckSettings.APPLY).stream()
                .filter(rule -> !GameFindings.OF_THE_STATE.contains(rule))
                .toList();
        return (settings.has(CompareSettings.GAME_LINE) ? settings.without(STATE) : settings)
                .without(SEARCH)
                .without(CompareSettings.COMPARE)
                .with(CheckSettings.APPLY, edits);
    }

    public static Point fractionOf(Point place) {
        return new Point(place.x() - Math.floor(place.x()), place.y() - Math.floor(place.y()));
    }

    private static <T> Settings ifUnusual(Settings settings, Setting<T> setting, T value) {
        return value.equals(setting.defaultValue()) ? settings : settings.with(setting, value);
    }

    private static <T> Settings copied(Setting<T> setting, Settings from, Settings to) {
        return to.with(setting, from.get(setting));
    }
}
