package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.glyphscope.draw.Filter;
import org.glyphscope.game.Habit;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.words.Words;

/** Says which other states would give the same picture. */
final class Doubts {
    private Doubts() {}

    static List<String> about(Patch patch, SetLine line) {
        Look look = line.look();
        double loss = patch.loss(line.pose());
        Predicate<SetLine> fitsToo = other -> patch.loss(other.pose()) < loss + Simplicity.price(patch, loss);
        List<String> doubts = new ArrayList<>();
        List<String> filters = Stream.of(Filter.NEAREST, Filter.LINEAR)
                .filter(filter -> fitsToo.test(line.with(look.with(filter))))
                .map(Words::id)
                .toList();
        if (filters.size() > 1) {
            doubts.add("The nearest and the linear filter give the same pixels here.");
        }
        if (fitsToo.test(line.at(line.x() + 0.3, line.y())) || fitsToo.test(line.at(line.x() - 0.3, line.y()))) {
            doubts.add("The position is known only to within a pixel.");
        }
        if (!line.pens().hasKerning() && !line.pens().measured()) {
            doubts.add("This text has no kerned pair.");
        }
        if (!look.translucent() && patch.loss(line.pose(), 0.85) < loss + Simplicity.price(patch, loss)) {
            doubts.add("On this scenery, a stronger colour that is partly transparent would look the same.");
        }
        if (fitsToo.test(line.with(look.toggled(Habit.ALPHA_TWICE)))) {
            doubts.add("In this colour, alpha that is multiplied twice would look the same.");
        }
        if (fitsToo.test(line.with(look.toggled(Habit.LINEAR_LIGHT)))) {
            doubts.add("Blending in sRGB and in linear light look the same here.");
        }
        if (look.weight() != 0) {
            doubts.add("The game's shader puts the field's edge " + Words.number(Math.abs(look.weight()), 2)
                    + " texels " + (look.weight() > 0 ? "outside" : "inside") + " ours, which may be meant.");
        }
        if (look.shadow().opacity() > 0) {
            doubts.add("The game draws a dark " + (look.shadow().around() ? "outline" : "shadow")
                    + " behind this text. It is taken as scenery.");
        }
        if (line.pens().measured()) {
            doubts.add(
                    "The game does not space these glyphs as their metrics do, so each was matched where it stands.");
        }
        if (Math.abs(look.softness() - 1) > 0.3) {
            doubts.add("The game's shader draws the field's edge " + Words.number(look.softness(), 1)
                    + " times as soft as ours.");
        }
        return doubts;
    }
}
