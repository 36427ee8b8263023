package org.glyphscope;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Fonts for tests. The constants come from Maven, so any test may use them. */
public final class TestFonts {
    public static final Path SANS = unpacked("DejaVuSans.ttf");
    public static final Path SERIF_ITALIC = unpacked("DejaVuSerif-Italic.ttf");
    public static final Path MONO = unpacked("DejaVuSansMono.ttf");
    public static final Path CJK = unpacked("NotoSansSC-Regular.ttf");

    private TestFonts() {}

    public static Path unpacked(String fileName) {
        return Path.of("target", "test-fonts", fileName).toAbsolutePath();
    }

    /** A font from a system package, for a {@link SystemTest}. The test fails when it is not installed. */
    public static Path installed(String fileName) {
        return Stream.of("/usr/share/fonts", "/usr/share/wine/fonts", "/usr/local/share/fonts")
                .map(Path::of)
                .filter(Files::isDirectory)
                .flatMap(folder -> Stream.of(find(folder, fileName)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(fileName + " is not installed: .ci/run lists the packages"));
    }

    private static Path[] find(Path folder, String fileName) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.endsWith(fileName)).sorted().toArray(Path[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
