package org.glyphscope.inspect.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;

/** The changes of settings by which a user helps the search: a box around text that it missed, or the right reading. */
public final class SearchEdits {
    private SearchEdits() {}

    /** Searches a box as well as the places of the lines that were found, apart from those that the box replaces. */
    public static Settings alsoIn(Settings settings, List<GameLine> found, Rect box) {
        Stream<Rect> kept = found.stream()
                .map(GameLine::bounds)
                .filter(bounds -> 2 * bounds.intersection(box).area() < Math.min(bounds.area(), box.area()));
        Settings boxed = settings.with(
                CompareSettings.GAME_REGION, Stream.concat(kept, Stream.of(box)).toList());
        // A box is read unless it holds a line of --game-text, but is never read while the sample is looked for.
        return looksForSample(settings) ? withText(boxed, found.stream().map(GameLine::text)) : boxed;
    }

    /**
     * Looks for {@code text} in place of one line that was found, and still for the others. Without any text at all,
     * the screenshot is read.
     */
    public static Settings reading(Settings settings, List<GameLine> found, int index, String text) {
        return withText(
                settings,
                IntStream.range(0, Math.max(1, found.size()))
                        .mapToObj(i -> i == index ? text : found.get(i).text()));
    }

    /** Reads the whole screenshot. */
    public static Settings afresh(Settings settings) {
        Settings whole =
                settings.without(CompareSettings.GAME_REGION, CompareSettings.GAME_LINE, CompareSettings.GAME_TEXT);
        return looksForSample(whole) ? withText(whole, Stream.empty()) : whole;
    }

    /** Whether the search is held to some boxes or to some text. */
    public static boolean isNarrowed(Settings settings) {
        return settings.has(CompareSettings.GAME_SCREENSHOT)
                && (!settings.get(CompareSettings.GAME_REGION).isEmpty()
                        || looksForSample(settings)
                        || !settings.get(CompareSettings.GAME_TEXT).orElse("").isBlank());
    }

    private static boolean looksForSample(Settings settings) {
        return settings.get(CompareSettings.GAME_TEXT).isEmpty() && TextSettings.isGiven(settings);
    }

    private static Settings withText(Settings settings, Stream<String> lines) {
        String text = lines.map(String::strip)
                .filter(line -> !line.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n"));
        return settings.with(CompareSettings.GAME_TEXT, Optional.of(text));
    }
}
