package org.glyphscope.game.search;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.fit.Fitted;
import org.glyphscope.game.fit.Glyphs;
import org.glyphscope.game.fit.LineFitter;
import org.glyphscope.game.read.Alphabet;
import org.glyphscope.game.read.BandReader;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.read.RoughReading;
import org.glyphscope.game.spot.Axis;
import org.glyphscope.game.spot.Band;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.game.spot.Spotter;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** Finds text in a screenshot. */
public final class GameSearch {
    /** With more lines than this to look for, reading all that is there is quicker. */
    private static final int MOST_SOUGHT = 8;
    /** A rough reading that accounts for less of the ink around it is not worth drawing. */
    private static final double LEAST_QUALITY = 0.62;

    private final Glyphs glyphs;
    private final Pixels screenshot;
    private final List<Rect> areas;
    private final Job job;
    private final BandQueue queue;
    private final Map<Axis, List<Band>> bands = new EnumMap<>(Axis.class);

    private GameSearch(SpriteSheet sheet, Pixels screenshot, List<Rect> regions, Job job) {
        glyphs = new Glyphs(sheet);
        this.screenshot = screenshot.as(PixelFormat.RGBA);
        areas = regions.isEmpty()
                ? List.of(screenshot.bounds())
                : regions.stream().map(screenshot.bounds()::intersection).toList();
        this.job = job;
        queue = new BandQueue(job);
    }

    /**
     * @param text the lines to look for; empty to read whatever is there
     * @param regions the boxes that the user drew; empty for the whole screenshot
     */
    public static GameFrame find(SpriteSheet sheet, Pixels screenshot, List<String> text, List<Rect> regions, Job job) {
        GameSearch search = new GameSearch(sheet, screenshot, regions, job);
        List<String> sought =
                text.stream().filter(line -> !line.isBlank()).distinct().toList();
        if (!sought.isEmpty() && sought.size() <= MOST_SOUGHT) {
            search.seek(sought);
        } else {
            search.read();
        }
        List<GameLine> lines = search.queue.found().stream()
                .map(Fitted::line)
                .sorted(Comparator.comparingInt((GameLine line) -> line.bounds().y())
                        .thenComparingInt(line -> line.bounds().x()))
                .toList();
        return new GameFrame(screenshot, lines, lines.isEmpty() ? "No text in this font was found." : "");
    }

    private record Sought(Pens pens, List<Alphabet> alphabets) {}

    private void seek(List<String> lines) {
        List<Sought> sought = lines.stream()
                .map(line -> Pens.of(glyphs.atlas(), line))
                .map(pens -> new Sought(
                        pens, Alphabet.of(glyphs.sheet(), pens.glyphs().stream().mapToInt(number -> number), job)))
                .toList();
        BooleanSupplier allFound = () -> queue.found().stream()
                .map(fitted -> fitted.line().text())
                .toList()
                .containsAll(lines);
        for (Axis axis : Axis.values()) {
            if (!allFound.getAsBoolean()) {
                queue.search(
                        bands(axis),
                        axis == Axis.LUMA ? 60 : 18,
                        band -> sought.stream()
                                .flatMap(each -> seek(each, band).stream())
                                .toList(),
                        allFound);
            }
        }
    }

    private List<Fitted> seek(Sought sought, Band band) {
        for (Alphabet alphabet : sought.alphabets) {
            int height = band.bounds().height();
            double length = (sought.pens.at(sought.pens.count() - 1, false, 0) / alphabet.height() + 1) * height;
            if (band.bounds().width() < 0.25 * length) {
                continue;
            }
            InkMap ink = InkMap.of(screenshot, band, (int)
                    Math.max(2 * height, 1.3 * length - band.bounds().width()));
            Optional<RoughReading> rough = new BandReader(alphabet, band, ink, job).find(sought.pens);
            List<Fitted> lines = rough.filter(reading -> reading.quality() >= LEAST_QUALITY).stream()
                    .flatMap(reading -> new LineFitter(screenshot, band.axis(), ink, glyphs, job)
                            .fit(reading, sought.pens).stream())
                    .filter(fitted -> fitted.agreement().isProof())
                    .toList();
            if (!lines.isEmpty()) {
                return lines;
            }
        }
        return List.of();
    }

    private void read() {
        List<AtlasGlyph> all = glyphs.atlas().glyphs();
        List<Alphabet> alphabets = Alphabet.of(
                glyphs.sheet(),
                IntStream.range(0, all.size()).filter(number -> all.get(number).codePoint() > ' '),
                job);
        boolean large = alphabets.stream().anyMatch(Alphabet::isLarge);
        for (Axis axis : Axis.values()) {
            queue.search(
                    bands(axis),
                    (axis == Axis.LUMA ? 36 : 12) / (large ? 2 : 1),
                    band -> read(alphabets, band),
                    () -> false);
        }
    }

    private List<Fitted> read(List<Alphabet> alphabets, Band band) {
        InkMap ink = InkMap.of(screenshot, band, 2 * band.bounds().height());
        for (Alphabet alphabet : alphabets) {
            Optional<RoughReading> rough = new BandReader(alphabet, band, ink, job).read();
            List<Fitted> lines = rough.filter(reading -> reading.quality() >= LEAST_QUALITY).stream()
                    .flatMap(reading ->
                            new LineFitter(screenshot, band.axis(), ink, glyphs, job).proofread(reading).stream())
                    .filter(Fitted::isCertain)
                    .toList();
            if (!lines.isEmpty()) {
                return lines;
            }
        }
        return List.of();
    }

    private List<Band> bands(Axis axis) {
        return bands.computeIfAbsent(
                axis,
                _ -> areas.stream()
                        .flatMap(area -> Spotter.bands(screenshot, area, axis, job).stream())
                        .toList());
    }
}
