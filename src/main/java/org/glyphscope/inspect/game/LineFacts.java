package org.glyphscope.inspect.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.image.Argb;
import org.glyphscope.words.Words;

/** How a line was drawn, in the words that the window, the terminal and the report all use. */
public final class LineFacts {
    /** One row of a table. */
    public record Fact(String name, String value) {}

    private LineFacts() {}

    /** The place, scale, filter, colour and kerning, then whatever else is unusual, and last how well the replay fits. */
    public static List<Fact> of(GameLine line) {
        GameState state = line.state();
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact("at", Words.number(state.x()) + ", " + Words.number(state.y())));
        GameLine.Rasterized font = line.rasterized();
        if (font != null) {
            facts.add(new Fact("size", Words.number(font.size()) + " px"));
            facts.add(new Fact("hinting", Words.id(font.hinting())));
        }
        String across = Words.number(state.scaleX(), 3) + "x";
        String down = Words.number(state.scaleY(), 3) + "x";
        facts.add(new Fact("scale", across.equals(down) ? across : across + " by " + down));
        facts.add(new Fact("filter", Words.id(state.filter())));
        facts.add(new Fact("colour", Argb.css(state.color() | Argb.BLACK)));
        if (Argb.alpha(state.color()) < 255) {
            facts.add(new Fact("opacity", Math.round(Argb.alpha(state.color()) / 2.55) + "%"));
        }
        facts.add(new Fact(
                "kerning",
                state.has(Habit.NO_KERNING) ? "ignored" : line.showsKerning() ? "applied" : "cannot be seen"));
        if (state.letterSpacing() != 0) {
            facts.add(new Fact("letter spacing", Words.number(state.letterSpacing()) + " px"));
        }
        state.habits().stream()
                .sorted()
                .flatMap(habit -> factOf(habit).stream())
                .forEach(facts::add);
        facts.add(new Fact("explains", (int) (100 * line.explained()) + "% of pixels"));
        return facts;
    }

    /** "at 412, 96.5; scale 1.25x; filter linear". */
    public static String inALine(GameLine line) {
        return of(line).stream().map(fact -> fact.name + " " + fact.value).collect(Collectors.joining("; "));
    }

    private static Optional<Fact> factOf(Habit habit) {
        return Optional.ofNullable(
                switch (habit) {
                    case NO_KERNING -> null;
                    case SNAPPED_GLYPHS -> new Fact("snapped", "each origin");
                    case SNAPPED_CORNERS -> new Fact("snapped", "each corner");
                    case SNAPPED_SIZES -> new Fact("snapped", "origins and sizes");
                    case PADDED_QUADS -> new Fact("quads", "padded");
                    case ALPHA_TWICE -> new Fact("alpha", "multiplied twice");
                    case ALPHA_IN_LAYER -> new Fact("alpha", "squared in a layer");
                    case ALPHA_NEVER -> new Fact("alpha", "never multiplied");
                    case LINEAR_LIGHT -> new Fact("blended", "in linear light");
                    case FIELD_IN_SRGB -> new Fact("field", "read as sRGB");
                });
    }
}
