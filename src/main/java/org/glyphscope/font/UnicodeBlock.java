package org.glyphscope.font;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.ArrayList;
import java.util.List;

/**
 * One of Unicode's named ranges.
 *
 * @param last included
 * @param assigned how many of its code points are characters
 */
public record UnicodeBlock(String name, int first, int last, int assigned) {
    /** Every block starts and ends on a multiple of this. */
    private static final int STEP = 16;

    /** How many of a block's characters a font or an atlas has. */
    public record Coverage(UnicodeBlock block, int present) {}

    /** The block around a valid code point. A gap between blocks is named "No Block". */
    public static UnicodeBlock of(int codePoint) {
        int id = id(codePoint);
        int first = codePoint - codePoint % STEP;
        int end = first + STEP;
        while (first > 0 && id(first - 1) == id) {
            first -= STEP;
        }
        while (end <= Character.MAX_CODE_POINT && id(end) == id) {
            end += STEP;
        }
        int assigned = 0;
        for (int member = first; member < end; member++) {
            assigned += UCharacter.isDefined(member) ? 1 : 0;
        }
        String name = UCharacter.getPropertyValueName(UProperty.BLOCK, id, UProperty.NameChoice.LONG);
        return new UnicodeBlock(name.replace('_', ' '), first, end - 1, assigned);
    }

    /** The blocks that these valid, ascending code points touch, in order. */
    public static List<Coverage> coverage(int[] codePoints) {
        List<Coverage> covered = new ArrayList<>();
        int next = 0;
        while (next < codePoints.length) {
            UnicodeBlock block = of(codePoints[next]);
            int start = next;
            while (next < codePoints.length && block.contains(codePoints[next])) {
                next++;
            }
            covered.add(new Coverage(block, next - start));
        }
        return covered;
    }

    public boolean contains(int codePoint) {
        return codePoint >= first && codePoint <= last;
    }

    private static int id(int codePoint) {
        return UCharacter.getIntPropertyValue(codePoint, UProperty.BLOCK);
    }
}
