package org.glyphscope.ui.shell;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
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
import org.glyphscope.ui.findings.Findings;
import org.glyphscope.ui.glyph.GlyphView;
import org.glyphscope.ui.glyph.SelectionPanel;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.ZoomControls;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.View;
import org.jspecify.annotations.Nullable;

/** Puts the current view's parts in their places: the picture with its tools, the side panel and the tabs. */
public final class ViewHost {
    private final Workspace workspace;
    private final Supplier<View> gameView;
    private final Map<ViewName, ViewModes> made = new EnumMap<>(ViewName.class);
    private final ObjectProperty<View> current = new SimpleObjectProperty<>();
    private final Set<View> visited = new HashSet<>();
    private final BorderPane center = new BorderPane();
    private final StackPane tools = Controls.styled(new StackPane(), "view-tools");
    private final StackPane picture = new StackPane();
    private final VBox sections = new VBox();
    private final VBox footer = new VBox();
    private final SidePanel scroller;
    private final Region side;
    private final TabPane tabs = new TabPane();
    private final List<DetailTab> findingTabs;
    private final DetailTab changesTab;
    private ViewModes.@Nullable Place place;

    /** A name that {@code --tab} takes. */
    private record TabName(String id, Runnable show) {}

    public ViewHost(Workspace workspace, Findings findings, Supplier<View> gameView) {
        this.workspace = workspace;
        this.gameView = gameView;
        tools.setMinWidth(0);
        HBox.setHgrow(tools, Priority.ALWAYS);
        picture.setMinSize(0, 0);

        ObservableValue<Boolean> sampled = workspace.viewProperty().map(ViewName::showsSample);
        scroller = new SidePanel(new VBox(
                findings.card(),
                Controls.shownWhen(new VBox(ComparedNumbers.section(workspace)), sampled),
                Controls.shownWhen(SelectionPanel.of(workspace), sampled),
                sections,
                Controls.shownWhen(SampleEditor.fileSection(workspace), sampled),
                findings.settings()));
        VBox.setVgrow(scroller, Priority.ALWAYS);
        side = new VBox(scroller, new NoticeBar(workspace), footer);
        footer.setMinHeight(Region.USE_PREF_SIZE);
        findings.onSelect(() -> scroller.restore(0));

        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setAccessibleText("Details");
        findingTabs = findings.tabs();
        changesTab = ChangesTab.of(workspace);

        workspace.viewProperty().subscribe(_ -> arrange());
        workspace.comparing().isOn().subscribe((_, _) -> arrange());
        workspace.setBeforeReveal(name ->
                prepareForEvidence(name, findings.model().selected().getValue().isPresent()));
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
        center.setCenter(picture); // After the strip, which Tab so reaches first.
    }

    public View view() {
        return current.get();
    }

    public Region center() {
        return center;
    }

    /** The center without the strip above it. */
    public Region picture() {
        return picture;
    }

    public Region side() {
        return side;
    }

    public Region tabs() {
        return tabs;
    }

    /** The current view's modes and layers. */
    public ToolSwitches switches() {
        return modes().switches();
    }

    /** Selects a tab, or a picture that takes the place of the usual one, by its id or by the start of it. */
    public void showTab(String typed) {
        ViewModes modes = modes();
        Stream<TabName> names = Stream.of(
                        namesOf(sharedTabs(), () -> {}),
                        namesOf(modes.usualView().tabs(), modes::chooseUsual),
                        modes.others().stream()
                                .map(mode -> new TabName(mode.id(), () -> {
                                    modes.choose(mode);
                                    firstTab().bringForward();
                                })))
                .flatMap(some -> some);
        // Scripts shorten "stress" and "string texture" to what is also the start of "strings".
        List<TabName> ranked = names.sorted(Comparator.comparing(name -> name.id.equals("strings")))
                .toList();
        Ids.find(typed, ranked, TabName::id, "tab").show.run();
    }

    /** Runs {@code action} whenever the tab with this id is selected, and now if it is. */
    public void whenTabShows(String id, Runnable action) {
        tabs.getSelectionModel().selectedItemProperty().subscribe(tab -> {
            if (tab instanceof DetailTab detail && detail.id().equals(id)) {
                action.run();
            }
        });
    }

    /** The selected tab's id, unless it is the one that the picture opens with. */
    public Optional<String> chosenTab() {
        return Optional.ofNullable(selectedTab())
                .filter(tab -> !tab.equals(firstTab()))
                .map(DetailTab::id);
    }

    /** Shows the chosen view's chosen picture, with the tab and the part of the side panel that it was left at. */
    private void arrange() {
        DetailTab before = selectedTab();
        if (place != null) {
            place.tab = before;
            place.scrolled = scroller.offset();
        }
        ViewModes modes = modes();
        ViewModes.Place next = modes.place();
        place = next;
        View view = modes.view();
        List<DetailTab> all =
                Stream.concat(sharedTabs().stream(), view.tabs().stream()).toList();
        DetailTab wanted = Optional.ofNullable(next.tab)
                .filter(all::contains)
                .or(() -> Optional.ofNullable(before).filter(tab -> modes.showsUsual() && all.contains(tab)))
                .orElseGet(this::firstTab);
        // A shared tab is never removed, so it keeps the focus. No tab is selected in passing, which would start its
        // work.
        List<DetailTab> added =
                all.stream().filter(tab -> !tabs.getTabs().contains(tab)).toList();
        added.forEach(tab -> tabs.getTabs().add(all.indexOf(tab), tab));
        wanted.bringForward();
        tabs.getTabs().retainAll(all);
        show(view);
        scroller.restore(next.scrolled);
    }

    private void show(View view) {
        if (!view.equals(current.get())) {
            workspace.pointerProperty().set("");
            visited.add(view);
            view.prepareToShow();
            boolean focused = Controls.holdsFocus(picture);
            Node strip = modes().tools();
            if (!tools.getChildren().contains(strip)) {
                tools.getChildren().setAll(strip);
            }
            picture.getChildren().setAll(view.picture());
            if (focused) {
                picture.requestFocusTraversal(TraversalDirection.NEXT);
            }
            Map<Boolean, List<Node>> parts = view.sections().stream()
                    .collect(Collectors.partitioningBy(
                            node -> node.getStyleClass().contains("pinned")));
            sections.getChildren().setAll(parts.getOrDefault(false, List.of()));
            footer.getChildren().setAll(parts.getOrDefault(true, List.of()));
            current.set(view);
        }
    }

    /** Evidence lies in a view's usual picture. The list that led to it stays in sight, and so does a finding's card. */
    private void prepareForEvidence(ViewName name, boolean withCard) {
        DetailTab tab = selectedTab();
        ViewModes modes = modesOf(name);
        modes.chooseUsual();
        ViewModes.Place there = modes.place();
        if (tab != null && sharedTabs().contains(tab)) {
            there.tab = tab;
            tab.bringForward();
        }
        if (withCard) {
            there.scrolled = 0;
        }
    }

    private static Stream<TabName> namesOf(List<DetailTab> some, Runnable first) {
        return some.stream()
                .flatMap(tab -> tab.ids().stream()
                        .map(id -> new TabName(id, () -> {
                            first.run();
                            tab.bringForward();
                            tab.showPart(id);
                        })));
    }

    private DetailTab firstTab() {
        List<DetailTab> own = modes().view().tabs();
        return modes().showsUsual() || own.isEmpty() ? findingTabs.getFirst() : own.getFirst();
    }

    private List<DetailTab> sharedTabs() {
        return workspace.comparing().isOn().getValue()
                ? Stream.concat(findingTabs.stream(), Stream.of(changesTab)).toList()
                : findingTabs;
    }

    private @Nullable DetailTab selectedTab() {
        return (DetailTab) tabs.getSelectionModel().getSelectedItem();
    }

    private ViewModes modes() {
        return modesOf(workspace.viewProperty().get());
    }

    private ViewModes modesOf(ViewName name) {
        return made.computeIfAbsent(name, _ -> new ViewModes(workspace, name, create(name), this::arrange));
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
