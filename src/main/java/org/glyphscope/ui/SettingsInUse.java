package org.glyphscope.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.inspect.glyph.GlyphNumbers;
import org.glyphscope.inspect.glyph.GlyphStages;
import org.glyphscope.inspect.glyph.RasterSheets;
import org.glyphscope.project.AllSettings;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;

/** Finds the settings that matter to the window, so that the command line can name the options that do not. */
public final class SettingsInUse {
    /** Settings that are read only when the user exports or compares. */
    private static final List<Setting<?>> FOR_LATER = List.of(
            AtlasSettings.PAGE_SIZE,
            AtlasSettings.SPACING,
            ExportSettings.FORMAT,
            ExportSettings.PAGE_FORMAT,
            CompareSettings.COMPARE,
            CompareSettings.COMPARE_WITH,
            CompareSettings.GAME_SCREENSHOT,
            CompareSettings.GAME_TEXT,
            CompareSettings.GAME_REGION,
            CompareSettings.GAME_LINE);

    private SettingsInUse() {}

    /** Reads every setting that some view would read for this source, whichever is shown. Not for the FX thread. */
    public static void readAsEveryViewWould(Inspection inspection) {
        GlyphId glyph = inspection.get(SourceStages.SUBJECT).firstGlyph();
        GlyphNumbers.of(inspection, glyph);
        var _ = RasterSheets.rasters(inspection, glyph);
        Stream.of(
                        GlyphStages.FACTS,
                        AtlasStages.CHARACTERS,
                        AtlasStages.GLYPH_INDICES,
                        TextStages.DIFFERENCES,
                        DrawStages.SCENE,
                        CheckStages.DIAGNOSIS)
                .forEach(inspection::get);
        FOR_LATER.forEach(inspection.settings()::get);
    }

    /** The settings whose controls are on show and enabled under a node. A control's id is its setting's name. */
    static List<Setting<?>> controlledIn(Node root) {
        List<String> ids = shown(root).map(Node::getId).toList();
        return AllSettings.options().stream()
                .filter(setting -> ids.contains(setting.name()))
                .toList();
    }

    private static Stream<Node> shown(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(SettingsInUse::shown));
    }
}
