package org.glyphscope.ui.atlas;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.diff.ChangeMarks;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.Tool;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.jspecify.annotations.Nullable;

/** The atlas's pages on a checkerboard. Hovering shows a texel's value and glyph, and a click selects. */
public final class AtlasView implements View {
    private static final int MIP_LEVELS = 6;

    private record MipLevel(int level) implements Tool {
        @Override
        public String id() {
            return "mip " + level;
        }

        @Override
        public String title() {
            return "Mip " + level;
        }
    }

    private final Workspace workspace;
    private final PixelView pixels = new PixelView("Atlas page", new Camera());
    private final PagePainting painting = new PagePainting();
    private final IntegerProperty page = new SimpleIntegerProperty();
    private final ObjectProperty<Channel> channel = new SimpleObjectProperty<>(Channel.RGBA);
    private final ObjectProperty<MipLevel> mipLevel = new SimpleObjectProperty<>(new MipLevel(0));
    private final ChangeMarks changes;
    private final AtlasPanel panel;
    private final List<DetailTab> tabs;
    private final Node picture;
    private final ToolStrip tools = new ToolStrip();
    private @Nullable PageContent content;

    public AtlasView(Workspace workspace) {
        this.workspace = workspace;
        changes = new ChangeMarks(workspace, pixels::repaint);
        panel = new AtlasPanel(workspace);
        tabs = AtlasTabs.of(workspace);
        pixels.setId("atlas-page");
        HBox.setHgrow(pixels, Priority.ALWAYS);
        picture = new HBox(pixels, new PageStrip(workspace, page));
        addTools();

        ObservableValue<PageContent.Choice> choice = Bindings.createObjectBinding(
                () -> new PageContent.Choice(
                        page.get(), channel.get(), mipLevel.get().level()),
                page,
                channel,
                mipLevel);
        workspace.watch(pixels, choice, PageContent::of, this::show);
        painting.layers.addListener((_, _, _) -> pixels.repaint());
        pixels.hoveredProperty().addListener((_, _, texel) -> describe(texel));
        pixels.setOnClick(pixels.pickedProperty()::set);
        pixels.pickedProperty().addListener((_, _, texel) -> pick(texel));
        workspace.selectionProperty().addListener((_, _, _) -> followSelection());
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
        return pixels.camera();
    }

    @Override
    public List<Node> sections() {
        return panel.sections();
    }

    @Override
    public List<DetailTab> tabs() {
        return tabs;
    }

    @Override
    public String values() {
        return panel.values();
    }

    private void addTools() {
        Region channels = tools.modeButtons(List.of(Channel.values()), channel);
        channels.setId("channels");
        Region overlays = tools.layerMenu("Overlays", List.of(PageLayer.values()), painting.layers);
        Region mips = tools.modeList(
                IntStream.range(0, MIP_LEVELS).mapToObj(MipLevel::new).toList(), mipLevel);
        mips.setId("mip-level");
        tools.add(
                Controls.named(
                        channels,
                        "Channels",
                        "RGB shows the colour that hides under alpha 0. A single channel is shown as gray."),
                overlays,
                Controls.named(
                        mips, "Mip level", "The page as a mipmap level holds it, where neighbours run together."));
    }

    private void show(PageContent next) {
        PageContent before = content;
        content = next;
        page.set(next.choice().page());
        if (before == null || !before.bounds().equals(next.bounds())) {
            pixels.pickedProperty().set(null);
        }
        if (before == null && workspace.spotlightProperty().get() == null) {
            followSelection();
        }
        pixels.show(next.bounds(), painter -> {
            painting.paint(painter, next, workspace.selectionProperty().get());
            changes.paint(painter, next.atlas(), next.choice().page());
        });
    }

    private void describe(@Nullable Texel texel) {
        workspace.pointerProperty().set(content == null || texel == null ? "" : content.describe(texel));
    }

    private void pick(@Nullable Texel texel) {
        if (content != null && texel != null) {
            describe(texel);
            content.glyphAt(texel).map(GlyphId::of).ifPresent(workspace.selectionProperty()::set);
        }
    }

    /** Turns to the selected glyph's page, and brings it into view if the user has zoomed away from it. */
    private void followSelection() {
        pixels.repaint();
        int number = content == null
                ? Atlas.ABSENT
                : workspace.selectionProperty().get().numberIn(content.atlas());
        AtlasGlyph glyph = content == null || number == Atlas.ABSENT
                ? null
                : content.atlas().glyphs().get(number);
        if (glyph != null && !glyph.isEmpty()) {
            page.set(glyph.page());
            pixels.bringIntoView(glyph.texels());
            Texel picked = pixels.pickedProperty().get();
            if (picked != null && !picked.isIn(glyph.texels())) {
                pixels.pickedProperty().set(null);
            }
        }
    }

    private void spotlight(@Nullable Spotlight evidence) {
        pixels.setMarks(List.of());
        if (evidence != null && evidence.view() == ViewName.ATLAS) {
            pixels.setMarks(evidence.areas());
            page.set(evidence.page());
            evidence.focus().ifPresentOrElse(camera()::zoomTo, camera()::fit);
        }
    }
}
