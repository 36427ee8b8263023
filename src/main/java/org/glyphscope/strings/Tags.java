package org.glyphscope.strings;

import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.strings.Part.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Finds the markup in one string: rich text tags, BBCode, and Ren'Py's tags in braces. Games invent tags of their own,
 * and write key prompts such as "[B]" and "&lt;space&gt;" alike. So a tag counts if the string closes it, if it has a
 * value, or if it is one of the few that are known to stand alone.
 */
final class Tags {
    private static final String INSIDE = "(/?)(#?\\w[\\w.-]{0,40}+)?((?:=| [\\w-]++=)[^%s\\n]{0,300}+| ?/)?";
    private static final Pattern ANGLED = Pattern.compile("<" + INSIDE.formatted("<>") + ">");
    private static final Pattern SQUARE = Pattern.compile("\\[" + INSIDE.formatted("\\[\\]") + "\\]");
    private static final Pattern BRACED = Pattern.compile("\\{" + INSIDE.formatted("{}") + "\\}");
    private static final Pattern CLOSER = Pattern.compile("([<\\[{])/([\\w.-]{0,41}+)[>\\]}]");
    private static final Pattern COLOR = Pattern.compile("<#\\p{XDigit}{3,8}|\\[#\\p{XDigit}{6}(\\p{XDigit}{2})?");
    /** Godot's picture has its path between the tags. */
    private static final Pattern IMAGE = Pattern.compile("\\[img[^\\[\\]]{0,300}+\\][^\\[\\]]{0,300}+\\[/img\\]");

    private static final Pattern UNPARSED = Pattern.compile("(?is)<noparse>(.{0,2000}?)</noparse>");

    // Each name has its opening bracket before it.
    private static final Set<String> STAND_ALONE = names("<b <i <u <s <p <li <nobr <sub <sup <color <uppercase <allcaps"
            + " <smallcaps <lowercase [color [center [indent [wave [shake [tornado [rainbow [pulse");
    private static final Set<String> BBCODE_WITH_VALUE = names("[color [bgcolor [fgcolor [outline_color [outline_size"
            + " [font [font_size [size [url [hint [p [table [cell [ul [ol [lang [dropcap [wave [shake [tornado"
            + " [rainbow [pulse [fade [speed [wait [pause");
    private static final Set<String> PICTURES = names("<sprite <img <image <icon <quad [icon [sprite [img {image");
    private static final Set<String> CAPITALS = names("<uppercase <allcaps <smallcaps");
    /** libGDX names its colours in capitals, and ends each with "[]". */
    private static final Set<String> LIBGDX_COLORS = names("[CLEAR [BLACK [WHITE [LIGHT_GRAY [GRAY [DARK_GRAY [BLUE"
            + " [NAVY [ROYAL [SLATE [SKY [CYAN [TEAL [GREEN [CHARTREUSE [LIME [FOREST [OLIVE [YELLOW [GOLD [GOLDENROD"
            + " [ORANGE [BROWN [TAN [FIREBRICK [RED [SCARLET [CORAL [SALMON [PINK [MAGENTA [PURPLE [VIOLET [MAROON");

    private final String text;
    private final Set<String> opened = new HashSet<>();
    private @Nullable Set<String> closed;
    private UnaryOperator<String> letterCase = UnaryOperator.identity();

    Tags(String text) {
        this.text = text;
    }

    /** The tag that starts at {@code start} and ends by {@code end}. Ask from left to right. */
    Optional<Part> at(int start, int end) {
        char bracket = text.charAt(start);
        Pattern form = bracket == '<' ? ANGLED : bracket == '[' ? SQUARE : bracket == '{' ? BRACED : null;
        Matcher tag = form == null ? null : form.matcher(text).region(start, end);
        if (tag == null || !tag.lookingAt()) {
            return Optional.empty();
        }
        String name = bracket + Objects.requireNonNullElse(tag.group(2), "");
        String value = Objects.requireNonNullElse(tag.group(3), "");
        boolean closes = !tag.group(1).isEmpty() || tag.group().equals("[]");
        if (closes) {
            return markupIf(isCloser(lower(name)), tag.group());
        }
        return standingFor(lower(name), value, tag.group(), start, end).or(() -> {
            boolean opens = isOpener(name, value);
            if (opens) {
                opened.add(lower(name));
                opened.add(String.valueOf(bracket));
            }
            return markupIf(opens, tag.group());
        });
    }

    /** Notes a part that has been added, since a tag may change the letter case of the text after it. */
    void passed(Part part) {
        if (part.kind() == Kind.MARKUP && part.written().startsWith("<")) {
            String name = lower(part.written().substring(0, part.written().length() - 1));
            if (CAPITALS.contains(name)) {
                letterCase = letters -> letters.toUpperCase(Locale.ROOT);
            } else if (name.equals("<lowercase")) {
                letterCase = Tags::lower;
            } else if (name.equals("</lowercase") || CAPITALS.contains(name.replace("/", ""))) {
                letterCase = UnaryOperator.identity();
            }
        }
    }

    String inLetterCase(String letters) {
        return letterCase.apply(letters);
    }

    /** A tag that is drawn as something: a line break, a character or a picture. */
    private Optional<Part> standingFor(String name, String value, String written, int start, int end) {
        if (name.equals("[img") || name.equals("<noparse")) {
            Matcher whole =
                    (name.equals("[img") ? IMAGE : UNPARSED).matcher(text).region(start, end);
            if (whole.lookingAt()) {
                return Optional.of(
                        whole.groupCount() == 0
                                ? Part.placeholder(whole.group(), "", "")
                                : Part.text(whole.group(), whole.group(1)));
            }
        }
        return Optional.ofNullable(
                switch (written) {
                    case "<br>", "<BR>", "<br/>", "<br />", "[br]" -> new Part(Kind.MARKUP, written, "\n", "", "");
                    case "<nbsp>" -> Part.text(written, "\u00A0");
                    case "[lb]" -> Part.text(written, "[");
                    case "[rb]" -> Part.text(written, "]");
                    default ->
                        PICTURES.contains(name) && value.contains("=") ? Part.placeholder(written, "", "") : null;
                });
    }

    private boolean isOpener(String name, String value) {
        char bracket = name.charAt(0);
        if (name.length() == 1 || name.charAt(1) == '#') {
            return COLOR.matcher(name).matches();
        }
        if (isClosed(lower(name)) || (bracket == '<' && isClosed("<"))) {
            return true;
        }
        if (value.isEmpty()) {
            return STAND_ALONE.contains(name) || (LIBGDX_COLORS.contains(name) && isClosed("["));
        }
        return bracket == '[' ? BBCODE_WITH_VALUE.contains(name) : Character.isLetter(name.charAt(1));
    }

    /** "[/]" and "[/help]" may be a key and a command, so BBCode closes only what is open or known. */
    private boolean isCloser(String name) {
        return !name.startsWith("[") || opened.contains(name) || BBCODE_WITH_VALUE.contains(name);
    }

    /** A bracket alone asks for a closing tag with no name, such as Unreal's "&lt;/&gt;" and libGDX's "[]". */
    private boolean isClosed(String name) {
        if (closed == null) {
            Set<String> found = new HashSet<>();
            if (text.indexOf('/') >= 0) {
                CLOSER.matcher(text).results().forEach(tag -> found.add(tag.group(1) + lower(tag.group(2))));
            }
            if (text.contains("[]")) {
                found.add("[");
            }
            closed = found;
        }
        return closed.contains(name);
    }

    private static Optional<Part> markupIf(boolean isMarkup, String written) {
        return isMarkup ? Optional.of(Part.syntax(Kind.MARKUP, written)) : Optional.empty();
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static Set<String> names(String list) {
        return Set.of(list.split(" ", -1));
    }
}
