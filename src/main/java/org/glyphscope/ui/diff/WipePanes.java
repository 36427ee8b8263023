package org.glyphscope.ui.diff;

import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.diff.SampleWipe;
import org.glyphscope.report.DiffText;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Attempt;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.WipeLine;
import org.glyphscope.words.Words;

/** The sample, with a wipe from the old source to the new, above the two laid over each other. */
final class WipePanes implements ChangePicture {
    // In layout pixels.
    private static final Insets MARGINS = new Insets(28, 8, 8, 8);
    private static final double LABEL_INSET = 5;

    private final Camera camera = new Camera();
    private final PixelView wiped = view("sample-wipe", "The old and the new sample");
    private final PixelView overlaid = view("sample-overlay", "Both samples over each other");
    private final WipeLine wipe = new WipeLine(wiped);
    private final VBox panes = Controls.styled(new VBox(1, wiped, overlaid), "picture-panes");
    private final Workspace workspace;

    WipePanes(Workspace workspace) {
        this.workspace = workspace;
        panes.setMinSize(0, 0);
        Controls.explained(wiped, WipeLine.HELP);
        wiped.setHandles(wipe::handleAt);
        wiped.addEventHandler(KeyEvent.KEY_PRESSED, wipe::moveByKey);
        workspace.watch(panes, inspection -> Attempt.of(() -> SampleWipe.of(inspection)), this::show);
    }

    @Override
    public Node node() {
        return panes;
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public String values() {
        return workspace
                .comparing()
                .diff()
                .getValue()
                .map(diff -> String.join("\n", DiffText.lines(diff)))
                .orElse("");
    }

    private PixelView view(String id, String name) {
        PixelView view = new PixelView(name, camera);
        view.setId(id);
        view.setMargins(MARGINS);
        view.setMostFittedZoom(16);
        VBox.setVgrow(view, Priority.ALWAYS);
        return view;
    }

    private void show(Attempt<Optional<SampleWipe>> attempt) {
        Optional<SampleWipe> found = Objects.requireNonNullElse(attempt.value(), Optional.empty());
        if (found.isEmpty()) {
            wiped.show(
                    Rect.EMPTY,
                    painter -> painter.message(Objects.requireNonNullElse(attempt.refusal(), "Comparing…")));
            overlaid.show(Rect.EMPTY, _ -> {});
            return;
        }
        SampleWipe sample = found.get();
        Rect bounds = sample.now().bounds();
        wiped.show(bounds, painter -> {
            painter.checkerboard(bounds);
            wipe.paint(
                    painter,
                    "Old",
                    () -> painter.image(sample.old(), 0, 0),
                    "New",
                    () -> painter.image(sample.now(), 0, 0));
        });
        String title = sample.pixelCount() == 0
                ? "Both: no pixel of this sample differs"
                : "Both: " + Words.count(sample.pixelCount(), "pixel")
                        + " changed. Orange is only old, and blue only new";
        overlaid.show(bounds, painter -> {
            painter.image(sample.overlay(), 0, 0);
            painter.label(title, LABEL_INSET, LABEL_INSET, Pos.TOP_LEFT, Role.TEXT);
        });
    }
}
