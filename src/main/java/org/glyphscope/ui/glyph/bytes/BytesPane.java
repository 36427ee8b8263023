package org.glyphscope.ui.glyph.bytes;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.inspect.glyph.BufferText;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Bytes tab: the buffer in hex, what its layout is, which byte or bit is marked, and the buttons that copy it. */
public final class BytesPane extends HBox {

    private final ByteGrid grid;
    private final Label summary = Controls.note("");

    public BytesPane(Workspace workspace, PixelLink link) {

        grid = new ByteGrid(link.pointedProperty(), link.marked(), link::pick);
        grid.setOnKeyPressed(link::moveByKey);
        Region scrollable = grid.scrollable();
        setHgrow(scrollable, Priority.ALWAYS);
        summary.setId("buffer-summary");
        summary.setMinHeight(USE_PREF_SIZE);
        Button hex = Controls.button("Hex", Feather.COPY, () -> BufferCopy.HEX.copy(workspace));
        Button array = Controls.button("C array", Feather.COPY, () -> BufferCopy.C_ARRAY.copy(workspace));
        hex.setId("copy-hex");
        array.setId("copy-c");
        HBox buttons = Controls.row(
                Controls.named(hex, "Copy as hex", "Copy the buffer as hex, one row a line."),
                Controls.named(array, "Copy as a C array", "Copy the buffer as a C array."));
        VBox side = Controls.styled(new VBox(buttons, summary), "buffer-side");
        side.setMinSize(USE_PREF_SIZE, 0);
        getChildren().addAll(scrollable, side);
    }

    public void show(@Nullable GlyphFigure next) {

        grid.show(next);
        summary.setText(next == null ? "" : String.join("\n", new BufferText(next.bitmap()).summaryParts()));
    }
}
