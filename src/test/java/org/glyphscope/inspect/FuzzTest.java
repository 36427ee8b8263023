package org.glyphscope.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.format.Samples;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.format.sheet.SampleSheets;
import org.glyphscope.format.texture.StbTexture;
import org.glyphscope.freetype.woff.Woff2Samples;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.image.SampleImages;
import org.glyphscope.inspect.glyph.MetricsReport;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.glyphscope.project.AllSettings;
import org.glyphscope.report.MetricsJson;
import org.glyphscope.report.Report;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/**
 * Damaged files go through everything that the commands do, and each must work or be refused in one sentence. For a
 * long run, set the system properties fuzz.descriptors, fuzz.pages, fuzz.settings, fuzz.projects, fuzz.pictures,
 * fuzz.woff2 and fuzz.fonts to counts, and fuzz.seed to the first seed.
 * A failure leaves its file behind, named after its seed.
 */
class FuzzTest {
    private static final Settings SAMPLE = Settings.DEFAULTS.with(TextSettings.TEXT, Optional.of("AVé j"));

    /** What the commands do with a file that opens. */
    private enum Step {
        METRICS,
        COMPARED_METRICS,
        RENDER,
        CHECK,
        EXPORT
    }

    private final Inspector inspector = new Inspector();

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @AfterEach
    void close() {
        inspector.close();
    }

    @Test
    void descriptors() throws IOException {
        List<AtlasFile> originals = new ArrayList<>();
        for (DescriptorFormat format : DescriptorFormat.writable()) {
            // Each in its own folder, because an export deletes the pages of the one that it replaces.
            AtlasFile original =
                    Samples.exported(folder.resolve(format.name()), Samples.atlas(), format, PageFormat.RGBA);
            originals.add(original);
            for (Path page : original.files().subList(1, original.files().size())) {
                Files.copy(page, folder.resolve(page.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        fuzz("descriptors", 600, mutations -> {
            AtlasFile original = mutations.oneOf(originals);
            byte[] bytes = Samples.bytes(original);
            return original.format() == DescriptorFormat.BINARY ? mutations.ofBinary(bytes) : mutations.ofText(bytes);
        });
    }

    @Test
    void fontBuilderDescriptors() {
        Samples.save(
                folder.resolve("out.png"),
                Png.encode(Samples.atlas().pages().getFirst().pixels()));
        fuzz("descriptors", 150, mutations -> mutations.ofText(Samples.FONTBUILDER.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void textureAtlasesAndSkins() throws IOException {
        Path font = Samples.skin(folder);
        byte[] skin = Files.readAllBytes(folder.resolve("skin.json"));
        List<String> originals =
                List.of(Samples.SKIN_ATLAS, "skin.png\nfont\nbounds:20,10,30,28\noffsets:1,2,32,32\nrotate:90\n");
        int found = 0;
        for (int seed = 0; seed < Integer.getInteger("fuzz.pages", 300); seed++) {
            Mutations mutations = new Mutations(seed);
            byte[] atlas = mutations.oneOf(originals).getBytes(StandardCharsets.UTF_8);
            for (Path file : List.of(
                    Samples.save(folder.resolve("skin.atlas"), mutations.ofText(atlas)),
                    Samples.save(folder.resolve("skin.json"), mutations.ofText(skin)))) {
                works(() -> Source.named(file.toString(), SAMPLE));
            }
            found += AtlasFile.read(font, Job.unwatched()).pages().getFirst() instanceof PageFile.Found ? 1 : 0;
        }
        assertThat(found).isPositive();
    }

    @Test
    void generatorSettings() throws IOException {
        Files.copy(TestFonts.SANS, folder.resolve("mine.ttf"));
        List<String> originals = List.of(
                Samples.BMFC, Samples.HIERO.replace("file=", "file=mine.ttf").replace("use=false", "use=true"));
        fuzz(
                "settings",
                60,
                mutations -> mutations.ofText(mutations.oneOf(originals).getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void projects() throws IOException {
        Files.copy(TestFonts.SANS, folder.resolve("font.ttf"));
        byte[] project = """
                {"glyphscope": 1, "source": "font.ttf", "face": 0, "size": 12, "edge": 1, "text": "AV j",
                 "charset": "U+0041-U+0043,233", "glyphs": "0,36-38", "page-size": "64x32", "spacing": 1,
                 "padding": "1,2,1,0", "box": "90x40", "scale": 1.5, "offset": "2,3", "color": "#123456"}
                """.getBytes(StandardCharsets.UTF_8);
        fuzz("projects", 200, mutations -> mutations.ofText(project));
    }

    @Test
    void fonts() throws IOException {
        List<byte[]> originals = List.of(
                Files.readAllBytes(TestFonts.MONO),
                Files.readAllBytes(TestFonts.SERIF_ITALIC),
                Files.readAllBytes(TestFonts.SANS),
                Files.readAllBytes(BundledFile.unpacked("fonts/inter/Inter-Regular.otf")));
        fuzz("fonts", 40, mutations -> mutations.ofFont(mutations.oneOf(originals)));
    }

    @Test
    void woff2Fonts() throws IOException {
        List<byte[]> originals =
                List.of(Woff2Samples.bytes(Woff2Samples.WOFF2), Woff2Samples.stored(), Woff2Samples.stored());
        fuzz("woff2", 400, mutations -> mutations.ofBinary(mutations.oneOf(originals)));
    }

    @Test
    void pictures() throws IOException {
        List<Pixels> originals = List.of(
                SampleSheets.grid(SampleSheets.ASCII, 10, 18),
                SampleSheets.grid(SampleSheets.ASCII, 16, 20),
                SampleSheets.grid(SampleSheets.ASCII.substring(1), 12, 18),
                SampleSheets.loveStrip(),
                SampleSheets.raylibSheet(),
                StbTexture.pack(TestFonts.SANS, 12, 2, 1, 1, '~').pixels().crop(new Rect(0, 0, 200, 30)));
        fuzz("pictures", ".png", 80, mutations -> mutations.ofPicture(mutations.oneOf(originals)));
    }

    @SystemTest
    @Test
    void bitmapAndVariableFonts() throws IOException {
        List<byte[]> originals = new ArrayList<>();
        for (String name : List.of("terminus-normal.otb", "sserife.fon", "Inter.var.ttf")) {
            originals.add(Files.readAllBytes(TestFonts.installed(name)));
        }
        fuzz("fonts", 40, mutations -> mutations.ofFont(mutations.oneOf(originals)));
    }

    @Test
    void pages() throws IOException {
        List<byte[]> originals = new ArrayList<>();
        for (String codec : List.of("png", "jpeg", "bmp")) {
            ByteArrayOutputStream image = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(32, 32, BufferedImage.TYPE_BYTE_INDEXED), codec, image);
            originals.add(image.toByteArray());
        }
        originals.add(Arrays.copyOf(new byte[] {0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 8, 0, 32, 8}, 400));
        originals.add(SampleImages.losslessWebp());
        originals.add(SampleImages.lossyWebp());
        originals.add(SampleImages.compressedDds(7, 5, "DXT3", "5a".repeat(64)));
        originals.add(SampleImages.compressedDds(4, 4, "DX10", "4d000000" + "00".repeat(32)));
        originals.add(SampleImages.dds(4, 4, 0x41, 32, "5a".repeat(64), 0xFF0000, 0xFF00, 0xFF, 0xFF000000));
        int unreadable = 0;
        for (int seed = 0; seed < Integer.getInteger("fuzz.pages", 400); seed++) {
            Mutations mutations = new Mutations(seed);
            Samples.save(folder.resolve("page.png"), mutations.ofBinary(mutations.oneOf(originals)));
            AtlasFile opened = Samples.open(folder, Samples.TEXT);

            assertThat(opened.atlas().glyphs()).hasSize(3);
            unreadable += opened.pages().getFirst() instanceof PageFile.Missing ? 1 : 0;
        }
        assertThat(unreadable).isPositive();
    }

    private void fuzz(String kind, int usualCount, Function<Mutations, byte[]> damage) {
        fuzz(kind, "", usualCount, damage);
    }

    private void fuzz(String kind, String extension, int usualCount, Function<Mutations, byte[]> damage) {
        int count = Integer.getInteger("fuzz." + kind, usualCount);
        int first = Integer.getInteger("fuzz.seed", 0);
        int opened = 0;
        List<Step> completed = new ArrayList<>();
        Map<String, AssertionError> firstOfEachFault = new LinkedHashMap<>();
        for (int seed = first; seed < first + count; seed++) {
            Mutations mutations = new Mutations(seed);
            // The name finds msdf-atlas-gen's page, and the extension keeps the cache from taking it for the last file.
            Path file = Samples.save(folder.resolve("out." + seed + extension), damage.apply(mutations));
            try {
                opened += works(() -> completed.addAll(exercise(file, mutations))) ? 1 : 0;
                Files.delete(file);
            } catch (IOException | RuntimeException | Error e) {
                String place = Arrays.stream(e.getStackTrace())
                        .map(String::valueOf)
                        .filter(frame -> frame.startsWith("org.glyphscope"))
                        .findFirst()
                        .orElse("");
                firstOfEachFault.putIfAbsent(place, new AssertionError(file + " fails at " + place + " with " + e, e));
            }
        }
        assertThat(firstOfEachFault.values()).isEmpty();
        assertThat(opened).as("files that still open").isBetween(count / 10, count - 1);
        for (Step step : Step.values()) {
            assertThat(Collections.frequency(completed, step))
                    .as("of %d files that open, those that get through %s", opened, step)
                    .isGreaterThanOrEqualTo(opened / 4);
        }
    }

    /** Opens a file, and returns the steps that did not refuse it. */
    private List<Step> exercise(Path file, Mutations mutations) {
        Settings settings = Source.named(file.toString(), SAMPLE).settings();
        if (!settings.has(FontSettings.RASTER)) {
            settings = settings.with(FontSettings.RASTER, mutations.oneOf(List.of(FontSettings.RasterName.values())))
                    .with(FontSettings.RASTERIZER, mutations.oneOf(List.of(Rasterizer.values())));
        }
        Inspection inspection = inspector.inspect(
                AtlasStages.sampleAsSet(settings)
                        .with(ExportSettings.FORMAT, Optional.of(mutations.oneOf(DescriptorFormat.writable()))),
                Job.unwatched());
        inspection.get(SourceStages.SUBJECT);
        return Stream.of(Step.values())
                .filter(step -> works(() -> take(step, inspection)))
                .toList();
    }

    private void take(Step step, Inspection inspection) {
        switch (step) {
            case METRICS -> writeMetrics(inspection, false);
            case COMPARED_METRICS -> writeMetrics(inspection.variant(withFontAttached(inspection.settings())), true);
            case RENDER -> DrawStages.referenceOnly(inspection, Integer.MAX_VALUE);
            case CHECK -> Report.of(inspection, "damaged");
            case EXPORT -> AtlasOutput.write(inspection, folder.resolve("export/font.fnt"), List.of());
        }
    }

    /** An atlas has nothing to be compared with until its font is named. */
    private static Settings withFontAttached(Settings settings) {
        return settings.withWords(Map.of(AllSettings.named("font"), List.of(TestFonts.SANS.toString())));
    }

    private static void writeMetrics(Inspection inspection, boolean compare) {
        StringWriter json = new StringWriter();
        MetricsJson.write(new MetricsReport(inspection, new MetricsReport.Extras(true, compare, true)), () -> json);
        assertThat(JsonMapper.shared().readTree(json.toString()).propertyNames())
                .contains("line", "glyphs", "kerning", "coverage");
    }

    private static boolean works(Runnable step) {
        try {
            step.run();
            return true;
        } catch (BadInputException e) {
            assertThat(e.sentence()).hasLineCount(1).hasSizeLessThan(1000);
            return false;
        }
    }
}
