package org.glyphscope.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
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

    /** The lines to look for; empty when the screenshot is to be read. */
    private static final Stage<List<String>> WANTED = Stage.of(
            "lines to look for",
            in -> wanted(in)
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .distinct()
                    .toList());

    /** The text in the screenshot, and how each line was drawn; empty when no screenshot is given. */
    public static final Stage<Optional<GameFrame>> FRAME =
            Stage.of("game's frame", in -> in.get(SCREENSHOT).map(screenshot -> frame(in, screenshot)));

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

    private static Stream<String> wanted(Inputs in) {
        if (in.has(CompareSettings.GAME_TEXT) || !TextSettings.isGiven(in)) {
            return in.get(CompareSettings.GAME_TEXT).orElse("").lines();
        }
        return in.has(LayoutSettings.BOX)
                ? in.get(TextStages.RUN).lines().stream()
                : in.get(SourceStages.TEXT).lines();
    }

    /** A box that holds none of the lines that were corrected by hand is read. */
    private static GameFrame frame(Inputs in, Pixels screenshot) {
        List<Rect> regions = regions(in, screenshot);
        List<String> wanted = in.get(WANTED);
        GameFrame frame = ScreenshotSearch.find(in, screenshot, wanted, regions);
        List<Rect> unread = regions.stream()
                .filter(box -> frame.lines().stream()
                        .map(GameLine::bounds)
                        .noneMatch(line -> box.contains(line.x() + line.width() / 2, line.y() + line.height() / 2)))
                .toList();
        if (unread.isEmpty() || wanted.isEmpty() || !in.has(CompareSettings.GAME_TEXT)) {
            return frame;
        }
        List<GameLine> lines = new ArrayList<>(frame.lines());
        lines.addAll(ScreenshotSearch.find(in, screenshot, List.of(), unread).lines());
        lines.sort(Comparator.comparingInt(line -> line.bounds().y()));
        return new GameFrame(screenshot, List.copyOf(lines), frame.miss());
    }
}
