package org.glyphscope.inspect.batch;

import java.util.List;
import java.util.Optional;
import org.glyphscope.check.game.Backdrop;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CompareSettings.Against;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * The picture that GL's is compared with.
 *
 * @param picture with straight alpha, and as large as GL's; null when it cannot be had
 * @param remark a sentence on how it was made, or on why it was not
 * @param area the part of a screenshot that it is; null for any other picture
 */
public record ComparedPicture(
        Against against,
        @Nullable Pixels picture,
        String remark,
        @Nullable Rect area) {
    private static final String NEEDS_FONT =
            "This needs the font that the atlas was made from: attach it as the source font.";

    ComparedPicture(Against against, @Nullable Pixels picture, String remark) {
        this(against, picture, remark, null);
    }

    /** "The screenshot has #3a1f0b there, at 412, 97." Empty for any other picture. */
    public Optional<String> inScreenshot(int x, int y) {
        return picture == null || area == null
                ? Optional.empty()
                : Optional.of("The screenshot has " + Argb.css(picture.argb(x, y)) + " there, at " + (area.x() + x)
                        + ", " + (area.y() + y) + ".");
    }

    static ComparedPicture of(Inspection inspection, Drawing drawing, ToolkitText toolkit) {
        Against against = CompareSettings.against(inspection.settings());
        return switch (against) {
            case REFERENCE -> new ComparedPicture(against, drawing.reference(), "");
            case FONT ->
                inspection
                        .get(DirectText.PICTURE)
                        .map(picture -> new ComparedPicture(
                                against,
                                picture,
                                "It has each glyph rasterized at the final size, on the nearest whole pixel."))
                        .orElse(new ComparedPicture(against, null, NEEDS_FONT));
            case JAVAFX -> javaFx(inspection, drawing, toolkit);
            case SCREENSHOT -> screenshot(inspection, drawing);
        };
    }

    private static ComparedPicture javaFx(Inspection inspection, Drawing drawing, ToolkitText toolkit) {
        List<ScaledFont> fonts = inspection.get(DirectText.FONTS);
        if (fonts.isEmpty()) {
            return new ComparedPicture(Against.JAVAFX, null, NEEDS_FONT);
        }
        LaidOutText text = drawing.text();
        List<ToolkitText.Line> lines = text.run().lines().stream()
                .map(line -> new ToolkitText.Line(
                        text.text()
                                .substring(line.sourceStart(), line.sourceEnd())
                                .stripTrailing(),
                        line.left(),
                        line.top() + drawing.atlas().base()))
                .toList();
        Scene scene = drawing.scene();
        return toolkit.draw(new ToolkitText.Request(
                        fonts.getFirst().font().key(),
                        fonts.getFirst().emPixels(),
                        lines,
                        drawing.transform(),
                        inspection.settings().get(DrawSettings.COLOR),
                        scene.state().background(),
                        scene.bounds(),
                        inspection.job()))
                .map(picture -> new ComparedPicture(
                        Against.JAVAFX, picture, "JavaFX sets each line itself, with its own advances and no hinting."))
                .orElse(new ComparedPicture(Against.JAVAFX, null, "JavaFX cannot load this font."));
    }

    private static ComparedPicture screenshot(Inspection inspection, Drawing drawing) {
        GameStages.Overlay overlay = inspection.get(GameStages.OVERLAY).orElse(null);
        if (overlay == null) {
            String reason = inspection
                    .get(GameReport.STAGE)
                    .map(report -> report.verdict().sentences())
                    .orElse("Paste or drop a screenshot of your game.");
            return new ComparedPicture(Against.SCREENSHOT, null, reason);
        }
        Backdrop backdrop = overlay.backdrop();
        List<GameLine> all = inspection.get(GameStages.FRAME).orElseThrow().lines();
        GameLine first = backdrop.lines().getFirst();
        String which = backdrop.lines().size() == all.size()
                ? "The text"
                : "Line " + (all.indexOf(first) + 1) + " of " + all.size();
        Rect area = backdrop.areaOf(drawing.scene(), drawing.transform());
        String remark =
                "%s is at %s, %s in the screenshot, and is drawn over its scenery as the game draws it, except for what you set.%s"
                        .formatted(
                                which,
                                Words.number(backdrop.origin().x()),
                                Words.number(backdrop.origin().y()),
                                first.replayed() ? "" : " That state is a guess: none reproduces the text.");
        return new ComparedPicture(Against.SCREENSHOT, backdrop.game(area), remark, area);
    }
}
