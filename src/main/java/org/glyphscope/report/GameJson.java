package org.glyphscope.report;

import java.util.List;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.image.Argb;
import org.glyphscope.io.JsonOutput;
import org.glyphscope.words.Words;
import tools.jackson.core.JsonGenerator;

/** The members that a screenshot adds to {@code check --json}. docs/game.md describes the keys. */
final class GameJson {
    private GameJson() {}

    static void line(JsonGenerator json, GameLine line, GameVerdict verdict) {
        GameState state = line.state();
        json.writeStringProperty("text", line.text());
        number(json, "x", state.x());
        number(json, "y", state.y());
        number(json, "scaleX", state.scaleX());
        number(json, "scaleY", state.scaleY());
        json.writeStringProperty("filter", Words.id(state.filter()));
        json.writeStringProperty("color", Argb.css(state.color() | Argb.BLACK));
        number(json, "opacity", Argb.alpha(state.color()) / 255.0);
        json.writeBooleanProperty("kerning", !state.has(Habit.NO_KERNING));
        number(json, "letterSpacing", state.letterSpacing());
        GameLine.Rasterized font = line.rasterized();
        if (font != null) {
            number(json, "size", font.size());
            json.writeStringProperty("hinting", Words.id(font.hinting()));
        }
        strings(json, "habits", state.habits().stream().sorted().map(Words::id).toList());
        json.writeObjectPropertyStart("bounds");
        json.writeNumberProperty("x", line.bounds().x());
        json.writeNumberProperty("y", line.bounds().y());
        json.writeNumberProperty("width", line.bounds().width());
        json.writeNumberProperty("height", line.bounds().height());
        json.writeEndObject();
        number(json, "explained", line.explained());
        json.writeBooleanProperty("replayed", line.replayed());
        strings(json, "doubts", line.doubts());
        verdict(json, verdict);
    }

    static void verdict(JsonGenerator json, GameVerdict verdict) {
        json.writeObjectPropertyStart("verdict");
        json.writeStringProperty("outcome", Words.id(verdict.outcome()));
        json.writeStringProperty("cause", verdict.cause());
        json.writeStringProperty("cure", verdict.cure());
        if (verdict.finding() != null) {
            json.writeStringProperty("rule", verdict.finding().rule().id());
        }
        json.writeEndObject();
    }

    private static void number(JsonGenerator json, String name, double value) {
        JsonOutput.number(json, name, Math.rint(value * 10_000) / 10_000);
    }

    private static void strings(JsonGenerator json, String name, List<String> values) {
        json.writeName(name).writeArray(values.toArray(String[]::new), 0, values.size());
    }
}
