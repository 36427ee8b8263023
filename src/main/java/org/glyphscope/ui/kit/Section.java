package org.glyphscope.ui.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A titled part of the side panel that folds away: rows of a label and a control or a value. No setting acts unseen:
 * the section opens when one of its settings is changed from elsewhere, and once folded again it counts them.
 */
public final class Section extends VBox {
    private static final double LABEL_WIDTH = 92;

    /** A setting that the section has a control for while {@code shown} holds. */
    private record Member(Setting<?> setting, ObservableValue<Boolean> shown) {}

    private final Workspace workspace;
    private final String title;
    private final Button header;
    private final Label count = Controls.styled(new Label(), "changes");
    private final VBox rows = Controls.styled(new VBox(), "rows");
    private final BooleanProperty open = new SimpleBooleanProperty(true);
    private final List<Member> members = new ArrayList<>();

    /** The members that differ from their defaults, with their values. */
    private Map<Setting<?>, Object> changed = Map.of();

    public Section(Workspace workspace, String title) {
        this.workspace = workspace;
        this.title = title;
        FontIcon arrow = new FontIcon();
        header = Controls.styled(new Button(title.toUpperCase(Locale.ROOT), arrow), "header");
        header.setMaxWidth(Double.MAX_VALUE);
        header.setOnAction(_ -> open.set(!open.get()));
        count.setMouseTransparent(true);
        StackPane bar = new StackPane(header, count);
        StackPane.setAlignment(count, Pos.CENTER_RIGHT);
        getStyleClass().add("section");
        getChildren().add(bar);
        open.subscribe(isOpen -> {
            arrow.setIconCode(isOpen ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
            // Folded rows are out of the scene, where they cost no styling and nothing is computed for them.
            if (isOpen) {
                getChildren().add(rows);
            } else {
                getChildren().remove(rows);
            }
            describe();
        });
        workspace.settingsProperty().subscribe(this::followSettings);
    }

    /** Starts folded unless one of its settings is in use, for what is seldom needed. */
    public Section folded() {
        open.set(!changed.isEmpty());
        return this;
    }

    /** A row for each setting, with the control that its type calls for. */
    public Section settings(Setting<?>... settings) {
        Stream.of(settings).forEach(setting -> add(rowOf(setting), setting));
        return this;
    }

    /** A setting that is shown only while it has an effect. */
    public Section settingWhen(Setting<?> setting, ObservableValue<Boolean> condition) {
        return add(Controls.shownWhen(rowOf(setting), condition), setting);
    }

    /** A setting with a control of the caller's choice. */
    public Section row(Setting<?> setting, Region control) {
        return add(labelled(setting, control), setting);
    }

    /** A setting of any spelling, with a list of the usual ones. */
    public Section suggesting(Setting<?> setting, List<String> usual) {
        return row(setting, SettingControl.suggesting(workspace, setting, usual));
    }

    /** A value to read. {@code id} is its label's, for tests. */
    public Section value(String id, String label, String help, ObservableValue<String> text) {
        Label value = Controls.digits("");
        value.setId(id);
        value.textProperty().bind(text);
        return add(Controls.styled(labelled(label, help, value), "value-row"));
    }

    /** Anything, at the full width. It is the control of {@code settings} while it is visible. */
    public Section add(Node node, Setting<?>... settings) {
        rows.getChildren().add(node);
        if (settings.length > 0) {
            Stream.of(settings).forEach(setting -> members.add(new Member(setting, node.visibleProperty())));
            node.visibleProperty().subscribe(_ -> followSettings());
        }
        return this;
    }

    /** A setting's row, to be added or hidden by the caller. */
    public static HBox labelled(Setting<?> setting, Region control) {
        return labelled(setting.title(), setting.tooltip(), control);
    }

    /** A row like this section's own, to be added or hidden by the caller. */
    public static HBox labelled(String text, String help, Region control) {
        Label label = Controls.explained(Controls.muted(text), help);
        label.setLabelFor(control);
        label.setMinWidth(LABEL_WIDTH);
        label.setPrefWidth(LABEL_WIDTH);
        control.setMaxWidth(Double.MAX_VALUE);
        control.setPrefWidth(0);
        HBox.setHgrow(control, Priority.ALWAYS);
        return Controls.row(label, control);
    }

    private Node rowOf(Setting<?> setting) {
        Region control = SettingControl.of(workspace, setting);
        return setting.type() instanceof ValueType.Flag ? control : labelled(setting, control);
    }

    /** The rows, which are out of the scene while the section is folded. */
    Node rows() {
        return rows;
    }

    private void followSettings() {
        Settings settings = workspace.settings();
        Map<Setting<?>, Object> now = new LinkedHashMap<>();
        for (Member member : members) {
            Object value = settings.get(member.setting);
            if (member.shown.getValue() && !value.equals(member.setting.defaultValue())) {
                now.put(member.setting, value);
            }
        }
        boolean news = !changed.entrySet().containsAll(now.entrySet());
        changed = now;
        if (news) {
            open.set(true);
        }
        describe();
    }

    private void describe() {
        boolean hiding = !open.get() && !changed.isEmpty();
        count.setText(hiding ? changed.size() + " changed" : "");
        count.setVisible(hiding);
        header.setAccessibleText(title
                + (open.get() ? "" : ", folded")
                + (hiding
                        ? ". Changed: "
                                + Words.list(changed.keySet().stream()
                                        .map(Setting::title)
                                        .toList())
                        : ""));
    }
}
