package org.glyphscope.bench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Glyphscope that can be started: the checkout, or the application that {@code mvn -Pinstaller} made.
 *
 * @param jdk with {@code app} and {@code launcher}, the folders that start.sh asks for
 */
record Installation(String title, Path command, Path jdk, Path app, Path launcher) {
    static final Installation CHECKOUT = new Installation(
            "the checkout",
            absolute("glyphscope"),
            Path.of(System.getProperty("java.home")),
            absolute("target/app"),
            absolute("src/main/launcher"));

    static final Installation INSTALLED = new Installation(
            "the installed application",
            absolute("target/installer/glyphscope/bin/glyphscope"),
            absolute("target/installer/glyphscope/lib/runtime"),
            absolute("target/installer/glyphscope/lib/app"),
            absolute("target/installer/glyphscope/lib/app/launcher"));

    List<String> run(String... arguments) {
        if (!Files.exists(command)) {
            throw new IllegalStateException(command + " is not there: make it with mvn -Pinstaller.");
        }
        return Stream.concat(Stream.of(command.toString()), Stream.of(arguments))
                .toList();
    }

    /** Starts one of the benchmark's programs in the JVM, and with the options, that the window has. */
    List<String> runAsWindow(Class<?> main, String... arguments) {
        String script = "jdk=$1 app=$2 launcher=$3; shift 3; . \"$launcher/start.sh\"; become_java window \"$@\"";
        String classPath = app.resolve("glyphscope.jar") + File.pathSeparator + Commands.classPath("");
        return Stream.concat(
                        Stream.of("sh", "-c", script, "sh", jdk, app, launcher, "-cp", classPath, main.getName())
                                .map(String::valueOf),
                        Stream.of(arguments))
                .toList();
    }

    private static Path absolute(String path) {
        return Path.of(path).toAbsolutePath();
    }
}
