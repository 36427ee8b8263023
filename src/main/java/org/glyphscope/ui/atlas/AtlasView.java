package org.glyphscope.ui.atlas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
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
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.PictureMode;
import org.glyphscope.ui.view.Tool;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.jspecify.annotations.Nullable;

/** The atlas's pages on a checkerboard. Hovering shows a texel's value and glyph, and a click selects. */
public final class AtlasView implements View {
    private static final int MIP_LEVELS = 6;

    // In layout pixels.
    private static final double LABEL_INSET = 6;
    private static final Insets MARGINS = new Insets(12);
    private static final Insets UNDER_LABEL = new Insets(30, 12, 12, 12);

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

    /** A glyph and the page that holds it. */
    private record Place(GlyphId glyph, int page) {}

    private final Workspace workspace;
    private final PixelView pixels = new PixelView("Atlas page", new Camera());
    private final PagePainting painting = new PagePainting();
    private final IntegerProperty page = new SimpleIntegerProperty();
    private final ObjectProperty<Channel> channel = new SimpleObjectProperty<>(Channel.RGBA);
    private final ObjectProperty<MipLevel> mipLevel = new SimpleObjectProperty<>(new MipLevel(0));
    private final ChangeMarks changes;
    private final AtlasPanel panel;
    private final List<DetailTab> tabs;
    private final List<PictureMode> otherPictures;
    private final Node picture;
    private final ToolStrip tools = new ToolStrip();
    private @Nullable PageContent content;

    /** Where the selection was when the view last turned to it. */
    private @Nullable Place followed;

    public AtlasView(Workspace workspace) {
        this.workspace = workspace;
        changes = new ChangeMarks(workspace, pixels::repaint);
        panel = new AtlasPanel(workspace);
        otherPictures = List.of(
                new PictureMode("string texture", "String texture", () -> new StringTextureView(workspace)),
                new PictureMode("distance field", "Distance field", () -> new FieldView(workspace)));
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
        pixels.addEventHandler(KeyEvent.KEY_PRESSED, this::turnPage);
        pixels.pickedProperty().addListener((_, _, texel) -> pick(texel));
        workspace.selectionProperty().addListener((_, _, _) -> followSelection());
        workspace.spotlightProperty().subscribe(_ -> spotlight());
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
    public List<PictureMode> otherPictures() {
        return otherPictures;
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
        if (before == null
                || !before.bounds().equals(next.bounds())
                || before.choice().page() != next.choice().page()) {
            pixels.pickedProperty().set(null);
        }
        // A new file, or a new size, can put the selection on another page.
        Place place = selectedIn(next)
                .map(glyph -> new Place(GlyphId.of(glyph), glyph.page()))
                .orElse(null);
        if (evidence().isEmpty() && !Objects.equals(place, followed)) {
            followSelection();
        }
        followed = place;
        showMarks();
        int pages = next.atlas().pages().size();
        pixels.setMargins(pages > 1 ? UNDER_LABEL : MARGINS);
        pixels.show(next.bounds(), painter -> {
            painting.paint(painter, next, workspace.selectionProperty().get());
            changes.paint(painter, next.atlas(), next.choice().page());
            if (pages > 1) {
                painter.label(next.title(), LABEL_INSET, LABEL_INSET, Pos.TOP_LEFT, Role.TEXT);
            }
        });
        pixels.setAccessibleText("Atlas. " + next.title());
    }

    private void turnPage(KeyEvent event) {
        boolean back = event.getCode() == KeyCode.PAGE_UP;
        int pages = content == null ? 0 : content.atlas().pages().size();
        if (pages > 1 && (back || event.getCode() == KeyCode.PAGE_DOWN)) {
            page.set(Math.clamp(page.get() + (back ? -1L : 1L), 0, pages - 1));
            event.consume();
        }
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
        AtlasGlyph glyph = content == null ? null : selectedIn(content).orElse(null);
        if (glyph != null) {
            followed = new Place(GlyphId.of(glyph), glyph.page());
            page.set(glyph.page());
            pixels.bringIntoView(glyph.texels());
            Texel picked = pixels.pickedProperty().get();
            if (picked != null && !picked.isIn(glyph.texels())) {
                pixels.pickedProperty().set(null);
            }
        }
    }

    /** Empty for a glyph that the atlas lacks, or that has no ink. */
    private Optional<AtlasGlyph> selectedIn(PageContent shown) {
        int number = workspace.selectionProperty().get().numberIn(shown.atlas());
        return number == Atlas.ABSENT
                ? Optional.empty()
                : Optional.of(shown.atlas().glyphs().get(number)).filter(glyph -> !glyph.isEmpty());
    }

    private Optional<Spotlight> evidence() {
        return Optional.ofNullable(workspace.spotlightProperty().get()).filter(each -> each.view() == ViewName.ATLAS);
    }

    private void spotlight() {
        evidence().ifPresent(shown -> {
            page.set(shown.page());
            camera().zoomTo(shown.areas());
        });
        showMarks();
    }

    /** Evidence is marked only on its own page. */
    private void showMarks() {
        pixels.setMarks(evidence()
                .filter(shown -> content != null && content.choice().page() == shown.page())
                .map(Spotlight::areas)
                .orElse(List.of()));
    }
}
