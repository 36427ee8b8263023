package org.glyphscope.ui.glyph.correction;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.NumberField;
import org.glyphscope.ui.model.Workspace;

/** Makes the field for one number of a correction. */
final class CorrectionField {
    private CorrectionField() {}

    /** @param target names what is corrected, each time that the field is read or set */
    static NumberField ofAmount(Workspace workspace, String id, String name, String help, Supplier<Correction> target) {
        return of(workspace, id, name, help, target, Correction::amount, Correction::by);
    }

    static NumberField of(
            Workspace workspace,
            String id,
            String name,
            String help,
            Supplier<Correction> target,
            ToDoubleFunction<Correction> getter,
            BiFunction<Correction, Double, Correction> setter) {
        Function<Settings, Correction> current =
                settings -> CorrectionSettings.corrections(settings).get(target.get());
        NumberField field = new NumberField(
                workspace,
                name,
                CorrectionSettings.AMOUNT,
                settings -> getter.applyAsDouble(current.apply(settings)),
                (settings, number) -> CorrectionSettings.with(settings, setter.apply(current.apply(settings), number)));
        field.setId(id);
        field.setPrefWidth(0);
        HBox.setHgrow(field, Priority.ALWAYS);
        return Controls.named(field, name, help);
    }
}
