package org.glyphscope.ui.glyph.figure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Side;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.glyph.FontFacts;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.inspect.glyph.LineField;
import org.glyphscope.inspect.glyph.MeasuredGlyph;
import org.glyphscope.inspect.glyph.Notation;
import org.glyphscope.inspect.glyph.Stamp;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.words.Words;

/** Chooses what the figure measures and names. */
final class Callouts {
    private final GlyphFigure figure;
    private final MeasuredGlyph glyph;
    private final double pen;
    private final double baseline;
    private final List<Callout> all = new ArrayList<>();

    private Callouts(GlyphFigure figure) {
        this.figure = figure;
        glyph = figure.glyph();
        pen = figure.penX();
        baseline = figure.baseline();
    }

    static List<Callout> of(GlyphFigure figure, Set<Layer> layers) {
        Callouts callouts = new Callouts(figure);
        if (layers.contains(Layer.DIMENSIONS)) {
            Notation notation = figure.numbers().notation();
            callouts.addMetrics(notation.line(), figure.numbers().own());
            callouts.addMetrics(notation.glyph(), figure.glyph());
            callouts.addPens();
        }
        callouts.addLevels(layers);
        figure.whole().ifPresent(callouts::addClipping);
        return callouts.all;
    }

    /** The extent that fitting shows: the figure's, and any line that lies beyond it. */
    static Rect extent(GlyphFigure figure, List<Callout> callouts) {
        Rect extent = figure.extent();
        for (Callout callout : callouts) {
            if (callout.side().isVertical()) {
                extent = extent.union(Rect.covering(
                        extent.x(),
                        Math.min(extent.y(), callout.middle()),
                        extent.right(),
                        Math.max(extent.bottom(), callout.middle())));
            }
        }
        return extent;
    }

    private <T> void addMetrics(List<Notation.Metric<T>> metrics, T source) {
        for (Notation.Metric<T> metric : metrics) {
            metric.value()
                    .apply(source)
                    .ifPresent(value -> addMetric(
                            metric.span(),
                            metric.names().title() + " " + length(value),
                            metric.names().detail()));
        }
    }

    private void addMetric(Notation.Span span, String title, String detail) {
        double lineTop = baseline - figure.line(LineField.ASCENT);
        double lineBottom = baseline + figure.line(LineField.DESCENT);
        double left = pen + glyph.originX();
        double top = baseline - glyph.originY();
        double right = left + glyph.blackBoxX();
        double bottom = top + glyph.blackBoxY();
        double next = pen + glyph.cellIncX();
        switch (span) {
            case ASCENT -> all.add(new Callout(Side.LEFT, 1, lineTop, baseline, pen, title, detail, Role.TEXT));
            case DESCENT -> all.add(new Callout(Side.LEFT, 1, baseline, lineBottom, pen, title, detail, Role.TEXT));
            case LINE_HEIGHT -> all.add(new Callout(Side.LEFT, 2, lineTop, lineBottom, pen, title, detail, Role.TEXT));
            case WIDTH -> all.add(new Callout(Side.TOP, 1, left, right, top, title, detail, Role.ACCENT));
            case HEIGHT -> all.add(new Callout(Side.RIGHT, 1, top, bottom, right, title, detail, Role.ACCENT));
            case PEN_TO_LEFT -> all.add(new Callout(Side.BOTTOM, 1, pen, left, bottom, title, detail, Role.SUCCESS));
            case PEN_TO_RIGHT -> all.add(new Callout(Side.TOP, 1, pen, right, top, title, detail, Role.ACCENT));
            case BASELINE_TO_TOP ->
                all.add(new Callout(Side.RIGHT, 2, baseline, top, right, title, detail, Role.SUCCESS));
            case LINE_TOP_TO_TOP ->
                all.add(new Callout(Side.RIGHT, 2, lineTop, top, right, title, detail, Role.SUCCESS));
            case BASELINE_TO_BOTTOM ->
                all.add(new Callout(Side.RIGHT, 1, baseline, bottom, right, title, detail, Role.ACCENT));
            case ADVANCE -> all.add(new Callout(Side.BOTTOM, 2, pen, next, baseline, title, detail, Role.TEXT));
            case NONE -> {}
        }
    }

    private void addPens() {
        double next = pen + glyph.cellIncX();
        all.add(Callout.naming(Side.RIGHT, baseline, next, "baseline", Role.TEXT));
        all.add(Callout.naming(Side.TOP, pen, baseline, "pen", Role.TEXT));
        all.add(Callout.naming(Side.TOP, next, baseline, "next pen", Role.TEXT));
        figure.neighbors()
                .map(GlyphFigure.Neighbors::kerning)
                .filter(kerning -> kerning != 0)
                .ifPresent(kerning -> all.add(new Callout(
                        Side.BOTTOM,
                        1,
                        next,
                        next + kerning,
                        baseline,
                        "kerning " + pixels(kerning),
                        "to the next glyph",
                        Role.WARNING)));
    }

    /** Tables that agree share one line and one label. */
    private void addLevels(Set<Layer> layers) {
        Map<List<Object>, List<FontFacts.Level>> alike = figure.levels().stream()
                .filter(level -> layers.contains(Layer.showing(level)) && level.units() != 0)
                .collect(Collectors.groupingBy(
                        level -> List.of(level.name(), level.above()), LinkedHashMap::new, Collectors.toList()));
        for (List<FontFacts.Level> levels : alike.values()) {
            FontFacts.Level level = levels.getFirst();
            String tables = levels.stream().map(FontFacts.Level::table).collect(Collectors.joining(", "));
            String title = (tables + " " + level.name()).strip() + " " + pixels(level.pixels());
            all.add(Callout.naming(
                    Side.RIGHT, baseline - level.above(), figure.extent().x(), title, Role.MUTED));
        }
    }

    private void addClipping(Stamp whole) {
        Rect full = whole.area();
        Rect cell = figure.cell();
        if (full.y() < cell.y()) {
            addCut(full.y(), Math.min(cell.y(), full.bottom()), full.x());
        }
        if (full.bottom() > cell.bottom()) {
            addCut(Math.max(cell.bottom(), full.y()), full.bottom(), full.x());
        }
    }

    private void addCut(int top, int bottom, int left) {
        all.add(new Callout(
                Side.LEFT, 1, top, bottom, left, "clipped " + pixels(bottom - top), "by GDI's cell", Role.DANGER));
    }

    private String length(double value) {
        Notation notation = figure.numbers().notation();
        return notation.spelled(value).replace('-', '−') + " " + notation.unit();
    }

    private static String pixels(double value) {
        return Words.number(value).replace('-', '−') + " px";
    }
}
