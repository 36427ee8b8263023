package org.glyphscope.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.glyphscope.system.UserFolders;

/** Reads a resource, or gives it a path for the native code that opens only files. */
public final class BundledFile {
    private BundledFile() {}

    /** The text of a resource in UTF-8. */
    public static String text(String name) {
        try {
            return IOUtils.resourceToString("/" + name, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The resource's copy in the cache, which is made on first use. */
    public static Path unpacked(String resource) {
        Path file = UserFolders.cache().resolve(resource).toAbsolutePath();
        if (!Files.exists(file)) {
            OutputFiles.write(file, List.of(), out -> {
                try (InputStream in =
                        Objects.requireNonNull(BundledFile.class.getResourceAsStream("/" + resource), resource)) {
                    in.transferTo(out);
                }
            });
        }
        return file;
    }
}
