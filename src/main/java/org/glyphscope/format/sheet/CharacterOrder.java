package org.glyphscope.format.sheet;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A guess at the characters of a sheet's cells, from where the blank ones are.
 *
 * @param description such as "ASCII from the space"
 */
record CharacterOrder(String characters, String description) {
    /** What a PC shows for the bytes 1 to 31, where a character set has control characters. */
    private static final String PC_SYMBOLS = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

    private static final int PC_FULL_BLOCK = 219;

    static CharacterOrder guess(List<SheetCell> cells) {
        int used = cells.size();
        while (used > 0 && cells.get(used - 1).isBlank()) {
            used--;
        }
        if (used > 'Z' && cells.get(' ').isBlank() && !cells.get('!').isBlank()) {
            SheetCell block = cells.get(Math.min(PC_FULL_BLOCK, used - 1));
            boolean solid = used > PC_FULL_BLOCK
                    && block.ink().area() >= 0.75 * block.area().area();
            return solid ? codePage437(used) : from(0, used, "Unicode from U+0000");
        }
        if (used == 0 || cells.getFirst().isBlank()) {
            return from(' ', used, "ASCII from the space");
        }
        if (used == 10) {
            return from('0', used, "the digits from 0");
        }
        return used == 26 ? from('A', used, "the capitals from A") : from('!', used, "ASCII from '!'");
    }

    /** Such a sheet's cells for control characters hold no character, which a space stands for. */
    private static CharacterOrder from(int first, int count, String description) {
        StringBuilder characters = new StringBuilder();
        IntStream.range(first, Math.min(first + count, Character.MIN_SURROGATE))
                .forEach(each -> characters.appendCodePoint(Character.isISOControl(each) ? ' ' : each));
        return new CharacterOrder(characters.toString(), description);
    }

    private static CharacterOrder codePage437(int count) {
        byte[] bytes = new byte[256 - ' '];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (' ' + i);
        }
        String all = " " + PC_SYMBOLS + new String(bytes, Charset.forName("IBM437")).replace('\u007F', '⌂');
        return new CharacterOrder(all.substring(0, Math.min(count, all.length())), "code page 437");
    }
}
