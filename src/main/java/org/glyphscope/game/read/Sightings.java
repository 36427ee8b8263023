package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.statistics.Descent;

/** The glyphs that fit best at each place of a strip, whatever their neighbours are. */
final class Sightings {
    /** Glyphs whose pens lie within so many columns compete for one place. */
    private static final int PLACE = 3;
    /** A glyph must gain this share of what it would on its own image. */
    private static final double LEAST_GAIN = 0.15;
    /** The penalty for a glyph out of step with its neighbour, against the energy of an average one. */
    private static final double PENALTY = 0.07;

    private record Entry(Sighting sighting, double quality) {}

    private final Strip strip;
    private final int most;
    /** By place, the best first. */
    private final List<List<Entry>> places = new ArrayList<>();

    /** @param most how many to keep at one place */
    Sightings(Strip strip, int most) {
        this.strip = strip;
        this.most = most;
        for (int column = 0; column < strip.width; column += PLACE) {
            places.add(new ArrayList<>());
        }
    }

    /** Tries these at every column. */
    Sightings of(Collection<Template> templates) {
        for (Template template : templates) {
            addPeaks(template, strip.gains(template));
        }
        return this;
    }

    private void addPeaks(Template template, int[] gains) {
        int least = (int) (LEAST_GAIN * template.energy);
        for (int column = 1; column < gains.length - 1; column++) {
            if (gains[column] > least && gains[column] > gains[column - 1] && gains[column] >= gains[column + 1]) {
                // The top of the parabola through three columns.
                double bend = 2.0 * gains[column] - gains[column - 1] - gains[column + 1];
                add(template, column, (gains[column + 1] - gains[column - 1]) / (2 * bend), gains[column]);
            }
        }
    }

    /** Adds the shortlist's best glyphs, at every second column that has ink to its right. */
    Sightings andFrom(Shortlist rare) {
        Gauge gauge = strip.gauge;
        Plane.Steps down = rare.down(gauge.lineTop(strip.alphabet.proportions), gauge.scaleY());
        Plane.Steps everyColumn = new Plane.Steps(strip.pen(0), strip.columnWidth, strip.width);
        Plane rows = strip.ink.on(everyColumn, down);
        List<Integer> columns = new ArrayList<>();
        List<Plane> windows = new ArrayList<>();
        for (int column = 0; column < strip.width; column += 2) {
            Plane window = rows.resampled(
                    rare.across(column, 1 / strip.alphabet.columnWidth), new Plane.Steps(0, 1, Shortlist.SIDE));
            if (hasInkOnBothSides(window)) {
                columns.add(column);
                windows.add(window);
            }
        }
        List<List<Integer>> nearest = rare.nearest(windows);
        for (int i = 0; i < columns.size(); i++) {
            for (int number : nearest.get(i)) {
                addNear(strip.alphabet.template(number), columns.get(i));
            }
        }
        return this;
    }

    private static boolean hasInkOnBothSides(Plane window) {
        int[] halves = new int[2];
        for (int cell = 0; cell < Shortlist.SIDE * Shortlist.SIDE; cell++) {
            halves[2 * (cell % Shortlist.SIDE) / Shortlist.SIDE] +=
                    window.row(cell / Shortlist.SIDE)[cell % Shortlist.SIDE];
        }
        return Math.min(halves[0], halves[1]) > 255;
    }

    private void addNear(Template template, int column) {
        Descent<Integer> pen = new Descent<>(column, at -> -strip.gain(template, at));
        pen.walk(List.of((at, step) -> at + (int) step), 1);
        if (-pen.least() > LEAST_GAIN * template.energy && pen.best() >= 0 && pen.best() < strip.width) {
            add(template, pen.best(), 0, -pen.least());
        }
    }

    private void add(Template template, int column, double fraction, double gain) {
        double quality = gain / Math.max((double) strip.energyUnder(template, column), gain);
        List<Entry> place = places.get(column / PLACE);
        int rank = place.size();
        while (rank > 0 && place.get(rank - 1).quality < quality) {
            rank--;
        }
        if (rank < most && (rank == 0 || place.get(rank - 1).sighting.glyph() != template.glyph)) {
            place.add(
                    rank,
                    new Entry(
                            new Sighting(template.glyph, strip.pen(column) + fraction * strip.columnWidth, gain),
                            quality));
            if (place.size() > most) {
                place.removeLast();
            }
        }
    }

    Chain chained() {
        List<Sighting> all = new ArrayList<>();
        places.forEach(place -> place.forEach(entry -> all.add(entry.sighting)));
        double energy = strip.alphabet.basic().stream()
                .mapToInt(template -> template.energy)
                .average()
                .orElse(0);
        return new Chain(
                strip.alphabet.atlas,
                all,
                new Chain.Spacing(strip.gauge.scaleX(), 0, 2 * strip.columnWidth, PENALTY * energy));
    }
}
