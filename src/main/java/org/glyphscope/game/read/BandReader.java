package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.game.spot.Band;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.statistics.Descent;

/** Reads one band. Its top and bottom suggest a few gauges, and the best of them is adjusted until the glyphs fit no better. */
public final class BandReader {
    /** A band that no first gauge explains this well is not text of this atlas. */
    private static final double LEAST_FIRST_QUALITY = 0.5;

    private static final double LARGEST_SCALE = 16;
    private static final double WIDEST_ASPECT = 1.9;
    private static final double[] ASPECTS = {1.25, 0.8, 1.55};
    // How many glyphs compete at one place, while the gauge is sought and once it is known.
    private static final int FEW = 3;
    private static final int MANY = 10;

    /** The gauge is sought on a piece of the band that is so many times as long as it is high. */
    private static final int PIECE = 8;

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
        return first(gauges, whole(), placing)
                .map(gauge -> adjusted(gauge, whole(), placing))
                .map(gauge -> strip(gauge, whole()))
                .map(strip -> reading(strip, placing.apply(strip), List.of()));
    }

    /** What the band says, if it is text of this alphabet. */
    public Optional<RoughReading> read() {
        Rect bounds = band.bounds();
        int excess = Math.max(0, bounds.width() - PIECE * bounds.height());
        Rect middle = new Rect(bounds.x() + excess / 2, bounds.y(), bounds.width() - excess, bounds.height());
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
                all(strip(gauge, middle), FEW).best().forEach(glyph -> tried.add(alphabet.template(glyph.glyph())));
            }
        }
        return first(gauges, middle, strip -> chain(strip, tried).best()).map(first -> {
            // Only the glyphs that are nearly right matter from here on.
            Chain near = chain(strip(first, middle), tried);
            Set<Template> likely = near.closest(3 * near.best().size()).stream()
                    .map(glyph -> alphabet.template(glyph.glyph()))
                    .collect(Collectors.toCollection(LinkedHashSet::new));
            Gauge gauge = adjusted(first, middle, each -> chain(each, likely).best());
            Strip strip = strip(gauge, whole());
            Chain chain = all(strip, MANY);
            List<Sighting> glyphs = chain.best();
            // Small text is read badly at first, and is cheap to draw.
            int rivals = (int) Math.clamp(400 / (alphabet.height() * strip.gauge.scaleY()), 8, 50);
            return reading(strip, glyphs, chain.closest(rivals * glyphs.size()));
        });
    }

    private static Chain chain(Strip strip, Set<Template> templates) {
        return new Sightings(strip, FEW).of(templates).chained();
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
        if (Math.abs(bounds.height() / own.height() - 1.1) < 0.5) {
            gauges.add(new Gauge(band.usualBottom(), 1, 1, 1));
        }
        for (double top : own.tops()) {
            gauges.add(Gauge.spanning(own, top, own.baseline(), band.usualTop(), band.usualBottom()));
            gauges.add(Gauge.spanning(own, top, own.baseline(), bounds.y(), band.usualBottom()));
            for (double bottom : own.bottoms()) {
                gauges.add(Gauge.spanning(own, top, bottom, bounds.y(), bounds.bottom()));
            }
        }
        return gauges;
    }

    /** The best of these gauges, upright or stretched, unless even that explains little. */
    private Optional<Gauge> first(List<Gauge> gauges, Rect span, Function<Strip, List<Sighting>> decode) {
        List<Gauge> distinct = new ArrayList<>();
        for (Gauge gauge : gauges) {
            if (isUsable(gauge) && distinct.stream().noneMatch(other -> other.isLike(gauge, alphabet.height()))) {
                distinct.add(gauge);
            }
        }
        if (distinct.isEmpty()) {
            return Optional.empty();
        }
        Descent<Gauge> descent = descent(distinct.getFirst(), span, decode);
        distinct.stream().skip(1).forEach(descent::offer);
        Gauge upright = descent.best();
        for (double aspect : ASPECTS) {
            descent.offer(upright.scaled(aspect, 1));
        }
        Strip first = strip(descent.best(), span);
        return first.quality(decode.apply(first)) < LEAST_FIRST_QUALITY
                ? Optional.empty()
                : Optional.of(descent.best());
    }

    private Gauge adjusted(Gauge first, Rect span, Function<Strip, List<Sighting>> decode) {
        Descent<Gauge> descent = descent(first, span, decode);
        descent.walk(Gauge.moves(alphabet.height()), 0.06, 0.03);
        return descent.best();
    }

    private Rect whole() {
        return new Rect(
                ink.area().x(),
                band.bounds().y(),
                ink.area().width(),
                band.bounds().height());
    }

    private Descent<Gauge> descent(Gauge start, Rect span, Function<Strip, List<Sighting>> decode) {
        return new Descent<>(start, gauge -> {
            if (!isUsable(gauge)) {
                return Double.POSITIVE_INFINITY;
            }
            Strip strip = strip(gauge, span);
            return -strip.score(decode.apply(strip));
        });
    }

    /** Letters under three pixels high cannot be read, and would make a very long strip. */
    private boolean isUsable(Gauge gauge) {
        double scale = Math.min(gauge.scaleX(), gauge.scaleY());
        double larger = Math.max(gauge.scaleX(), gauge.scaleY());
        return scale * alphabet.height() >= 3.5 && larger <= LARGEST_SCALE && larger <= WIDEST_ASPECT * scale;
    }

    private Strip strip(Gauge gauge, Rect span) {
        job.checkpoint();
        return new Strip(alphabet, gauge, ink, span);
    }

    private RoughReading reading(Strip strip, List<Sighting> glyphs, List<Sighting> rivals) {
        Gauge gauge = strip.gauge;
        return new RoughReading(
                glyphs,
                rivals,
                gauge.lineTop(alphabet.proportions),
                gauge.scaleX(),
                gauge.scaleY(),
                alphabet,
                strip.quality(glyphs));
    }
}
