package org.glyphscope.ui.sheet;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.glyphscope.format.descriptor.PictureKind;
import org.glyphscope.format.descriptor.Slicing;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;

/** The side panel's section on a picture: what was guessed of its glyphs, and the settings that correct that. */
public final class SheetSection {
    private SheetSection() {}

    /** It is hidden unless the source is a picture. */
    public static Node of(Workspace workspace) {
        ObservableValue<Optional<Slicing>> picture = opened(workspace).map(file -> file.flatMap(AtlasFile::slicing));
        Label guess = Controls.note("");
        guess.setId("sheet-guess");
        guess.textProperty()
                .bind(opened(workspace)
                        .map(file ->
                                String.join(" ", file.map(AtlasFile::guesses).orElse(List.of()))));
        Button keep = Controls.explained(
                Controls.button(
                        "Edit the Guess",
                        () -> picture.getValue()
                                .ifPresent(found -> workspace.change(null, now -> PageSettings.stating(now, found)))),
                "Put the guessed cell and characters into the fields below, to keep or to correct.");
        keep.setId("sheet-edit-guess");
        keep.setMaxWidth(Double.MAX_VALUE);
        ObservableValue<Boolean> cells = when(picture, slicing -> slicing.kind() != PictureKind.TEXTURE);
        ObservableValue<Boolean> cellGiven =
                workspace.valueOf(PageSettings.CELL).map(Optional::isPresent);
        Section section = new Section(workspace, "Picture")
                .add(Controls.shownWhen(guess, guess.textProperty().isNotEmpty()))
                .add(Controls.shownWhen(
                        keep,
                        when(
                                picture,
                                slicing -> slicing.kind() != PictureKind.TEXTURE
                                        && !slicing.guesses().isEmpty())))
                .settings(PageSettings.LAYOUT, PageSettings.CELL)
                .settingWhen(PageSettings.CELL_MARGIN, cellGiven)
                .settingWhen(PageSettings.CELL_GAP, cellGiven)
                .settings(PageSettings.CHARACTERS, PageSettings.KEY_COLOR)
                .settingWhen(PageSettings.PROPORTIONAL, cells)
                .settingWhen(FontSettings.FONT, cells.map(shown -> !shown));
        return Controls.shownWhen(section, when(picture, _ -> true));
    }

    /** Whether the source is an atlas with a descriptor of its own. */
    public static ObservableValue<Boolean> isDescriptorOpen(Workspace workspace) {
        return opened(workspace)
                .map(file -> file.filter(open -> open.slicing().isEmpty()).isPresent());
    }

    private static ObservableValue<Optional<AtlasFile>> opened(Workspace workspace) {
        return workspace
                .subjectProperty()
                .map(subject -> Objects.requireNonNull(subject).descriptor())
                .orElse(Optional.empty());
    }

    private static ObservableValue<Boolean> when(ObservableValue<Optional<Slicing>> picture, Predicate<Slicing> test) {
        return picture.map(slicing -> slicing.filter(test).isPresent());
    }
}
