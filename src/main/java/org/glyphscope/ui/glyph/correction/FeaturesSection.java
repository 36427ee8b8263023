package org.glyphscope.ui.glyph.correction;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.font.feature.FeatureSwitch;
import org.glyphscope.font.feature.FontFeature;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.glyph.GlyphStages;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;

/** A switch for each of the open font's OpenType features that an atlas can hold. */
public final class FeaturesSection {
    private final Workspace workspace;
    private final VBox rows = new VBox(6);
    private final Map<String, CheckBox> boxes = new HashMap<>();

    private FeaturesSection(Workspace workspace) {
        this.workspace = workspace;
    }

    public static Node of(Workspace workspace) {
        FeaturesSection features = new FeaturesSection(workspace);
        Label notes = Controls.note("");
        notes.setId("feature-notes");
        workspace.watch(features.rows, GlyphStages.FEATURES, features::show);
        workspace.watch(notes, AtlasStages.FEATURE_NOTES, all -> notes.setText(String.join(" ", all)));
        workspace.valueOf(CorrectionSettings.FEATURES).subscribe(_ -> features.tick());
        Section section = new Section(workspace, "OpenType features")
                .add(Controls.shownWhen(notes, notes.textProperty().isNotEmpty()))
                .add(features.rows)
                .row(CorrectionSettings.FEATURES, typed(workspace))
                .folded();
        return Controls.shownWhen(section, workspace.isFontOpen());
    }

    /** For what has no switch, such as salt=2 or a feature of the font that was open before. */
    private static Region typed(Workspace workspace) {
        Region field = SettingControl.of(workspace, CorrectionSettings.FEATURES);
        field.setId("baked-features");
        return field;
    }

    private void show(List<FontFeature> features) {
        boxes.clear();
        rows.getChildren().setAll(features.stream().map(this::row).toList());
        tick();
    }

    private Node row(FontFeature feature) {
        CheckBox box = new CheckBox(feature.name());
        box.setId("feature-" + feature.tag());
        box.setMnemonicParsing(false);
        box.setOnAction(_ -> workspace.change(
                null,
                settings -> settings.with(
                        CorrectionSettings.FEATURES,
                        CorrectionSettings.withFeature(
                                CorrectionSettings.features(settings), feature.tag(), box.isSelected()))));
        boxes.put(feature.tag(), box);
        Label tag = Controls.styled(Controls.muted(feature.tag()), "digits");
        tag.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(
                Controls.explained(box, feature.name() + ", baked under the characters' own ids."),
                Controls.spacer(),
                tag);
    }

    private void tick() {
        List<String> switches = CorrectionSettings.features(workspace.settings());
        boxes.forEach((tag, box) -> box.setSelected(FeatureSwitch.isOn(tag, switches)));
    }
}
