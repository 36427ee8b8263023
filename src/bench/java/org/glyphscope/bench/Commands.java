package org.glyphscope.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts Glyphscope and the peers. */
final class Commands {
    private Commands() {}

    /** A JVM with no tuning, and with only the libraries whose file names match on its class path. */
    static List<String> java(Class<?> main, String libraries, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(
                                java,
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                classPath(libraries),
                                main.getName()),
                        Stream.of(arguments))
                .toList();
    }

    /** The benchmark's own classes, and the libraries whose file names match. */
    static String classPath(String libraries) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> Path.of(entry).getFileName().toString().matches("test-classes|" + libraries))
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs a command in a folder, and returns the milliseconds that it took. A finding or a difference is no failure. */
    static double time(Path folder, List<String> command) throws Exception {
        Path log = Path.of("target", "bench", "errors.txt");
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(log.toFile());
        return Race.timed(() -> {
                    if (process.start().waitFor() > 1) {
                        throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(log));
                    }
                })
                .call();
    }
}
