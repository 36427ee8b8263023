package org.glyphscope.ui.batch;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.gl.GlPicture;
import org.glyphscope.gl.Uploads;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.batch.RenderVerdict;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Attempt;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The verdict, over the picture and in the status bar. Each has an icon as well as a colour. */
public final class VerdictLine {
    private static final String NOT_DRAWN = "Not drawn";
    /** The banner's height in layout pixels, so that the picture keeps its size as the explanation changes. */
    private static final double TWO_LINES = 30;
    /** The most letters in a headline that leaves room for the explanation beside it. */
    private static final int SHORT_HEADLINE = 32;

    private VerdictLine() {}

    /** The draw calls and the banner's verdict, for the status bar of every view. */
    public static Label summary(Workspace workspace) {
        Label summary = new Label();
        summary.setId("draw-summary");
        // Starting OpenGL takes a core for a while, so it waits until the window has shown its first picture.
        BooleanProperty waiting = new SimpleBooleanProperty(true);
        workspace.background().busy().when(waiting).subscribe(busy -> {
            if (!busy) {
                waiting.set(false);
                Platform.runLater(() -> follow(workspace, summary));
            }
        });
        return summary;
    }

    private static void follow(Workspace workspace, Label summary) {
        workspace.watch(
                summary,
                inspection -> Attempt.of(
                        () -> RenderVerdict.of(inspection, inspection.get(DrawStages.DRAWING), new JavaFxText())),
                attempt -> {
                    RenderVerdict verdict = attempt.value();
                    summary.setText(
                            verdict == null
                                    ? NOT_DRAWN
                                    : verdict.headline() + "  ·  "
                                            + Words.count(
                                                    verdict.drawing().frame().callCount(), "draw call"));
                    summary.setGraphic(icon(verdict));
                });
    }

    static Node banner(BatchModel model) {
        Label headline = Controls.styled(new Label("Drawing"), "strong");
        headline.setId("verdict");
        headline.setMinWidth(Region.USE_PREF_SIZE);
        Label explanation = Controls.note("");
        explanation.setId("explanation");
        Controls.explained(explanation, "").accessibleHelpProperty().bind(explanation.textProperty());
        HBox.setHgrow(explanation, Priority.ALWAYS);
        HBox beside = Controls.row(headline, explanation);
        VBox banner = Controls.styled(new VBox(beside), "verdict");
        banner.setMinHeight(Region.USE_PREF_SIZE);
        headline.setMinHeight(TWO_LINES);
        Runnable show = () -> {
            BatchContent content = model.content.get();
            String refusal = model.refusal.get();
            RenderVerdict verdict = refusal != null || content == null ? null : content.verdict();
            headline.setGraphic(icon(verdict));
            headline.setText(verdict == null ? NOT_DRAWN : verdict.headline());
            explanation.setText(verdict == null ? refusal : verdict.explanation());
            // Under a long headline the explanation is cut to two lines. Its tooltip has the rest.
            boolean above = headline.getText().length() > SHORT_HEADLINE;
            beside.getChildren().setAll(above ? List.of(explanation) : List.of(headline, explanation));
            banner.getChildren().setAll(above ? List.of(headline, beside) : List.of(beside));
            explanation.setPrefHeight(above ? TWO_LINES : Region.USE_COMPUTED_SIZE);
        };
        model.content.addListener(_ -> show.run());
        model.refusal.addListener((_, _, _) -> show.run());
        return banner;
    }

    /** What the frame cost, and the driver that drew it. */
    static Node footer(BatchModel model) {
        Label cost = Controls.explained(Controls.muted(""), "");
        cost.setId("cost");
        cost.setMinWidth(Region.USE_PREF_SIZE);
        Label renderer = Controls.explained(Controls.muted(""), "The OpenGL renderer");
        renderer.setId("renderer");
        model.content.subscribe(content -> {
            if (content != null) {
                Optional<GlPicture> drawn = content.drawing().drawn().map(drew -> drew.result());
                cost.setText(content.drawing().cost());
                cost.setAccessibleHelp(
                        drawn.map(picture -> breakDown(picture.uploads())).orElse("Nothing was uploaded."));
                renderer.setText(drawn.map(GlPicture::renderer).orElse("No OpenGL"));
            }
        });
        return Controls.styled(Controls.row(cost, Controls.spacer(), renderer), "frame-cost");
    }

    private static String breakDown(Uploads uploads) {
        return Words.bytes(uploads.records()) + " of records, " + Words.bytes(uploads.tables())
                + " of tables and indices, and " + Words.bytes(uploads.texels())
                + " of texels. The GPU keeps pages, so only what changed is sent again.";
    }

    private static FontIcon icon(@Nullable RenderVerdict verdict) {
        // The tick says that the text is fine, which takes more than two pictures that match.
        RenderVerdict.Outcome outcome = RenderVerdict.Outcome.NOT_COMPARED;
        if (verdict != null && verdict.outcome() != outcome) {
            outcome = verdict.isSound() ? RenderVerdict.Outcome.MATCHES : RenderVerdict.Outcome.DIFFERS;
        }
        Feather shape =
                switch (outcome) {
                    case MATCHES -> Feather.CHECK_CIRCLE;
                    case DIFFERS -> Feather.ALERT_TRIANGLE;
                    case NOT_COMPARED -> Feather.SLASH;
                };
        return Controls.styled(new FontIcon(shape), "outcome", Words.id(outcome));
    }
}
