package org.glyphscope.format.bmfont;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.descriptor.ChannelKeys;
import org.glyphscope.words.Words;

/** BMFont's text format, with single spaces and no byte-order mark. */
public final class TextWriter extends EntryWriter {
    /** Lines are encoded one at a time, since a single character beyond Latin-1 doubles all that a builder holds. */
    private final StringBuilder out = new StringBuilder();

    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();

    private TextWriter() {}

    public static byte[] write(Atlas atlas, ChannelKeys keys) {
        TextWriter writer = new TextWriter();
        writer.entries(atlas, keys);
        return writer.lines.toByteArray();
    }

    @Override
    void begin(String tag) {
        out.append(tag);
    }

    @Override
    void number(String key, double value) {
        append(key(key), value);
    }

    @Override
    void numbers(String key, int... values) {
        key(key).append(joined(values));
    }

    @Override
    void text(String key, String value) {
        key(key).append('"').append(quotable(value)).append('"');
    }

    @Override
    void page(int id, String file) {
        if (!quotable(file).equals(file)) {
            throw new BadInputException(
                    "BMFont text cannot hold the quote or control character in the page name " + quotable(file) + ".");
        }
        super.page(id, file);
    }

    @Override
    void end() {
        lines.writeBytes(out.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        out.setLength(0);
    }

    @Override
    void beginList(String name, int count) {
        if (name.equals("chars") || (name.equals("kernings") && count > 0)) {
            begin(name);
            number("count", count);
            end();
        }
    }

    @Override
    void endList(String name) {
        // A list ends where the next entry starts.
    }

    private StringBuilder key(String key) {
        return out.append(' ').append(key).append('=');
    }

    /** The format has no escapes. A face is only a label, so it gets the nearest spelling that fits. */
    private static String quotable(String text) {
        return Words.oneLine(text).replace('"', '\'');
    }
}
