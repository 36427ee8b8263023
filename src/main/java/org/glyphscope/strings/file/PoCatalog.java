package org.glyphscope.strings.file;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.error.MalformedException;

/** gettext's PO and POT files. A game draws the msgid of a message that is untranslated or fuzzy, so that is text too. */
final class PoCatalog {
    private static final Pattern LINE =
            Pattern.compile("(?s)(msgctxt|msgid|msgid_plural|msgstr(?:\\[\\d++])?)?\\s*+\"(.*)\"(?:\\s*+#[^\"]*+)?");
    private static final Pattern LANGUAGE = Pattern.compile("(?im)^Language:\\h*+(\\S*+)");
    /** A run of octal and hexadecimal escapes, which spell bytes of the file's encoding, or else any other escape. */
    private static final Pattern BYTES_OR_OTHER =
            Pattern.compile("((?:\\\\(?:[0-7]{1,3}+|x\\p{XDigit}{1,2}+))++)|\\\\.");

    private final Charset encoding;
    private final Entries entries;
    private String language = "";
    private Message message = new Message();

    /** Each part is as written, between its quotes. */
    private static final class Message {
        final StringBuilder context = new StringBuilder();
        final List<StringBuilder> sources = new ArrayList<>();
        final List<StringBuilder> translations = new ArrayList<>();
        boolean fuzzy;
    }

    private PoCatalog(Charset encoding, Entries entries) {
        this.encoding = encoding;
        this.entries = entries;
    }

    static void read(String text, Charset encoding, Entries entries) {
        new PoCatalog(encoding, entries).readLines(text.lines().iterator());
    }

    private void readLines(Iterator<String> lines) {
        StringBuilder part = null;
        boolean fuzzy = false;
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (line.isEmpty() || line.startsWith("#")) {
                fuzzy = !line.startsWith("#~") && (fuzzy || (line.startsWith("#,") && line.contains("fuzzy")));
                continue;
            }
            Matcher found = LINE.matcher(line);
            boolean matches = found.matches();
            if (matches && found.group(1) != null) {
                part = begin(found.group(1));
                message.fuzzy |= fuzzy;
                fuzzy = false;
            }
            if (!matches || part == null) {
                throw new MalformedException(number, "it must be a comment, or a msgid or msgstr with text in quotes");
            }
            part.append(found.group(2));
        }
        finishMessage();
    }

    private StringBuilder begin(String keyword) {
        if (keyword.equals("msgctxt") || (keyword.equals("msgid") && !message.sources.isEmpty())) {
            finishMessage();
        }
        if (keyword.equals("msgctxt")) {
            return message.context;
        }
        StringBuilder part = new StringBuilder();
        (keyword.startsWith("msgid") ? message.sources : message.translations).add(part);
        return part;
    }

    private void finishMessage() {
        List<String> sources = message.sources.stream().map(this::unescaped).toList();
        List<String> translations =
                message.translations.stream().map(this::unescaped).toList();
        String id = sources.isEmpty() ? "" : sources.getFirst();
        String key = Entries.nested(unescaped(message.context), id);
        if (key.isEmpty()) {
            Matcher declared = LANGUAGE.matcher(String.join("", translations));
            language = declared.find() ? declared.group(1) : language;
        } else {
            for (int form = 0; form < translations.size(); form++) {
                entries.add(
                        translations.size() == 1 ? key : Entries.nested(key, form), language, translations.get(form));
            }
            if (message.fuzzy || translations.isEmpty() || translations.contains("")) {
                boolean alone = sources.size() == 1 && translations.stream().allMatch(String::isEmpty);
                for (int form = 0; form < sources.size(); form++) {
                    String name = form == 0 ? "msgid" : "msgid_plural";
                    entries.add(alone ? key : Entries.nested(key, name), language, sources.get(form));
                }
            }
        }
        message = new Message();
    }

    private String unescaped(StringBuilder written) {
        if (written.indexOf("\\") < 0) {
            return written.toString();
        }
        return Escapes.COMMON.read(BYTES_OR_OTHER
                .matcher(written)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null
                                ? found.group()
                                : decoded(found.group()).replace("\\", "\\\\"))));
    }

    private String decoded(String escapes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String code : escapes.substring(1).split("\\\\", -1)) {
            bytes.write(code.startsWith("x") ? Integer.parseInt(code.substring(1), 16) : Integer.parseInt(code, 8));
        }
        return bytes.toString(encoding);
    }
}
