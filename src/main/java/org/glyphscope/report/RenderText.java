package org.glyphscope.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.glyphscope.draw.batch.QuadRecord;
import org.glyphscope.draw.compare.Culprit;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.inspect.PixelStory;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.batch.RenderVerdict;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Styling;
import org.glyphscope.stage.Inspection;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** A drawing as lines for a terminal. */
public final class RenderText {
    private static final int MOST_CULPRITS = 10;
    private static final int MOST_NEIGHBORS = 3;

    private RenderText() {}

    /** What is not in the picture as it was asked for. */
    public static List<String> warnings(Inspection inspection, Drawing drawing) {
        List<String> warnings = new ArrayList<>();
        drawing.text().lack().ifPresent(warnings::add);
        Styling.rangeWarning(inspection.settings(), drawing.atlas()).ifPresent(warnings::add);
        for (PageFile page : inspection
                .get(SourceStages.SUBJECT)
                .descriptor()
                .map(AtlasFile::pages)
                .orElse(List.of())) {
            if (page instanceof PageFile.Missing lost) {
                warnings.add(lost.reason());
            }
        }
        if (inspection.settings().get(DrawSettings.QUAD_BYTES).isPresent()) {
            drawing.enlargement().ifPresent(warnings::add);
        }
        if (inspection.get(GameStages.OVERLAY).isPresent()) {
            int found = inspection.get(GameStages.FRAME).orElseThrow().lines().size();
            inspection
                    .settings()
                    .get(CompareSettings.GAME_LINE)
                    .filter(number -> number > found)
                    .ifPresent(_ -> warnings.add(CompareSettings.GAME_LINE.option() + ": the screenshot has only "
                            + Words.count(found, "line") + ", so the last is drawn."));
        }
        return warnings;
    }

    /** "640 x 80, 2 lines, bottom y 76." */
    public static String extent(Drawing drawing) {
        return drawing.scene().width() + " x " + drawing.scene().height() + ", "
                + Words.count(drawing.text().run().lineCount(), "line") + ", bottom y " + Words.number(drawing.bottom())
                + drawing.overflow().map(lost -> "; " + lost).orElse("") + ".";
    }

    /** The batch's figures, and the driver that drew it. */
    public static String cost(Drawing drawing) {
        return drawing.cost()
                + drawing.drawn()
                        .map(drew -> ", on " + drew.result().renderer())
                        .orElse("") + ".";
    }

    /** The glyphs that differ most, then the pixel and the records that were asked about. */
    public static List<String> details(RenderVerdict verdict, @Nullable PixelStory story, List<QuadRecord> records) {
        Drawing drawing = verdict.drawing();
        List<String> lines = new ArrayList<>();
        List<Culprit> culprits = verdict.culprits();
        culprits.stream().limit(MOST_CULPRITS).forEach(culprit -> lines.add(line(drawing, culprit)));
        if (culprits.size() > MOST_CULPRITS) {
            lines.add("  and " + Words.grouped(culprits.size() - MOST_CULPRITS) + " more, which --json lists");
        }
        if (story != null) {
            lines.addAll(story.lines());
            verdict.compared()
                    .inScreenshot(story.history().x(), story.history().y())
                    .ifPresent(seen -> lines.add("  " + seen));
        }
        records.forEach(each -> lines.add("Quad " + each.quad() + ": " + each.values() + "  [" + each.bytes() + "]"));
        return lines;
    }

    private static String line(Drawing drawing, Culprit culprit) {
        return String.format(
                Locale.ROOT,
                "  %-12s %s: %s, worst %d at %d,%d%s",
                drawing.glyph(culprit.glyph()).label(),
                Words.id(culprit.cause()),
                Words.count(culprit.pixels(), "pixel"),
                culprit.largestError(),
                culprit.worstX(),
                culprit.worstY(),
                culprit.neighbors().isEmpty() ? "" : ", from " + drawing.names(culprit.neighbors(), MOST_NEIGHBORS));
    }
}
