package org.glyphscope.bench;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command lines that start Glyphscope and the peers. */
final class Commands {
    private Commands() {}

    static List<String> glyphscope(String... arguments) {
        return Stream.concat(Stream.of(Path.of("glyphscope").toAbsolutePath().toString()), Stream.of(arguments))
                .toList();
    }

    /** A JVM with no tuning, and with only the libraries whose file names match on its class path. */
    static List<String> java(Class<?> main, String libraries, String... arguments) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> Path.of(entry).getFileName().toString().matches("test-classes|" + libraries))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(java, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, main.getName()),
                        Stream.of(arguments))
                .toList();
    }
}
