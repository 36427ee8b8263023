package org.glyphscope.format.sheet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.image.Rect;

/** The glyphs and the line that cells make, once each has its character. */
final class CellFont {
    /** Characters that stand on the baseline in nearly every design. */
    private static final String ON_THE_BASELINE = "ABDEFHIKLMNPRTXZhiklmnrxz1247";

    private final Map<Integer, SheetCell> cells = new LinkedHashMap<>();
    private final Rect picture;
    private final int height;

    /**
     * A character that is listed twice takes its last cell, as in LÖVE. A space may also stand for a cell that is to
     * be skipped, so it keeps its first blank one.
     *
     * @param keepsBlanks whether a blank cell is a glyph with no ink. Otherwise only the space may be blank
     */
    CellFont(List<SheetCell> all, int[] characters, boolean keepsBlanks, Rect picture) {
        this.picture = picture;
        height = all.stream().mapToInt(cell -> cell.area().height()).max().orElseThrow();
        for (int i = 0; i < Math.min(all.size(), characters.length); i++) {
            SheetCell cell = all.get(i);
            if (characters[i] == ' ') {
                cells.merge(characters[i], cell, (old, next) -> old.isBlank() || !next.isBlank() ? old : next);
            } else if (keepsBlanks || !cell.isBlank()) {
                cells.put(characters[i], cell);
            }
        }
    }

    int lineHeight() {
        return height;
    }

    /** Where most letters end, or else most glyphs. */
    int base() {
        List<SheetCell> letters = ON_THE_BASELINE
                .chars()
                .filter(cells::containsKey)
                .mapToObj(cells::get)
                .toList();
        return (letters.isEmpty() ? cells.values() : letters)
                .stream()
                        .filter(cell -> !cell.isBlank())
                        .collect(Collectors.groupingBy(
                                cell -> cell.ink().bottom() - cell.area().y(), Collectors.counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                        .map(Map.Entry::getKey)
                        .orElse(height);
    }

    /** Each glyph is its whole cell, as a game draws it. */
    List<AtlasGlyph> wholeCells() {
        return cells.entrySet().stream()
                .map(entry -> {
                    SheetCell cell = entry.getValue();
                    Rect shown = cell.isBlank() ? Rect.EMPTY : cell.area().intersection(picture);
                    return glyph(entry.getKey(), shown, 0, cell.area().width());
                })
                .toList();
    }

    /** Each glyph is its ink and a gap after it. A blank one is half as wide as the others are on average. */
    List<AtlasGlyph> trimmed() {
        int gap = Math.max(1, height / 16);
        double usual = cells.values().stream()
                .filter(cell -> !cell.isBlank())
                .mapToInt(cell -> cell.ink().width() + gap)
                .average()
                .orElse(height);
        return cells.entrySet().stream()
                .map(entry -> {
                    Rect ink = entry.getValue().ink();
                    return ink.isEmpty()
                            ? glyph(entry.getKey(), ink, 0, (int) Math.ceil(usual / 2))
                            : glyph(
                                    entry.getKey(),
                                    ink,
                                    ink.y() - entry.getValue().area().y(),
                                    ink.width() + gap);
                })
                .toList();
    }

    private static AtlasGlyph glyph(int codePoint, Rect box, int top, int advance) {
        return new AtlasGlyph(
                codePoint,
                AtlasGlyph.NO_INDEX,
                0,
                box.x(),
                box.y(),
                box.width(),
                box.height(),
                0,
                top,
                advance,
                AtlasGlyph.ALL_CHANNELS,
                false);
    }
}
