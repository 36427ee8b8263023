package org.glyphscope.ui.atlas;

import atlantafx.base.theme.Tweaks;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Reduction;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.FxImages;
import org.jspecify.annotations.Nullable;

/** A thumbnail of each page, beside the picture, when there are several. */
final class PageStrip extends ListView<Integer> {
    private static final int THUMBNAIL = 64;

    private List<Optional<Image>> thumbnails = List.of();
    private boolean replacing;

    PageStrip(Workspace workspace, IntegerProperty page) {
        setId("pages");
        setAccessibleText("Pages");
        getStyleClass().addAll("page-strip", Tweaks.EDGE_TO_EDGE);
        setCellFactory(_ -> new PageCell());
        Controls.shownWhen(this, Bindings.size(getItems()).greaterThan(1));
        Map<Pixels, Image> made = Collections.synchronizedMap(new WeakHashMap<>());
        workspace.watch(
                this,
                inspection -> {
                    List<Page> pages = inspection.get(AtlasReport.PLACED).pages();
                    return pages.stream()
                            .map(each -> Optional.ofNullable(pages.size() > 1 ? each.pixels() : null)
                                    .map(image -> made.computeIfAbsent(image, PageStrip::thumbnail)))
                            .toList();
                },
                images -> {
                    if (!images.equals(thumbnails)) {
                        thumbnails = images;
                        // Replacing the items moves the list's selection, which is not the user's choice of a page.
                        replacing = true;
                        getItems()
                                .setAll(IntStream.range(0, images.size())
                                        .boxed()
                                        .toList());
                        replacing = false;
                        follow(page.get());
                    }
                });
        // Until it is laid out, the list cannot tell how far to scroll.
        heightProperty().addListener((_, _, _) -> Platform.runLater(() -> follow(page.get())));
        page.addListener((_, _, index) -> follow(index.intValue()));
        getSelectionModel().selectedItemProperty().addListener((_, _, index) -> {
            if (index != null && !replacing) {
                page.set(index);
            }
        });
    }

    /** Selects a page, and scrolls to it unless it is in view. The page before it shows too. */
    private void follow(int index) {
        getSelectionModel().select(index);
        boolean inView = lookupAll(".list-cell").stream()
                .filter(node -> node instanceof PageCell cell && cell.isVisible() && cell.getIndex() == index)
                .map(cell -> sceneToLocal(cell.localToScene(cell.getLayoutBounds())))
                .anyMatch(cell -> cell.getMinY() >= 0 && cell.getMaxY() <= getHeight());
        if (!inView) {
            scrollTo(Math.max(0, index - 1));
        }
    }

    private static Image thumbnail(Pixels page) {
        return FxImages.image(Reduction.to(2.0 * THUMBNAIL / Math.max(page.width(), page.height()), page));
    }

    private final class PageCell extends ListCell<Integer> {
        private final ImageView picture = new ImageView();
        private final StackPane plate = Controls.styled(new StackPane(picture), "plate");

        PageCell() {
            picture.setFitWidth(THUMBNAIL);
            picture.setFitHeight(THUMBNAIL);
            picture.setPreserveRatio(true);
            setContentDisplay(ContentDisplay.TOP);
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean empty) {
            super.updateItem(index, empty);
            setText(index == null ? null : "Page " + index);
            setGraphic(index == null ? null : plate);
            picture.setImage(
                    index == null || index >= thumbnails.size()
                            ? null
                            : thumbnails.get(index).orElse(null));
        }
    }
}
