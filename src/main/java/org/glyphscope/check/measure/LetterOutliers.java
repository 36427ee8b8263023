package org.glyphscope.check.measure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds, with no font, the letters that are surely out of step with others of their shape. */
public final class LetterOutliers {
    /** Letters that have their top and their foot in common. The first group shows how regular the typeface is. */
    private static final List<String> LEVEL = List.of(
            "acemnorsuvwxz",
            "ABCDEFGHIKLMNOPRSTUVWXYZ",
            "bdhkl",
            "0123456789",
            "авгежзиклмнопстхчшыьэюя",
            "АБВГЕЖЗИКЛМНОПРСТУХЧШЫЬЭЮЯ");

    /** Letters with about the same room on each side, upright or slanted. */
    private static final List<String> BALANCED = List.of("acemnosuxz", "BCDEGHMNOSXZ", "0235689");

    private static final int FEWEST_LETTERS = 5;

    private LetterOutliers() {}

    public static Stream<GlyphMove> in(AtlasSurvey survey) {
        Map<Integer, Double> down = outliers(survey, LEVEL, 1 / 20.0, EdgeShift::down);
        Map<Integer, Double> right = outliers(survey, BALANCED, 1 / 12.0, EdgeShift::across);
        return Stream.concat(down.keySet().stream(), right.keySet().stream())
                .distinct()
                .map(number -> new GlyphMove(number, right.getOrDefault(number, 0.0), down.getOrDefault(number, 0.0)));
    }

    /**
     * The move of each letter that is far outside the scatter of its group, so that handwriting has none.
     *
     * @param leastShare of the letters' height: how far a designer may go at a large size
     */
    private static Map<Integer, Double> outliers(
            AtlasSurvey survey, List<String> groups, double leastShare, Function<Box, EdgeShift> axis) {
        Map<Integer, Double> moves = new LinkedHashMap<>();
        double typefaceScatter = 0;
        for (String characters : groups) {
            List<Integer> letters =
                    LetterGroup.of(survey, characters).map(LetterGroup::numbers).orElse(List.of());
            if (letters.size() < FEWEST_LETTERS) {
                continue;
            }
            List<Box> boxes =
                    letters.stream().map(number -> inCell(survey, number)).toList();
            Box usual = Box.median(boxes);
            List<EdgeShift> edges =
                    boxes.stream().map(box -> axis.apply(box.minus(usual))).toList();
            double scatter = Math.max(typefaceScatter, scatter(edges));
            typefaceScatter = characters.equals(groups.getFirst()) ? scatter : typefaceScatter;
            double least = Math.max(Math.max(scatter + 2, 3 * scatter), leastShare * usual.height());
            for (int i = 0; i < letters.size(); i++) {
                double move = edges.get(i).move(least, scatter + 1);
                if (move != 0) {
                    moves.put(letters.get(i), move);
                }
            }
        }
        return moves;
    }

    /** A letter's ink, with its right edge measured from the next pen. */
    private static Box inCell(AtlasSurvey survey, int number) {
        return survey.shape(number)
                .minus(new Box(0, 0, survey.atlas().glyphs().get(number).advance(), 0));
    }

    /** How far the edges of three letters in four stray at most. */
    private static double scatter(List<EdgeShift> edges) {
        double[] sorted = edges.stream().mapToDouble(EdgeShift::worst).sorted().toArray();
        return sorted[sorted.length - 1 - sorted.length / 4];
    }
}
