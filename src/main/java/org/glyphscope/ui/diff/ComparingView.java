package org.glyphscope.ui.diff;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.Tool;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;

/** A view while two sources are compared. It shows what changed, or at the user's choice the open source alone. */
public final class ComparingView implements View {
    private record Shown(String id, String title) implements Tool {}

    private static final Shown CHANGES = new Shown("changes", "Changes");
    private static final Shown ALONE = new Shown("alone", "New alone");

    private final View alone;
    private final ChangePicture changes;
    private final ObjectProperty<Shown> shown = new SimpleObjectProperty<>(CHANGES);
    private final ToolStrip tools = new ToolStrip();
    private final StackPane ownTools = new StackPane();
    private final StackPane ownPicture = new StackPane();
    private final StackPane picture;

    private ComparingView(Workspace workspace, ViewName name, View alone, ChangePicture changes) {
        this.alone = alone;
        this.changes = changes;
        Region modes = tools.modeButtons(List.of(CHANGES, ALONE), shown);
        modes.setId("diff-mode");
        tools.add(
                Controls.named(
                        modes,
                        "Sources",
                        "The old source against the new, or the new one as it is shown without a comparison."),
                ownTools);
        tools.include(alone.tools(), () -> shown.set(ALONE));
        ownTools.visibleProperty().bind(shown.isEqualTo(ALONE));
        // The view's own picture stays in the scene, since its panel and its tabs are fed by it.
        ownPicture.visibleProperty().bind(ownTools.visibleProperty());
        changes.node().visibleProperty().bind(shown.isEqualTo(CHANGES));
        picture = new StackPane(ownPicture, changes.node());
        List.of(picture, ownPicture).forEach(pane -> pane.setMinSize(0, 0));
        workspace.spotlightProperty().subscribe(evidence -> {
            if (evidence != null && evidence.view() == name) {
                shown.set(ALONE);
            }
        });
    }

    /** The view itself, if it needs no other picture to show what changed. */
    public static View around(Workspace workspace, ViewName name, View alone) {
        return switch (name) {
            case GLYPH -> new ComparingView(workspace, name, alone, new GlyphOverlay(workspace));
            case BATCH -> new ComparingView(workspace, name, alone, new WipePanes(workspace));
            case ATLAS, GAME -> alone;
        };
    }

    /** Takes the view's own controls back, which the window holds while nothing is compared. */
    @Override
    public void prepareToShow() {
        ownTools.getChildren().setAll(alone.tools());
        ownPicture.getChildren().setAll(alone.picture());
    }

    @Override
    public ToolStrip tools() {
        return tools;
    }

    @Override
    public Node picture() {
        return picture;
    }

    @Override
    public Camera camera() {
        return showsChanges() ? changes.camera() : alone.camera();
    }

    @Override
    public ObservableValue<Camera> cameraOnShow() {
        return shown.map(_ -> camera());
    }

    @Override
    public Optional<Texel> examinedPixel() {
        return showsChanges() ? Optional.empty() : alone.examinedPixel();
    }

    @Override
    public List<Node> sections() {
        return alone.sections();
    }

    @Override
    public List<DetailTab> tabs() {
        return alone.tabs();
    }

    @Override
    public String values() {
        return showsChanges() ? changes.values() : alone.values();
    }

    private boolean showsChanges() {
        return CHANGES.equals(shown.get());
    }
}
