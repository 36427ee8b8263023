package org.glyphscope.check.rules.metrics;

import java.util.List;
import java.util.Objects;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.MetricCures;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Rect;

/** A font whose hhea table, which FreeType and macOS read, gives another line than the win metrics that GDI reads. */
public final class VerticalMetrics {
    /** The ratio of the two lines. One font in five differs by a tenth. */
    private static final double NOTICED = 1.25;

    private VerticalMetrics() {}

    public static RuleResult check(RuleContext context) {
        ScaledFont font = Objects.requireNonNull(context.scaledFont());
        FontInfo info = font.font().info();
        FontInfo.Verticals hhea = info.vertical("hhea").orElse(null);
        FontInfo.Verticals win = info.vertical("win").orElse(null);
        // Every system passes over a table that is left empty.
        if (hhea == null || win == null || hhea.height() <= 0 || win.height() <= 0) {
            return RuleResult.PASSED;
        }
        // Windows makes up for a shorter line with external leading.
        double ratio = Math.max((double) win.height() / hhea.pitch(), (double) hhea.height() / win.height());
        if (ratio < NOTICED) {
            return RuleResult.PASSED;
        }
        double scale = font.emPixels() / info.unitsPerEm();
        double byHhea = Math.rint(scale * hhea.pitch());
        double byWin = Math.rint(scale * win.height());
        double height = context.atlas().lineHeight();
        boolean nearerHhea = Math.abs(height - byHhea) <= Math.abs(height - byWin);
        String message =
                "The line is %s by hhea and %s by win, so FreeType and macOS set this font's lines differently from GDI and BMFont."
                        .formatted(RuleContext.pixels(byHhea), RuleContext.pixels(byWin));
        Finding finding = Finding.of(
                        Rule.VERTICAL_METRICS,
                        Severity.NOTE,
                        message,
                        "Set the line height and the baseline in your program, or make the font's two tables agree.")
                .measuring("hhea", byHhea)
                .measuring("win", byWin)
                .measuring(MetricCures.OTHER_HEIGHT, nearerHhea ? byWin : byHhea)
                .measuring(MetricCures.OTHER_BASE, Math.rint(scale * (nearerHhea ? win : hhea).ascent()));
        return LetterGroup.anyLetters(context.survey())
                .map(letters -> {
                    int number = letters.numbers().getFirst();
                    double width = context.glyph(number).advance();
                    return finding.about(letters.numbers())
                            .seen(new Evidence.InGlyph(
                                    number, List.of(line(win, scale, width).grown(1), line(hhea, scale, width))))
                            .shownBy(letters.text(4) + "\n" + letters.text(4));
                })
                .orElse(finding);
    }

    private static Rect line(FontInfo.Verticals table, double scale, double width) {
        return Rect.covering(0, -scale * table.ascent(), width, scale * (table.pitch() - table.ascent()));
    }
}
