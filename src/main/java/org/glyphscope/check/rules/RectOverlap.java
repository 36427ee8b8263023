package org.glyphscope.check.rules;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Outcome;
import org.glyphscope.check.Rule;
import org.glyphscope.check.Severity;
import org.glyphscope.check.measure.Overlap;
import org.glyphscope.work.Words;

/** Rectangles that share texels. Where those are blank, as overlapping padding is, nothing shows. */
final class RectOverlap {
    private RectOverlap() {}

    static Outcome check(Case subject) {
        List<Overlap> overlaps = subject.survey().inkedOverlaps().stream()
                .sorted(Comparator.comparingLong(overlap -> -overlap.texels().area()))
                .toList();
        if (overlaps.isEmpty()) {
            return Outcome.PASSED;
        }
        List<Integer> glyphs = overlaps.stream()
                .flatMap(overlap -> Stream.of(overlap.first(), overlap.second()))
                .distinct()
                .toList();
        Overlap worst = overlaps.getFirst();
        int page = subject.glyph(worst.first()).page();
        String others = glyphs.size() == 2 ? "" : ", and " + Words.count(glyphs.size(), "glyph") + " overlap in all";
        String message =
                "The rectangles of %s and %s share %d x %d texels with ink in them, so one draws part of the other%s."
                        .formatted(
                                subject.name(worst.first()),
                                subject.name(worst.second()),
                                worst.texels().width(),
                                worst.texels().height(),
                                others);
        return Finding.of(
                        Rule.RECT_OVERLAP,
                        Severity.ERROR,
                        message,
                        "Generate the descriptor and its pages again, together.")
                .about(glyphs)
                .measuring("texels", (double) worst.texels().area())
                .seen(new Evidence.OnPage(
                        page,
                        overlaps.stream()
                                .filter(overlap ->
                                        subject.glyph(overlap.first()).page() == page)
                                .map(Overlap::texels)
                                .toList()))
                .curedBy(Redraw.misplaced(subject));
    }
}
