package org.glyphscope.ui.diff;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Comparing;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip across the window that sums up the comparison, steps through it and ends it. It is hidden while there is none. */
public final class DiffBar extends HBox {
    /** Three lines, in layout pixels. The tooltip has the rest of a longer summary. */
    private static final double TALLEST = 52;

    private final Comparing comparing;
    private final FontIcon icon = new FontIcon();
    private final Label summary = Controls.explained(new Label(), "");

    public DiffBar(Workspace workspace) {
        comparing = workspace.comparing();
        getStyleClass().add("diff-bar");
        Label since = Controls.muted("");
        since.setId("diff-since");
        since.setMnemonicParsing(false);
        since.setMinWidth(USE_PREF_SIZE);
        Controls.explained(since, "");
        workspace
                .valueOf(CompareSettings.COMPARE_WITH)
                .subscribe(old -> old.ifPresent(file -> {
                    since.setText("Since " + Words.shortened(String.valueOf(file.getFileName()), 28));
                    since.setAccessibleHelp(file.toString());
                }));
        summary.setId("diff-summary");
        summary.setWrapText(true);
        summary.setMaxSize(Double.MAX_VALUE, TALLEST);
        summary.accessibleHelpProperty().bind(summary.textProperty());
        HBox.setHgrow(summary, Priority.ALWAYS);
        Button previous = Controls.iconButton("Previous changed glyph", Feather.CHEVRON_LEFT, () -> comparing.step(-1));
        Button next = Controls.iconButton("Next changed glyph", Feather.CHEVRON_RIGHT, () -> comparing.step(1));
        next.setId("next-change");
        List.of(previous, next).forEach(button -> button.disableProperty().bind(comparing.noGlyphDiffers()));
        Button report = Controls.button("Report…", comparing::saveReport);
        report.setId("diff-report");
        report.disableProperty().bind(comparing.diff().map(Optional::isEmpty));
        Button stop = Controls.button("Stop Comparing", Feather.X, comparing::stop);
        stop.setId("stop-comparing");
        getChildren().addAll(icon, since, summary, previous, next, report, stop);

        Controls.shownWhen(this, comparing.isOn());
        comparing.diff().subscribe(_ -> show());
        comparing.refusal().subscribe(_ -> show());
        comparing.watch(this);
    }

    /** The summary wraps, so the bar's height follows from its width. */
    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    private void show() {
        Optional<SourceDiff> diff = comparing.diff().getValue();
        Optional<String> refusal = comparing.refusal().getValue();
        boolean same = diff.filter(found -> found.atlases().isEmpty()).isPresent();
        summary.setText(refusal.or(() -> diff.map(SourceDiff::summary)).orElse("Comparing…"));
        icon.setIconCode(
                refusal.isPresent() ? Feather.ALERT_OCTAGON : same ? Feather.CHECK_CIRCLE : Feather.GIT_PULL_REQUEST);
        pseudoClassStateChanged(Styles.STATE_SUCCESS, same);
        pseudoClassStateChanged(Styles.STATE_DANGER, refusal.isPresent());
    }
}
