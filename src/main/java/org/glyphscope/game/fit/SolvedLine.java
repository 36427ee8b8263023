package org.glyphscope.game.fit;

import org.glyphscope.game.GameLine;
import org.glyphscope.game.GameState;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.image.Rect;

/** A line in its best state, with the patch that it was judged on. */
record SolvedLine(Patch patch, SetLine line, Agreement agreement) {
    /** How much scenery the pictures show around the ink, in pixels. */
    private static final int MARGIN = 3;

    static SolvedLine of(Patch patch, Pens pens, Pose seen) {
        SetLine line = new StateSearch(patch).from(pens, seen);
        Patch settled = patch.source().around(line.pose());
        return new SolvedLine(settled, line, settled.agreement(line.pose()));
    }

    /** With its pictures and its doubts. */
    Fitted finished() {
        Pose drawn = line.pose();
        Patch whole = patch.source().whole(drawn);
        Rect ink = whole.inkBounds(drawn);
        Rect bounds = ink.grown(MARGIN).intersection(whole.area());
        Rect inside = bounds.moved(-whole.area().x(), -whole.area().y());
        Look look = line.look();
        int color = patch.tint(drawn).argb();
        GameState state = new GameState(
                line.x(),
                line.y(),
                line.scaleX(),
                line.scaleY(),
                look.filter(),
                color,
                line.letterSpacing() + 0.0,
                look.habits());
        return new Fitted(
                new GameLine(
                        line.pens().text(),
                        state,
                        bounds,
                        whole.scenery(drawn).crop(inside),
                        whole.replay(drawn).crop(inside),
                        agreement.explained(),
                        agreement.isProof(),
                        line.pens().hasKerning(),
                        Doubts.about(patch, line),
                        null),
                agreement,
                ink);
    }
}
