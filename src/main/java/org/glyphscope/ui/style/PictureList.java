package org.glyphscope.ui.style;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.ImageGlyph;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.unicode.CharacterNames;
import org.kordamp.ikonli.feather.Feather;

/** The pictures that stand for characters, each with its character, height and bottom, under a button that adds one. */
final class PictureList extends VBox {
    private final Workspace workspace;
    private final ObservableValue<List<ImageGlyph>> pictures;

    PictureList(Workspace workspace) {
        super(6);
        this.workspace = workspace;
        pictures = workspace.valueOf(FontSettings.IMAGE);
        setId(FontSettings.IMAGE.name());
        Button add = Controls.button("Add…", Feather.PLUS, this::add);
        add.setId("add-picture");
        add.setAccessibleText("Add a picture");
        Node head = Section.labelled(FontSettings.IMAGE, add);
        // The rows stay while the files do, so that a field keeps the focus as it is edited.
        pictures.map(all -> all.stream().map(ImageGlyph::file).toList()).subscribe(files -> {
            getChildren().setAll(head);
            for (int place = 0; place < files.size(); place++) {
                getChildren().addAll(rows(place, pictures.getValue().get(place)));
            }
        });
    }

    private List<Node> rows(int place, ImageGlyph first) {
        ObservableValue<ImageGlyph> picture = pictures.map(all -> place < all.size() ? all.get(place) : first);
        String file = String.valueOf(first.file().getFileName());
        Label name = Controls.explained(new Label(file), first.file().toString());
        name.setMnemonicParsing(false);
        Button insert = Controls.iconButton(
                "Add " + file + " to the sample", Feather.CORNER_DOWN_LEFT, () -> addToSample(picture.getValue()));
        insert.setId("insert-picture-" + (place + 1));
        Button remove = Controls.iconButton("Remove " + file, Feather.X, () -> change(all -> all.remove(place)));
        remove.setId("remove-picture-" + (place + 1));
        Region character = field(
                place,
                "character",
                "The character that it stands for, as itself or as U+E000.",
                picture.map(each -> CharacterNames.code(each.codePoint())),
                (was, word) -> new ImageGlyph(ImageGlyph.character(word), was.file(), was.height(), was.bottom()));
        Region height = field(
                place,
                "height",
                "Its height in pixels. Left empty, it keeps its own unless it is taller than the line.",
                picture.map(each -> each.height().map(String::valueOf).orElse("")),
                (was, word) ->
                        new ImageGlyph(was.codePoint(), was.file(), number(ImageGlyph.HEIGHT, word), was.bottom()));
        Region bottom = field(
                place,
                "bottom",
                "The pixels from the baseline up to its bottom. Left empty, it is centred on the capitals.",
                picture.map(each -> each.bottom().map(String::valueOf).orElse("")),
                (was, word) ->
                        new ImageGlyph(was.codePoint(), was.file(), was.height(), number(ImageGlyph.BOTTOM, word)));
        return List.of(Controls.row(name, Controls.spacer(), insert, remove), Controls.row(character, height, bottom));
    }

    private Region field(
            int place,
            String part,
            String help,
            ObservableValue<String> word,
            BiFunction<ImageGlyph, String, ImageGlyph> changed) {
        Region field = SettingControl.textField(
                part,
                word,
                text -> change(all -> {
                    if (place < all.size()) {
                        all.set(place, changed.apply(all.get(place), text));
                    }
                }));
        field.setId("picture-" + (place + 1) + "-" + part);
        HBox.setHgrow(field, Priority.ALWAYS);
        return Controls.named(field, "Picture " + (place + 1) + " " + part, help);
    }

    private static Optional<Integer> number(ValueType.Whole range, String word) {
        return word.isBlank() ? Optional.empty() : Optional.of(range.read(word));
    }

    private void add() {
        workspace.dialogs().chooseToOpen("Add a Picture").ifPresent(file -> {
            ImageGlyph added = ImageGlyph.after(pictures.getValue(), file);
            change(all -> all.add(added));
            workspace.selectionProperty().set(GlyphId.ofCharacter(added.codePoint()));
        });
    }

    /** No keyboard has a key for a private-use character. */
    private void addToSample(ImageGlyph picture) {
        workspace.run(
                inspection -> inspection.get(SourceStages.TEXT),
                sample -> workspace.set(
                        TextSettings.TEXT, Optional.of(sample + Character.toString(picture.codePoint()))));
    }

    private void change(Consumer<List<ImageGlyph>> edit) {
        workspace.change(null, settings -> {
            List<ImageGlyph> all = new ArrayList<>(settings.get(FontSettings.IMAGE));
            edit.accept(all);
            return all.isEmpty()
                    ? settings.without(FontSettings.IMAGE)
                    : settings.with(FontSettings.IMAGE, List.copyOf(all));
        });
    }
}
