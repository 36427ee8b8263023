package org.glyphscope.game.search;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.Typeface;
import org.glyphscope.game.fit.Fitted;
import org.glyphscope.game.spot.Axis;
import org.glyphscope.game.spot.Band;
import org.glyphscope.game.spot.Spotter;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** Finds text in a screenshot. */
public final class GameSearch {
    /** With more lines than this to look for, reading all that is there is quicker. */
    private static final int MOST_SOUGHT = 8;
    // How many bands in a row may give nothing. Text that stands out only in colour is rare.
    private static final int PATIENCE = 48;
    private static final int PATIENCE_IN_COLOR = 12;

    /**
     * What to look for.
     *
     * @param screenshot opaque RGBA
     * @param text the lines; empty to read whatever is there
     * @param regions the boxes that the user drew; empty for the whole screenshot
     */
    public record Query(Pixels screenshot, List<String> text, List<Rect> regions) {}

    private final Lettering lettering;
    private final Query query;
    private final Job job;
    private final BandQueue queue;
    private final Map<Axis, List<Band>> bands = new EnumMap<>(Axis.class);

    private GameSearch(Lettering lettering, Query query, Job job) {
        this.lettering = lettering;
        this.query = query;
        this.job = job;
        queue = new BandQueue(lettering, job);
    }

    /** For a game that draws from an atlas. */
    public static GameFrame find(SpriteSheet sheet, Query query, Job job) {
        return new GameSearch(new AtlasLettering(sheet, query.screenshot, job), query, job).frame();
    }

    /** For a game that rasterizes a font itself, and whose text has only these characters. */
    public static GameFrame find(Typeface typeface, int[] characters, Query query, Job job) {
        return new GameSearch(new FontLettering(typeface, characters, query.screenshot, job), query, job).frame();
    }

    private GameFrame frame() {
        if (query.text.isEmpty()) {
            read();
            return frame(queue.found().isEmpty() ? Misses.nothingRead(lettering.resemblances()) : "");
        }
        boolean few = query.text.size() <= MOST_SOUGHT;
        if (few) {
            seek(query.text);
            if (missing().isEmpty()) {
                return frame("");
            }
        }
        // The game may have wrapped a line, cut it off or drawn it in several colours.
        List<Lettering.Resemblance> alike = List.copyOf(lettering.resemblances());
        read();
        if (missing().size() > MOST_SOUGHT) {
            // A table has far more strings than one frame shows.
            return frame(queue.found().isEmpty() ? Misses.nothingRead(lettering.resemblances()) : "");
        }
        List<String> others = queue.drop(found -> query.text.stream().noneMatch(line -> isPart(found, line)));
        if (!few) {
            seek(missing());
        }
        List<String> absent = missing().stream()
                .filter(line -> queue.found().stream().noneMatch(found -> isPart(found, line)))
                .toList();
        return frame(
                absent.isEmpty()
                        ? ""
                        : Misses.notSeen(absent, others, queue.found().isEmpty() ? alike : List.of()));
    }

    private List<String> missing() {
        Set<String> found =
                queue.found().stream().map(each -> each.line().text()).collect(Collectors.toSet());
        return query.text.stream().filter(line -> !found.contains(line)).toList();
    }

    private void seek(List<String> lines) {
        for (Axis axis : Axis.values()) {
            if (!missing().isEmpty()) {
                queue.search(
                        bands(axis),
                        patience(axis),
                        band -> lines.stream()
                                .map(line -> lettering.seek(line, band))
                                .filter(found -> !found.isEmpty())
                                .findFirst()
                                .orElse(List.of()),
                        () -> missing().isEmpty());
            }
        }
    }

    /** A letter or two could be part of anything. */
    private static boolean isPart(Fitted found, String line) {
        String text = found.line().text();
        return line.contains(text)
                && (text.length() > 2
                        || text.equals(line)
                        || List.of(line.split("\\s+")).contains(text));
    }

    private void read() {
        for (Axis axis : Axis.values()) {
            queue.search(bands(axis), patience(axis) / (lettering.isLarge() ? 2 : 1), lettering::read, () -> false);
        }
    }

    private static int patience(Axis axis) {
        return axis == Axis.LUMA ? PATIENCE : PATIENCE_IN_COLOR;
    }

    private GameFrame frame(String miss) {
        Comparator<GameLine> downwards = Comparator.comparingDouble(
                        (GameLine line) -> Math.rint(line.state().y()))
                .thenComparingDouble(line -> line.state().x());
        return new GameFrame(
                query.screenshot,
                queue.found().stream().map(Fitted::line).sorted(downwards).toList(),
                miss);
    }

    private List<Band> bands(Axis axis) {
        List<Rect> areas = query.regions.isEmpty() ? List.of(query.screenshot.bounds()) : query.regions;
        return bands.computeIfAbsent(
                axis,
                _ -> areas.stream()
                        .flatMap(area -> Spotter.bands(query.screenshot, area, axis, job).stream())
                        .toList());
    }
}
