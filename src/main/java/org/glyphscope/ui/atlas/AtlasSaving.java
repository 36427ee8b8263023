package org.glyphscope.ui.atlas;

import java.util.List;
import org.glyphscope.format.DescriptorFormat;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Workspace;

/** Exports the atlas from the window. */
public final class AtlasSaving {
    private AtlasSaving() {}

    /** Asks for a file and writes to it. A font's atlas holds the typed sample's characters too, as the view does. */
    public static void choose(Workspace workspace) {
        Settings settings = workspace.settings();
        String extension = settings.get(ExportSettings.FORMAT)
                .orElse(DescriptorFormat.TEXT)
                .extension();
        boolean font = workspace.isFontOpen().getValue();
        String name = workspace.fileStem() + (font ? "" : "-copy") + "." + extension;
        Settings exported = font && TextSettings.isGiven(settings) ? AtlasStages.sampleInSet(settings) : settings;
        workspace
                .dialogs()
                .chooseToSave("Export the Atlas", name)
                .ifPresent(file -> workspace.run(
                        inspection -> {
                            AtlasOutput written =
                                    AtlasOutput.write(inspection.variant(exported), file, workspace.inputs());
                            List<String> warnings = written.warnings();
                            return warnings.isEmpty()
                                    ? Notice.done(written.summary())
                                    : Notice.warning(written.summary() + " " + String.join(" ", warnings));
                        },
                        workspace.noticeProperty()::set));
    }
}
