package org.glyphscope.cli;

import org.glyphscope.settings.CheckSettings;
import java.util.ArrayList;
import java.util.List;
import org.glyphscope.inspect.GlyphId;
import org.glyphscope.ui.Opening;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.work.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the window shows first. */
final class ViewOptions {
    @Option(names = "--view", paramLabel = "glyph|atlas|batch", description = "The view to show. Default: glyph.")
    ViewName view = ViewName.GLYPH;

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

    @Option(names = "--finding", paramLabel = "RULE", description = "The finding to select, with its evidence marked.")
    @Nullable
    String finding;

    Opening opening() {
        GlyphId glyph = select == null
                ? null
                : GlyphId.parse(select)
                        .orElseThrow(() -> new BadInputException(
                                "--select: '" + select + "' is not one character, U+006A or #77."));
        return new Opening(view, glyph, tab, show, finding == null ? null : CheckSettings.RULE.read(finding));
    }
}
