package org.glyphscope.unicode;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Locale;

/** Reads sets of characters from Unicode's locale data and from the national standards' encodings. */
final class Repertoire {
    /** The no-break space, ¥, ©, ®, °, ×, € and ™, which a game's text uses in any language. */
    private static final String SYMBOLS = "\u00A0¥©®°×€™";

    private Repertoire() {}

    static BitSet ranges(int... firstAndLast) {
        BitSet set = new BitSet();
        for (int i = 0; i < firstAndLast.length; i += 2) {
            set.set(firstAndLast[i], firstAndLast[i + 1] + 1);
        }
        return set;
    }

    static BitSet union(BitSet... sets) {
        BitSet all = new BitSet();
        for (BitSet set : sets) {
            all.or(set);
        }
        return all;
    }

    /** ASCII, a few symbols, and a language's punctuation and letters in both cases, by CLDR's exemplar sets. */
    static BitSet writtenIn(String languageTag) {
        ULocale language = ULocale.forLanguageTag(languageTag);
        Locale casing = language.toLocale();
        StringBuilder text = new StringBuilder(SYMBOLS);
        for (int kind : new int[] {LocaleData.ES_STANDARD, LocaleData.ES_PUNCTUATION}) {
            UnicodeSet exemplars = LocaleData.getExemplarSet(language, 0, kind);
            String listed = String.join("", exemplars);
            text.append(listed).append(listed.toUpperCase(casing));
        }
        return union(ranges(0x20, 0x7E), of(text));
    }

    static BitSet of(CharSequence text) {
        BitSet set = new BitSet();
        text.codePoints().forEach(set::set);
        return set;
    }
    /** The characters of an encoding's two-byte codes from {@code first} to {@code last}. No second byte is below the first code's. */
    static BitSet twoByteCodes(String encoding, int first, int last) {
        // One call decodes them all. The space after each code lets the decoder find its step again after an invalid
        // one.
        ByteBuffer codes = ByteBuffer.allocate(1 + 3 * (last - first + 1)).put((byte) ' ');
        for (int code = first; code <= last; code++) {
            if ((code & 0xFF) >= (first & 0xFF)) {
                codes.putShort((short) code).put((byte) ' ');
            }
        }
        char[] text = new String(codes.array(), 0, codes.position(), Charset.forName(encoding)).toCharArray();
        BitSet set = new BitSet();
        for (int i = 1; i < text.length - 1; i++) {
            if (text[i - 1] == ' ' && text[i + 1] == ' ') {
                set.set(text[i]);
            }
        }
        set.clear(0xFFFD);
        return set;
    }

    // The first level of each national standard holds the characters of everyday text.

    static BitSet everydayJapanese() {
        return twoByteCodes("EUC-JP", 0xA1A1, 0xCFFE);
    }

    static BitSet everydaySimplifiedChinese() {
        return twoByteCodes("GB2312", 0xA1A1, 0xD7FE);
    }

    static BitSet everydayTraditionalChinese() {
        return twoByteCodes("x-windows-950", 0xA140, 0xC67E);
    }

    /** The standard's punctuation, full-width forms and jamo, and its 2,350 syllables. */
    static BitSet everydayKorean() {
        return union(twoByteCodes("EUC-KR", 0xA1A1, 0xA4FE), twoByteCodes("EUC-KR", 0xB0A1, 0xC8FE));
    }
}
