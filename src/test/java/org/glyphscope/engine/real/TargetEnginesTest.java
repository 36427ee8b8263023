package org.glyphscope.engine.real;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.engine.Verdict;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.glyphscope.words.Words;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real engines draw what {@code atlas --target} wrote, and each frame is held against {@code render}. */
@SystemTest
class TargetEnginesTest {
    private static final String SAMPLE = "AVATo jay.1A\nAfo=\"<&'10";

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theEngineDrawsWhatTheSourceMeans(RealEngine engine) throws Exception {
        Path corrected = baked(
                "corrected",
                BundledFile.unpacked("fonts/inter/Inter-Regular.otf"),
                "--features=tnum,zero",
                "--correct-offset=j=2,-3",
                "--correct-advance=f=3",
                "--correct-tracking=1",
                "--correct-kerning=j,a=-3",
                "--correct-base=2",
                "--correct-line-height=5");
        Path plain = baked("plain", TestFonts.SANS);
        Path awkward = baked(
                "awkward", TestFonts.SANS, "--charset=ascii,U+1F600", "--page-size=64", "--page-format=premultiplied");
        Files.writeString(
                awkward, Files.readString(awkward).replace("face=\"DejaVu Sans\" size=24", "face=\"\" size=-24"));
        Path gray = baked("gray", TestFonts.SANS, "--page-format=gray", "--format=binary");

        List<Spelling> exports = List.of(
                fitted(engine, "my font #1", TestFonts.SANS, plain, "--size=24"),
                fitted(engine, "corrected", corrected, corrected),
                fitted(engine, "awkward", awkward, plain),
                fitted(engine, "gray", gray, plain));
        assertThat(new PixelJudge(folder).watch(engine, exports))
                .allSatisfy(real -> assertThat(real.kind())
                        .as("%s: %s", real.spelling().name(), real.detail())
                        .isEqualTo(Verdict.Kind.LOADS));
    }

    private Path baked(String name, Path font, String... options) {
        Path file = folder.resolve(name + "/font.fnt");
        Run.of(Stream.concat(Stream.of("atlas", font, "--size=24", "-o", file), Stream.of(options))
                        .toArray())
                .succeeded();
        return file;
    }

    /** The games load a descriptor by its address, so it is moved to a plain name and keeps its pages' names. */
    private Spelling fitted(RealEngine engine, String name, Path source, Path meant, String... options)
            throws IOException {
        Path file = Files.createTempDirectory(folder, "fitted").resolve(name + ".fnt");
        Run run = Run.of(
                Stream.concat(Stream.of("atlas", source, "--target", Words.id(engine), "-o", file), Stream.of(options))
                        .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        AtlasFile written = AtlasFile.read(file, Job.unwatched());
        Path descriptor = Files.move(file, file.resolveSibling("font.fnt"));
        return new Spelling(name, written.format(), descriptor, written.files().get(1), meant, SAMPLE);
    }
}
