package org.glyphscope.inspect.strings;

import java.util.Comparator;
import java.util.regex.Pattern;
import org.glyphscope.check.Severity;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.StringFit;
import org.jspecify.annotations.Nullable;

/**
 * One string with all that the rules say of it.
 *
 * @param severity that of its worst problem; null when it has none
 * @param problem empty when it has none
 */
public record StringRow(StringFit fit, @Nullable Severity severity, String problem) {
    static final Comparator<StringRow> WORST_FIRST = Comparator.comparing(
                    StringRow::severity, Comparator.nullsLast(Comparator.<Severity>naturalOrder()))
            .thenComparing(StringRow::fit, StringFit.WORST_FIRST);

    public GameString string() {
        return fit.string();
    }

    /** In screen pixels: "309", or "≥ 120" for a string with a placeholder. */
    public String width() {
        return (string().message().hasPlaceholder() ? "≥ " : "") + StringFit.length(fit.width());
    }

    boolean mentions(Pattern word) {
        GameString string = string();
        return word.matcher(string.key()).find()
                || word.matcher(string.text()).find()
                || word.matcher(problem).find()
                || word.matcher(string.column()).matches()
                || word.matcher(string.file()).matches();
    }
}
