package org.glyphscope.ui.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The tool bar's button that names what is open, and drops down a searchable list of the installed fonts. */
public final class FontPicker extends Button {
    /** The rows that stay in view above the selected one. */
    private static final int ROWS_ABOVE = 5;

    private static final int PAGE_ROWS = 10;

    /** A font with all its names in lower case, which are made once and off the FX thread. */
    private record Entry(InstalledFont font, String names) {
        Entry(InstalledFont font) {
            this(font, (font.name() + " " + String.join(" ", font.aliases())).toLowerCase(Locale.ROOT));
        }
    }

    private final Workspace workspace;
    private final Document document;

    public FontPicker(Workspace workspace, Document document) {
        this.workspace = workspace;
        this.document = document;
        setId("font-picker");
        setMnemonicParsing(false);
        setGraphic(new FontIcon(Feather.CHEVRON_DOWN));
        setContentDisplay(ContentDisplay.RIGHT);
        setAccessibleHelp("Choose an installed font");
        workspace.subjectProperty().subscribe(open -> setText(open == null ? "Loading…" : open.title()));
        setOnAction(_ -> workspace.run(
                inspection -> inspection.get(SourceStages.INSTALLED).byWeight().stream()
                        .map(Entry::new)
                        .toList(),
                this::dropDown));
    }

    private void dropDown(List<Entry> installed) {
        Popup popup = new Popup();
        ListView<InstalledFont> list = new ListView<>();
        list.setId("installed-fonts");
        list.setAccessibleText("Installed fonts");
        list.setFixedCellSize(FontRows.HEIGHT);
        list.setPlaceholder(Controls.muted("No installed font matches."));
        FontRows rows = new FontRows(workspace, popup);
        list.setCellFactory(_ -> rows.cell());
        Runnable choose = () -> {
            InstalledFont font = list.getSelectionModel().getSelectedItem();
            if (font != null) {
                popup.hide();
                document.open(Source.installed(font.key(), workspace.settings()));
            }
        };
        list.setOnMouseClicked(event -> {
            if (FontRows.isInRow(event.getPickResult().getIntersectedNode())) {
                choose.run();
            }
        });
        list.setFocusTraversable(false);

        TextField search = new TextField();
        search.setId("font-search");
        search.setPromptText("Search " + Words.count(installed.size(), "installed font"));
        search.setAccessibleText("Search the installed fonts");
        search.textProperty().subscribe(query -> {
            list.getItems().setAll(matching(installed, query));
            select(list, query.isBlank() ? 0 : likeliest(list.getItems()));
        });
        search.setOnAction(_ -> choose.run());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> step(list, event));

        popup.getContent().add(Controls.styled(new VBox(search, list), "drop-down", "font-list"));
        popup.setAutoHide(true);
        Point2D corner = localToScreen(0, getHeight() + 4);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
        popup.show(this, corner.getX(), corner.getY());
        search.requestFocus();
    }

    private static void step(ListView<InstalledFont> list, KeyEvent event) {
        int rows =
                switch (event.getCode()) {
                    case DOWN -> 1;
                    case UP -> -1;
                    case PAGE_DOWN -> PAGE_ROWS;
                    case PAGE_UP -> -PAGE_ROWS;
                    default -> 0;
                };
        if (rows != 0) {
            select(list, list.getSelectionModel().getSelectedIndex() + rows);
            event.consume();
        }
    }

    private static void select(ListView<InstalledFont> list, int index) {
        if (!list.getItems().isEmpty()) {
            int row = Math.clamp(index, 0, list.getItems().size() - 1);
            list.getSelectionModel().select(row);
            list.scrollTo(Math.max(0, row - ROWS_ABOVE));
        }
    }

    private static List<InstalledFont> matching(List<Entry> installed, String query) {
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        return installed.stream()
                .filter(entry -> words.stream().allMatch(entry.names::contains))
                .map(Entry::font)
                .toList();
    }

    /** The row that Enter takes: the plainest style of the family with the shortest name. */
    private static int likeliest(List<InstalledFont> fonts) {
        return IntStream.range(0, fonts.size())
                .boxed()
                .min(Comparator.comparing(
                        fonts::get,
                        Comparator.comparingInt(
                                        (InstalledFont font) -> font.family().length())
                                .thenComparing(InstalledFont.PLAINEST_FIRST)))
                .orElse(0);
    }
}
