package org.glyphscope.ui.atlas;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.kit.TickList;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.unicode.CharacterChoice;

/** Chooses the atlas's characters: a tick for each language or script, with its count, and a field for ranges. */
final class CharsetPicker {
    private static final String RANGES = "Ranges";
    private static final String RANGES_HELP =
            "Code points, ranges and the names of Unicode blocks, with commas between.";

    private CharsetPicker() {}

    static Region of(Workspace workspace) {
        ObservableValue<CharacterChoice> choice = workspace
                .isFontOpen()
                .flatMap(font -> workspace.settingsProperty().map(settings -> AtlasStages.choice(settings, font)));
        Consumer<CharacterChoice> choose = next -> workspace.setWords(
                AtlasSettings.CHARSET, next.spelled().isEmpty() ? List.of() : List.of(next.spelled()));
        TickList picker = new TickList(
                choice.map(CharacterChoice::sets),
                id -> choose.accept(choice.getValue().toggled(id)));
        picker.textProperty()
                .bind(choice.map(CharacterChoice::summary).map(all -> all.isEmpty() ? "Only those below" : all));
        picker.setOnFirstShow(dropDown -> {
            Region ranges = SettingControl.textField(
                    "U+2190-U+21FF, Box Drawing",
                    choice.map(now -> String.join(", ", now.others())),
                    typed -> choose.accept(choice.getValue().withOthers(typed)));
            ranges.setId("charset-ranges");
            dropDown.getChildren()
                    .addAll(
                            Controls.note("Each count is how much of the set this font has."),
                            Section.labelled(RANGES, RANGES_HELP, Controls.named(ranges, RANGES, RANGES_HELP)));
            // The names come at once, and the counts when they are known.
            picker.setItems(CharacterChoice.ids().stream()
                    .map(id -> new TickList.Item(id, CharacterChoice.title(id), ""))
                    .toList());
            workspace.watch(
                    picker,
                    AtlasStages.OFFERED_SETS,
                    offers -> picker.setItems(offers.stream()
                            .map(offer ->
                                    new TickList.Item(offer.id(), CharacterChoice.title(offer.id()), offer.count()))
                            .toList()));
        });
        return SettingControl.named(picker, AtlasSettings.CHARSET);
    }
}
