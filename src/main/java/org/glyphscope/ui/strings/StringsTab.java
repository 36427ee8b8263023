package org.glyphscope.ui.strings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import org.glyphscope.check.Severity;
import org.glyphscope.inspect.StringStages;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.StringName;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;
import org.jspecify.annotations.Nullable;

/** The Strings tab. It comes to the front when a table is opened, and its content is made when it first does. */
public final class StringsTab extends DetailTab {
    private final Workspace workspace;
    private final Function<Severity, Node> icons;
    private @Nullable StringsPane pane;

    /** @param icons makes the mark for a problem of each severity */
    public StringsTab(Workspace workspace, Function<Severity, Node> icons) {
        super("strings", "Strings", null);
        this.workspace = workspace;
        this.icons = icons;
        selectedProperty().subscribe(selected -> setContent(selected ? pane() : null));
        workspace.settingsProperty().subscribe((before, now) -> {
            boolean sameSource = before.get(FontSettings.SOURCE).equals(now.get(FontSettings.SOURCE));
            if (sameSource && !before.get(TextSettings.TEXT_FILE).containsAll(now.get(TextSettings.TEXT_FILE))) {
                show();
            }
        });
    }

    /** Asks for a table, which takes the place of any that are open. */
    public static void chooseFile(Workspace workspace) {
        workspace
                .dialogs()
                .chooseToOpen("Open the Game's Strings")
                .ifPresent(
                        file -> workspace.change(null, settings -> TextSettings.withTables(settings, List.of(file))));
    }

    public void show() {
        getTabPane().getSelectionModel().select(this);
    }

    public void askForBox() {
        show();
        pane().focusBox();
    }

    /** Makes a string the sample. One that is only in a character set's file is typed in. */
    public void choose(GameString string) {
        workspace.run(
                inspection -> nameOf(inspection, string),
                name -> name.ifPresentOrElse(
                        found -> makeSample(workspace, found),
                        () -> workspace.set(TextSettings.TEXT, Optional.of(string.drawn()))));
    }

    /** What a string is called in the open tables; empty for one that is in none. Not for the FX thread. */
    public static Optional<StringName> nameOf(Inspection inspection, GameString string) {
        return Optional.of(inspection.get(StringStages.TABLE))
                .filter(table -> table.contains(string))
                .map(table -> StringName.of(string, table));
    }

    /** The Batch view is the one that draws the sample in its box. */
    static void makeSample(Workspace workspace, StringName name) {
        workspace.set(TextSettings.KEY, Optional.of(name));
        workspace.viewProperty().set(ViewName.BATCH);
    }

    private StringsPane pane() {
        if (pane == null) {
            pane = new StringsPane(workspace, icons);
        }
        return pane;
    }
}
