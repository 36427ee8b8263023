package org.glyphscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.glyphscope.cli.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the script {@code glyphscope} in a small checkout, whose jar points at the classes under test. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String JDK = System.getProperty("java.home");

    @TempDir
    Path root;

    private Path script;

    @BeforeEach
    void checkOut() throws IOException {
        script = Files.copy(Path.of("glyphscope"), root.resolve("glyphscope"));
        PathUtils.copyDirectory(
                Path.of("src/main/launcher"), Files.createDirectories(root.resolve("src/main/launcher")));
        for (String folder : List.of("resources", "docs")) {
            Files.createDirectories(root.resolve(folder));
        }
        Files.createFile(root.resolve("README.md"));
        Files.createDirectories(root.resolve("target/app"));
        Files.writeString(root.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>test</groupId><artifactId>test</artifactId><version>1</version><packaging>pom</packaging>
                </project>
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_TOOL_OPTIONS, -XX:+UseG1GC",
        "JDK_JAVA_OPTIONS, -XX:+UseZGC",
        "_JAVA_OPTIONS, -XX:+UseParallelGC",
        "JAVA_TOOL_OPTIONS, -Xmx128m",
        "JDK_JAVA_OPTIONS, -Xshare:off"
    })
    void theUsersOwnJvmOptionsStopNeitherACommandNorTheWindow(String variable, String option) throws Exception {
        pretendBuilt();

        Run command = launch(Map.of(variable, option), "--version");
        // Any other first argument starts the JVM as for the window.
        Run window = launch(Map.of(variable, option), "--size", "9", "--version");

        assertThat(List.of(command, window)).allSatisfy(run -> {
            assertThat(run.exitCode()).as(run.toString()).isZero();
            assertThat(run.out()).startsWith("Glyphscope").hasLineCount(1);
        });
    }

    @Test
    void aCollectorInAFileOfOptionsIsUsed() throws Exception {
        pretendBuilt();
        Path options = Files.writeString(root.resolve("own.options"), "-XX:+UseParallelGC -XX:+PrintCommandLineFlags");

        Run run = launch(Map.of("JDK_JAVA_OPTIONS", "@" + options), "--version");

        assertThat(run.out()).contains("+UseParallelGC", "Glyphscope").doesNotContain("UseSerialGC");
    }

    /** glyphscope.cmd and the installed application pass this file and nothing else. */
    @Test
    void theSharedOptionsHaveTheMemorySettingsAndAllowAnyCollector() throws Exception {
        Process java = Run.inOwnJvm(List.of("-XX:+UseParallelGC", "-XX:+PrintCommandLineFlags"), "--version");

        assertThat(java.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .contains("MaxDirectMemorySize", "MaxHeapFreeRatio", "Glyphscope");
    }

    /** The script's system folders are moved into the checkout, where a test may write. */
    @ParameterizedTest
    @CsvSource({"opt/homebrew", "usr/local"})
    void findsHomebrewsJdkOnEitherKindOfMac(String prefix) throws Exception {
        Files.writeString(script, Files.readString(script).replaceAll(" /(usr|opt|Library)/", " '" + root + "'/$1/"));
        Path jdk = root.resolve(prefix + "/opt/openjdk@25/libexec/openjdk.jdk/Contents/Home");
        Files.createFile(
                Files.createDirectories(jdk.resolve("bin")).resolve("javac"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"25.0.1\"\n");

        Run run = launch(Map.of("JAVA_HOME", "", "HOME", root.toString()), "--print-jdk");

        assertThat(run.succeeded().strip()).isEqualTo(jdk.toString());
    }

    @Test
    @SystemTest
    void theFirstBuildPrintsNoEscapeCodes() throws Exception {
        assertThat(launch(Map.of(), "--version").err())
                .contains("building")
                .doesNotContain("failed")
                .doesNotContain("\u001B");
    }

    private void pretendBuilt() throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(root.resolve("target/app/glyphscope.jar")), manifest).close();
        Files.writeString(root.resolve("target/app/built"), JDK + " " + root + "\n");
    }

    private Run launch(Map<String, String> variables, String... arguments) throws IOException, InterruptedException {
        File out = root.resolve("out").toFile();
        File err = root.resolve("err").toFile();
        ProcessBuilder process = new ProcessBuilder(
                        Stream.concat(Stream.of("sh", script.toString()), Stream.of(arguments))
                                .toList())
                .redirectOutput(out)
                .redirectError(err);
        process.environment().keySet().removeIf(name -> name.contains("JAVA_"));
        process.environment().put("JAVA_HOME", JDK);
        process.environment().putAll(variables);
        return new Run(process.start().waitFor(), Files.readString(out.toPath()), Files.readString(err.toPath()));
    }
}
