package org.glyphscope.settings;

import org.glyphscope.error.BadInputException;
import org.glyphscope.settings.ValueType.Custom;
import org.glyphscope.settings.ValueType.Decimal;

/** A value for each axis: a place or a shift in a picture's pixels, y-down, or a scale. */
public record Point(double x, double y) {
    static final Point ORIGIN = new Point(0, 0);

    public static Point both(double value) {
        return new Point(value, value);
    }

    /** The spelling X,Y, or one number for both. */
    static Custom<Point> typeOrOne(Decimal range) {
        Custom<Point> pair = type(range);
        return new Custom<>(
                "N|X,Y",
                word -> word.contains(",") ? pair.read(word) : both(range.read(word)),
                point -> point.x == point.y ? range.write(point.x) : pair.write(point));
    }

    /** The spelling X,Y, with both in a range. */
    public static Custom<Point> type(Decimal range) {
        return new Custom<>(
                "X,Y",
                word -> {
                    String[] both = word.split(",", -1);
                    if (both.length != 2) {
                        throw new BadInputException(
                                "'" + word + "' is not two numbers with a comma between, such as 4,0.");
                    }
                    return new Point(range.read(both[0]), range.read(both[1]));
                },
                point -> range.write(point.x) + "," + range.write(point.y));
    }
}
