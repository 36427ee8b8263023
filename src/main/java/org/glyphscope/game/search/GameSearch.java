package org.glyphscope.game.search;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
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
    private final Map<Axis, List<Band>> bands = new EnumMap<>(Axis.class);

    private GameSearch(Lettering lettering, Query query, Job job) {
        this.lettering = lettering;
        this.query = query;
        this.job = job;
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
        BandQueue queue = new BandQueue(lettering, job);
        if (query.text.isEmpty() || query.text.size() > MOST_SOUGHT) {
            read(queue);
            return frame(queue.found(), queue.found().isEmpty() ? Misses.nothingRead(lettering.resemblances()) : "");
        }
        Supplier<List<String>> missing = () -> query.text.stream()
                .filter(line -> queue.found().stream()
                        .noneMatch(found -> found.line().text().equals(line)))
                .toList();
        for (Axis axis : Axis.values()) {
            if (!missing.get().isEmpty()) {
                queue.search(
                        bands(axis),
                        patience(axis),
                        band -> query.text.stream()
                                .flatMap(line -> lettering.seek(line, band).stream())
                                .toList(),
                        () -> missing.get().isEmpty());
            }
        }
        List<String> unseen = missing.get();
        if (unseen.isEmpty()) {
            return frame(queue.found(), "");
        }
        // The game may have wrapped a line, cut it off or drawn it in several colours.
        List<Lettering.Resemblance> alike = List.copyOf(lettering.resemblances());
        read(queue);
        Map<Boolean, List<Fitted>> byGiven = queue.found().stream()
                .collect(Collectors.partitioningBy(found -> query.text.stream()
                        .anyMatch(line -> line.equals(found.line().text()) || isPart(found, line))));
        List<Fitted> given = byGiven.getOrDefault(true, List.of());
        List<String> absent = unseen.stream()
                .filter(line -> given.stream().noneMatch(found -> isPart(found, line)))
                .toList();
        List<String> others = byGiven.getOrDefault(false, List.of()).stream()
                .map(found -> found.line().text())
                .toList();
        return frame(
                given, absent.isEmpty() ? "" : Misses.notSeen(absent, others, given.isEmpty() ? alike : List.of()));
    }

    /** A letter or two could be part of anything. */
    private static boolean isPart(Fitted found, String line) {
        String text = found.line().text();
        return line.contains(text)
                && (text.length() > 2 || List.of(line.split("\\s+")).contains(text));
    }

    private void read(BandQueue queue) {
        for (Axis axis : Axis.values()) {
            queue.search(bands(axis), patience(axis) / (lettering.isLarge() ? 2 : 1), lettering::read, () -> false);
        }
    }

    private static int patience(Axis axis) {
        return axis == Axis.LUMA ? PATIENCE : PATIENCE_IN_COLOR;
    }

    private GameFrame frame(List<Fitted> found, String miss) {
        Comparator<GameLine> downwards = Comparator.comparingDouble(
                        (GameLine line) -> Math.rint(line.state().y()))
                .thenComparingDouble(line -> line.state().x());
        return new GameFrame(
                query.screenshot,
                found.stream().map(Fitted::line).sorted(downwards).toList(),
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
