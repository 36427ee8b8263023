package org.glyphscope.strings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which games mark a value that they put into a string, and the characters that it may bring. */
final class Placeholders {
    private static final String DIGITS = "0123456789";
    private static final String NAME = "[$@]?\\w[\\w.\\[\\]-]{0,80}+";
    /** A percent sign after a number is text, as in "50%off", "100%ig" and "10%-os", unless it is plainly %s or %d. */
    private static final String NO_PERCENTAGE = "(?:(?<!\\d)|(?=%(?:\\d\\$)?[sd](?![A-Za-z])))";

    private static final Pattern STANDARD_FORMAT = Pattern.compile("([NFDPCEXnfdpcex])\\d{0,2}");
    private static final Pattern NUMBER_FORMAT = Pattern.compile("[<>^=+ #,._-]*+[\\d#][\\d#,._]*+[dfeg%]?");

    private record Form(Pattern pattern, Function<Matcher, Part> part) {
        Form(String pattern, Function<Matcher, Part> part) {
            this(Pattern.compile(pattern), part);
        }
    }

    private static final List<Form> AFTER_PERCENT = List.of(
            new Form("%%", found -> Part.text(found.group(), "%")),
            new Form("%(?:\\{" + NAME + "\\}|[A-Za-z_]{3,40}+%(?![\\w%@(]))", Placeholders::anything),
            new Form(
                    NO_PERCENTAGE
                            + "%(?:\\d{1,2}\\$|\\(\\w++\\))?([+#0,']*+)(?:-?(?:\\d{1,3}|\\*))?(?:\\.(?:\\d{1,2}|\\*))?"
                            + "(?:hh?|ll?|z|I64)?([diufFgxXsSc@])",
                    Placeholders::printf),
            // Qt's and RPG Maker's, which count from 1. Turkish writes a percentage so, and the sign may be drawn.
            new Form(
                    "(?<!\\d)%(?:1|[2-9](?:(?<=%1\\D[^\\n]{0,80})|(?=[^\\n]{0,80}%1(?!\\d))))(?![.,]?\\d)",
                    found -> Part.placeholder(found.group(), "", DIGITS + "%")));

    private static final List<Form> AFTER_BRACE = List.of(
            new Form("\\{(?:\\s?" + NAME + "(?:, ?-?\\d{1,3}|![rs])?\\s?)?\\}", Placeholders::anything),
            new Form("\\{\\{-?\\s?" + NAME + "(?:,[\\w ]{1,40})?\\s?\\}\\}", Placeholders::anything),
            new Form(
                    "\\{(?:" + NAME + ")?(?:, ?-?\\d{1,3})?:([^{}\\s][^{}]{0,80})\\}",
                    found -> formatted(found.group(), found.group(1))),
            new Form(
                    "\\{\\s?" + NAME
                            + "\\s?,\\s?(number|date|time|spellout|ordinal|duration)\\s?(?:,([^{}]{1,80}))?\\}",
                    Placeholders::icu));

    private static final List<Form> OTHERS = List.of(
            new Form(
                    "\\$(?:\\{" + NAME + "\\}|t\\([\\w.:-]{1,80}+\\)|[A-Za-z_][\\w.|]{1,80}+\\$)",
                    Placeholders::anything),
            // RPG Maker's codes: a colour, and a variable, a name or an icon.
            new Form("\\\\[Cc]\\[\\d{1,3}\\]", found -> Part.syntax(Part.Kind.MARKUP, found.group())),
            new Form("\\\\[VNPIvpi]\\[\\d{1,4}\\]", Placeholders::anything));

    private Placeholders() {}

    /** The placeholder that starts at {@code start} and ends by {@code end}, or the percent sign that "%%" is. */
    static Optional<Part> at(String text, int start, int end) {
        List<Form> forms =
                switch (text.charAt(start)) {
                    case '%' -> AFTER_PERCENT;
                    case '{' -> AFTER_BRACE;
                    default -> OTHERS;
                };
        for (Form form : forms) {
            Matcher found = form.pattern.matcher(text).region(start, end).useTransparentBounds(true);
            if (found.lookingAt()) {
                return Optional.of(form.part.apply(found));
            }
        }
        return Optional.empty();
    }

    /** A number in the style of the player's language. */
    static Part groupedNumber(String written) {
        return Part.placeholder(written, DIGITS, "-.,");
    }

    /** A value of unknown type is most often a number. */
    private static Part anything(Matcher found) {
        return Part.placeholder(found.group(), "", DIGITS);
    }

    private static Part printf(Matcher found) {
        String signs = "-" + found.group(1).replaceAll("[#0]", "");
        return switch (found.group(2)) {
            case "d", "i", "u" -> Part.placeholder(found.group(), DIGITS, signs);
            case "f", "F", "g" -> Part.placeholder(found.group(), DIGITS, signs + ".,");
            case "x" -> Part.placeholder(found.group(), DIGITS + "abcdef", "");
            case "X" -> Part.placeholder(found.group(), DIGITS + "ABCDEF", "");
            default -> anything(found);
        };
    }

    /** A format of .NET or Python. One that is not a number's may hold text of its own, as "yyyy年M月" does. */
    private static Part formatted(String written, String format) {
        Matcher standard = STANDARD_FORMAT.matcher(format);
        if (standard.matches()) {
            return switch (standard.group(1).toUpperCase(Locale.ROOT)) {
                case "P" -> Part.placeholder(written, DIGITS + "%", "-.,");
                case "X" -> Part.placeholder(written, DIGITS + (format.startsWith("x") ? "abcdef" : "ABCDEF"), "");
                default -> groupedNumber(written);
            };
        }
        if (NUMBER_FORMAT.matcher(format).matches()) {
            return Part.placeholder(written, DIGITS + (format.endsWith("%") ? "%" : ""), "-+.,");
        }
        return Part.placeholder(written, format.replaceAll("\\p{ASCII}", ""), DIGITS + format);
    }

    private static Part icu(Matcher found) {
        String style = found.group(2) == null ? "" : found.group(2).strip();
        if (found.group(1).equals("number") && style.matches("|integer|currency|percent")) {
            return formatted(found.group(), style.equals("percent") ? "P" : "N");
        }
        return style.matches("|short|medium|long|full")
                ? Part.placeholder(found.group(), "", DIGITS + "-.,/:")
                : formatted(found.group(), style);
    }
}
