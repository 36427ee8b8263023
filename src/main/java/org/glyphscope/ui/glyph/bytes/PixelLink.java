package org.glyphscope.ui.glyph.bytes;

import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.glyph.BufferText;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.Texel;
import org.jspecify.annotations.Nullable;

/** Ties the figure's pixels to the buffer's bytes: what is pointed at or picked in either is marked in both. */
public final class PixelLink {
    private final PixelView view;
    /** This and the next two are in the bitmap's own pixels, and empty when there is no such pixel. */
    private final ObjectProperty<Rect> pointed = new SimpleObjectProperty<>(Rect.EMPTY);

    private final ObjectProperty<Rect> picked = new SimpleObjectProperty<>(Rect.EMPTY);
    private final ObservableValue<Rect> marked =
            Bindings.createObjectBinding(() -> pointed.get().isEmpty() ? picked.get() : pointed.get(), pointed, picked);
    private @Nullable GlyphFigure figure;
    private boolean inView;

    public PixelLink(PixelView view, StringProperty status) {
        this.view = view;
        view.hoveredProperty().addListener((_, _, texel) -> pointed.set(inBitmap(texel)));
        view.pickedProperty().addListener((_, _, texel) -> {
            pointed.set(Rect.EMPTY); // The arrow keys take over from a pointer at rest.
            picked.set(inBitmap(texel));
        });
        view.setOnClick(texel -> view.pickedProperty().set(inBitmap(texel).isEmpty() ? null : texel));
        marked.addListener((_, _, pixels) -> {
            status.set(describe(pixels));
            view.repaint();
        });
    }

    /** @param shown whether the view shows the figure, and not a sheet */
    public void follow(@Nullable GlyphFigure next, boolean shown) {
        inView = shown;
        view.pickedProperty().set(null);
        picked.set(Rect.EMPTY);
        pointed.set(Rect.EMPTY);
        figure = next;
    }

    ObjectProperty<Rect> pointedProperty() {
        return pointed;
    }

    ObservableValue<Rect> marked() {
        return marked;
    }

    /** Picks the first of these pixels, or none. */
    void pick(Rect pixels) {
        if (figure != null && !pixels.isEmpty() && inView) {
            view.pickedProperty()
                    .set(new Texel(figure.ink().x() + pixels.x(), figure.ink().y() + pixels.y()));
        } else {
            view.pickedProperty().set(null);
        }
        pointed.set(Rect.EMPTY);
        picked.set(pixels.isEmpty() ? Rect.EMPTY : new Rect(pixels.x(), pixels.y(), 1, 1));
    }

    /** An arrow key moves the pick within the bitmap, or picks its first pixel. Escape drops the pick. */
    void moveByKey(KeyEvent event) {
        Rect from = picked.get();
        if (event.getCode().isArrowKey()) {
            Texel to = from.isEmpty() ? new Texel(0, 0) : new Texel(from.x(), from.y()).movedBy(event.getCode());
            if (figure != null && to.isIn(figure.ink().image().bounds())) {
                pick(to.area());
            }
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && !from.isEmpty()) {
            pick(Rect.EMPTY);
            event.consume();
        }
    }

    public void paint(Painter painter) {
        if (figure != null && !pointed.get().isEmpty()) {
            painter.highlight(pointed.get().moved(figure.ink().x(), figure.ink().y()), Role.ACCENT);
        }
    }

    private Rect inBitmap(@Nullable Texel texel) {
        if (figure == null || texel == null || !inView) {
            return Rect.EMPTY;
        }
        return texel.area()
                .moved(-figure.ink().x(), -figure.ink().y())
                .intersection(figure.ink().image().bounds());
    }

    private String describe(Rect pixels) {
        if (figure == null || pixels.isEmpty()) {
            return "";
        }
        if (pixels.width() > 1) {
            return "x %s to %s  y %s  byte %s"
                    .formatted(
                            pixels.x(),
                            pixels.right() - 1,
                            pixels.y(),
                            figure.bitmap().byteOffset(pixels.x(), pixels.y()));
        }
        return "x %s  y %s  %s"
                .formatted(pixels.x(), pixels.y(), new BufferText(figure.bitmap()).describe(pixels.x(), pixels.y()));
    }
}
