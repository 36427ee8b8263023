package org.glyphscope.ui.shell;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.FontDataException;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.freetype.installed.FontPreview;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.FxImages;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the font picker: a font's name, and a sample in that font. Samples are drawn one at a time, off the FX
 * thread, and only for rows that are in view, so the length of the list costs nothing.
 */
final class FontRows {
    static final int HEIGHT = 30;

    private static final int SAMPLE_WIDTH = 180;
    private static final int SAMPLE_HEIGHT = 28;
    private static final int MOST_KEPT = 200;

    private final Workspace workspace;
    private final Window popup;
    private final List<Row> rows = new ArrayList<>();
    /** The oldest first. A font that cannot be drawn has no picture. */
    private final SequencedMap<InstalledFont, Optional<Image>> samples = new LinkedHashMap<>();

    private boolean drawing;

    FontRows(Workspace workspace, Window popup) {
        this.workspace = workspace;
        this.popup = popup;
    }

    ListCell<InstalledFont> cell() {
        Row row = new Row();
        rows.add(row);
        return row;
    }

    /** Whether a node is part of a font's row, and not of the scroll bar or the space below the rows. */
    static boolean isInRow(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .anyMatch(each -> each instanceof Row row && !row.isEmpty());
    }

    private void requestSamples() {
        if (!drawing) {
            drawing = true;
            // The rows have their colours and their places once the layout that is under way has ended.
            Platform.runLater(this::drawNext);
        }
    }

    private void drawNext() {
        Row next = rows.stream().filter(Row::lacksSample).findFirst().orElse(null);
        if (next == null || !popup.isShowing()) {
            drawing = false;
            return;
        }
        InstalledFont font = next.getItem();
        double scale = popup.getOutputScaleX();
        int color = FxImages.argb((Color) next.family.getTextFill());
        workspace.run(inspection -> sample(inspection, font, scale, color), picture -> {
            samples.put(font, picture.map(FxImages::image));
            if (samples.size() > MOST_KEPT) {
                samples.pollFirstEntry();
            }
            rows.forEach(Row::showSample);
            drawNext();
        });
    }

    private static Optional<Pixels> sample(Inspection inspection, InstalledFont font, double scale, int color) {
        try {
            return Optional.of(FontPreview.picture(
                    SourceStages.openAside(inspection, font.key()),
                    (int) Math.round(SAMPLE_WIDTH * scale),
                    (int) Math.round(SAMPLE_HEIGHT * scale),
                    color,
                    inspection.job()));
        } catch (BadInputException | FontDataException _) {
            return Optional.empty(); // Choosing the font says what is wrong with it.
        }
    }

    private final class Row extends ListCell<InstalledFont> {
        private final Label family = new Label();
        private final Label style = Controls.muted("");
        private final ImageView sample = Controls.styled(new ImageView(), "sample");
        private final HBox content;

        Row() {
            family.setMnemonicParsing(false);
            style.setMnemonicParsing(false);
            style.setMinWidth(Region.USE_PREF_SIZE);
            sample.setFitWidth(SAMPLE_WIDTH);
            sample.setFitHeight(SAMPLE_HEIGHT);
            HBox name = Controls.row(family, style);
            name.setMinWidth(0);
            name.setPrefWidth(0);
            HBox.setHgrow(name, Priority.ALWAYS);
            content = Controls.row(name, sample);
            setPrefWidth(0); // The list's width, so that nothing scrolls sideways.
            visibleProperty().subscribe(FontRows.this::requestSamples);
        }

        @Override
        protected void updateItem(@Nullable InstalledFont font, boolean empty) {
            super.updateItem(font, empty);
            setGraphic(font == null ? null : content);
            setAccessibleText(font == null ? null : font.name());
            if (font != null) {
                family.setText(font.family());
                style.setText(font.style());
                showSample();
                requestSamples();
            }
        }

        boolean lacksSample() {
            return getItem() != null
                    && isVisible()
                    && getParent() != null
                    && getParent().isVisible()
                    && !samples.containsKey(getItem());
        }

        void showSample() {
            sample.setImage(samples.getOrDefault(getItem(), Optional.empty()).orElse(null));
        }
    }
}
