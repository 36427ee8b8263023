package org.glyphscope.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.work.Words;
import org.jspecify.annotations.Nullable;

/**
 * The note that our PNG pages carry when they are not plain, such as "msdf straight 4". It keeps the kind where the
 * descriptor has no key for it: LCD pages in any format, and distance fields in the binary one.
 */
record PageNote(PixelKind kind, AlphaConvention alpha, double distanceRange) {
    private static final Pattern SHAPE =
            Pattern.compile("(edged|lcd|sdf|msdf|mtsdf) (straight|premultiplied|opaque) (\\d{1,6}(?:\\.\\d{1,6})?)");

    static String of(Page page) {
        return page.kind() == PixelKind.PLAIN
                ? ""
                : Words.id(page.kind()) + " " + Words.id(page.alpha()) + " " + Words.number(page.distanceRange(), 6);
    }

    static @Nullable PageNote parse(String note) {
        Matcher words = SHAPE.matcher(note);
        if (!words.matches()) {
            return null;
        }
        return new PageNote(
                PixelKind.valueOf(words.group(1).toUpperCase(Locale.ROOT)),
                AlphaConvention.valueOf(words.group(2).toUpperCase(Locale.ROOT)),
                Double.parseDouble(words.group(3)));
    }
}
