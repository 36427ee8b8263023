package org.glyphscope.ui.atlas;

import java.util.function.UnaryOperator;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.EngineStages;
import org.glyphscope.inspect.batch.StringTextureReport;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Workspace;

/** Exports the atlas, or the string texture, from the window. */
public final class AtlasSaving {
    private AtlasSaving() {}

    /** Asks for a file and writes to it. A font's atlas holds the typed sample's characters too, as the view does. */
    public static void saveAtlas(Workspace workspace) {
        saveAtlas(workspace, "Export the Atlas", UnaryOperator.identity());
    }

    /** @param change applies to this export alone */
    public static void saveAtlas(Workspace workspace, String title, UnaryOperator<Settings> change) {
        String extension = EngineStages.exportFormat(
                        workspace.settings().get(ExportSettings.FORMAT),
                        workspace.settings().get(CheckSettings.TARGET))
                .extension();
        boolean font = workspace.isFontOpen().getValue();
        workspace.exports().saveAtlas(title, (font ? "." : "-copy.") + extension, (inspection, file) -> {
            Settings settings = change.apply(inspection.settings());
            Inspection exported = inspection.variant(font ? AtlasStages.sampleInSet(settings) : settings);
            return AtlasOutput.write(exported, file, workspace.exports().inputs());
        });
    }

    public static void saveStringTexture(Workspace workspace) {
        workspace
                .exports()
                .save(
                        "Export the String Texture",
                        ".pal4",
                        (inspection, file) -> Notice.done(inspection
                                .get(StringTextureReport.STAGE)
                                .write(file, workspace.exports().inputs())));
    }
}
