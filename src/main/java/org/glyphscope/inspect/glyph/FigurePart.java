package org.glyphscope.inspect.glyph;

import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Correction.Kind;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.Settings;

/** A part of the glyph's figure that can be moved, which corrects a metric. Of two at one place, the first is meant. */
public enum FigurePart {
    /** The cell's right side. */
    ADVANCE,
    /** The baseline stays, so both the base and the line's height change. */
    LINE_TOP,
    LINE_BOTTOM,
    INK,
    /** The glyph before it in the sample, which moves by that pair's kerning. */
    PREVIOUS,
    NEXT;

    /** Where a part is in the figure's picture. A line has no width, or no height. */
    public record Place(double left, double top, double right, double bottom) {
        boolean holds(double x, double y, double reach) {
            double across = left == right ? reach : 0;
            double down = top == bottom ? reach : 0;
            return x >= left - across && x <= right + across && y >= top - down && y <= bottom + down;
        }
    }

    /** @param reach how far from a line a point may be, in the picture's pixels */
    public static Optional<FigurePart> at(GlyphFigure figure, double x, double y, double reach) {
        return Stream.of(values())
                .filter(part -> part.placeIn(figure)
                        .filter(place -> place.holds(x, y, reach))
                        .isPresent())
                .findFirst();
    }

    /** Empty if the figure lacks this part, or if it belongs to no character to store a correction by. */
    public Optional<Place> placeIn(GlyphFigure figure) {
        double pen = figure.penX();
        double next = pen + figure.glyph().cellIncX();
        double top = figure.baseline() - figure.line(LineField.ASCENT);
        double bottom = top + figure.line(LineField.HEIGHT);
        if (this != LINE_TOP && this != LINE_BOTTOM && figure.glyph().id().codePoint() < 0) {
            return Optional.empty();
        }
        return switch (this) {
            case ADVANCE -> Optional.of(new Place(next, top, next, bottom));
            case LINE_TOP -> Optional.of(new Place(Math.min(pen, next), top, Math.max(pen, next), top));
            case LINE_BOTTOM -> Optional.of(new Place(Math.min(pen, next), bottom, Math.max(pen, next), bottom));
            case INK -> placeOf(figure.ink());
            case PREVIOUS, NEXT -> neighborIn(figure).flatMap(neighbor -> placeOf(neighbor.stamp()));
        };
    }

    /**
     * The settings with this part moved right and down by whole pixels, as far as it can go.
     *
     * @param figure as it is under {@code settings}; it must have this part
     */
    public Settings moved(Settings settings, GlyphFigure figure, int right, int down) {
        int own = figure.glyph().id().codePoint();
        double room = Math.max(0, Math.floor(figure.line(LineField.HEIGHT) - 1));
        return switch (this) {
            case INK -> added(settings, Kind.OFFSET.of(own).by(right, down));
            case ADVANCE -> added(settings, Kind.ADVANCE.of(own).by(right));
            case LINE_TOP -> {
                double raised = Math.max(-down, -room);
                yield added(
                        added(settings, Kind.BASE.of().by(raised)),
                        Kind.LINE_HEIGHT.of().by(raised));
            }
            case LINE_BOTTOM -> added(settings, Kind.LINE_HEIGHT.of().by(Math.max(down, -room)));
            case PREVIOUS ->
                added(settings, Kind.KERNING.of(neighborOf(figure), own).by(-right));
            case NEXT ->
                added(settings, Kind.KERNING.of(own, neighborOf(figure)).by(right));
        };
    }

    private Optional<GlyphFigure.Neighbor> neighborIn(GlyphFigure figure) {
        return figure.neighbors().stream()
                .flatMap(around -> around.glyphs().stream())
                .filter(neighbor ->
                        neighbor.follows() == (this == NEXT) && neighbor.id().codePoint() >= 0)
                .findFirst();
    }

    private int neighborOf(GlyphFigure figure) {
        return neighborIn(figure).orElseThrow().id().codePoint();
    }

    private static Optional<Place> placeOf(Stamp stamp) {
        Rect area = stamp.area();
        return area.isEmpty()
                ? Optional.empty()
                : Optional.of(new Place(area.x(), area.y(), area.right(), area.bottom()));
    }

    private static Settings added(Settings settings, Correction more) {
        Correction old = CorrectionSettings.corrections(settings).get(more);
        return CorrectionSettings.with(
                settings, old.by(inRange(old.amount() + more.amount()), inRange(old.down() + more.down())));
    }

    private static double inRange(double amount) {
        return Math.clamp(amount, CorrectionSettings.AMOUNT.least(), CorrectionSettings.AMOUNT.most());
    }
}
