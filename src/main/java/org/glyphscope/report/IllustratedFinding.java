package org.glyphscope.report;

import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * A finding with what there is to see of it.
 *
 * @param excerpt the descriptor's line that is to blame, after its number; empty when there is none
 * @param before the symptom
 * @param after the same text once the fix is applied
 */
public record IllustratedFinding(
        Finding finding,
        String excerpt,
        @Nullable Figure evidence,
        @Nullable Figure before,
        @Nullable Figure after) {
    private static final int LONGEST_EXCERPT = 240;

    /** One picture, with its heading. */
    public record Panel(String caption, Figure figure) {}

    /** The line of a text descriptor that a finding points at. */
    public static String excerpt(Finding finding, AtlasFile file) {
        if (!(finding.evidence() instanceof Evidence.InFile(int line)) || line < 1) {
            return "";
        }
        return file.text()
                .lines()
                .skip(line - 1L)
                .findFirst()
                .map(text -> Words.oneLine(text).strip().replaceAll(" +", " "))
                .map(text -> "Line " + line + ": " + Words.shortened(text, LONGEST_EXCERPT))
                .orElse("");
    }

    /** The text before and after the fix, as far as there are pictures of them. */
    public List<Panel> symptoms() {
        boolean fixed = after != null && finding.fix() != null && finding.rule() != Rule.NEEDS_SHAPING;
        String cured =
                switch (finding.rule()) {
                    case NEEDS_SHAPING -> "Shaped";
                    case VERTICAL_METRICS -> "By the other table";
                    default -> "Once cured";
                };
        return Stream.concat(
                        panel(fixed ? "Before" : "As drawn", before), panel(fixed ? "After the fix" : cured, after))
                .toList();
    }

    /** The symptoms, then the evidence. */
    public List<Panel> panels() {
        return Stream.concat(symptoms().stream(), panel("Evidence", evidence)).toList();
    }

    private static Stream<Panel> panel(String caption, @Nullable Figure figure) {
        return Stream.ofNullable(figure).map(present -> new Panel(caption, present));
    }
}
