package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.glyphscope.OpenGlTest;
import org.glyphscope.TestFonts;
import org.glyphscope.project.AllSettings;
import org.glyphscope.settings.Setting;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs every command with every option, and judges by what the run printed and wrote. An option that changes that must
 * draw no warning. One that changes nothing must draw one, unless its row lists it: those take part in the work, and
 * this source and sample happen to come out the same.
 */
class EveryOptionTest {
    /** These show only in a sample with tabs or centred lines, or at a page's edge, on other pages or between pixels. */
    private static final String SUBTLE = "tab-size no-snap texture-wrap blend pixel-order snap-glyphs";

    /** These change the drawing, but not the verdict on it, which is all that the command shows. */
    private static final String VERDICT =
            "align line-spacing color background scale rotate light letter-spacing pad-quads";

    /** These move glyphs by too little for a finding, and leave the pages as they are. */
    private static final String METRICS =
            "correct-offset correct-advance correct-kerning correct-tracking correct-line-height correct-base";

    @TempDir
    static Path folder;

    /** A value other than the default for each option, and none for a switch. */
    private static final Map<String, String> VALUES = new LinkedHashMap<>();

    @BeforeAll
    static void makeInputs() throws IOException {
        Run.of("atlas", TestFonts.SANS, "-o", folder.resolve("opened.fnt")).succeeded();
        Run.of("render", TestFonts.SANS, "-o", folder.resolve("game.png"), "--picture", "reference")
                .succeeded();
        Path text = Files.writeString(folder.resolve("text.txt"), "AVé");
        """
        font=SANS face=1 axis=wght=700 size=20 cell-height=20 points=9 dpi=200 rasterizer=gdi hinting=none raster=mono
        range=9 bold= italic= edge=2 fallback=CJK text=AVé text-file=TEXT encoding=Shift_JIS no-kerning=
        charset=U+41-5A charset-file=TEXT glyphs=36 layout=rows page-size=512 spacing=0 padding=2 format=xml
        page-format=gray box=120x300 box-at=5,5 align=right wrap=character line-spacing=2 tab-size=2 no-snap=
        shaping=shaped features=salt color=#f00 background=#fff edge-color=#0f0 color-per-glyph= scale=1.5 rotate=10
        offset=0.5,0.5 filter=mipmap blend=premultiplied light=linear texture-wrap=repeat half-texel= quad-bytes=128
        capacity=3 record-threads=2 pixel-order=bgra compare=font game-screenshot=GAME target=libgdx max-texture=64
        ignore=bleed apply=bleed page-kind=sdf page-alpha=premultiplied page-range=9 page=GAME
        letter-spacing=2 snap-glyphs=corners pad-quads= alpha-multiplied=twice field-as-srgb= game-text=Sphinx
        game-region=0,0,40x4 game-line=2 column=de key=GO@de key-box=GO=20x40 pre-shape= compose= language=sr
        compare-with=SANS fill=#f00,#00f shadow=2,2,1 shadow-color=#0f0 image=COIN correct-offset=j=1,-2
        correct-advance=A=2 correct-kerning=A,V=-2 correct-tracking=1 correct-line-height=3 correct-base=2
        picture-kind=grid cell=8x8 cell-margin=1 cell-gap=1,0 characters=AB proportional= key-color=#f0f win32-names=
        """.lines().flatMap(line -> Stream.of(line.split(" ", -1))).map(pair -> pair.split("=", 2)).forEach(pair ->
                VALUES.put(
                        pair[0],
                        switch (pair[1]) {
                            case "SANS" -> TestFonts.SANS.toString();
                            case "CJK" -> TestFonts.CJK.toString();
                            case "TEXT" -> text.toString();
                            case "GAME" -> folder.resolve("game.png").toString();
                            case "COIN" -> "A=" + folder.resolve("game.png");
                            default -> pair[1];
                        }));
    }

    @Test
    void everyOptionHasAValueHere() {
        assertThat(VALUES.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        AllSettings.options().stream().map(Setting::name).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            metrics FONT | fallback language
            metrics ATLAS | page page-kind
            metrics FONT --json --buffer | fallback language
            metrics ATLAS --json --buffer | page-kind
            atlas FONT -o OUT.fnt | fallback language target
            atlas ATLAS -o OUT.fnt | target
            atlas FONT -o OUT.fnt --raster sdf --charset U+41-43 | fallback language glyphs rasterizer features
            atlas FONT -o OUT.fnt --rasterizer gdi | fallback language target
            check FONT | SUBTLE VERDICT METRICS fill shadow rasterizer hinting raster bold italic edge fallback language layout page-size shaping
            check ATLAS | SUBTLE VERDICT METRICS no-kerning
            check ATLAS --fix -o OUT.fnt | SUBTLE VERDICT
            render FONT -o OUT.png --picture reference | SUBTLE fallback language charset charset-file glyphs layout page-size spacing filter half-texel alpha-multiplied compare game-screenshot
            render ATLAS -o OUT.png --picture reference | SUBTLE filter half-texel alpha-multiplied game-screenshot
            """)
    void anOptionWorksOrIsSaidToHaveDoneNothing(String command, String sameByChance) throws IOException {
        sweep(command, sameByChance);
    }

    @OpenGlTest
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render FONT -o OUT.png --json | SUBTLE fallback language spacing features ignore
            render ATLAS -o OUT.png --json | SUBTLE ignore
            string-texture FONT -o OUT.pal4 --drawn OUT.png | SUBTLE fallback language layout
            string-texture ATLAS -o OUT.pal4 --drawn OUT.png | SUBTLE
            screenshot FONT -o OUT.png | SUBTLE VERDICT fallback language shaping color-per-glyph quad-bytes
            screenshot ATLAS -o OUT.png --view atlas | SUBTLE VERDICT METRICS charset color-per-glyph quad-bytes
            """)
    void theSameWhereOpenGlDraws(String command, String sameByChance) throws IOException {
        sweep(command, sameByChance);
    }

    private static void sweep(String command, String sameByChance) throws IOException {
        Result plain = Result.of(command);
        assertThat(plain.unused).isEmpty();
        List<String> falselyAccused = new ArrayList<>();
        List<String> silent = new ArrayList<>();
        for (Map.Entry<String, String> each : VALUES.entrySet()) {
            String option = "--" + each.getKey();
            if (List.of(command.split(" ", -1)).contains(option)) {
                continue;
            }
            Result result = Result.of(command, option + (each.getValue().isEmpty() ? "" : "=" + each.getValue()));
            boolean changed = !result.outcome.equals(plain.outcome);
            if (result.unused.contains(option) == changed) {
                (changed ? falselyAccused : silent).add(each.getKey());
            }
        }
        assertThat(falselyAccused).as("said to have done nothing").isEmpty();
        String excused = String.valueOf(sameByChance)
                .replace("SUBTLE", SUBTLE)
                .replace("VERDICT", VERDICT)
                .replace("METRICS", METRICS);
        assertThat(silent).as("ignored in silence").isSubsetOf(excused.split(" ", -1));
    }

    /**
     * @param outcome the exit code, all that was printed but for times and the warnings under test, and the files
     * @param unused the options that were said to have done nothing
     */
    private record Result(List<Object> outcome, Set<String> unused) {
        static Result of(String command, String... more) throws IOException {
            Path out = Files.createDirectories(folder.resolve("out"));
            PathUtils.cleanDirectory(out);
            Stream<Object> words = Stream.of(command.split(" ", -1)).map(word -> switch (word) {
                case "FONT" -> TestFonts.SANS;
                case "ATLAS" -> folder.resolve("opened.fnt");
                default -> word.startsWith("OUT") ? out.resolve(word) : word;
            });
            Run run = Run.of(Stream.concat(words, Stream.of(more)).toArray());
            Map<Boolean, List<String>> errors =
                    run.err().lines().collect(Collectors.partitioningBy(line -> line.contains(" did nothing: ")));
            Map<Path, Integer> files = new TreeMap<>();
            try (Stream<Path> written = Files.list(out)) {
                for (Path file : written.toList()) {
                    files.put(file, Arrays.hashCode(Files.readAllBytes(file)));
                }
            }
            String printed = run.out()
                    .replaceAll("[\\d.,]+ (ms|µs)|(?i)(millis|micros|nanos)\\w*\": [\\d.]+", "")
                    .replaceAll(" +", " ");
            return new Result(
                    List.of(run.exitCode(), printed, errors.get(false), files),
                    errors.get(true).stream()
                            .map(line -> line.split(" ", -1)[1])
                            .collect(Collectors.toSet()));
        }
    }
}
