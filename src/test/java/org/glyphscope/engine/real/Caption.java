package org.glyphscope.engine.real;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.Filter;
import org.glyphscope.engine.real.SceneFonts.Baked;
import org.glyphscope.words.Words;

/** One piece of text in a scene, and how the game is to draw it. It starts out sound. */
final class Caption {
    /** What the text is drawn into before it reaches the frame under the straight blend. */
    enum Layer {
        NONE,
        /** A layer whose alpha is the text's coverage. */
        TRUE_ALPHA,
        /** A layer whose alpha was multiplied by itself, as libGDX's default blend leaves it. */
        SQUARED_ALPHA
    }

    /** One line of the text, with its pen and the top of the line in the frame's pixels. */
    record Line(String text, double x, double y) {}

    final Baked font;
    String text;
    /** The rule that must be reported, or nothing. */
    String rule = "";
    /** The pen and the top of the first line. */
    double x;

    double y;
    double scaleX = 1;
    double scaleY = 1;
    Filter filter = Filter.LINEAR;
    String color = "ffffff";
    double opacity = 1;
    boolean kerned = true;
    int letterSpacing;
    boolean snapped;
    Layer layer = Layer.NONE;

    Caption(Baked font, String text) {
        this.font = font;
        this.text = text;
    }

    Caption scaled(double scale, Filter through) {
        scaleX = scaleY = Math.round(scale * 1000) / 1000.0;
        filter = through;
        return this;
    }

    Caption blamed(String id) {
        rule = id;
        return this;
    }

    /** Without kerning, which is close enough to make room for it. */
    Rectangle2D box() {
        Atlas atlas = font.atlas();
        double width = text.lines()
                .mapToDouble(line -> line.codePoints()
                        .mapToDouble(code -> atlas.glyph(code).advance() + letterSpacing)
                        .sum())
                .max()
                .orElseThrow();
        return new Rectangle2D.Double(x, y, width * scaleX, text.lines().count() * atlas.lineHeight() * scaleY);
    }

    /** libGDX sets each line's first ink at the same x, so the pens of its lines differ. */
    List<Line> lines(RealEngine engine) {
        List<String> lines = text.lines().toList();
        return lines.stream()
                .map(line -> new Line(
                        line,
                        x + (origin(engine, line).getX() - origin(engine, text).getX()) * scaleX,
                        y + lines.indexOf(line) * font.atlas().lineHeight() * scaleY))
                .toList();
    }

    /** What the engine's game is told. */
    Map<String, Object> order(RealEngine engine) {
        Map<String, Object> order = new LinkedHashMap<>();
        order.put("descriptor", font.name());
        order.put("text", text);
        order.put("x", x - origin(engine, text).getX() * scaleX);
        order.put("y", y - origin(engine, text).getY() * scaleY);
        order.put("size", size());
        order.put("range", font.atlas().isDistanceField() ? SceneFonts.FIELD_RANGE : 0);
        order.put("scaleX", scaleX);
        order.put("scaleY", scaleY);
        order.put("filter", Words.id(filter));
        order.put("color", color);
        order.put("opacity", opacity);
        order.put("kerned", kerned);
        order.put("letterSpacing", letterSpacing);
        order.put("snapped", snapped);
        order.put("layer", Words.id(layer));
        return order;
    }

    private Point2D origin(RealEngine engine, String line) {
        return engine.origin(font.atlas(), size(), line.codePointAt(0));
    }

    private int size() {
        return (int) Math.abs(font.atlas().info().size());
    }
}
