package org.glyphscope.ui.shell;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.glyphscope.ui.atlas.AtlasView;
import org.glyphscope.ui.batch.BatchView;
import org.glyphscope.ui.diff.ChangesTab;
import org.glyphscope.ui.diff.ComparedNumbers;
import org.glyphscope.ui.diff.ComparingView;
import org.glyphscope.ui.findings.Findings;
import org.glyphscope.ui.glyph.GlyphView;
import org.glyphscope.ui.glyph.SelectionPanel;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.ZoomControls;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.View;
import org.glyphscope.ui.view.ViewTab;

/** Puts the current view's parts in their places: the picture with its tools, the side panel and the tabs. */
public final class ViewHost {
    private final Workspace workspace;
    private final Supplier<View> gameView;
    private final Map<ViewName, View> made = new EnumMap<>(ViewName.class);
    private final Map<ViewName, View> comparing = new EnumMap<>(ViewName.class);
    private final ObjectProperty<View> current = new SimpleObjectProperty<>();
    private final Set<View> visited = new HashSet<>();
    private final BorderPane center = new BorderPane();
    private final ScrollPane side = new ScrollPane();
    private final TabPane tabs = new TabPane();

    public ViewHost(Workspace workspace, Findings findings, Supplier<View> gameView) {
        this.workspace = workspace;
        this.gameView = gameView;
        StackPane tools = Controls.styled(new StackPane(), "view-tools");
        tools.setMinWidth(0);
        HBox.setHgrow(tools, Priority.ALWAYS);
        StackPane picture = new StackPane();
        picture.setMinSize(0, 0);
        StackPane stage = new StackPane(picture, new NoticeBar(workspace));
        stage.setMinSize(0, 0);
        StackPane.setAlignment(stage.getChildren().getLast(), Pos.TOP_CENTER);
        StackPane.setMargin(stage.getChildren().getLast(), new Insets(12));
        center.setCenter(stage);

        VBox sections = new VBox();
        ObservableValue<Boolean> sampled = workspace.viewProperty().map(ViewName::showsSample);
        side.setContent(new VBox(
                findings.card(),
                Controls.shownWhen(new VBox(ComparedNumbers.section(workspace)), sampled),
                Controls.shownWhen(SelectionPanel.of(workspace), sampled),
                sections,
                Controls.shownWhen(SampleEditor.fileSection(workspace), sampled),
                findings.settings()));
        findings.onSelect(() -> side.setVvalue(0));
        side.setFitToWidth(true);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        side.getStyleClass().add("side-panel");

        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setAccessibleText("Details");
        List<DetailTab> shared = findings.tabs();

        current.addListener((_, _, view) -> {
            workspace.pointerProperty().set("");
            visited.add(view);
            view.prepareToShow();
            tools.getChildren().setAll(view.tools());
            picture.getChildren().setAll(view.picture());
            sections.getChildren().setAll(view.sections());
        });
        DetailTab changes = ChangesTab.of(workspace);
        Runnable arrange = () -> {
            showTabs(
                    isComparing()
                            ? Stream.concat(shared.stream(), Stream.of(changes)).toList()
                            : shared,
                    chosenView().tabs());
            followTab();
        };
        workspace.viewProperty().subscribe(_ -> arrange.run());
        workspace.comparing().isOn().subscribe((_, _) -> arrange.run());
        tabs.getSelectionModel().selectedItemProperty().addListener((_, _, _) -> followTab());
        // A zoom is kept when a file is read again, but says nothing of another file.
        workspace.subjectProperty().addListener((_, before, now) -> {
            if (before != null && now != null && !before.path().equals(now.path())) {
                visited.forEach(view -> view.camera().fit());
            }
        });
        Node zoom = Controls.shownWhen(
                new ZoomControls("zoom", current.flatMap(View::cameraOnShow)), current.map(View::zooms));
        center.setTop(Controls.shownWhen(
                Controls.styled(new HBox(tools, zoom), "view-bar"), current.flatMap(View::hasPicture)));
    }

    public View view() {
        return current.get();
    }

    public Region center() {
        return center;
    }

    public Region side() {
        return side;
    }

    public Region tabs() {
        return tabs;
    }

    /** The current view's modes and layers. */
    public ToolSwitches switches() {
        return new ToolSwitches(view().tools().switches());
    }

    /** Selects a tab by its id, or by the start of it. */
    public void showTab(String typed) {
        // Scripts shorten "stress" and "string texture" to what is also the start of "strings".
        List<DetailTab> ranked = detailTabs().stream()
                .sorted(Comparator.comparing(tab -> tab.id().equals("strings")))
                .toList();
        tabs.getSelectionModel().select(Ids.find(typed, ranked, DetailTab::id, "tab"));
    }

    /** Runs {@code action} whenever the tab with this id is selected, and now if it is. */
    public void whenTabShows(String id, Runnable action) {
        tabs.getSelectionModel().selectedItemProperty().subscribe(tab -> {
            if (tab instanceof DetailTab detail && detail.id().equals(id)) {
                action.run();
            }
        });
    }

    /** The selected tab's id, unless it is the first tab, which a window opens with. */
    public Optional<String> chosenTab() {
        return detailTabs().stream()
                .skip(1)
                .filter(Tab::isSelected)
                .map(DetailTab::id)
                .findFirst();
    }

    private List<DetailTab> detailTabs() {
        return tabs.getTabs().stream().map(DetailTab.class::cast).toList();
    }

    /** Shows the chosen view, unless the selected tab has one of its own. */
    private void followTab() {
        current.set(tabs.getSelectionModel().getSelectedItem() instanceof ViewTab tab ? tab.view() : chosenView());
    }

    private View chosenView() {
        ViewName name = workspace.viewProperty().get();
        View alone = made.computeIfAbsent(name, this::create);
        return isComparing()
                ? comparing.computeIfAbsent(name, _ -> ComparingView.around(workspace, name, alone))
                : alone;
    }

    private boolean isComparing() {
        return workspace.comparing().isOn().getValue();
    }

    /** The shared tabs come first and are never removed, so that one stays selected when the view changes. */
    private void showTabs(List<DetailTab> shared, List<DetailTab> own) {
        tabs.getTabs().retainAll(shared);
        tabs.getTabs()
                .addAll(Stream.concat(shared.stream(), own.stream())
                        .filter(tab -> !tabs.getTabs().contains(tab))
                        .toList());
    }

    private View create(ViewName name) {
        return switch (name) {
            case GLYPH -> new GlyphView(workspace);
            case ATLAS -> new AtlasView(workspace);
            case BATCH -> new BatchView(workspace);
            case GAME -> gameView.get();
        };
    }
}
