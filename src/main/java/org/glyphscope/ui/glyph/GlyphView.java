package org.glyphscope.ui.glyph;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.inspect.glyph.GlyphSheet;
import org.glyphscope.inspect.glyph.RasterSheets;
import org.glyphscope.inspect.glyph.Waterfall;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.glyph.bytes.BytesPane;
import org.glyphscope.ui.glyph.bytes.PixelLink;
import org.glyphscope.ui.glyph.correction.FigureHandles;
import org.glyphscope.ui.glyph.figure.FigurePainting;
import org.glyphscope.ui.glyph.figure.Layer;
import org.glyphscope.ui.glyph.figure.SheetPainting;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.Tool;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.jspecify.annotations.Nullable;

/** The selected glyph as a dimensioned figure, in every raster, or with its subpixel fringes; or the sample over sizes. */
public final class GlyphView implements View {
    private enum Mode implements Tool {
        FIGURE("figure", "Figure"),
        RASTERS("rasters", "Rasters"),
        FRINGES("fringes", "Fringes"),
        WATERFALL("waterfall", "Waterfall");

        private final String id;
        private final String title;

        Mode(String id, String title) {
            this.id = id;
            this.title = title;
        }

        @Override
        public String id() {
            return id;
        }

        @Override
        public String title() {
            return title;
        }
    }

    private record Request(GlyphId glyph, Mode mode, boolean neighbors) {}

    /** The figure is made in every mode, since the bytes and the line's numbers come from it. */
    private record Content(Mode mode, Optional<GlyphFigure> figure, Optional<GlyphSheet> sheet) {}

    private final PixelView pixels = new PixelView("Glyph", new Camera());
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.FIGURE);
    private final ObjectProperty<Set<Layer>> layers =
            new SimpleObjectProperty<>(Set.of(Layer.DIMENSIONS, Layer.OUTLINE, Layer.VALUES));
    private final PixelLink link;
    private final FigureHandles handles;
    private final BytesPane bytes;
    private final GlyphPanel panel;
    private final List<Node> sections;
    private final List<DetailTab> tabs = new ArrayList<>();
    private final ToolStrip tools = new ToolStrip();
    private Content content = new Content(Mode.FIGURE, Optional.empty(), Optional.empty());

    /** The part of the figure that fitting shows. */
    private Rect fitted = Rect.EMPTY;

    private List<Rect> marks = List.of();

    public GlyphView(Workspace workspace) {
        pixels.setId("glyph-figure");
        link = new PixelLink(pixels, workspace.pointerProperty());
        bytes = new BytesPane(workspace, link);
        handles = new FigureHandles(workspace, pixels, this::showPicture);
        panel = new GlyphPanel(workspace);
        sections = panel.sections();
        tabs.add(new DetailTab("bytes", "Bytes", bytes));
        tabs.addAll(FontTabs.of(workspace));
        layers.addListener((_, _, _) -> showPicture());
        addTools();

        ObservableValue<GlyphId> selection = workspace.selectionProperty();
        workspace.watch(
                pixels,
                Bindings.createObjectBinding(
                        () -> new Request(
                                selection.getValue(), mode.get(), layers.get().contains(Layer.NEIGHBORS)),
                        selection,
                        mode,
                        layers),
                GlyphView::contentFor,
                this::show);
        selection.addListener((_, _, _) -> mark(List.of()));
        mode.addListener((_, _, _) -> mark(List.of()));
        workspace.spotlightProperty().subscribe(this::spotlight);
    }

    @Override
    public ToolStrip tools() {
        return tools;
    }

    @Override
    public Node picture() {
        return pixels;
    }

    @Override
    public Camera camera() {
        return pixels.camera();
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
    public String values() {
        return content.figure.map(figure -> figure.numbers().asText()).orElse("");
    }

    private void addTools() {
        Region modes = tools.modeButtons(List.of(Mode.values()), mode);
        modes.setId("glyph-mode");
        Region menu = tools.layerMenu("Layers", List.of(Layer.values()), layers);
        menu.setId("layers");
        tools.add(
                Controls.named(
                        modes,
                        "Picture",
                        "The dimensioned figure, the glyph in every raster, what becomes of subpixel text in a texture, or the sample over sizes."),
                Controls.shownWhen(menu, mode.isEqualTo(Mode.FIGURE)));
    }

    private static Content contentFor(Inspection inspection, Request request) {
        Optional<GlyphSheet> sheet =
                switch (request.mode) {
                    case FIGURE -> Optional.empty();
                    case RASTERS -> RasterSheets.rasters(inspection, request.glyph);
                    case FRINGES -> RasterSheets.fringes(inspection, request.glyph);
                    case WATERFALL -> inspection.get(Waterfall.SHEET);
                };
        return new Content(request.mode, GlyphFigure.of(inspection, request.glyph, request.neighbors), sheet);
    }

    private void show(Content next) {
        if (next.mode != content.mode) {
            camera().fit();
        }
        content = next;
        link.follow(next.figure.orElse(null), next.mode == Mode.FIGURE);
        bytes.show(next.figure.orElse(null));
        next.figure.map(GlyphFigure::numbers).ifPresent(panel::show);
        showPicture();
    }

    private void showPicture() {
        handles.follow(content.figure
                .filter(_ -> content.mode == Mode.FIGURE && layers.get().contains(Layer.DIMENSIONS))
                .orElse(null));
        if (content.mode == Mode.FIGURE) {
            content.figure.ifPresentOrElse(this::showFigure, () -> showMessage("The atlas lacks this glyph."));
        } else {
            content.sheet.ifPresentOrElse(
                    this::showSheet, () -> showMessage("Attach the atlas's font, under Font, to see this."));
        }
    }

    private void showFigure(GlyphFigure figure) {

        FigurePainting painting = new FigurePainting(figure, layers.get());
        if (!handles.isDragging()) {
            fitted = marks.stream().reduce(painting.extent(), Rect::union);
            pixels.setMargins(painting.margins());
        }
        pixels.show(fitted, painter -> {
            painting.paint(painter);
            handles.paint(painter);
            link.paint(painter);
        });
    }

    private void showSheet(GlyphSheet sheet) {
        pixels.setMargins(content.mode == Mode.WATERFALL ? SheetPainting.WATERFALL_MARGINS : SheetPainting.MARGINS);
        pixels.show(sheet.extent(), new SheetPainting(sheet)::paint);
    }

    private void showMessage(String sentence) {
        pixels.show(Rect.EMPTY, painter -> painter.message(sentence));
    }

    private void mark(List<Rect> areas) {
        if (!areas.equals(marks)) {
            marks = areas;
            pixels.setMarks(areas);
            showPicture();
        }
    }

    /** The whole figure stays in view, since its dimensions are the evidence. */
    private void spotlight(@Nullable Spotlight evidence) {
        mark(List.of());
        if (evidence != null && evidence.view() == ViewName.GLYPH) {
            mode.set(Mode.FIGURE);
            camera().fit();
            mark(evidence.areas());
        }
    }
}
