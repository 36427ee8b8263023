package org.glyphscope.ui.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.glyphscope.diff.GlyphStatus;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.grid.GlyphCatalog;
import org.glyphscope.inspect.grid.Thumbnail;
import org.glyphscope.job.Job;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.diff.ChangeMarks;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.DevicePixels;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.Surface;
import org.glyphscope.unicode.CharacterNames;
import org.jspecify.annotations.Nullable;

/** A grid of any number of glyphs. It has no node for a cell: it paints the rows in view, and renders only those. */
final class GlyphGrid extends Surface {
    /** Layout pixels. Cells widen a little to fill the row. */
    private static final double CELL = 46;

    /** The thumb's share of the scroll bar, so that it can be grabbed in a font of any size. */
    private static final double LEAST_THUMB = 0.05;

    private static final Font CODE_FONT = Font.font(Fonts.DIGITS.getFamily(), 8.5);

    private final Workspace workspace;
    private final ScrollBar scroll = new ScrollBar();
    private final ThumbnailCache thumbnails;
    private final ChangeMarks changes;
    private GlyphCatalog.@Nullable Matches matches;
    /** The selection's place among the matches, or -1. */
    private int selected = -1;

    private boolean revealSelection;

    GlyphGrid(Workspace workspace) {
        this.workspace = workspace;
        setId("glyph-grid");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        accessibleTextProperty()
                .bind(workspace.selectionProperty().map(glyph -> "Glyphs, " + glyph.label() + " selected"));
        scroll.setOrientation(Orientation.VERTICAL);
        scroll.setUnitIncrement(CELL);
        scroll.setAccessibleText("Scroll the glyphs");
        scroll.valueProperty().addListener((_, _, _) -> repaint());
        workspace.selectionProperty().addListener((_, _, _) -> findSelection());
        changes = new ChangeMarks(workspace, this::repaint);
        thumbnails = new ThumbnailCache(workspace, this);
        setOnScroll(event -> scrollTo(scroll.getValue() - event.getDeltaY()));
        setOnMousePressed(event -> {
            requestFocus();
            select(cellAt(event.getX(), event.getY()));
        });
        setOnMouseMoved(event -> workspace.pointerProperty().set(describe(cellAt(event.getX(), event.getY()))));
        setOnMouseExited(_ -> workspace.pointerProperty().set(""));
        setOnKeyPressed(this::navigate);
    }

    ScrollBar scrollBar() {
        return scroll;
    }

    /** A new search selects its best match. */
    void show(GlyphCatalog.Matches found) {
        GlyphCatalog.Matches before = matches;
        boolean sameCatalog = before != null && before.catalog().equals(found.catalog());
        if (before != null && sameCatalog && before.query().equals(found.query())) {
            return;
        }
        matches = found;

        scroll.setValue(0);
        if (sameCatalog && !found.query().text().isEmpty()) {
            select(0);
        }
        findSelection();
    }

    void navigate(KeyEvent event) {
        int page = columns() * Math.max(1, (int) (getHeight() / CELL));
        int step =
                switch (event.getCode()) {
                    case LEFT -> -1;
                    case RIGHT -> 1;
                    case UP -> -columns();
                    case DOWN -> columns();
                    case PAGE_UP -> -page;
                    case PAGE_DOWN -> page;
                    case HOME -> -count();
                    case END -> count();
                    default -> 0;
                };
        if (step != 0 && count() > 0) {
            select(Math.clamp(selected + step, 0, count() - 1));
            event.consume();
        }
    }

    @Override
    protected void paint(DevicePixels target, GraphicsContext lines) {
        GlyphCatalog.Matches shown = matches;
        updateScrollBar();
        if (shown == null) {
            return;
        }
        if (count() == 0) {
            paintNoMatch(lines, shown.query());
            return;
        }
        int side = (int) Math.round(CELL * paintScale());
        int first = rowAt(target.kept().y() / paintScale()) * columns();
        int end = Math.min(count(), (rowAt(target.kept().bottom() / paintScale()) + 1) * columns());
        int[] positions = Arrays.copyOfRange(shown.positions(), Math.min(first, end), end);
        // A capture cannot be painted again later, and has a scale of its own.
        List<Thumbnail> captured =
                isSnapshot() ? shown.catalog().thumbnails(positions, side, Job.unwatched()) : List.of();
        if (!isSnapshot()) {
            thumbnails.request(shown.catalog(), side, Arrays.stream(positions));
        }
        lines.setFont(CODE_FONT);
        lines.setTextAlign(TextAlignment.CENTER);
        for (int i = 0; i < positions.length; i++) {
            paintCell(target, lines, first + i, shown, isSnapshot() ? captured.get(i) : thumbnails.get(positions[i]));
        }
    }

    private void paintNoMatch(GraphicsContext lines, GlyphCatalog.Query query) {
        lines.setTextAlign(TextAlignment.CENTER);
        lines.setFill(color(Role.MUTED));
        lines.fillText(query.whenNothingMatches(), getWidth() / 2, CELL);
    }

    private void paintCell(
            DevicePixels target,
            GraphicsContext lines,
            int cell,
            GlyphCatalog.Matches shown,
            @Nullable Thumbnail thumbnail) {

        double width = getWidth() / columns();
        double left = cell % columns() * width;
        int row = cell / columns();
        double top = row * CELL - Math.rint(scroll.getValue());
        Rect box = toDevice(left, top, left + width, top + CELL);
        int line = Math.max(1, (int) paintScale());
        target.fill(new Rect(box.x(), box.bottom() - line, box.width(), line), argb(Role.GRID));
        target.fill(new Rect(box.right() - line, box.y(), line, box.height() - line), argb(Role.GRID));
        if (cell == selected) {
            int accent = argb(Role.ACCENT);
            target.fill(box, Argb.withAlpha(accent, 36));
            target.frame(box, 2 * line, accent);
        }
        GlyphId glyph = shown.catalog().id(shown.positions()[cell]);
        if (thumbnail != null) {
            int ink = argb(changes.statusOf(glyph) == GlyphStatus.REMOVED ? Role.DANGER : Role.TEXT);
            target.clipped(
                    box.grown(-line),
                    () -> target.draw(
                            thumbnail.image(),
                            box.x() + (box.width() - (int) Math.round(CELL * paintScale())) / 2 + thumbnail.left(),
                            box.y() + thumbnail.top(),
                            thumbnail.zoom(),
                            argb -> thumbnail.colored() ? argb : Argb.withAlpha(ink, Argb.alpha(argb))));
        }
        lines.setFill(color(cell == selected ? Role.ACCENT : Role.MUTED));
        lines.fillText(glyph.spelled().replace("U+", ""), left + width / 2, top + CELL - 5);
        changes.badge(lines, glyph, left + width - ChangeMarks.BADGE - 3, top + 2);
    }

    private void updateScrollBar() {
        double content = Math.ceilDiv(count(), columns()) * CELL;
        double travel = Math.max(0, content - getHeight());
        scroll.setMax(travel);
        scroll.setVisibleAmount(travel * Math.max(LEAST_THUMB, getHeight() / Math.max(1, content)));
        scroll.setBlockIncrement(getHeight());
        scroll.setVisible(travel > 0);
        scrollTo(revealSelection && selected >= 0 ? offsetShowing(selected / columns()) : scroll.getValue());
        revealSelection = false;
    }

    /** A row just out of view is scrolled to the edge, as an arrow key expects, and a far one to the middle. */
    private double offsetShowing(int row) {
        double nearest = Math.max(Math.min(scroll.getValue(), row * CELL), (row + 1) * CELL - getHeight());
        return Math.abs(nearest - scroll.getValue()) <= CELL
                ? nearest
                : (row - Math.floor(getHeight() / CELL / 2)) * CELL;
    }

    private void scrollTo(double offset) {
        scroll.setValue(Math.clamp(offset, 0, scroll.getMax()));
    }

    private void findSelection() {
        GlyphCatalog.Matches shown = matches;
        if (shown != null) {
            int position =
                    shown.catalog().positionOf(workspace.selectionProperty().get());
            selected = IntStream.range(0, count())
                    .filter(cell -> shown.positions()[cell] == position)
                    .findFirst()
                    .orElse(-1);
            revealSelection = true;
            repaint();
        }
    }

    private void select(int cell) {
        glyphIn(cell).ifPresent(workspace.selectionProperty()::set);
    }

    private String describe(int cell) {
        return glyphIn(cell)
                .map(glyph -> glyph.label() + "  " + CharacterNames.name(glyph.codePoint())
                        + ("  " + changes.describe(glyph)).stripTrailing())
                .orElse("");
    }

    private Optional<GlyphId> glyphIn(int cell) {
        return Optional.ofNullable(matches)
                .filter(_ -> cell >= 0 && cell < count())
                .map(shown -> shown.catalog().id(shown.positions()[cell]));
    }

    private int cellAt(double x, double y) {
        int column = Math.clamp((int) (x / getWidth() * columns()), 0, columns() - 1);
        return rowAt(y) * columns() + column;
    }

    private int rowAt(double y) {
        return (int) ((y + scroll.getValue()) / CELL);
    }

    private int columns() {
        return Math.max(1, (int) (getWidth() / CELL));
    }

    private int count() {
        return matches == null ? 0 : matches.positions().length;
    }
}
