package org.glyphscope.ui.glyph.bytes;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.glyph.BufferText;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.inspect.glyph.Stamp;
import org.glyphscope.ui.glyph.figure.Stamps;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.picture.DevicePixels;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.Surface;
import org.jspecify.annotations.Nullable;

/**
 * A buffer in hex, each row beside its pixels. Where there is no room for both, the bytes are shaded by their ink
 * instead. It paints only what is in view, and shows which pixels are marked.
 */
public final class ByteGrid extends Surface {
    /** Layout pixels. */
    private static final double ROW = 14;

    private static final double BYTE = 20;
    private static final double OFFSETS = 50;
    private static final double GAP = 12;
    private static final double TOP = 5;

    private static final double TEXT_BASELINE = 11;

    /** The alpha behind a byte of full ink. Its digits must stay legible. */
    private static final int SHADE = 56;

    private static final HexFormat HEX = HexFormat.of();

    private final ScrollBar down = new ScrollBar();
    private final ScrollBar across = new ScrollBar();
    /** The bitmap's pixels that are pointed at, here or in the figure. */
    private final ObjectProperty<Rect> pointed;

    private final ObservableValue<Rect> marked;
    private @Nullable GlyphFigure figure;

    ByteGrid(ObjectProperty<Rect> pointed, ObservableValue<Rect> marked, Consumer<Rect> onPick) {
        this.pointed = pointed;
        this.marked = marked;
        setId("bytes");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TABLE_VIEW);
        setAccessibleText("The buffer's bytes");
        down.setOrientation(Orientation.VERTICAL);
        down.setAccessibleText("Scroll the rows");
        across.setAccessibleText("Scroll the columns");
        for (ScrollBar bar : List.of(down, across)) {
            Controls.shownWhen(bar, bar.maxProperty().greaterThan(0));
            bar.setUnitIncrement(ROW);
            bar.valueProperty().addListener((_, _, _) -> repaint());
        }
        marked.addListener((_, _, pixels) -> reveal(pixels));
        setOnMouseMoved(event -> pointed.set(pixelsAt(event.getX(), event.getY())));
        setOnMouseExited(_ -> pointed.set(Rect.EMPTY));
        setOnMousePressed(event -> {
            requestFocus();
            event.consume(); // Or the tabs around it would take the focus.
        });
        setOnMouseClicked(event -> onPick.accept(pixelsAt(event.getX(), event.getY())));
        setOnScroll(event -> {
            scroll(down, down.getValue() - event.getDeltaY());
            scroll(across, across.getValue() - event.getDeltaX());
        });
    }

    /** This grid with its scroll bars. */
    Region scrollable() {
        return new BorderPane(this, null, down, across, null);
    }

    void show(@Nullable GlyphFigure next) {
        figure = next;
        pointed.set(Rect.EMPTY);
        repaint();
    }

    /** The middle of a byte, in this node's coordinates. */
    public Point2D centerOfByte(int column, int row) {
        return new Point2D(byteX(column) + BYTE / 2, rowY(row) + ROW / 2);
    }

    @Override
    protected void paint(DevicePixels target, GraphicsContext lines) {
        GlyphBitmap bitmap = figure == null ? null : figure.bitmap();
        fit(down, bitmap == null ? 0 : 2 * TOP + ROW * bitmap.height(), getHeight());
        fit(across, bitmap == null ? 0 : OFFSETS + ROW * plotted() + BYTE * bitmap.pitch() + 2 * GAP, getWidth());
        if (figure == null || bitmap == null || bitmap.isEmpty()) {
            lines.setTextAlign(TextAlignment.CENTER);
            lines.setFill(color(Role.MUTED));
            lines.fillText("This glyph has no ink, and so no buffer.", getWidth() / 2, getHeight() / 2);
            return;
        }
        lines.setFont(Fonts.DIGITS);
        int end = Math.min(bitmap.height(), rowAt(getHeight()) + 1);
        for (int row = Math.max(0, rowAt(0)); row < end; row++) {
            lines.setTextAlign(TextAlignment.RIGHT);
            lines.setFill(color(Role.MUTED));
            lines.fillText(String.valueOf(row * bitmap.pitch()), pixelX(0) - GAP / 2, rowY(row) + TEXT_BASELINE);
            paintPixels(target, figure.ink(), row);
            shadeBytes(target, figure, row);
            paintBytes(target, lines, bitmap, row);
        }
        paintMark(target, bitmap);
    }

    private void paintPixels(DevicePixels target, Stamp ink, int row) {
        IntUnaryOperator shown = Stamps.onPaper(ink, argb(Role.TEXT), argb(Role.PANEL));
        int end = Math.min(plotted(), pixelAt(getWidth()) + 1);
        for (int x = Math.max(0, pixelAt(0)); x < end; x++) {
            Rect cell = device(pixelX(x), row, ROW);
            target.fill(cell, shown.applyAsInt(ink.image().argb(x, row)));
            target.fill(new Rect(cell.x(), cell.y(), cell.width(), 1), argb(Role.GRID));
            target.fill(new Rect(cell.x(), cell.y(), 1, cell.height()), argb(Role.GRID));
        }
    }

    private void shadeBytes(DevicePixels target, GlyphFigure shown, int row) {
        if (plotted() > 0 || shown.ink().look() == Stamp.Look.OPAQUE) {
            return;
        }
        double pixel = BYTE * shown.bitmap().format().bitsPerPixel() / 8;
        int end = Math.min(shown.bitmap().width(), (int) ((getWidth() - byteX(0)) / pixel) + 1);
        for (int x = Math.max(0, (int) (-byteX(0) / pixel)); x < end; x++) {
            int alpha = SHADE * shown.ink().image().alpha(x, row) / 255;
            target.fill(device(byteX(0) + x * pixel, row, pixel), Argb.withAlpha(argb(Role.TEXT), alpha));
        }
    }

    /** Padding is struck through on a gray band. */
    private void paintBytes(DevicePixels target, GraphicsContext lines, GlyphBitmap bitmap, int row) {
        int used = new BufferText(bitmap).usedBytes();
        Rect padding = device(byteX(used), row, BYTE * (bitmap.pitch() - used));
        target.fill(padding, argb(Role.GRID));
        target.fill(new Rect(padding.x(), padding.y() + padding.height() / 2, padding.width(), 1), argb(Role.BORDER));
        lines.setTextAlign(TextAlignment.CENTER);
        int end = Math.min(bitmap.pitch(), byteAt(getWidth()) + 1);
        for (int column = Math.max(0, byteAt(0)); column < end; column++) {
            byte value = bitmap.buffer()[row * bitmap.pitch() + column];
            lines.setFill(value == 0 ? color(Role.MUTED).deriveColor(0, 1, 1, 0.6) : color(Role.TEXT));
            lines.fillText(HEX.toHexDigits(value), byteX(column) + BYTE / 2, rowY(row) + TEXT_BASELINE);
        }
    }

    private void paintMark(DevicePixels target, GlyphBitmap bitmap) {
        Rect pixels = marked.getValue();
        if (!pixels.isEmpty()) {
            int first = firstByte(bitmap, pixels);
            int end = Math.ceilDiv(pixels.right() * bitmap.format().bitsPerPixel(), 8);
            int thickness = (int) Math.round(1.5 * paintScale());
            Rect bytes = device(byteX(first), pixels.y(), BYTE * (end - first));
            target.fill(bytes, Argb.withAlpha(argb(Role.ACCENT), 40));
            target.frame(bytes.grown(1), thickness, argb(Role.ACCENT));
            if (plotted() > 0) {
                Rect plot = device(pixelX(pixels.x()), pixels.y(), ROW * pixels.width());
                target.frame(plot.grown(thickness), thickness, argb(Role.ACCENT));
            }
        }
    }

    /** The pixel under a point, or those that the byte under it holds; none for padding. */
    private Rect pixelsAt(double x, double y) {
        if (figure == null || (byteAt(x) < 0 && plotted() == 0)) {
            return Rect.EMPTY;
        }
        int bits = figure.bitmap().format().bitsPerPixel();
        Rect pixels = byteAt(x) < 0
                ? new Rect(pixelAt(x), rowAt(y), 1, 1)
                : new Rect(8 * byteAt(x) / bits, rowAt(y), Math.ceilDiv(8, bits), 1);
        return pixels.intersection(figure.ink().image().bounds());
    }

    /** Scrolls to pixels that were marked in the figure. Those under the pointer here are in view already. */
    private void reveal(Rect pixels) {
        repaint();
        if (figure != null && !pixels.isEmpty() && (!isHover() || pointed.get().isEmpty())) {
            double top = rowY(pixels.y());
            double left = byteX(firstByte(figure.bitmap(), pixels));
            if (top < 0 || top + ROW > getHeight()) {
                scroll(down, down.getValue() + top - (getHeight() - ROW) / 2);
            }
            if (left < 0 || left + 4 * BYTE > getWidth()) {
                scroll(across, across.getValue() + left - getWidth() / 2);
            }
        }
    }

    private static int firstByte(GlyphBitmap bitmap, Rect pixels) {
        return bitmap.byteOffset(pixels.x(), 0);
    }

    /** How many pixels of a row are plotted: all, as squares, or none where they would push any hex out of view. */
    private int plotted() {
        if (figure == null) {
            return 0;
        }
        GlyphBitmap bitmap = figure.bitmap();
        // The scroll bar's room is always counted, or its coming and going would decide.
        double room = getWidth() - (down.isVisible() ? 0 : down.prefWidth(-1));
        return OFFSETS + ROW * bitmap.width() + BYTE * bitmap.pitch() + 2 * GAP <= room ? bitmap.width() : 0;
    }

    private double pixelX(int x) {
        return OFFSETS + x * ROW - Math.rint(across.getValue());
    }

    private double byteX(int column) {
        return pixelX(plotted()) + GAP + column * BYTE;
    }

    private double rowY(int row) {
        return TOP + row * ROW - Math.rint(down.getValue());
    }

    private int pixelAt(double x) {
        return (int) Math.floor((x - pixelX(0)) / ROW);
    }

    private int byteAt(double x) {
        return (int) Math.floor((x - byteX(0)) / BYTE);
    }

    private int rowAt(double y) {
        return (int) Math.floor((y - rowY(0)) / ROW);
    }

    private Rect device(double left, int row, double width) {
        return toDevice(left, rowY(row), left + width, rowY(row + 1));
    }

    private static void fit(ScrollBar bar, double content, double view) {
        bar.setMax(Math.max(0, content - view));
        bar.setVisibleAmount(bar.getMax() * view / Math.max(1, content));
        bar.setBlockIncrement(view);
        scroll(bar, bar.getValue());
    }

    private static void scroll(ScrollBar bar, double value) {
        bar.setValue(Math.clamp(value, 0, bar.getMax()));
    }
}
