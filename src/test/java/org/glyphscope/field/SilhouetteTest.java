package org.glyphscope.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Outline.Point;
import org.junit.jupiter.api.Test;

class SilhouetteTest {
    @Test
    void edgesBuriedInInkAreNotPartOfTheSilhouette() {
        assertThat(boundary(List.of(rectangle(0, 4, 10, 6), rectangle(4, 0, 6, 10))))
                .singleElement()
                .satisfies(contour -> assertThat(contour.sides()).hasSize(12));
    }

    @Test
    void contoursThatOnlyShareAnEdgeAreMerged() {
        assertThat(boundary(List.of(rectangle(0, 0, 4, 4), rectangle(4, 0, 8, 4))))
                .hasSize(1);
    }

    @Test
    void aContourInsideAnotherIsBuriedUnlessItRunsTheOtherWay() {
        assertThat(boundary(List.of(rectangle(0, 0, 10, 10), rectangle(2, 2, 8, 8))))
                .hasSize(1);
        assertThat(boundary(List.of(rectangle(0, 0, 10, 10), rectangle(8, 2, 2, 8))))
                .extracting(Contour::turn)
                .containsExactly(-1, 1);
    }

    /** Small whole coordinates make many contours that touch, nest, double back or cross. */
    @Test
    void theInkIsOnTheRightOfEveryChordAndNoneOnItsLeft() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            List<List<Outline.Segment>> contours = new ArrayList<>();
            Path2D ink = new Path2D.Double(Path2D.WIND_NON_ZERO);
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                int side = 3 + random.nextInt(10);
                int shift = random.nextInt(8);
                List<Point> points = Stream.generate(
                                () -> new Point(shift + random.nextInt(side), shift + random.nextInt(side)))
                        .limit(3 + random.nextInt(3))
                        .toList();
                contours.add(
                        points.stream().<Outline.Segment>map(Outline.Line::new).toList());
                ink.moveTo(points.getLast().x(), points.getLast().y());
                points.forEach(point -> ink.lineTo(point.x(), point.y()));
                ink.closePath();
            }
            for (Contour contour : boundary(contours)) {
                for (int i = 0; i < contour.chords(); i++) {
                    Point way = contour.span(new Contour.Side(i, i + 1));
                    double aside = 1e-7 / Math.hypot(way.x(), way.y());
                    // Not the middle, where another contour may have a point.
                    double x = contour.xs[i] + way.x() / Math.PI;
                    double y = contour.ys[i] + way.y() / Math.PI;
                    assertThat(List.of(
                                    ink.contains(x + aside * way.y(), y - aside * way.x()),
                                    ink.contains(x - aside * way.y(), y + aside * way.x())))
                            .as("%s", contours)
                            .containsExactly(true, false);
                }
            }
        }
    }

    private static List<Contour> boundary(List<List<Outline.Segment>> contours) {
        return Silhouette.of(new Outline(contours), 1, 0.004, () -> "").contours();
    }

    private static List<Outline.Segment> rectangle(int left, int bottom, int right, int top) {
        return List.of(
                new Outline.Line(new Point(left, top)),
                new Outline.Line(new Point(right, top)),
                new Outline.Line(new Point(right, bottom)),
                new Outline.Line(new Point(left, bottom)));
    }
}
