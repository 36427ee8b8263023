package org.glyphscope.unicode;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.IntStream;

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

    /** The characters of an encoding's two-byte codes from {@code first} to {@code last}. */
    static BitSet twoByteCodes(String encoding, int first, int last) {
        Charset charset = Charset.forName(encoding);
        BitSet set = new BitSet();
        IntStream.rangeClosed(first, last)
                .map(code -> CodePage.decode(code, charset))
                .filter(codePoint -> codePoint != CodePage.UNASSIGNED)
                .forEach(set::set);
        return set;
    }
}
