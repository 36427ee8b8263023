package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.glyphscope.font.Font;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.statistics.Median;

/**
 * Finds the size and the oversampling of a texture's glyphs. Some letters are first recognized by shape, whatever their
 * size and proportions. Each oversampling near those proportions is then tried, and the one that gives their texels wins.
 */
final class ScaleSearch {
    /** Each is in one part, and is no larger or smaller copy of another character. */
    private static final String PROBES = "ABEFGHKMNQRYabdefghkmnqty2345679&";

    private static final int MASTER_EM = 384;
    private static final TexelScale SHAPE_SCALE = new TexelScale(32, 1, 1);
    private static final int SHAPE_SAMPLES = 10;
    /** stb_truetype's STBTT_MAX_OVERSAMPLE. */
    private static final int MOST_OVERSAMPLING = 8;

    private static final int FEWEST_VOTES = 3;
    private static final int MOST_VOTES = 12;
    /** The mean error above which the letters are not this font's at any scale. */
    private static final double WORST_ERROR = 0.2;

    /**
     * A letter, and the part of the texture that looks most like it.
     *
     * @param size the geometric mean of the texels per em across and down
     * @param aspect the ratio of those two
     */
    private record Vote(MasterGlyph letter, InkPart part, double size, double aspect) {
        boolean agreesWith(Vote other) {
            return Math.abs(Math.log(size / other.size)) < 0.06 && Math.abs(Math.log(aspect / other.aspect)) < 0.2;
        }
    }

    /** @param error the mean over the letters, as {@link ExpectedGlyph.Match} has it */
    record Found(TexelScale scale, double error) {}

    private final Pixels texture;
    private final List<Vote> votes;

    private ScaleSearch(Pixels texture, List<Vote> votes) {
        this.texture = texture;
        this.votes = votes;
    }

    static Optional<Found> find(Pixels texture, List<InkPart> parts, Font font, Job job) {
        List<Vote> all = votes(texture, parts, font, job);
        return all.stream()
                .map(vote -> all.stream().filter(vote::agreesWith).toList())
                .filter(agreeing -> agreeing.size() >= FEWEST_VOTES)
                .max(Comparator.comparingInt(List::size))
                .flatMap(agreeing -> new ScaleSearch(
                                texture, agreeing.stream().limit(MOST_VOTES).toList())
                        .best(job))
                .filter(found -> found.error <= WORST_ERROR);
    }

    private static List<Vote> votes(Pixels texture, List<InkPart> parts, Font font, Job job) {
        List<InkPart> large =
                parts.stream().filter(part -> part.box().height() >= 5).toList();
        List<float[]> shapes = large.stream().map(part -> shape(texture, part)).toList();
        List<Vote> votes = new ArrayList<>();
        for (MasterGlyph letter : MasterGlyph.of(
                MasterGlyph.unhinted(font, MASTER_EM), PROBES.codePoints().toArray(), job)) {
            job.checkpoint();
            ExpectedGlyph expected = letter.at(SHAPE_SCALE);
            if (!expected.bodies().isEmpty() && !large.isEmpty()) {
                InkPart body = expected.bodies().getFirst();
                InkPart part = large.get(nearest(shape(expected.texels(), body), shapes));
                double aspect = (part.spreadX() / body.spreadX()) / (part.spreadY() / body.spreadY());
                votes.add(new Vote(letter, part, SHAPE_SCALE.em() * Math.sqrt(part.mass() / body.mass()), aspect));
            }
        }
        return votes;
    }

    /** A part's ink on a small grid that is fitted to its centre and spread, as a vector of length 1. */
    private static float[] shape(Pixels image, InkPart part) {
        float[] shape = new float[SHAPE_SAMPLES * SHAPE_SAMPLES];
        int fine = 3 * SHAPE_SAMPLES;
        for (int row = 0; row < fine; row++) {
            int y = (int) Math.floor(part.centerY() + 4 * ((row + 0.5) / fine - 0.5) * part.spreadY());
            for (int column = 0; column < fine; column++) {
                int x = (int) Math.floor(part.centerX() + 4 * ((column + 0.5) / fine - 0.5) * part.spreadX());
                shape[row / 3 * SHAPE_SAMPLES + column / 3] += part.box().contains(x, y) ? image.alpha(x, y) : 0;
            }
        }
        float length = (float) Math.sqrt(Math.max(1, dot(shape, shape)));
        for (int i = 0; i < shape.length; i++) {
            shape[i] /= length;
        }
        return shape;
    }

    private static int nearest(float[] wanted, List<float[]> shapes) {
        int nearest = 0;
        double most = -1;
        for (int i = 0; i < shapes.size(); i++) {
            double likeness = dot(wanted, shapes.get(i));
            if (likeness > most) {
                most = likeness;
                nearest = i;
            }
        }
        return nearest;
    }

    private static double dot(float[] first, float[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    private Optional<Found> best(Job job) {
        double size = median(Vote::size);
        double aspect = median(Vote::aspect);
        List<Found> tried = new ArrayList<>();
        for (int down = 1; down <= MOST_OVERSAMPLING; down++) {
            for (int across = 1; across <= MOST_OVERSAMPLING; across++) {
                job.checkpoint();
                double em = size / Math.sqrt(across * down);
                if (em >= 4 && size <= 2 * MASTER_EM && Math.abs(Math.log(aspect * down / across)) < 0.25) {
                    tried.add(near(new TexelScale(em, across, down), 0.015));
                }
            }
        }
        return tried.stream()
                .min(Comparator.comparingDouble(Found::error))
                .map(rough -> near(near(rough.scale, 0.003).scale, 0.0005));
    }

    /** The best of the sizes within four steps of a scale. */
    private Found near(TexelScale scale, double step) {
        Found best = new Found(scale, Double.POSITIVE_INFINITY);
        for (int steps = -4; steps <= 4; steps++) {
            TexelScale tried = scale.times(1 + steps * step);
            double error = votes.stream()
                    .mapToDouble(vote ->
                            vote.letter.at(tried).over(texture, vote.part).error())
                    .map(each -> Math.min(each, 2 * WORST_ERROR))
                    .average()
                    .orElseThrow();
            best = error < best.error ? new Found(tried, error) : best;
        }
        return best;
    }

    private double median(ToDoubleFunction<Vote> measure) {
        return Median.of(votes.stream().mapToDouble(measure));
    }
}
