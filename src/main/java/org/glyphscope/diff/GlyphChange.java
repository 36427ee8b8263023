package org.glyphscope.diff;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.glyphscope.subject.GlyphId;

/**
 * How a glyph that is in both atlases differs. Lengths are pixels.
 *
 * @param right how far its ink moved
 * @param down the same, apart from {@link AtlasDiff#lineShift()}
 * @param advance what was added to its advance
 * @param weight its ink's area over what that was
 * @param growth its ink's height over what that was
 */
public record GlyphChange(
        GlyphId glyph, Set<Aspect> what, double right, double down, double advance, double weight, double growth) {

    /** What can differ. The keys of the metrics are those of {@code metrics --json}. */
    public enum Aspect {
        PIXELS("pixels"),
        /** The pixels have the same coverage, in other colours. It comes with {@link #PIXELS}. */
        COLOR("color"),
        BLACK_BOX_X("blackBoxX"),
        BLACK_BOX_Y("blackBoxY"),
        ORIGIN_X("originX"),
        ORIGIN_Y("originY"),
        CELL_INC_X("cellIncX");

        private final String key;

        Aspect(String key) {
            this.key = key;
        }

        public String key() {
            return key;
        }
    }

    /** Empty when nothing differs. */
    static Optional<GlyphChange> of(GlyphId glyph, InkMatch ink, double lineShift, double advance) {
        double right = ink.across().beyond(0);
        double down = ink.movedDown(lineShift);
        Set<Aspect> what = EnumSet.allOf(Aspect.class);
        what.removeIf(aspect -> !switch (aspect) {
            case PIXELS -> ink.look() != InkMatch.Look.SAME;
            case COLOR -> ink.look() == InkMatch.Look.RECOLORED;
            case BLACK_BOX_X -> ink.across().resizes();
            case BLACK_BOX_Y -> ink.down().resizes();
            case ORIGIN_X -> right != 0;
            case ORIGIN_Y -> down != 0;
            case CELL_INC_X -> Lengths.differ(0, advance);
        });
        return what.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new GlyphChange(glyph, what, right, down, Lengths.orZero(advance), ink.weight(), ink.growth()));
    }

    public boolean isRedrawn() {
        return what.contains(Aspect.PIXELS) && !what.contains(Aspect.COLOR);
    }

    /** Such as "redrawn, 2 px lower, advances 1 px more". */
    public String phrase() {
        StringJoiner parts = new StringJoiner(", ");
        if (what.contains(Aspect.PIXELS)) {
            parts.add(isRedrawn() ? "redrawn" : "recoloured");
        }
        if (down != 0) {
            parts.add(vertically(down));
        }
        if (right != 0) {
            parts.add(horizontally(right));
        }
        if (advance != 0) {
            parts.add("advances " + Lengths.said(advance, "more", "less"));
        }
        return parts.toString();
    }

    static String vertically(double down) {
        return Lengths.said(down, "lower", "higher");
    }

    static String horizontally(double right) {
        return Lengths.said(right, "further right", "further left");
    }
}
