package org.glyphscope.format.sheet;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * The cells of a picture in which lines of the top left pixel's colour part the glyphs. Where the cells reach the top
 * edge it is LÖVE's ImageFont, which has one row at the picture's full height. Otherwise it is raylib's, in which the
 * margins above and to the left of the first cell are also the gaps between rows and between cells. A sheet with
 * other gaps, which raylib would misread, is taken as XNA and HaxeFlixel take it.
 */
record KeyStrip(int key, List<Rect> cells, String engine) {
    private static final int FEWEST_CELLS = 3;

    static KeyStrip in(Pixels image) {
        int key = image.argb(0, 0);
        List<Rect> cells = row(image, key, 0, image.height());
        if (!cells.isEmpty()) {
            return new KeyStrip(key, cells, "LÖVE");
        }
        KeyStrip even = new KeyStrip(key, rows(image, key), "raylib");
        KeyStrip loose = new KeyStrip(key, looseRows(image, key), "XNA");
        return loose.isEvident(image) && loose.boxes(image) > even.boxes(image) ? loose : even;
    }

    /** Whether the cells are plainly boxes on the key colour, and not letters on a background. */
    boolean isEvident(Pixels image) {
        return Argb.alpha(key) > 0 && cells.size() >= FEWEST_CELLS && boxes(image) >= 0.9 * cells.size();
    }

    private long boxes(Pixels image) {
        return cells.stream().filter(cell -> isBox(image, cell)).count();
    }

    private boolean isBox(Pixels image, Rect cell) {
        return cell.height() >= 3
                && run(image, key, cell.x(), cell.y(), 0, 1) == cell.height()
                && run(image, key, cell.x(), cell.bottom() - 1, 1, 0) == cell.width();
    }

    private static List<Rect> rows(Pixels image, int key) {
        Rect first = firstCell(image, key);
        List<Rect> cells = new ArrayList<>();
        if (first.x() == 0) {
            return cells;
        }
        for (int y = first.y();
                y + first.height() <= image.height() && cells.size() <= Limit.DESCRIPTOR_GLYPHS.most();
                y += first.height() + first.y()) {
            int x = first.x();
            for (int width = first.width(); width > 0; x += width + first.x()) {
                width = run(image, key, x, y, 1, 0);
                if (width > 0) {
                    cells.add(new Rect(x, y, width, first.height()));
                }
            }
        }
        return cells;
    }

    /** The cells of a row start on one line, and each is as high as it is. */
    private static List<Rect> looseRows(Pixels image, int key) {
        List<Rect> cells = new ArrayList<>();
        for (int y = 0; y < image.height() && cells.size() <= Limit.DESCRIPTOR_GLYPHS.most(); y++) {
            List<Rect> row = row(image, key, y, 0).stream()
                    .map(top -> new Rect(top.x(), top.y(), top.width(), run(image, key, top.x(), top.y(), 0, 1)))
                    .toList();
            cells.addAll(row);
            y += row.stream().mapToInt(Rect::height).max().orElse(0);
        }
        return cells;
    }

    /** A cell for each run of pixels in one line that are not the key. */
    private static List<Rect> row(Pixels image, int key, int y, int height) {
        List<Rect> cells = new ArrayList<>();
        for (int x = 0; x < image.width(); x++) {
            int width = run(image, key, x, y, 1, 0);
            if (width > 0) {
                cells.add(new Rect(x, y, width, height));
                x += width;
            }
        }
        return cells;
    }

    private static Rect firstCell(Pixels image, int key) {
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                if (image.argb(x, y) != key) {
                    return new Rect(x, y, run(image, key, x, y, 1, 0), run(image, key, x, y, 0, 1));
                }
            }
        }
        return Rect.EMPTY;
    }

    /** How many pixels from this one on, in one direction, are not the key. */
    private static int run(Pixels image, int key, int fromX, int fromY, int stepX, int stepY) {
        int length = 0;
        for (int x = fromX, y = fromY;
                x < image.width() && y < image.height() && image.argb(x, y) != key;
                x += stepX, y += stepY) {
            length++;
        }
        return length;
    }
}
