package org.glyphscope.freetype.face;

import static org.lwjgl.util.freetype.FreeType.FT_CURVE_TAG_ON;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_SCALE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.error.FontDataException;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Vector;

/** Finds the grid of a pixel font: one whose outlines are made of squares of one size. */
final class OutlineGrid {
    /** Any other typeface has a curve or a slant in each of these. */
    private static final String ROUND = "oeSg8aR2";

    private static final int FEWEST_GLYPHS = 4;

    /** Squares to the em. No letter can be drawn with fewer, and with more the steps are not meant to be seen. */
    private static final int COARSEST = 4;

    private static final int FINEST = 48;

    /** Of a square. Coordinates are rounded to font units, and some editors let squares overlap a little. */
    private static final double TOLERANCE = 0.1;

    private OutlineGrid() {}

    /** The size in pixels an em at which a square is one pixel; 0 for any other font. */
    static double of(Face face, CharacterMap characters) {
        if (!FT_IS_SCALABLE(face.handle())) {
            return 0;
        }
        List<Integer> distances = new ArrayList<>();
        int inked = 0;
        for (int glyphIndex : sample(face, characters)) {
            int known = distances.size();
            if (!addDistances(face, glyphIndex, distances)) {
                return 0;
            }
            inked += distances.size() > known ? 1 : 0;
        }
        return inked < FEWEST_GLYPHS ? 0 : coarsestGrid(distances, face.unitsPerEm());
    }

    private static int[] sample(Face face, CharacterMap characters) {
        int[] round = ROUND.chars()
                .map(characters::glyphIndex)
                .filter(glyphIndex -> glyphIndex != 0)
                .toArray();
        long count = face.handle().num_glyphs();
        return round.length >= FEWEST_GLYPHS
                ? round
                : IntStream.rangeClosed(1, ROUND.length())
                        .map(i -> (int) (i * count / (ROUND.length() + 1)))
                        .toArray();
    }

    /**
     * Adds how far each point is from the glyph's first, across and up, in font units.
     *
     * @return false if the glyph has a curve or a slant
     */
    private static boolean addDistances(Face face, int glyphIndex, List<Integer> distances) {
        FT_Outline outline;
        try {
            outline = face.load(glyphIndex, FT_LOAD_NO_SCALE).outline();
        } catch (FontDataException _) {
            return false;
        }
        int count = Short.toUnsignedInt(outline.n_points());
        int contour = 0;
        for (int i = 0; i < count; i++) {
            FT_Vector first = outline.points().get(0);
            FT_Vector point = outline.points().get(i);
            if ((outline.tags().get(i) & FT_CURVE_TAG_ON) == 0) {
                return false;
            }
            if (i == Short.toUnsignedInt(outline.contours().get(contour))) {
                contour++;
            } else if (isSlanted(point, outline.points().get(i + 1))) {
                return false;
            }
            distances.add((int) Math.abs(point.x() - first.x()));
            distances.add((int) Math.abs(point.y() - first.y()));
        }
        return true;
    }

    private static boolean isSlanted(FT_Vector from, FT_Vector to) {
        return Math.min(Math.abs(from.x() - to.x()), Math.abs(from.y() - to.y())) > 1;
    }

    /** The longest distance is a whole number of squares, so each such number is tried, from the fewest. */
    private static double coarsestGrid(List<Integer> distances, int unitsPerEm) {
        double longest = Collections.max(distances);
        for (int squares = 1; squares <= FINEST && squares * unitsPerEm <= (FINEST + 0.5) * longest; squares++) {
            double square = longest / squares;
            double grid = unitsPerEm / square;
            if (grid > COARSEST - 0.5 && fit(distances, square)) {
                // Most fonts mean a whole size, which their units can only approach.
                return fit(distances, unitsPerEm / Math.rint(grid)) ? Math.rint(grid) : Math.rint(100 * grid) / 100;
            }
        }
        return 0;
    }

    private static boolean fit(List<Integer> distances, double square) {
        return distances.stream()
                .allMatch(distance -> Math.abs(Math.IEEEremainder(distance, square)) <= TOLERANCE * square);
    }
}
