package org.glyphscope.format.bmfont;

import java.util.function.Consumer;
import org.glyphscope.error.MalformedException;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.descriptor.Entry;
import org.glyphscope.io.XmlText;

/**
 * Reads BMFont's text and XML forms, which are the same entries in different punctuation.
 *
 * <p>An XML parser would refuse many files that engines load, such as those with {@code letter="""} or a bare
 * ampersand in the face. This scanner also skips any DOCTYPE, so there is no entity to resolve or expand.
 */
public final class EntryScanner {
    private final String text;
    private final boolean xml;
    private final Consumer<Entry> entries;

    private int at;
    /** The end of what the current entry may cover: its line in text, the whole file in XML. */
    private int limit;

    private int line = 1;
    private int linesCountedTo;

    private EntryScanner(String text, boolean xml, Consumer<Entry> entries) {
        this.entries = entries;
        this.text = text;
        this.xml = xml;
        this.limit = text.length();
    }

    /** @param abridged whether only the first glyph is wanted, with the header and the pages */
    public static Descriptor readText(String text, boolean abridged) {
        BmFontEntries entries = new BmFontEntries();
        new EntryScanner(text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text, false, entries::accept)
                .lines(abridged);
        return entries.descriptor(DescriptorFormat.TEXT);
    }

    public static Descriptor readXml(String text) {
        BmFontEntries entries = new BmFontEntries();
        scanXml(text, entries::accept);
        return entries.descriptor(DescriptorFormat.XML);
    }

    /** Hands over each element up to the end of the font. */
    static void scanXml(String text, Consumer<Entry> entries) {
        new EntryScanner(text, true, entries).elements();
    }

    private void lines(boolean abridged) {
        boolean glyphSeen = false;
        for (; at < text.length(); at = limit + 1, line++) {
            int end = text.indexOf('\n', at);
            limit = end < 0 ? text.length() : end;
            at = afterSpaces(at);
            boolean glyph = abridged && text.startsWith("char ", at);
            boolean unwanted = glyphSeen && (glyph || text.startsWith("kerning ", at));
            glyphSeen |= glyph;
            if (!unwanted && at < limit && isNamePart(text.charAt(at))) {
                acceptLine(end < 0);
            }
        }
    }

    private void acceptLine(boolean unfinished) {
        try {
            entries.accept(entry());
        } catch (MalformedException e) {
            throw unfinished ? new MalformedException(line, "it ends in the middle of a line, so it is cut short") : e;
        }
    }

    private void elements() {
        for (at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
            at++;
            if (text.startsWith("!--", at)) {
                int end = text.indexOf("-->", at);
                at = end < 0 ? limit : end;
            } else if (text.regionMatches(true, at, "/font", 0, 5)) {
                return;
            } else if (at < limit && isNamePart(text.charAt(at))) {
                countLines();
                entries.accept(entry());
            }
        }
        throw new MalformedException(0, "it ends before </font>, so it is cut short");
    }

    private void countLines() {
        for (; linesCountedTo < at; linesCountedTo++) {
            if (text.charAt(linesCountedTo) == '\n') {
                line++;
            }
        }
    }

    private Entry entry() {
        Entry entry = new Entry(name(), line);
        for (at = afterSpaces(at); !endsEntry(at); at = afterSpaces(at)) {
            String key = name();
            at = afterSpaces(at);
            if (key.isEmpty()) {
                at++;
            } else if (at < limit && text.charAt(at) == '=') {
                at++;
                entry.put(key, value());
            }
        }
        return entry;
    }

    private String name() {
        int start = at;
        at = afterName(at);
        return text.substring(start, at);
    }

    private String value() {
        int start = afterSpaces(at);
        if (start < limit && (text.charAt(start) == '"' || text.charAt(start) == '\'')) {
            int end = closingQuote(start);
            at = Math.min(limit, end + 1);
            String quoted = text.substring(start + 1, end);
            return xml ? XmlText.unescape(quoted) : quoted;
        }
        at = bareValueEnd(start);
        return text.substring(start, at).trim();
    }

    /** Nothing is escaped, so the closing quote is the first that is followed by a key or by the entry's end. */
    private int closingQuote(int opening) {
        char quote = text.charAt(opening);
        int last = limit;
        for (int i = text.indexOf(quote, opening + 1, limit); i >= 0; i = text.indexOf(quote, i + 1, limit)) {
            int next = afterSpaces(i + 1);
            if (endsEntry(next) || startsKey(next)) {
                return i;
            }
            last = i;
        }
        return last;
    }

    /** A bare value may hold spaces, as a face does, or run into the next key, as in {@code id=128512x=704}. */
    private int bareValueEnd(int start) {
        int i = start;
        while (!endsEntry(i)) {
            if (!isLetter(text.charAt(i))) {
                i++;
            } else if (startsKey(i)) {
                break;
            } else {
                i = afterName(i);
            }
        }
        return i;
    }

    private boolean startsKey(int index) {
        int next = afterSpaces(afterName(index));
        return isLetter(text.charAt(index)) && next < limit && text.charAt(next) == '=';
    }

    private boolean endsEntry(int index) {
        return index >= limit || (xml && (text.charAt(index) == '>' || text.startsWith("/>", index)));
    }

    private int afterSpaces(int from) {
        int i = from;
        while (i < limit && (text.charAt(i) <= ' ' || text.charAt(i) == '\u00A0')) {
            i++;
        }
        return i;
    }

    private int afterName(int from) {
        int i = from;
        while (i < limit && isNamePart(text.charAt(i))) {
            i++;
        }
        return i;
    }

    private static boolean isNamePart(char c) {
        return isLetter(c) || (c >= '0' && c <= '9') || c == '_' || c == '-' || c == ':';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
