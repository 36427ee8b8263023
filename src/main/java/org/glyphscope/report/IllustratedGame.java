package org.glyphscope.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LinePictures;

/**
 * A screenshot's report with its pictures.
 *
 * @param lines the pictures of the first lines, of which a frame may have hundreds
 */
record IllustratedGame(GameReport report, List<LinePictures> lines) {
    private static final int MOST_LINES = 24;

    static IllustratedGame of(GameReport report, IntFunction<LinePictures> pictures) {
        return new IllustratedGame(
                report,
                IntStream.range(0, Math.min(MOST_LINES, report.lines().size()))
                        .mapToObj(pictures)
                        .toList());
    }

    /** The screenshot with each line boxed, thickly enough to show when the page shrinks it. */
    Figure boxed() {
        List<Rect> boxes = report.frame().lines().stream()
                .flatMap(line -> Stream.of(line.bounds(), line.bounds().grown(1)))
                .toList();
        return new Figure(report.frame().screenshot(), boxes, List.of());
    }

    /** The game, the replay and any fix. */
    List<IllustratedFinding.Panel> panels(int index) {
        LinePictures line = lines.get(index);
        List<IllustratedFinding.Panel> panels =
                new ArrayList<>(List.of(panel("Your game", line.game()), panel("Our replay", line.replay())));
        if (line.fixed() != null) {
            panels.add(panel("After the fix: " + line.caption(), line.fixed()));
        }
        return panels;
    }

    private static IllustratedFinding.Panel panel(String caption, Pixels picture) {
        return new IllustratedFinding.Panel(caption, new Figure(picture, List.of(), List.of()));
    }
}
