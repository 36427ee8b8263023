package org.glyphscope.unicode;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glyphscope.error.BadInputException;

/** Reads lists such as "ascii,kana,U+4E00-U+4EFF,169" into sets. */
public final class CharacterSet {
    /** The preset that stands for whatever the font has. */
    public static final String ALL = "all";

    /** The preset that stands for the sample's characters. */
    public static final String SAMPLE = "text";

    private static final String NUMBER = "(?:u\\+|0x)\\p{XDigit}{1,8}|\\d{1,9}";
    /** As in CSS, the end of a range that starts with U+ is hexadecimal with or without its own U+. */
    private static final Pattern RANGE =
            Pattern.compile("(" + NUMBER + ")(?:\\s*(?:-|\\.\\.)\\s*(" + NUMBER + "|\\p{XDigit}{1,8}))?");

    private CharacterSet() {}

    /**
     * Code points, for presets, Unicode blocks and ranges, ascending. The caller's {@code named} sets, such as
     * {@link #ALL}, come first and in their own order.
     */
    public static int[] characters(String list, Map<String, Supplier<int[]>> named) {
        int[] ordered = {};
        BitSet set = new BitSet();
        for (String item : items(list)) {
            if (addRange(set, item, Character.MAX_CODE_POINT)) {
                continue;
            }
            Supplier<int[]> own = named.keySet().stream()
                    .filter(name -> CharacterPreset.isSameName(name, item))
                    .findFirst()
                    .map(named::get)
                    .orElse(null);
            if (own != null) {
                ordered = union(ordered, own.get());
            } else {
                set.or(CharacterPreset.named(item));
            }
        }
        set.clear(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
        return union(ordered, set.stream().toArray());
    }

    /** Each code point once, where it first comes. */
    public static int[] union(int[] first, int[] second) {
        BitSet seen = new BitSet();
        int[] all = new int[first.length + second.length];
        int count = 0;
        for (int[] part : List.of(first, second)) {
            for (int codePoint : part) {
                if (!seen.get(codePoint)) {
                    seen.set(codePoint);
                    all[count++] = codePoint;
                }
            }
        }
        return Arrays.copyOf(all, count);
    }

    /** Ascending code points as a list that {@link #characters} reads: "U+0041-U+005A, U+00E9". */
    public static String spell(int[] codePoints) {
        StringJoiner list = new StringJoiner(", ");
        int next = 0;
        while (next < codePoints.length) {
            int first = codePoints[next++];
            int last = first;
            while (next < codePoints.length && codePoints[next] == last + 1) {
                last = codePoints[next++];
            }
            list.add(CharacterNames.code(first) + (last == first ? "" : "-" + CharacterNames.code(last)));
        }
        return list.toString();
    }

    /** Glyph indices, for numbers and ranges. */
    public static BitSet glyphIndices(String list) {
        BitSet set = new BitSet();
        for (String item : items(list)) {
            if (!addRange(set, item, 0xFFFF)) {
                throw new BadInputException("'" + item + "' is not a glyph index or a range of them, such as 36-61.");
            }
        }
        return set;
    }

    /** The characters of a text that need a glyph, in order of first use. Controls such as tab and newline do not. */
    public static int[] usedIn(String text) {
        BitSet seen = new BitSet();
        IntStream.Builder used = IntStream.builder();
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            i += Character.charCount(codePoint);
            if (!seen.get(codePoint) && needsGlyph(codePoint)) {
                seen.set(codePoint);
                used.add(codePoint);
            }
        }
        return used.build().toArray();
    }

    private static boolean needsGlyph(int codePoint) {
        int type = Character.getType(codePoint);
        return type != Character.CONTROL
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR
                && codePoint != 0xFEFF;
    }

    private static List<String> items(String list) {
        return itemsAsTyped(list.toLowerCase(Locale.ROOT));
    }

    static List<String> itemsAsTyped(String list) {
        return Pattern.compile("[,;\\r\\n]")
                .splitAsStream(list)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static boolean addRange(BitSet set, String item, int most) {
        Matcher range = RANGE.matcher(item);
        if (!range.matches()) {
            return false;
        }
        long first = number(range.group(1), false);
        long last = range.group(2) == null ? first : number(range.group(2), item.startsWith("u+"));
        if (first > last || last > most) {
            throw new BadInputException("'" + item.toUpperCase(Locale.ROOT) + "' "
                    + (first > last ? "runs backwards." : "goes past the last possible value, " + most + "."));
        }
        set.set((int) first, (int) last + 1);
        return true;
    }

    private static long number(String text, boolean hexadecimal) {
        String digits = text.replaceFirst("^(u\\+|0x)", "");
        return Long.parseLong(digits, hexadecimal || !digits.equals(text) || !digits.matches("\\d+") ? 16 : 10);
    }
}
