package org.glyphscope.check.rules;

import static org.glyphscope.check.rules.Checker.ofPixels;
import static org.glyphscope.check.rules.Checker.step;

import java.util.List;
import org.glyphscope.check.Rule;
import org.glyphscope.check.rules.Checker.Needs;
import org.glyphscope.check.rules.metrics.EmptySpace;
import org.glyphscope.check.rules.metrics.FieldHoles;
import org.glyphscope.check.rules.metrics.GlyphMisplaced;
import org.glyphscope.check.rules.metrics.LineHeight;
import org.glyphscope.check.rules.metrics.OffCentre;
import org.glyphscope.check.rules.metrics.OutlineOverlap;
import org.glyphscope.check.rules.metrics.PixelGrid;
import org.glyphscope.check.rules.metrics.ProportionalDigits;
import org.glyphscope.check.rules.metrics.VerticalMetrics;

final class MetricSteps {
    static final List<Checker.Step> EARLY = List.of();
    static final List<Checker.Step> LATE = List.of(
            step(Rule.ADVANCE_MISMATCH, Needs.NOTHING, EmptySpace::check),
            step(Rule.PIXEL_GRID, Needs.FONT, PixelGrid::check),
            step(Rule.FIELD_HOLES, Needs.PAGES, ofPixels(FieldHoles::check), Rule.ROW_PITCH, Rule.LOSSY_PAGE),
            step(Rule.GLYPH_MISPLACED, Needs.PAGES, ofPixels(GlyphMisplaced::check), Rule.ROW_PITCH, Rule.LOSSY_PAGE),
            step(Rule.LINE_HEIGHT, Needs.PAGES, LineHeight::check, Rule.ROW_PITCH),
            step(Rule.OUTLINE_OVERLAP, Needs.PAGES, OutlineOverlap::check, Rule.ROW_PITCH, Rule.ADVANCE_MISMATCH),
            step(Rule.OFF_CENTRE, Needs.PAGES, OffCentre::check, Rule.ROW_PITCH, Rule.BASELINE_SHIFT, Rule.LINE_HEIGHT),
            step(Rule.PROPORTIONAL_DIGITS, Needs.NOTHING, ProportionalDigits::check, Rule.ADVANCE_MISMATCH),
            step(Rule.VERTICAL_METRICS, Needs.FONT, VerticalMetrics::check));

    private MetricSteps() {}
}
