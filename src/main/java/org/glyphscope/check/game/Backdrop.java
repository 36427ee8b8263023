package org.glyphscope.check.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.glyphscope.draw.Transform;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.Point;
import org.glyphscope.text.GlyphRun;

/**
 * Where in a screenshot our text goes, and what lies behind it there.
 *
 * @param lines those of the game's that our text stands in for
 * @param origin the place of our run's top left, in the screenshot's pixels
 */
public record Backdrop(Pixels screenshot, List<GameLine> lines, Point origin) {
    /** Of 255: the least difference between two drawings that a screenshot can choose between. */
    private static final int TELLING = 16;

    /** Fewer pixels than this prove nothing. */
    private static final int FEWEST_TELLING = 6;

    public static Backdrop of(GameFrame frame, GameLine line) {
        return new Backdrop(
                frame.screenshot(),
                List.of(line),
                new Point(line.state().x(), line.state().y()));
    }

    /** For a text as it was set; empty unless each of its lines was found about where the first one puts it. */
    public static Optional<Backdrop> ofParagraph(GameFrame frame, String text, GlyphRun run) {
        List<GameLine> found = new ArrayList<>();
        Point first = null;
        for (GlyphRun.Line set : run.lines()) {
            String words = text.substring(set.sourceStart(), set.sourceEnd());
            if (words.isBlank()) {
                continue;
            }
            Point anchor = first;
            double pen =
                    run.x(set.first() + words.length() - words.stripLeading().length());
            Function<GameLine, Point> originBy = line -> new Point(
                    line.state().x() - pen * line.state().scaleX(),
                    line.state().y() - set.top() * line.state().scaleY());
            GameLine line = frame.lines().stream()
                    .filter(each -> each.text().equals(words.strip()))
                    .filter(each -> anchor == null
                            || distance(anchor, originBy.apply(each))
                                    < each.bounds().height())
                    .findFirst()
                    .orElse(null);
            if (line == null) {
                return Optional.empty();
            }
            found.add(line);
            first = anchor == null ? originBy.apply(line) : anchor;
        }
        return Optional.ofNullable(first).map(origin -> new Backdrop(frame.screenshot(), List.copyOf(found), origin));
    }

    /** The screenshot's pixels under a picture. The text keeps its own fraction of a pixel, and lands as near as that allows. */
    public Rect areaOf(Scene scene, Transform transform) {
        return scene.bounds()
                .moved((int) Math.round(origin.x() - transform.tx()), (int) Math.round(origin.y() - transform.ty()));
    }

    /** The scene, drawn over the scenery. */
    public TextScene under(TextScene text) {
        return text.over(scenery(areaOf(text.scene(), text.transform())));
    }

    /** An area of the screenshot; black beyond its edges. */
    public Pixels game(Rect area) {
        return opaque(screenshot.crop(area));
    }

    /** An area without the game's text. */
    public Pixels scenery(Rect area) {
        return patched(area, lines, GameLine::scenery);
    }

    /** An area with the replay in place of each line that one reproduces. */
    public Pixels replay(Rect area) {
        return patched(area, lines.stream().filter(GameLine::replayed).toList(), GameLine::replay);
    }

    /** Whether the screenshot is nearer to the first of two drawings of an area, where those differ. */
    public boolean favors(Rect area, Pixels one, Pixels other) {
        Rect inside = area.intersection(screenshot.bounds());
        int votes = 0;
        for (int y = inside.y(); y < inside.bottom(); y++) {
            for (int x = inside.x(); x < inside.right(); x++) {
                int first = one.argb(x - area.x(), y - area.y());
                int second = other.argb(x - area.x(), y - area.y());
                if (Argb.difference(first, second) >= TELLING) {
                    int seen = screenshot.argb(x, y);
                    votes += Integer.signum(Argb.difference(seen, second) - Argb.difference(seen, first));
                }
            }
        }
        return votes >= FEWEST_TELLING;
    }

    private Pixels patched(Rect area, List<GameLine> replaced, Function<GameLine, Pixels> patch) {
        Pixels picture = screenshot.crop(area);
        replaced.forEach(line -> picture.paste(
                patch.apply(line), line.bounds().x() - area.x(), line.bounds().y() - area.y()));
        return opaque(picture);
    }

    private static Pixels opaque(Pixels picture) {
        return picture.map(PixelFormat.RGBA, argb -> argb | Argb.BLACK);
    }

    private static double distance(Point one, Point other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }
}
