package org.glyphscope.check.rules.metrics;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.MetricCures;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.font.Font;
import org.glyphscope.statistics.Median;
import org.glyphscope.statistics.Sample;
import org.glyphscope.words.Words;

/** Capitals that are not in the middle of their line, and icons that are not level with the capitals. */
public final class OffCentre {
    /** In pixels. */
    private static final double LEAST_OFFSET = 2;

    /** Of the capitals' height. Nearly every font is off by a little. */
    private static final double NOTICED = 1 / 7.0;

    /** Of the capitals' height. A smaller private-use glyph is a mark or a piece of a letter. */
    private static final double SMALLEST_ICON = 0.7;

    /** The share of the icons that must be off by the same amount for the set to be. */
    private static final double AGREEING = 0.7;

    private static final int SAMPLED_ICONS = 64;

    private final RuleContext context;
    private final LetterGroup capitals;
    private final Box shape;
    private final Box fill;
    private final double noticed;

    private OffCentre(RuleContext context, LetterGroup capitals) {
        this.context = context;
        this.capitals = capitals;
        shape = capitals.shape();
        fill = capitals.fill();
        noticed = Math.max(LEAST_OFFSET, NOTICED * shape.height());
    }

    public static RuleResult check(RuleContext context) {
        return LetterGroup.capitals(context.survey())
                .map(capitals -> new OffCentre(context, capitals).judge())
                .orElse(RuleResult.PASSED);
    }

    private RuleResult judge() {
        List<Integer> icons = icons();
        double iconDrop = iconDrop(icons);
        double textDrop = textDrop();
        if (iconDrop == 0 && textDrop == 0) {
            return RuleResult.PASSED;
        }
        Finding finding = iconDrop == 0 ? ofText(textDrop) : ofIcons(icons, iconDrop, textDrop);
        return textDrop == 0
                ? MetricCures.offered(
                        context, finding, "Level the icons with the capitals", Effect.on(icons, Aspect.PLACE))
                : MetricCures.offered(
                        context,
                        withCentredLine(finding, textDrop),
                        "Centre the capitals in their line",
                        Effect.everywhere(Aspect.PLACE, Aspect.LINE));
    }

    /** How far the capitals' middle is below the line's; 0 when nobody would notice. */
    private double textDrop() {
        double middle = context.atlas().lineHeight() / 2 - context.atlas().base();
        // A shadow moves the shape and a gradient moves the fill, but only the line's metrics move both.
        double drop = Median.nearestZero(shape.middleY() - middle, fill.middleY() - middle);
        return Math.abs(drop) >= noticed ? drop : 0;
    }

    /** The numbers of the private-use glyphs and emoji, except those that were drawn with the letters' own font. */
    private List<Integer> icons() {
        Font font = context.font();
        List<Integer> used = context.conditions().characters();
        return context.numbers()
                .filter(number -> {
                    int codePoint = context.glyph(number).codePoint();
                    return isIcon(codePoint)
                            && !context.glyph(number).isEmpty()
                            && (font == null
                                    || font.glyphIndex(codePoint) == 0
                                    || Collections.binarySearch(used, codePoint) >= 0);
                })
                .boxed()
                .toList();
    }

    private static boolean isIcon(int codePoint) {
        return Character.isValidCodePoint(codePoint)
                && (Character.getType(codePoint) == Character.PRIVATE_USE || Character.isEmojiPresentation(codePoint));
    }

    /** How far the icons' middle is below the capitals'; 0 when they do not agree, or nobody would notice. */
    private double iconDrop(List<Integer> icons) {
        List<Integer> sample = Sample.evenly(icons, SAMPLED_ICONS);
        double[] drops = sample.stream()
                .map(context.survey()::shape)
                .filter(icon -> icon.height() >= SMALLEST_ICON * shape.height())
                .mapToDouble(icon -> icon.middleY() - shape.middleY())
                .toArray();
        double drop = Median.of(Arrays.stream(drops));
        long agreeing = Arrays.stream(drops)
                .filter(each -> Math.abs(each - drop) <= noticed / 2)
                .count();
        return Math.abs(drop) >= noticed && agreeing >= AGREEING * sample.size() ? drop : 0;
    }

    private Finding ofText(double drop) {
        Atlas atlas = context.atlas();
        Box above = new Box(fill.left(), -atlas.base(), fill.right(), fill.top());
        Box below = new Box(fill.left(), fill.bottom(), fill.right(), atlas.lineHeight() - atlas.base());
        String message = "%s: the capitals have %s above them and %s below."
                .formatted(textSentence(drop), RuleContext.pixels(above.height()), RuleContext.pixels(below.height()));
        return Finding.of(
                        Rule.OFF_CENTRE,
                        Severity.NOTE,
                        message,
                        "Centre text by its capitals and not by its line, or draw it " + amount(drop)
                                + (drop > 0 ? " higher." : " lower."))
                .about(capitals.numbers())
                .seen(new Evidence.InGlyph(
                        capitals.numbers().getFirst(),
                        Stream.of(above, below)
                                .filter(room -> !room.isEmpty())
                                .map(Box::pixels)
                                .toList()))
                .shownBy(capitals.text(6));
    }

    private Finding ofIcons(List<Integer> icons, double drop, double textDrop) {
        String message = "%s %s %s %s the capitals' centre.%s"
                .formatted(
                        Words.count(icons.size(), "icon"),
                        icons.size() == 1 ? "is" : "are",
                        amount(drop),
                        drop > 0 ? "below" : "above",
                        textDrop == 0 ? "" : " " + textSentence(textDrop) + " too.");
        Box icon = context.survey().quad(icons.getFirst());
        Box level = new Box(icon.left(), shape.top(), icon.right(), shape.bottom());
        String picture = Character.toString(context.glyph(icons.getFirst()).codePoint());
        return Finding.of(
                        Rule.OFF_CENTRE,
                        Severity.NOTE,
                        message,
                        "Move the icons " + amount(drop) + (drop > 0 ? " up" : " down") + " as they are merged.")
                .about(icons)
                .measuring("icons", icons.size())
                .measuring(MetricCures.ICON_OFFSET, drop)
                .seen(new Evidence.InGlyph(icons.getFirst(), List.of(level.pixels())))
                .shownBy(picture + capitals.text(3) + picture);
    }

    /** Moves the baseline if the line has room for that, and otherwise gives the line room on its short side. */
    private Finding withCentredLine(Finding finding, double drop) {
        Atlas atlas = context.atlas();
        double shift = Math.rint(drop);
        boolean fits = atlas.letters()
                .mapToObj(context.survey()::shape)
                .allMatch(letter -> drop > 0
                        ? atlas.base() + letter.top() >= shift
                        : atlas.base() + letter.bottom() - shift <= atlas.lineHeight());
        double room = fits ? 0 : Math.rint(2 * Math.abs(drop));
        double down = fits ? -shift : drop > 0 ? 0 : room;
        return finding.measuring("offset", drop)
                .measuring(MetricCures.OTHER_HEIGHT, atlas.lineHeight() + room)
                .measuring(MetricCures.OTHER_BASE, atlas.base() + down);
    }

    private static String textSentence(double drop) {
        return "Centred text is " + amount(drop) + (drop > 0 ? " low" : " high");
    }

    private static String amount(double drop) {
        return RuleContext.pixels(Math.abs(drop));
    }
}
