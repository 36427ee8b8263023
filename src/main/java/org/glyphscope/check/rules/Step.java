package org.glyphscope.check.rules;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.rules.descriptor.CountMismatch;
import org.glyphscope.check.rules.descriptor.DuplicateGlyph;
import org.glyphscope.check.rules.descriptor.KerningOrphan;
import org.glyphscope.check.rules.descriptor.LoaderVerdict;
import org.glyphscope.check.rules.descriptor.MissingGlyph;
import org.glyphscope.check.rules.descriptor.PageMissing;
import org.glyphscope.check.rules.descriptor.PageSizeMismatch;
import org.glyphscope.check.rules.descriptor.RectOutsidePage;
import org.glyphscope.check.rules.descriptor.RectOverlap;
import org.glyphscope.check.rules.descriptor.SplitSurrogate;
import org.glyphscope.check.rules.descriptor.TextureTooLarge;
import org.glyphscope.check.rules.drawing.BatchBreaks;
import org.glyphscope.check.rules.drawing.FieldInSrgb;
import org.glyphscope.check.rules.drawing.FractionalPosition;
import org.glyphscope.check.rules.drawing.Gamma;
import org.glyphscope.check.rules.drawing.KerningIgnored;
import org.glyphscope.check.rules.drawing.Magnified;
import org.glyphscope.check.rules.drawing.Minified;
import org.glyphscope.check.rules.drawing.NpotPage;
import org.glyphscope.check.rules.drawing.QuadEdge;
import org.glyphscope.check.rules.drawing.Stretched;
import org.glyphscope.check.rules.drawing.TextOverflow;
import org.glyphscope.check.rules.drawing.UnevenScale;
import org.glyphscope.check.rules.metrics.AdvanceMismatch;
import org.glyphscope.check.rules.metrics.BaselineShift;
import org.glyphscope.check.rules.metrics.ClippedInk;
import org.glyphscope.check.rules.metrics.EmptySpace;
import org.glyphscope.check.rules.metrics.FieldHoles;
import org.glyphscope.check.rules.metrics.GlyphMisplaced;
import org.glyphscope.check.rules.metrics.InkBeyondBox;
import org.glyphscope.check.rules.metrics.KerningLost;
import org.glyphscope.check.rules.metrics.LineHeight;
import org.glyphscope.check.rules.metrics.OffCentre;
import org.glyphscope.check.rules.metrics.OutlineOverlap;
import org.glyphscope.check.rules.metrics.PixelGrid;
import org.glyphscope.check.rules.metrics.ProportionalDigits;
import org.glyphscope.check.rules.metrics.SizeMeaning;
import org.glyphscope.check.rules.metrics.VerticalMetrics;
import org.glyphscope.check.rules.metrics.WrongFont;
import org.glyphscope.check.rules.pixels.AlphaFringe;
import org.glyphscope.check.rules.pixels.AlphaMismatch;
import org.glyphscope.check.rules.pixels.Bleed;
import org.glyphscope.check.rules.pixels.DistanceRange;
import org.glyphscope.check.rules.pixels.FlippedY;
import org.glyphscope.check.rules.pixels.GrayRange;
import org.glyphscope.check.rules.pixels.LossyPage;
import org.glyphscope.check.rules.pixels.NoAlpha;
import org.glyphscope.check.rules.pixels.RowPitch;
import org.glyphscope.check.rules.pixels.StrayInk;
import org.glyphscope.check.rules.scripts.DecomposedText;
import org.glyphscope.check.rules.scripts.HanVariant;
import org.glyphscope.check.rules.scripts.NeedsShaping;
import org.glyphscope.format.file.AtlasFile;

/**
 * One check for a rule.
 *
 * @param hiddenBy the rules whose faults would cause this one's, or keep it from being measured
 */
record Step(Rule rule, Needs needs, Function<RuleContext, RuleResult> check, List<Rule> hiddenBy) {
    /** What must be known before a rule can pass. */
    enum Needs {
        NOTHING,
        /** Every page's image. */
        PAGES,
        /** The outlines, or an attached font that matches. */
        FONT
    }

    /** Each comes after those that hide it. Of two steps for one rule, the first to find something counts. */
    static final List<Step> ALL = List.of(
            step(Rule.NEEDS_SHAPING, Needs.NOTHING, NeedsShaping::check),
            step(Rule.DECOMPOSED_TEXT, Needs.NOTHING, DecomposedText::check),
            step(Rule.STRETCHED, Needs.NOTHING, Stretched::check),
            step(Rule.MAGNIFIED, Needs.NOTHING, Magnified::check, Rule.STRETCHED),
            step(Rule.MINIFIED, Needs.NOTHING, Minified::check, Rule.STRETCHED),
            step(Rule.UNEVEN_SCALE, Needs.NOTHING, UnevenScale::check, Rule.STRETCHED, Rule.MINIFIED),
            step(Rule.FIELD_IN_SRGB, Needs.NOTHING, FieldInSrgb::check),
            step(Rule.KERNING_IGNORED, Needs.NOTHING, KerningIgnored::check),
            step(Rule.ALPHA_MISMATCH, Needs.NOTHING, AlphaMismatch::inState),
            step(Rule.LOADER_REFUSES, Needs.NOTHING, LoaderVerdict::refuses),
            step(Rule.LOADER_MISREADS, Needs.NOTHING, LoaderVerdict::misreads),
            step(Rule.COUNT_MISMATCH, Needs.NOTHING, ofDescriptor(CountMismatch::check)),
            step(Rule.DUPLICATE_GLYPH, Needs.NOTHING, DuplicateGlyph::check),
            step(Rule.KERNING_ORPHAN, Needs.NOTHING, ofDescriptor(KerningOrphan::check)),
            step(Rule.SPLIT_SURROGATE, Needs.NOTHING, SplitSurrogate::check),
            step(Rule.MISSING_GLYPH, Needs.NOTHING, MissingGlyph::check),
            step(Rule.PAGE_MISSING, Needs.NOTHING, ofDescriptor(PageMissing::check)),
            step(Rule.PAGE_SIZE_MISMATCH, Needs.NOTHING, PageSizeMismatch::check),
            step(Rule.TEXTURE_TOO_LARGE, Needs.NOTHING, TextureTooLarge::check),
            step(Rule.RECT_OUTSIDE_PAGE, Needs.NOTHING, RectOutsidePage::check),
            step(Rule.FLIPPED_Y, Needs.PAGES, FlippedY::check),
            step(Rule.RECT_OVERLAP, Needs.PAGES, RectOverlap::check),
            step(Rule.WRONG_FONT, Needs.NOTHING, ofPixels(WrongFont::check)),
            step(Rule.ROW_PITCH, Needs.PAGES, ofPixels(RowPitch::check)),
            step(Rule.GRAY_RANGE, Needs.PAGES, ofPixels(GrayRange::check)),
            step(Rule.NO_ALPHA, Needs.PAGES, NoAlpha::check),
            step(Rule.ALPHA_MISMATCH, Needs.PAGES, ofPixels(AlphaMismatch::check)),
            step(Rule.ALPHA_FRINGE, Needs.PAGES, ofPixels(AlphaFringe::check), Rule.ALPHA_MISMATCH),
            step(Rule.LOSSY_PAGE, Needs.PAGES, ofDescriptor(LossyPage::check)),
            step(Rule.DISTANCE_RANGE, Needs.PAGES, DistanceRange::check, Rule.ROW_PITCH),
            step(Rule.BASELINE_SHIFT, Needs.PAGES, ofPixels(BaselineShift::check), Rule.ROW_PITCH),
            step(Rule.CLIPPED_INK, Needs.FONT, ClippedInk::check, Rule.ROW_PITCH),
            step(Rule.BLEED, Needs.PAGES, Bleed::check),
            step(
                    Rule.STRAY_INK,
                    Needs.PAGES,
                    StrayInk::check,
                    Rule.RECT_OUTSIDE_PAGE,
                    Rule.RECT_OVERLAP,
                    Rule.CLIPPED_INK),
            step(Rule.CLIPPED_INK, Needs.NOTHING, InkBeyondBox::check, Rule.BASELINE_SHIFT),
            step(Rule.ADVANCE_MISMATCH, Needs.NOTHING, ofPixels(AdvanceMismatch::check)),
            step(Rule.KERNING_LOST, Needs.FONT, KerningLost::check),
            step(Rule.SIZE_MEANING, Needs.FONT, ofDescriptor(SizeMeaning::check), Rule.ROW_PITCH),
            step(Rule.FRACTIONAL_POSITION, Needs.NOTHING, FractionalPosition::check),
            step(Rule.GAMMA, Needs.PAGES, Gamma::check, Rule.GRAY_RANGE, Rule.ROW_PITCH),
            step(Rule.BATCH_BREAKS, Needs.NOTHING, BatchBreaks::check),
            step(Rule.HAN_VARIANT, Needs.NOTHING, HanVariant::check, Rule.ROW_PITCH),
            step(Rule.QUAD_EDGE, Needs.PAGES, QuadEdge::check, Rule.ROW_PITCH, Rule.NO_ALPHA),
            step(Rule.NPOT_PAGE, Needs.PAGES, NpotPage::check),
            step(Rule.ADVANCE_MISMATCH, Needs.NOTHING, EmptySpace::check),
            step(Rule.PIXEL_GRID, Needs.FONT, PixelGrid::check),
            step(Rule.FIELD_HOLES, Needs.PAGES, ofPixels(FieldHoles::check), Rule.ROW_PITCH, Rule.LOSSY_PAGE),
            step(Rule.GLYPH_MISPLACED, Needs.PAGES, ofPixels(GlyphMisplaced::check), Rule.ROW_PITCH, Rule.LOSSY_PAGE),
            step(Rule.LINE_HEIGHT, Needs.PAGES, LineHeight::check, Rule.ROW_PITCH),
            step(Rule.OUTLINE_OVERLAP, Needs.PAGES, OutlineOverlap::check, Rule.ROW_PITCH, Rule.ADVANCE_MISMATCH),
            step(Rule.OFF_CENTRE, Needs.PAGES, OffCentre::check, Rule.ROW_PITCH, Rule.BASELINE_SHIFT, Rule.LINE_HEIGHT),
            step(Rule.PROPORTIONAL_DIGITS, Needs.NOTHING, ProportionalDigits::check, Rule.ADVANCE_MISMATCH),
            step(Rule.VERTICAL_METRICS, Needs.FONT, VerticalMetrics::check),
            step(Rule.TEXT_OVERFLOW, Needs.NOTHING, TextOverflow::check));

    /** A rule about what only a descriptor can get wrong. */
    private static Function<RuleContext, RuleResult> ofDescriptor(BiFunction<RuleContext, AtlasFile, RuleResult> rule) {
        return context -> context.subject()
                .descriptor()
                .map(file -> rule.apply(context, file))
                .orElse(RuleResult.PASSED);
    }

    /** A rule about mistakes that other tools make, and that Glyphscope's own baking does not. */
    private static Function<RuleContext, RuleResult> ofPixels(Function<RuleContext, RuleResult> rule) {
        return context -> context.subject().pixels().isPresent() ? rule.apply(context) : RuleResult.PASSED;
    }

    private static Step step(Rule rule, Needs needs, Function<RuleContext, RuleResult> check, Rule... hiddenBy) {
        return new Step(rule, needs, check, List.of(hiddenBy));
    }
}
