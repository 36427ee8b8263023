package org.glyphscope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.InitialView;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the window shows first. */
final class ViewOptions {
    @Option(
            names = "--view",
            paramLabel = "glyph|atlas|batch|game",
            description = "The view to show. Default: game with --game-screenshot, otherwise glyph.")
    @Nullable
    ViewName view;

    @Option(names = "--select", paramLabel = "GLYPH", description = "The glyph to select: a character, U+006A or #77.")
    @Nullable
    String select;

    @Option(names = "--tab", paramLabel = "NAME", description = "The tab to show under the picture, such as findings.")
    @Nullable
    String tab;

    @Option(
            names = "--show",
            split = ",",
            paramLabel = "NAME",
            description = "A mode or layer to switch on, such as waterfall or points.")
    List<String> show = new ArrayList<>();

    @Option(
            names = "--hide",
            split = ",",
            paramLabel = "NAME",
            description = "A layer to switch off, such as dimensions.")
    List<String> hide = new ArrayList<>();

    @Option(names = "--finding", paramLabel = "RULE", description = "The finding to select, with its evidence marked.")
    @Nullable
    String finding;

    @Option(names = "--pixel", paramLabel = "X,Y", description = "The pixel of the Batch view whose history is shown.")
    @Nullable
    String pixel;

    /** Reads the word that follows an option which names a glyph. */
    static GlyphId glyph(String option, String word) {
        return GlyphId.parse(word)
                .orElseThrow(
                        () -> new BadInputException(option + ": '" + word + "' is not one character, U+006A or #77."));
    }

    /** Reads the word that follows --pixel. */
    static Rect pixel(String word) {
        Point point = Point.type(LayoutSettings.POSITION).readAfter("--pixel", word);
        return new Rect((int) point.x(), (int) point.y(), 1, 1);
    }

    InitialView initialView(Invocation call) {
        if (pixel != null && view != null && view != ViewName.BATCH) {
            call.warnUnused("--view", "without --pixel, which shows the Batch view");
        }
        if (view == ViewName.GAME && pixel == null && finding == null) {
            Optional.ofNullable(tab).ifPresent(_ -> call.warnUnused("--tab", "to the Glyph, Atlas and Batch views"));
            Optional.ofNullable(select)
                    .ifPresent(_ -> call.warnUnused("--select", "to the Glyph, Atlas and Batch views"));
        }
        return new InitialView(
                view,
                select == null ? null : glyph("--select", select),
                tab,
                show,
                hide,
                finding == null ? null : CheckSettings.RULE.readAfter("--finding", finding),
                pixel == null ? null : new Spotlight(ViewName.BATCH, 0, List.of(pixel(pixel))));
    }
}
