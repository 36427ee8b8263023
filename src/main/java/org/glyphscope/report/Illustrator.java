package org.glyphscope.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.measure.Box;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.MatrixStack;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.text.Align;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.StringFit;
import org.glyphscope.text.TextLayout;
import org.glyphscope.unicode.Characters;
import org.jspecify.annotations.Nullable;

/** Draws findings: the symptom as the user's program would draw it, and the evidence with its marks. */
public final class Illustrator {
    private static final int SAMPLE_GLYPHS = 8;
    /** A symptom's line is drawn no taller than this, in pixels. */
    private static final double TALLEST_LINE = 96;

    private static final double LARGEST_SCALE = 8;
    /** Large enough for the half texel that a filter reaches past a quad to cover whole pixels. */
    private static final double FILTERED_SCALE = 3.5;
    /** A dark fringe or box needs a light ground to show. */
    private static final int LIGHT_GROUND = 0xFFB9CDE5;
    /** Shows a hairline whether it is a neighbour's white fill or its black edge. */
    private static final int MIDDLE_GROUND = 0xFF3B4A63;

    private static final int PAGE_GROUND = 0xFF1C2128;
    private static final int LARGEST_CROP = 480;
    private static final int MARGIN = 4;
    /** The finding's card shows a picture of this width whole. */
    private static final int CARD_WIDTH = 250;

    private final SpriteSheet sheet;
    private final DrawConditions conditions;
    private final Job job;

    public Illustrator(SpriteSheet sheet, DrawConditions conditions, Job job) {
        this.sheet = sheet;
        this.conditions = conditions;
        this.job = job;
    }

    /** A short text that shows a finding about this atlas; empty when the evidence says all that a picture could. */
    public String sample(Finding finding) {
        boolean drawable =
                switch (finding.evidence()) {
                    case Evidence.InFile _ -> finding.rule() == Rule.PAGE_SIZE_MISMATCH;
                    case Evidence.InText _ -> finding.rule() != Rule.CLIPPED_INK && finding.rule() != Rule.BATCH_BREAKS;
                    case Evidence.OnPage _ -> finding.rule() != Rule.TEXTURE_TOO_LARGE;
                    case Evidence.InGlyph _ -> true;
                };
        if (!drawable) {
            return "";
        }
        Atlas atlas = sheet.atlas();
        boolean lacksLatin = finding.sample().equals(Finding.ANY_TEXT)
                && Finding.ANY_TEXT.chars().anyMatch(letter -> atlas.glyph(letter) == null);
        return finding.sample().isEmpty() || lacksLatin
                ? text(finding.glyphs().stream().map(atlas.glyphs()::get))
                : finding.sample();
    }

    /** A sample, drawn under the user's state at a scale and on a ground that bring a rule's symptom out. */
    public Figure symptom(Rule rule, String sample) {
        if (rule == Rule.TEXT_OVERFLOW) {
            return againstItsBox(sample);
        }
        Atlas atlas = sheet.atlas();
        LayoutOptions own = conditions.layout();
        LayoutOptions unboxed = new LayoutOptions(
                        LayoutOptions.UNBOUNDED,
                        LayoutOptions.UNBOUNDED,
                        Align.LEFT,
                        own.wrap(),
                        own.lineSpacing(),
                        own.tabSize(),
                        true,
                        own.kerning())
                .withLetterSpacing(own.letterSpacing());
        GlyphRun run = new TextLayout(atlas, unboxed).layOut(sample);
        Placement placement = placement(rule);
        // Room for the usual overhang, so that a fix that restores it does not move the frame.
        Rect line = Rect.covering(-atlas.lineHeight() / 5, 0, run.width(), run.bottom());
        Rect area = scaledAndTurned(line.union(run.inkBounds(atlas)), placement).grown(MARGIN);
        int ground =
                switch (rule) {
                    case ALPHA_FRINGE, NO_ALPHA -> LIGHT_GROUND;
                    case BLEED, STRAY_INK, OUTLINE_OVERLAP -> MIDDLE_GROUND;
                    default -> conditions.state().background();
                };
        List<Integer> baselines = guides(rule).stream()
                .map(y -> (int) Math.round(y * placement.scaleY()) - area.y())
                .toList();
        SpriteSheet drawn = rule == Rule.PAGE_SIZE_MISMATCH ? dividedByTheWrongSize() : sheet;
        Pixels picture = draw(
                drawn,
                run,
                cropped(area, LARGEST_CROP),
                placement,
                conditions.state().withBackground(ground));
        return new Figure(picture, List.of(), baselines);
    }

    /** All of one of the user's strings, with its box marked. A long one is drawn smaller. */
    private Figure againstItsBox(String sample) {
        StringFit fit = conditions.strings().fits().stream()
                .filter(each -> each.drawn().startsWith(sample))
                .min(StringFit.WORST_FIRST)
                .orElseThrow();
        GlyphRun run = new TextLayout(sheet.atlas(), fit.layout()).layOut(sample);
        Extent box = fit.box().orElseThrow();
        Placement own = conditions.placement();
        double width = Math.max(box.width(), run.width() * own.scaleX());
        double height = Math.max(box.height(), run.bottom() * own.scaleY());
        double share = Math.min(1, CARD_WIDTH / Math.max(width, height));
        Rect area = Rect.covering(0, 0, width * share, height * share).grown(MARGIN);
        Placement placement = new Placement(own.scaleX() * share, own.scaleY() * share, 0, 0, 0, Snap.NONE, false);
        return new Figure(
                draw(sheet, run, area, placement, conditions.state()),
                within(area, List.of(Rect.covering(0, 0, box.width() * share, box.height() * share))),
                List.of());
    }

    /** Glyphscope divides by whichever size fits the ink. The symptom is in an engine that takes the other. */
    private SpriteSheet dividedByTheWrongSize() {
        Atlas atlas = sheet.atlas();
        return SpriteSheet.asStored(atlas.withPages(atlas.pages().stream()
                .map(page -> page.withResized(
                        !page.resized() && !page.declaredBounds().isEmpty()))
                .toList()));
    }

    /** The heights, from the line's top, that a symptom is judged against. */
    private List<Double> guides(Rule rule) {
        Atlas atlas = sheet.atlas();
        return switch (rule) {
            case BASELINE_SHIFT, GLYPH_MISPLACED -> List.of(atlas.base());
            case OFF_CENTRE -> List.of(0.0, atlas.lineHeight() / 2, atlas.lineHeight());
            default -> List.of();
        };
    }

    /** Keeps the fraction of a pixel at which the user's lines start. */
    private Placement placement(Rule rule) {
        Placement own = conditions.phase();
        double largest = TALLEST_LINE / Math.max(1, sheet.atlas().lineHeight());
        if (rule == Rule.BLEED || rule == Rule.STRAY_INK || rule == Rule.ALPHA_FRINGE) {
            double scale = conditions.state().filter() == Filter.MIPMAP ? own.scale() : FILTERED_SCALE;
            return new Placement(Math.min(scale, 3 * largest), 0, own.offsetX(), own.offsetY());
        }
        Placement shown = own.noLargerThan(
                switch (rule) {
                    // The scale is the symptom, so it is kept even for a tall line.
                    case MAGNIFIED, MINIFIED, UNEVEN_SCALE, STRETCHED -> LARGEST_SCALE;
                    default -> largest;
                });
        return new Placement(
                shown.scaleX(),
                shown.scaleY(),
                rule == Rule.QUAD_EDGE ? shown.rotation() : 0,
                shown.offsetX(),
                shown.offsetY(),
                shown.snap(),
                shown.padded());
    }

    private static Rect scaledAndTurned(Rect area, Placement placement) {
        MatrixStack matrix = new MatrixStack();
        matrix.rotate(placement.rotation());
        matrix.scale(placement.scaleX(), placement.scaleY());
        return matrix.top().bounds(area);
    }

    /** Null for evidence that has no picture of its own. */
    public @Nullable Figure evidence(Finding finding) {
        return switch (finding.evidence()) {
            case Evidence.OnPage(int page, List<Rect> marks) -> marks.isEmpty() ? null : onPage(page, marks);
            case Evidence.InGlyph(int number, List<Rect> marks) -> inGlyph(number, marks);
            case Evidence.InText(List<Integer> records) -> records.isEmpty() ? null : inText(finding.rule(), records);
            case Evidence.InFile _ -> null;
        };
    }

    private @Nullable Figure onPage(int index, List<Rect> marks) {
        Page page = sheet.atlas().pages().get(index);
        Pixels image = page.pixels();
        if (image == null) {
            return null;
        }
        Rect focus = marks.getFirst();
        int context = Math.clamp((long) sheet.atlas().lineHeight() / 2, 8, LARGEST_CROP / 8);
        Rect around = new Rect(
                focus.x() - 2 * context,
                focus.y() - context,
                focus.width() + 4 * context,
                focus.height() + 2 * context);
        Rect area = cropped(around.intersection(image.bounds().union(focus).grown(2)), LARGEST_CROP);
        boolean premultiplied = page.alpha() == AlphaConvention.PREMULTIPLIED;
        Pixels picture = Pixels.filled(area.width(), area.height(), Argb.BLACK);
        Rect shown = area.intersection(image.bounds());
        picture.paste(
                image.crop(shown).map(PixelFormat.RGBA, argb -> over(premultiplied ? Argb.straight(argb) : argb)),
                shown.x() - area.x(),
                shown.y() - area.y());
        return new Figure(picture, within(area, marks), List.of());
    }

    private Figure inGlyph(int number, List<Rect> marks) {
        Atlas atlas = sheet.atlas();
        AtlasGlyph glyph = atlas.glyphs().get(number);
        int base = (int) Math.round(atlas.base());
        List<Rect> fromTop = marks.stream().map(mark -> mark.moved(0, base)).toList();
        GlyphRun run = new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(text(Stream.of(glyph)));
        Rect cell = Rect.covering(0, 0, glyph.advance(), atlas.lineHeight()).union(run.inkBounds(atlas));
        Rect area = cropped(fromTop.stream().reduce(cell, Rect::union).grown(MARGIN), LARGEST_CROP);
        return new Figure(
                draw(sheet, run, area, Placement.NONE, conditions.state()),
                within(area, fromTop),
                List.of(base - area.y()));
    }

    private Figure inText(Rule rule, List<Integer> records) {
        GlyphRun run = conditions.run();
        List<Rect> quads = records.stream()
                .map(record -> Box.of(sheet.atlas(), run, record).pixels())
                .toList();
        int line = Math.clamp((long) sheet.atlas().lineHeight(), 8, LARGEST_CROP / 4);
        Rect first = quads.getFirst();
        Rect area = cropped(
                new Rect(first.x() - line, first.y() - line / 2, first.width() + 4 * line, first.height() + line),
                LARGEST_CROP);
        LayoutOptions layout = conditions.layout();
        List<Rect> marks = rule == Rule.CLIPPED_INK && layout.hasBox()
                ? List.of(Rect.covering(0, 0, layout.width(), Math.min(layout.height(), run.bottom())))
                : quads;
        return new Figure(draw(sheet, run, area, Placement.NONE, conditions.state()), within(area, marks), List.of());
    }

    private Pixels draw(SpriteSheet drawn, GlyphRun run, Rect area, Placement placement, DrawState state) {
        DrawState opaque = state.withBackground(over(state.background()));
        Scene scene = TextScene.within(
                        area, drawn, run, placement, BatchOptions.DEFAULT.withColor(conditions.color()), opaque)
                .scene();
        return new CpuRenderer(new QuadIndex(scene), TexelSource.PAGES).render(job);
    }

    private static String text(Stream<AtlasGlyph> glyphs) {
        return glyphs.filter(glyph -> !glyph.isEmpty() && Character.isValidCodePoint(glyph.codePoint()))
                .filter(glyph -> !Characters.isInvisible(glyph.codePoint()))
                .limit(SAMPLE_GLYPHS)
                .map(glyph -> Character.toString(glyph.codePoint()))
                .collect(Collectors.joining());
    }

    private static int over(int argb) {
        int ink = Argb.premultiplied(argb);
        int ground = Argb.premultiplied(Argb.withAlpha(PAGE_GROUND, 255 - Argb.alpha(argb)));
        return ink + ground;
    }

    private static Rect cropped(Rect area, int side) {
        return new Rect(area.x(), area.y(), Math.clamp(area.width(), 1, side), Math.clamp(area.height(), 1, side));
    }

    private static List<Rect> within(Rect area, List<Rect> marks) {
        return marks.stream()
                .map(mark -> mark.intersection(area.grown(1)))
                .filter(mark -> !mark.isEmpty())
                .map(mark -> mark.moved(-area.x(), -area.y()))
                .toList();
    }
}
