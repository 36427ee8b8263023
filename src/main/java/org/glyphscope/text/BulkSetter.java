package org.glyphscope.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.glyphscope.text.ShapedText.Cluster;

/** Sets many short texts on one thread. It reuses its runs, and shapes the texts in one trip to the font's thread. */
public final class BulkSetter {
    /** A longer text is worth a trip of its own. */
    private static final int LONGEST_IN_BULK = 4096;

    private final Optional<Function<String, ShapedText>> shaper;
    private final Map<String, ShapedText> shaped = new HashMap<>();
    private final GlyphRun run = new GlyphRun();
    private final GlyphRun measured = new GlyphRun();

    /**
     * @param shaper empty where text is set from advances and kerning alone
     * @param expected the texts that will be asked for. Any other is shaped when it is
     */
    public BulkSetter(Optional<Function<String, ShapedText>> shaper, List<String> expected) {
        this.shaper = shaper;
        shaper.ifPresent(shape -> shapeAll(
                shape,
                expected.stream()
                        .filter(text -> text.length() <= LONGEST_IN_BULK)
                        .toList()));
    }

    /** The run holds until the next call. */
    GlyphRun set(TextLayout layout, String text) {
        return setIn(run, layout, text);
    }

    /** Leaves the run of the last {@link #set} as it is. */
    double width(TextLayout layout, String text) {
        return setIn(measured, layout, text).width();
    }

    private GlyphRun setIn(GlyphRun reused, TextLayout layout, String text) {
        if (shaper.isPresent()) {
            return layout.layOut(shaped.computeIfAbsent(text, shaper.get()));
        }
        layout.layOut(text, 0, text.length(), reused);
        return reused;
    }

    /** Shaping never reaches across a line's end, so the texts are shaped as the lines of one. */
    private void shapeAll(Function<String, ShapedText> shape, List<String> texts) {
        List<Cluster> all = shape.apply(String.join("\n", texts)).clusters();
        int next = 0;
        int start = 0;
        for (String text : texts) {
            List<Cluster> own = new ArrayList<>();
            for (; next < all.size() && all.get(next).start() < start + text.length(); next++) {
                Cluster cluster = all.get(next);
                own.add(new Cluster(cluster.start() - start, cluster.end() - start, cluster.level(), cluster.glyphs()));
            }
            shaped.put(text, new ShapedText(text, own));
            start += text.length() + 1;
        }
    }
}
