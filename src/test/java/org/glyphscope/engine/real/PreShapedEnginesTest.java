package org.glyphscope.engine.real;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.cli.Run;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/** Real engines draw pre-shaped exports, and each frame is held against the shaped render of the original text. */
@SystemTest
class PreShapedEnginesTest {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 160;
    private static final int MARGIN = 24;
    private static final int SIZE = 28;

    /** @param box the width that it is wrapped in */
    private record Sample(String font, String text, int box) {
        boolean wraps() {
            return box < WIDTH - MARGIN;
        }
    }

    private static final List<Sample> SAMPLES = List.of(
            new Sample("NotoNaskhArabic-Regular.ttf", "لعبة جديدة، المستوى ١٢ بِسْمِ اللَّهِ", 616),
            new Sample("DejaVuSans.ttf", "اضغط (Start) للعب: 250 نقطة!", 616),
            new Sample("NotoSansThai-Regular.ttf", "เริ่มเกมใหม่ ที่นี่มีน้ำ ป่าใหญ่ กตัญญู สวัสดี", 616),
            new Sample("NotoSansHebrew-Regular.ttf", "בְּרֵאשִׁית בָּרָא משחק חדש", 616),
            new Sample("NotoSansDevanagari-Regular.ttf", "नया खेल शुरू करें क्षत्रिय किताब कार्य", 616),
            new Sample("NotoSansArabic-Regular.ttf", "هل تريد حفظ اللعبة قبل الخروج إلى القائمة؟", 330),
            new Sample("NotoSerifThai-Regular.ttf", "คุณต้องการบันทึกเกมก่อนออกไปที่เมนูหลักหรือไม่", 330));

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theEngineDrawsWhatShapingDraws(RealEngine engine) throws Exception {
        // These two start each line at its ink, so one origin cannot suit two lines.
        boolean byInk = engine == RealEngine.LIBGDX || engine == RealEngine.JMONKEY;
        List<Sample> samples =
                SAMPLES.stream().filter(sample -> !(byInk && sample.wraps())).toList();
        List<String> labels = new ArrayList<>();
        for (Sample sample : samples) {
            labels.add(label(engine, sample, "frame" + labels.size()));
        }

        String printed = engine.play(folder, labels);

        for (int i = 0; i < samples.size(); i++) {
            byte[] answer = Files.readAllBytes(folder.resolve("frame" + i));
            assertThat(answer).as(printed).isNotEmpty();
            Pixels frame = RealEngine.frame(answer, WIDTH, HEIGHT);
            Path picture = Files.write(folder.resolve("frame" + i + "-" + engine + ".png"), Png.encode(frame));
            assertThat(largestDifference(frame, shaped(samples.get(i))))
                    .as("%s", picture)
                    .isLessThanOrEqualTo(PixelJudge.TOLERANCE);
        }
    }

    private String label(RealEngine engine, Sample sample, String name) {
        Path descriptor =
                folder.resolve(name + "." + engine.model().bestFormat().extension());
        run("atlas", sample, "--pre-shape", "--box", sample.box + "x" + HEIGHT, "-o", descriptor);
        String text = JsonMapper.shared()
                .readTree(Path.of(descriptor + ".strings.json"))
                .get("default")
                .get("1")
                .asString();
        assertThat(text).hasLineCount(sample.wraps() ? 2 : 1);
        Atlas atlas = AtlasFile.read(descriptor, Job.unwatched()).atlas();
        Point2D origin = engine.origin(atlas, SIZE, text.charAt(0));
        return Stream.of(
                        name,
                        descriptor.getFileName(),
                        name + "_0.png",
                        (int) (MARGIN - origin.getX()),
                        (int) (MARGIN - origin.getY()),
                        SIZE,
                        (int) atlas.lineHeight(),
                        1,
                        text.replace("\n", "\\n"),
                        1)
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }

    /** The box is as wide as the sample's, so the picture may be narrower than a frame. */
    private Pixels shaped(Sample sample) throws IOException {
        Path picture = folder.resolve("shaped.png");
        run(
                "render",
                sample,
                "--shaping=shaped",
                "--box=" + sample.box + "x" + (HEIGHT - MARGIN),
                "--box-at=" + MARGIN + "," + MARGIN,
                "--background=#6080a0",
                "--color=#fff",
                "--output=" + picture);
        Pixels whole = Pixels.filled(WIDTH, HEIGHT, 0xFF6080A0);
        whole.paste(ImageFile.read(picture).pixels(), 0, 0);
        return whole;
    }

    private static void run(String command, Sample sample, Object... options) {
        Run run = Run.of(Stream.concat(
                        Stream.of(command, TestFonts.installed(sample.font), "--size", SIZE, "--text", sample.text),
                        Stream.of(options))
                .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
    }

    private static int largestDifference(Pixels one, Pixels other) {
        int largest = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                largest = Math.max(largest, Argb.difference(one.argb(x, y), other.argb(x, y)));
            }
        }
        return largest;
    }
}
