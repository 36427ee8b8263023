package org.glyphscope.ui.shell;

import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The workspace's notice, at the foot of the side panel. There it covers nothing, and the picture never moves for it. */
final class NoticeBar extends HBox {
    private static final Duration DONE_STAYS = Duration.seconds(5);
    private static final int MOST_LETTERS = 420;
    private static final int GAP = 6;

    NoticeBar(Workspace workspace) {
        ObjectProperty<@Nullable Notice> notice = workspace.noticeProperty();
        FontIcon icon = new FontIcon();
        Label text = new Label();
        text.setId("notice");
        Controls.wrapped(text);
        FlowPane actions = new FlowPane(GAP, GAP);
        actions.setId("notice-actions");
        actions.setMinWidth(0);
        VBox body = new VBox(GAP, text, Controls.shownWhen(actions, Bindings.isNotEmpty(actions.getChildren())));
        body.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(body, Priority.ALWAYS);
        getChildren().addAll(icon, body, Controls.iconButton("Dismiss", Feather.X, () -> notice.set(null)));
        getStyleClass().add("notice");
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        PauseTransition fade = new PauseTransition(DONE_STAYS);
        fade.setOnFinished(_ -> notice.set(null));
        notice.subscribe(current -> {
            fade.stop();
            setVisible(current != null);
            text.setText(current == null ? "" : shortened(current.sentence()));
            actions.getChildren().clear();
            if (current != null) {
                current.actions().forEach(action -> actions.getChildren().add(button(action, actions)));
                pseudoClassStateChanged(Styles.STATE_ACCENT, current.kind() == Notice.Kind.OFFER);
                pseudoClassStateChanged(Styles.STATE_WARNING, current.kind() == Notice.Kind.WARNING);
                pseudoClassStateChanged(Styles.STATE_DANGER, current.kind() == Notice.Kind.ERROR);
                icon.setIconCode(
                        switch (current.kind()) {
                            case DONE -> Feather.CHECK_CIRCLE;
                            case OFFER -> Feather.INFO;
                            case WARNING -> Feather.ALERT_TRIANGLE;
                            case ERROR -> Feather.ALERT_OCTAGON;
                        });
                if (current.kind() == Notice.Kind.DONE) {
                    fade.playFromStart();
                }
            }
        });
    }

    private static Button button(Notice.Action action, Region room) {
        Button button = Controls.button(action.title(), action.run());
        button.setMinWidth(0);
        button.maxWidthProperty().bind(room.widthProperty());
        button.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        return button;
    }

    /** The sentence wraps, so the notice's height follows from its width. */
    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    private static String shortened(String sentence) {
        return sentence.length() <= MOST_LETTERS ? sentence : sentence.substring(0, MOST_LETTERS) + "…";
    }
}
