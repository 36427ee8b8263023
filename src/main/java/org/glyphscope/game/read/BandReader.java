package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.game.spot.Band;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.statistics.Descent;

/** Reads one band. Its top and bottom suggest a few gauges, and the best of them is adjusted until the glyphs fit no better. */
public final class BandReader {
    /** A band that no first gauge explains this well is not text of this atlas. */
    private static final double LEAST_FIRST_QUALITY = 0.4;

    private static final double SMALLEST_SCALE = 0.05;
    private static final double[] ASPECTS = {1.25, 0.8, 1.55};
    // How many glyphs compete at one place, while the gauge is sought and once it is known.
    private static final int FEW = 3;
    private static final int MANY = 10;

    private final Alphabet alphabet;
    private final Band band;
    private final InkMap ink;
    private final Job job;

    public BandReader(Alphabet alphabet, Band band, InkMap ink, Job job) {
        this.alphabet = alphabet;
        this.band = band;
        this.ink = ink;
        this.job = job;
    }

    /** Where a given line lies in the band, if it does. */
    public Optional<RoughReading> find(Pens pens) {
        Function<Strip, List<Sighting>> placing = strip -> KnownText.place(pens, strip);
        List<Gauge> gauges = gauges();
        // The width of small text tells its scale far better than the height does.
        AtlasGlyph last = alphabet.atlas.glyphs().get(pens.glyphs().getLast());
        double byWidth = band.bounds().width()
                / Math.max(1, pens.at(pens.count() - 1, true, 0) + last.advance() - 0.15 * alphabet.height());
        gauges.add(new Gauge(band.usualBottom(), byWidth, byWidth, 1));
        gauges.removeIf(gauge -> gauge.scaleY() * alphabet.height()
                        > 2 * band.bounds().height()
                || gauge.scaleY() * alphabet.height() < 0.4 * band.bounds().height());
        return best(gauges, placing)
                .flatMap(gauge -> adjusted(gauge, placing))
                .map(strip -> reading(strip, placing.apply(strip), List.of()));
    }

    /** What the band says, if it is text of this alphabet. */
    public Optional<RoughReading> read() {
        Set<Template> tried = new LinkedHashSet<>(alphabet.basic());
        List<Gauge> gauges = gauges();
        Shortlist rare = alphabet.rare;
        if (rare != null) {
            Gauge square = Gauge.spanning(
                    alphabet.proportions,
                    rare.box.top(),
                    rare.box.bottom(),
                    band.bounds().y(),
                    band.bounds().bottom());
            Gauge usual = Gauge.spanning(
                    alphabet.proportions, rare.box.top(), rare.box.bottom(), band.usualTop(), band.usualBottom());
            for (Gauge gauge : square.isLike(usual, alphabet.height()) ? List.of(square) : List.of(square, usual)) {
                gauges.add(gauge);
                all(strip(gauge), FEW).best().forEach(glyph -> tried.add(alphabet.template(glyph.glyph())));
            }
        }
        Function<Strip, List<Sighting>> reading =
                strip -> new Sightings(strip, FEW).of(tried).chained().best();
        return best(gauges, reading).flatMap(gauge -> adjusted(gauge, reading)).map(strip -> {
            Chain chain = all(strip, MANY);
            List<Sighting> glyphs = chain.best();
            // Small text is read badly at first, and is cheap to draw.
            int rivals = (int) Math.clamp(400 / (alphabet.height() * strip.gauge.scaleY()), 8, 50);
            return reading(strip, glyphs, chain.closest(rivals * glyphs.size()));
        });
    }

    private Chain all(Strip strip, int most) {
        Sightings sightings = new Sightings(strip, most).of(alphabet.common);
        return (alphabet.rare == null ? sightings : sightings.andFrom(alphabet.rare)).chained();
    }

    /** The band's top may be that of any kind of letter, and its bottom the baseline or a descender's. */
    private List<Gauge> gauges() {
        Proportions own = alphabet.proportions;
        Rect bounds = band.bounds();
        List<Gauge> gauges = new ArrayList<>();
        for (double top : own.tops()) {
            gauges.add(Gauge.spanning(own, top, own.baseline(), band.usualTop(), band.usualBottom()));
            gauges.add(Gauge.spanning(own, top, own.baseline(), bounds.y(), band.usualBottom()));
            for (double bottom : own.bottoms()) {
                gauges.add(Gauge.spanning(own, top, bottom, bounds.y(), bounds.bottom()));
            }
        }
        return gauges;
    }

    private Optional<Gauge> best(List<Gauge> gauges, Function<Strip, List<Sighting>> decode) {
        List<Gauge> distinct = new ArrayList<>();
        for (Gauge gauge : gauges) {
            if (isUsable(gauge) && distinct.stream().noneMatch(other -> other.isLike(gauge, alphabet.height()))) {
                distinct.add(gauge);
            }
        }
        if (distinct.isEmpty()) {
            return Optional.empty();
        }
        Descent<Gauge> descent = descent(distinct.getFirst(), decode);
        distinct.stream().skip(1).forEach(descent::offer);
        Gauge upright = descent.best();
        for (double aspect : ASPECTS) {
            descent.offer(upright.scaled(aspect, 1));
        }
        return Optional.of(descent.best());
    }

    private Optional<Strip> adjusted(Gauge gauge, Function<Strip, List<Sighting>> decode) {
        Strip first = strip(gauge);
        if (first.quality(decode.apply(first)) < LEAST_FIRST_QUALITY) {
            return Optional.empty();
        }
        Descent<Gauge> descent = descent(gauge, decode);
        descent.walk(Gauge.moves(alphabet.height()), 0.06, 0.03);
        return Optional.of(strip(descent.best()));
    }

    private Descent<Gauge> descent(Gauge start, Function<Strip, List<Sighting>> decode) {
        return new Descent<>(start, gauge -> {
            if (!isUsable(gauge)) {
                return Double.POSITIVE_INFINITY;
            }
            Strip strip = strip(gauge);
            return -strip.score(decode.apply(strip));
        });
    }

    /** Letters under three pixels high cannot be read, and would make a very long strip. */
    private boolean isUsable(Gauge gauge) {
        double scale = Math.min(gauge.scaleX(), gauge.scaleY());
        return scale >= SMALLEST_SCALE && scale * alphabet.height() >= 3;
    }

    private Strip strip(Gauge gauge) {
        job.checkpoint();
        return new Strip(alphabet, gauge, ink, band.bounds());
    }

    private RoughReading reading(Strip strip, List<Sighting> glyphs, List<Sighting> rivals) {
        Gauge gauge = strip.gauge;
        return new RoughReading(
                glyphs,
                rivals,
                gauge.lineTop(alphabet.proportions),
                gauge.scaleX(),
                gauge.scaleY(),
                strip.quality(glyphs));
    }
}
