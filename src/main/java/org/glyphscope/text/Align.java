package org.glyphscope.text;

/** Where a line lies in the box, or against the widest line when there is no box. */
public enum Align {
    LEFT(0),
    CENTER(0.5),
    RIGHT(1);

    private final double share;

    Align(double share) {
        this.share = share;
    }

    /** The part of a line's spare room that goes on its left. */
    double share() {
        return share;
    }
}
