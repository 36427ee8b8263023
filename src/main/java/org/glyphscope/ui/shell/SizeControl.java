package org.glyphscope.ui.shell;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.error.Limit;
import org.glyphscope.font.FontSize;
import org.glyphscope.inspect.glyph.FontFacts;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.subject.Subject;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.NumberField;
import org.glyphscope.ui.model.Workspace;

/**
 * The tool bar's size: a number, and which of the three kinds of size it is. Choosing another kind changes no setting
 * until a number is entered in it, because a cell height is rounded and does not convert back to the same em.
 */
public final class SizeControl extends HBox {
    private enum Kind {
        EM("px em", FontSettings.SIZE),
        CELL("px cell", FontSettings.CELL_HEIGHT),
        POINTS("pt", FontSettings.POINTS);

        private final String unit;

        @SuppressWarnings("ImmutableEnumChecker") // A setting does not change once its group is declared.
        private final Setting<?> setting;

        Kind(String unit, Setting<?> setting) {
            this.unit = unit;
            this.setting = setting;
        }
    }

    private final Workspace workspace;
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.EM);

    public SizeControl(Workspace workspace) {
        this.workspace = workspace;
        workspace.settingsProperty().map(SizeControl::kindOf).subscribe(kind::set);
        NumberField number = new NumberField(
                workspace,
                "Size",
                new ValueType.Decimal(1, (double) Limit.PIXEL_SIZE.most(), 1, ""),
                this::shownSize,
                (settings, value) -> NumberField.with(settings, kind.get().setting, value));
        kind.subscribe(_ -> showUnlessTyping(number));
        workspace.subjectProperty().subscribe(_ -> showUnlessTyping(number));
        number.setId("size");
        ComboBox<Kind> unit = Controls.chooser(List.of(Kind.values()), each -> each.unit, kind, kind::set);
        unit.setId("size-kind");
        getChildren()
                .addAll(
                        Controls.explained(number, "The size. Type it, step it with the arrow keys, or drag the grip."),
                        Controls.named(
                                unit,
                                "Kind of size",
                                "Pixels to the em, pixels of cell height (ascent plus descent), or points."));
        getStyleClass().add("size-control");
        setMinWidth(USE_PREF_SIZE);
        Controls.shownWhen(this, workspace.isFontOpen());
    }

    private void showUnlessTyping(NumberField number) {
        if (!number.isFocusWithin() || kind.get() != kindOf(workspace.settings())) {
            number.showValue();
        }
    }

    /** The size as it is set, or what the open font makes of it in another unit. */
    private double shownSize(Settings settings) {
        Subject open = workspace.subjectProperty().get();
        FontStack fonts = open == null ? null : open.outlines().orElse(null);
        if (kind.get() == kindOf(settings) || fonts == null) {
            return numberOf(settings);
        }
        FontFacts font = new FontFacts(fonts.first(), settings.get(FontSettings.DPI));
        return switch (kind.get()) {
            case EM -> font.emPixels();
            case CELL -> font.cellHeight();
            case POINTS -> font.points();
        };
    }

    private static Kind kindOf(Settings settings) {
        return switch (FontSettings.size(settings)) {
            case FontSize.Em _ -> Kind.EM;
            case FontSize.CellHeight _ -> Kind.CELL;
            case FontSize.Points _ -> Kind.POINTS;
        };
    }

    private static double numberOf(Settings settings) {
        return switch (FontSettings.size(settings)) {
            case FontSize.Em size -> size.pixels();
            case FontSize.CellHeight size -> size.pixels();
            case FontSize.Points size -> size.points();
        };
    }
}
