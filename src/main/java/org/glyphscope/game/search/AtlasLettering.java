package org.glyphscope.game.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.game.fit.Fitted;
import org.glyphscope.game.fit.LineFitter;
import org.glyphscope.game.read.Alphabet;
import org.glyphscope.game.read.BandReader;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.read.RoughReading;
import org.glyphscope.game.replay.Glyphs;
import org.glyphscope.game.spot.Band;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/** One atlas. A band is read roughly in each tone of its glyphs, and then fitted. */
final class AtlasLettering implements Lettering {
    /** A rough reading that accounts for less of the ink around it is not worth drawing. */
    private static final double LEAST_QUALITY = 0.58;

    /** One that accounts for this much, with so many different glyphs, is text in some font. */
    private static final double TEXT_QUALITY = 0.8;

    private static final int TEXT_GLYPHS = 6;

    private record Sought(Pens pens, List<Alphabet> alphabets) {}

    private final Glyphs glyphs;
    private final Pixels screenshot;
    private final Job job;
    private final Map<String, Sought> sought = new ConcurrentHashMap<>();
    private final List<Resemblance> resemblances = new CopyOnWriteArrayList<>();
    private @Nullable List<Alphabet> whole;

    AtlasLettering(SpriteSheet sheet, Pixels screenshot, Job job) {
        glyphs = new Glyphs(sheet);
        this.screenshot = screenshot;
        this.job = job;
    }

    @Override
    public List<Fitted> seek(String line, Band band) {
        return seek(
                line,
                band,
                fitter -> fitter.fit(sought(line).pens).stream()
                        .filter(Fitted::isFound)
                        .toList());
    }

    @Override
    public List<Fitted> read(Band band) {
        return read(
                band,
                fitter -> fitter.proofread().stream().filter(Fitted::isCertain).toList());
    }

    /** What {@code use} makes of the first rough placing of a line that it makes anything of. */
    <T> List<T> seek(String line, Band band, Function<LineFitter, List<T>> use) {
        Sought text = sought(line);
        if (text.alphabets.isEmpty()) {
            return List.of();
        }
        int height = band.bounds().height();
        double length = (text.pens.at(text.pens.count() - 1, false, 0)
                                / text.alphabets.getFirst().height()
                        + 1)
                * height;
        if (band.bounds().width() < 0.25 * length) {
            return List.of();
        }
        int reach = (int) Math.max(2 * height, 1.3 * length - band.bounds().width());
        return attempt(text.alphabets, band, reach, reader -> reader.find(text.pens), use);
    }

    <T> List<T> read(Band band, Function<LineFitter, List<T>> use) {
        return attempt(whole(), band, 2 * band.bounds().height(), BandReader::read, use);
    }

    private <T> List<T> attempt(
            List<Alphabet> alphabets,
            Band band,
            int reach,
            Function<BandReader, Optional<RoughReading>> roughly,
            Function<LineFitter, List<T>> use) {
        InkMap ink = InkMap.of(screenshot, band, reach);
        for (Alphabet alphabet : alphabets) {
            RoughReading rough =
                    roughly.apply(new BandReader(alphabet, band, ink, job)).orElse(null);
            if (rough == null || rough.quality() < LEAST_QUALITY) {
                continue;
            }
            if (rough.quality() > TEXT_QUALITY
                    && rough.quality() < 1
                    && Fitted.shapesIn(rough.text(glyphs.atlas()).replaceAll("\\p{IsIdeographic}", ""))
                            >= TEXT_GLYPHS) {
                resemblances.add(new Resemblance(band.bounds(), rough.quality()));
            }
            List<T> made = use.apply(new LineFitter(screenshot, band.axis(), ink, glyphs, rough, job));
            if (!made.isEmpty()) {
                return made;
            }
        }
        return List.of();
    }

    /** Most text is drawn at the atlas's size or a few times it. Bands that are far smaller are usually another font's. */
    @Override
    public double likelihood(int height) {
        double lines = height / glyphs.atlas().lineHeight();
        return lines < 0.4 ? 0.4 : lines > 2.5 ? 0.7 : 1;
    }

    @Override
    public boolean isLarge() {
        return whole().stream().anyMatch(Alphabet::isLarge);
    }

    @Override
    public List<Resemblance> resemblances() {
        return resemblances;
    }

    private Sought sought(String line) {
        return sought.computeIfAbsent(line, _ -> {
            Pens pens = Pens.of(glyphs.atlas(), line);
            return new Sought(
                    pens, Alphabet.of(glyphs.sheet(), pens.glyphs().stream().mapToInt(number -> number), job));
        });
    }

    private synchronized List<Alphabet> whole() {
        if (whole == null) {
            List<AtlasGlyph> all = glyphs.atlas().glyphs();
            whole = Alphabet.of(
                    glyphs.sheet(),
                    IntStream.range(0, all.size())
                            .filter(number -> all.get(number).codePoint() > ' '
                                    && !Character.isSpaceChar(all.get(number).codePoint())),
                    job);
        }
        return whole;
    }
}
