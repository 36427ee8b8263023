package org.glyphscope.check;

import java.util.List;
import org.glyphscope.image.Rect;

/** Where a finding can be seen. Of several marks, the first is the clearest. */
public sealed interface Evidence {
    /** More marks than this would only hide the picture. */
    int MOST_MARKS = 500;

    /** Texels of one page. */
    record OnPage(int page, List<Rect> marks) implements Evidence {
        public OnPage {
            marks = marks.stream().limit(MOST_MARKS).toList();
        }
    }

    /** One glyph against its metrics. The marks are in pixels from the pen, y-down from the baseline. */
    record InGlyph(int number, List<Rect> marks) implements Evidence {}

    /** Records of the sample's glyph run. With none, the drawn text as a whole. */
    record InText(List<Integer> records) implements Evidence {
        public static final InText WHOLE = new InText(List.of());

        public InText {
            records = records.stream().limit(MOST_MARKS).toList();
        }
    }

    /** The descriptor itself, at a line counted from 1, or at 0 for no line in particular. */
    record InFile(int line) implements Evidence {}
}
