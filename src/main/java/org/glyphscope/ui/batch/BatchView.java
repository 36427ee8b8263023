package org.glyphscope.ui.batch;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.image.Rect;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.picture.WipeLine;
import org.glyphscope.ui.stress.StressView;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.PictureMode;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.jspecify.annotations.Nullable;

/** The sample as OpenGL draws it, with the verdict over it and the means to trace any difference around it. */
public final class BatchView implements View {

    private final BatchModel model;
    private final PicturePanes panes;
    private final PixelsTab pixels;
    private final Node picture;
    private final ToolStrip tools = new ToolStrip();
    private final List<Node> sections;
    private final List<DetailTab> tabs;
    private final List<PictureMode> otherPictures;

    public BatchView(Workspace workspace) {
        model = new BatchModel(workspace);
        panes = new PicturePanes(model);
        VBox.setVgrow(panes, Priority.ALWAYS);
        picture = new VBox(VerdictLine.banner(model), panes, VerdictLine.footer(model));
        addTools();
        otherPictures = List.of(new PictureMode("stress", "Stress", () -> new StressView(workspace)));
        sections = new BatchPanel(model).sections();
        pixels = new PixelsTab(model);
        tabs = List.of(pixels, new CallsTab(model), RunTab.of(model));
        model.watch(picture);
        workspace.spotlightProperty().subscribe(this::spotlight);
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
        return model.camera;
    }

    @Override
    public Optional<Texel> examinedPixel() {
        BatchContent content = model.content.get();
        return Optional.ofNullable(model.picked.get()).filter(pixel -> content != null && pixel.isIn(content.bounds()));
    }

    @Override
    public List<Node> sections() {
        return sections;
    }

    @Override
    public List<DetailTab> tabs() {
        return tabs;
    }

    @Override
    public List<PictureMode> otherPictures() {
        return otherPictures;
    }

    @Override
    public String values() {
        Stream<String> summary = Stream.ofNullable(model.content.get())
                .map(BatchContent::verdict)
                .flatMap(verdict ->
                        Stream.of(verdict.sentences(), verdict.drawing().cost()));
        return Stream.concat(summary, pixels.lines().stream()).collect(Collectors.joining("\n"));
    }

    private void addTools() {
        Region modes = tools.modeButtons(List.of(PicturePanes.Mode.values()), panes.mode);
        modes.setId("panes");

        tools.add(
                Controls.named(modes, "Panes", WipeLine.HELP),
                tools.layerMenu("Overlays", List.of(Overlay.values()), model.overlays));
    }

    /** Evidence of one pixel is picked rather than marked, so that its history shows. */
    private void spotlight(@Nullable Spotlight evidence) {
        panes.setMarks(List.of());
        if (evidence == null || evidence.view() != ViewName.BATCH) {
            return;
        }
        List<Rect> areas = evidence.areas();
        if (areas.size() == 1 && areas.getFirst().area() == 1) {
            model.examine(new Texel(areas.getFirst().x(), areas.getFirst().y()));
        } else {
            panes.setMarks(areas);
            camera().zoomTo(areas);
        }
    }
}
