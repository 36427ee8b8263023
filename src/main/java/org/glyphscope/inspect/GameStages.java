package org.glyphscope.inspect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.game.GameFrame;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;

/** The stages that find text in a screenshot of the user's game. */
public final class GameStages {
    /** Opaque RGBA; empty when none is given. */
    public static final Stage<Optional<Pixels>> SCREENSHOT = Stage.of(
            "screenshot",
            in -> in.get(CompareSettings.GAME_SCREENSHOT)
                    .map(file -> opaque(ImageFile.read(in.file(file)).pixels())));

    /** The user's own text, as it wraps in any box; empty when there is none, and the screenshot is read. */
    private static final Stage<List<String>> WANTED = Stage.of("lines to look for", in -> {
        if (!TextSettings.isGiven(in)) {
            return List.of();
        }
        Stream<String> lines = in.has(LayoutSettings.BOX)
                ? in.get(TextStages.RUN).lines().stream()
                : in.get(SourceStages.TEXT).lines();
        return lines.map(String::strip)
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    });

    /** The text in the screenshot, and how each line was drawn; empty when no screenshot is given. */
    public static final Stage<Optional<GameFrame>> FRAME = Stage.of(
            "game's frame",
            in -> in.get(SCREENSHOT)
                    .map(screenshot -> ScreenshotSearch.find(in, screenshot, in.get(WANTED), regions(in, screenshot))));

    private GameStages() {}

    /** A gray file is read as coverage, which here is brightness. So it is laid over black, as a translucent one is. */
    private static Pixels opaque(Pixels image) {
        return image.map(
                PixelFormat.RGBA,
                argb -> Argb.alpha(argb) == 255 ? argb : Argb.withAlpha(Argb.premultiplied(argb), 255));
    }

    private static List<Rect> regions(Inputs in, Pixels screenshot) {
        List<Rect> inside = in.get(CompareSettings.GAME_REGION).stream()
                .map(screenshot.bounds()::intersection)
                .toList();
        if (inside.stream().anyMatch(Rect::isEmpty)) {
            throw new BadInputException(
                    CompareSettings.GAME_REGION.option() + ": a box is outside the screenshot, which is "
                            + screenshot.width() + " x " + screenshot.height() + ".");
        }
        return inside;
    }
}
