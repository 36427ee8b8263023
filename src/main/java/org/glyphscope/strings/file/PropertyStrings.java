package org.glyphscope.strings.file;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import org.glyphscope.error.MalformedException;
import org.jspecify.annotations.Nullable;

/** Java's .properties, which libGDX's bundles are. */
final class PropertyStrings {
    private PropertyStrings() {}

    static void read(String text, Entries entries) {
        // Loading hands each pair to put, and that is the only way to learn their order.
        Properties inOrder = new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                entries.add(key.toString(), value.toString());
                return null;
            }
        };
        try {
            inOrder.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException _) {
            throw new MalformedException(0, "it has a \\u that four hexadecimal digits do not follow");
        }
    }
}
