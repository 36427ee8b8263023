package org.glyphscope.strings.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.glyphscope.strings.GameString;
import org.junit.jupiter.api.io.TempDir;

/** Saves a file and reads it back. */
abstract class StringFiles {
    @TempDir
    Path folder;

    Path save(String name, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each entry as "key|column|text". */
    List<String> entries(String name, String content) {
        return read(name, content.getBytes(StandardCharsets.UTF_8)).stream()
                .map(entry -> entry.key() + "|" + entry.column() + "|" + entry.text())
                .toList();
    }

    List<String> texts(String name, String content) {
        return texts(name, content.getBytes(StandardCharsets.UTF_8));
    }

    List<String> texts(String name, byte[] content) {
        return read(name, content).stream().map(GameString::text).toList();
    }

    static List<GameString> read(Path file, Charset encoding) {
        return StringFile.read(List.of(file), encoding, UnaryOperator.identity())
                .strings();
    }

    private List<GameString> read(String name, byte[] content) {
        return read(save(name, content), StandardCharsets.UTF_8);
    }
}
