package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.freetype.HbShape;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code --pre-shape} and {@code --compose}. */
class StringExportTest {
    private static final String NEW_GAME = "لعبة جديدة";

    @TempDir
    Path folder;

    private Path atlas;
    private Path strings;

    @BeforeEach
    void name() {
        atlas = folder.resolve("ui.fnt");
        strings = folder.resolve("ui.fnt.strings.json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                NEW_GAME,
                "لَا إِلَٰهَ مُحَمَّدٌ",
                "المستوى 12 (Boss AVATAR) [٣٤]!",
                "Press שלום, עולם <3> now",
                "בְּרֵאשִׁית בָּרָא",
                " שלום  עולם",
                "שלום\n\nمرحبا بك\nplain\n",
                "می\u200Cخواهم \u200F(1)",
                "ທີ່ນີ້ ນ້ຳ",
                "ດີ ທຳ"
            })
    void plainAdvancesDrawWhatShapingDraws(String text) {
        export(TestFonts.SANS, "--text", text);

        assertSamePicture(render(atlas, exported("default", "1")), shaped(TestFonts.SANS, text));
    }

    @Test
    void linesAreWrappedBeforeTheyAreReordered() {
        String text = "אחת שתיים three four חמש שש שבע שמונה";

        Run run = export(TestFonts.SANS, "--text", text, "--box", "220x40");

        assertThat(run.err()).isEmpty();
        assertThat(exported("default", "1")).hasLineCount(4);
        assertSamePicture(
                render(atlas, exported("default", "1"), "--box", "220x160", "--wrap", "none"),
                shaped(TestFonts.SANS, text, "--box", "220x160"));
    }

    @Test
    void eachStringIsWrappedInTheBoxOfItsKeyAndThenFitsIt() throws IOException {
        Path table = table("key,he", "TIP,משחק חדש לגמרי", "TITLE,משחק חדש לגמרי");

        export(TestFonts.SANS, "--text-file", table, "--key-box", "TIP=120x160");

        assertThat(exported("he", "TIP")).hasLineCount(3);
        assertThat(exported("he", "TITLE")).hasLineCount(1);
        assertThat(Run.of("check", atlas, "--text-file", strings, "--key-box", "TIP=120x160")
                        .succeeded())
                .contains("No findings");
    }

    @Test
    void aFallbackFontShapesWhatTheFirstLacks() {
        export(TestFonts.unpacked("DejaVuSerif.ttf"), "--fallback", TestFonts.SANS, "--text", "لعبة");

        assertSamePicture(render(atlas, exported("default", "1")), shaped(TestFonts.SANS, "لعبة"));
    }

    @Test
    void theTableKeepsKeysLanguagesAndTextAndPassesItsCheck() throws IOException {
        Path table = table(
                "key,en,ar,he",
                "NEW,New game," + NEW_GAME + ",משחק חדש",
                "\"A\"\"B\",\"=1+1 \"\"x\"\" & \\q\",100%,OK");

        Run run = export(TestFonts.SANS, "--text-file", table);

        assertThat(run.out()).contains("6 strings, 2 pre-shaped");
        assertThat(run.err()).contains("must not be wrapped", "NEW (ar) and NEW (he)");
        assertThat(exported("en", "A\"B")).isEqualTo("=1+1 \"x\" & \\q");
        assertThat(exported("ar", "A\"B")).isEqualTo("100%");
        assertThat(exported("ar", "NEW")).matches("[\uE000-\uF8FF]{5} [\uE000-\uF8FF]{4}");
        for (String engine : List.of("love", "libgdx", "raylib")) {
            Run check = Run.of("check", atlas, "--text-file", strings, "--font", TestFonts.SANS, "--target", engine);
            assertThat(check.exitCode()).as(check.out()).isZero();
        }
    }

    @Test
    void theSameInputGivesTheSameFilesAndLaterRowsLeaveEarlierIds() throws IOException {
        export(TestFonts.SANS, "--text-file", table("key,ar", "NEW," + NEW_GAME));
        byte[] descriptor = Files.readAllBytes(atlas);
        String first = exported("ar", "NEW");

        export(TestFonts.SANS, "--text-file", table("key,ar", "NEW," + NEW_GAME));
        assertThat(atlas).hasBinaryContent(descriptor);

        export(TestFonts.SANS, "--text-file", table("key,ar", "NEW," + NEW_GAME, "QUIT,خروج"));
        assertThat(exported("ar", "NEW")).isEqualTo(first);
    }

    /** An icon at U+E000 is the game's to supply. */
    @Test
    void privateCharactersThatAreInUseKeepTheirMeaning() {
        export(TestFonts.SANS, "--text", "שלום \uE000");

        assertThat(exported("default", "1")).containsOnlyOnce("\uE000");
        assertThat(opened().glyph(0xE000)).isNull();
    }

    @Test
    void placeholdersStayWhereANumberWouldGo() throws IOException {
        Run run = export(
                TestFonts.SANS,
                "--text-file",
                table("key,he", "SCORE,ניקוד {0}/{1}", "FOUND,%s מצא %d מטבעות", "PLAIN,שלום"));

        assertThat(masked(exported("he", "SCORE"))).isEqualTo("{0}x{1} xxxxx");
        assertThat(masked(exported("he", "FOUND"))).isEqualTo("xxxxxx %d xxx %s");
        assertThat(run.err().lines())
                .anyMatch(line -> line.contains("only a number") && line.endsWith("SCORE (he) and FOUND (he)."))
                .anyMatch(line -> line.contains("another order") && line.endsWith(": FOUND (he)."));
        assertThat(opened().glyph('7')).isNotNull();
    }

    @Test
    void pairsOfTagsGoRoundTheSameLettersAndOtherMarkupIsReported() throws IOException {
        Run run = export(
                TestFonts.SANS,
                "--text-file",
                table("key,text", "PAIR,אב <b>גדה <i>ו</i></b>", "OPEN,<b>שלום", "LAO,<b>ນ້ຳ"));

        assertThat(masked(exported("text", "PAIR"))).isEqualTo("<b><i>x</i> xxx</b> xx");
        assertThat(masked(exported("text", "OPEN"))).isEqualTo("xxxx");
        assertThat(masked(exported("text", "LAO"))).matches("<b>x+");
        assertThat(run.err().lines()).anyMatch(line -> line.contains("lost markup") && line.endsWith(": OPEN (text)."));
    }

    @Test
    void eachBranchOfAPluralBecomesAWholeLine() throws IOException {
        String twice = "{a, select, x {אב} other {גד}} {b, select, x {אב} other {גד}}";

        Run run = export(
                TestFonts.SANS,
                "--text-file",
                table("key,he", "COINS,\"יש {n, plural, one {מטבע} other {# מטבעות}}\"", "TWICE,\"" + twice + "\""));

        assertThat(masked(exported("he", "COINS"))).isEqualTo("{n, plural, one {xxxx xx} other {xxxxxx # xx}}");
        assertThat(exported("he", "TWICE")).isEqualTo(twice);
        assertThat(run.err()).contains("could not be shaped", "TWICE (he)");
    }

    @Test
    void noStringIsLostToARepeatedKey() throws IOException {
        Run run = export(TestFonts.SANS, "--text-file", table("key,en", "OK,Yes", "OK,Fine", "OK,Yes"));

        assertThat(List.of(exported("en", "OK"), exported("en", "OK#2"))).containsExactly("Yes", "Fine");
        assertThat(run.err()).contains("OK (en) is OK#2");
    }

    @Test
    void moreFormsThanThePrivateUseAreaHoldsAreRefused() {
        String kanji = IntStream.range(0x4E00, 0x4E00 + 6401)
                .mapToObj(Character::toString)
                .collect(Collectors.joining("", "x\u0304", ""));

        assertThat(Run.of("atlas", TestFonts.CJK, "--text", kanji, "--pre-shape", "-o", atlas)
                        .refused())
                .contains("6,400 ids", "Private Use Area");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void neitherAnInputNorAStrangersFileIsReplaced() throws IOException {
        String own = "{\"NEW\": \"" + NEW_GAME + "\"}";
        Files.writeString(strings, own);

        assertThat(Run.of("atlas", TestFonts.SANS, "--text-file", strings, "--pre-shape", "-o", atlas)
                        .refused())
                .contains("is an input");
        assertThat(Run.of("atlas", TestFonts.SANS, "--text", NEW_GAME, "--pre-shape", "-o", atlas)
                        .refused())
                .contains("does not replace it");
        assertThat(strings).hasContent(own);
        assertThat(atlas).doesNotExist();
    }

    @Test
    void anExportWithoutPreShapingSaysWhatItCannotDraw() {
        export(TestFonts.SANS, "--text", NEW_GAME);

        Run plain = Run.of("atlas", TestFonts.SANS, "--text", NEW_GAME, "-o", atlas);

        assertThat(plain.err()).contains("--pre-shape", "left from an earlier export");
        assertThat(Run.of("atlas", TestFonts.SANS, "--pre-shape", "-o", atlas).refused())
                .contains("no strings");
    }

    @Test
    void fixingAnOpenedAtlasAddsTheFormsAndKeepsItsGlyphs() {
        Path old = folder.resolve("old.fnt");
        Run.of("atlas", TestFonts.SANS, "--charset", "ascii,text", "--text", NEW_GAME, "-o", old);
        assertThat(Run.of("atlas", old, "--text", NEW_GAME, "--pre-shape", "-o", atlas)
                        .refused())
                .contains("--font");

        Run fix = Run.of("check", old, "--font", TestFonts.SANS, "--text", NEW_GAME, "--fix", "-o", atlas);

        assertThat(fix.exitCode()).as(fix.out()).isZero();
        assertSamePicture(render(atlas, exported("default", "1")), shaped(TestFonts.SANS, NEW_GAME));
        assertSamePicture(render(atlas, "AVATAR To"), render(old, "AVATAR To"));
    }

    @Test
    void fixingDecomposedTextWritesItComposedWithNoFont() throws IOException {
        Path old = folder.resolve("old.fnt");
        Run.of("atlas", TestFonts.SANS, "--charset", "latin1", "-o", old).succeeded();
        Path table = table("key,fr", "SCHOOL,E\u0301cole", "OK,Oui");

        String out = Run.of("check", old, "--text-file", table, "--column", "fr", "--fix", "-o", atlas)
                .succeeded();

        assertThat(out).contains("No findings", "fixed: Export composed");
        assertThat(List.of(exported("fr", "SCHOOL"), exported("fr", "OK"))).containsExactly("\u00C9cole", "Oui");
    }

    @Test
    void aComposedExportOfAFontHoldsTheComposedLettersAndNotTheMarks() {
        Run.of("atlas", TestFonts.SANS, "--text", "E\u0301t", "--compose", "-o", atlas)
                .succeeded();

        assertThat(opened().codePoints()).containsExactly('t', 0xC9);
    }

    /** HarfBuzz's own command places each glyph, and Marathi has letters of its own. */
    @ParameterizedTest
    @SystemTest
    @CsvSource({
        "NotoNaskhArabic-Regular.ttf, ar, بِسْمِ اللَّهِ",
        "NotoSerifHebrew-Regular.ttf, he, בְּרֵאשִׁית",
        "NotoSerifThai-Regular.ttf, th, ที่ป่าน้ำญู",
        "NotoSerifDevanagari-Regular.ttf, mr, क्षत्रिय शाळा लर्कि"
    })
    void everyGlyphIsWhereHbShapePutsIt(String name, String language, String text) throws Exception {
        Path font = TestFonts.installed(name);
        export(font, "--text-file", table("key," + language, "A," + text), "--size", 50);
        Atlas exported = opened();
        Font face = TestEngine.open(font);
        double scale = 50.0 / face.info().unitsPerEm();

        List<HbShape.Glyph> expected =
                HbShape.shape(font, List.of(text), "--language=" + language).getFirst();

        String forms = exported(language, "A");
        assertThat(forms).hasSize(expected.size());
        double theirPen = 0;
        double pen = 0;
        for (int i = 0; i < expected.size(); i++) {
            HbShape.Glyph want = expected.get(i);
            AtlasGlyph form = exported.glyph(forms.charAt(i));
            GlyphBitmap bitmap = TestEngine.gray(font, 50).glyph(want.g());
            assertThat(form.width()).isEqualTo(bitmap.width());
            if (!form.isEmpty()) {
                assertThat(pen + form.xOffset() - bitmap.metrics().originX())
                        .isCloseTo(scale * (theirPen + want.dx()), within(0.501));
                assertThat(exported.base() - form.yOffset() - bitmap.metrics().originY())
                        .isCloseTo(scale * want.dy(), within(0.501));
            }
            theirPen += want.ax();
            pen += form.advance();
        }
    }

    private Run export(Path font, Object... options) {
        Run run = Run.of(Stream.concat(Stream.of("atlas", font, "--pre-shape", "-o", atlas), Stream.of(options))
                .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run;
    }

    private Atlas opened() {
        return AtlasFile.read(atlas, Job.unwatched()).atlas();
    }

    private String exported(String language, String key) {
        JsonNode table = JsonMapper.shared().readTree(strings);
        return table.get(language).get(key).asString();
    }

    private static String masked(String text) {
        return text.replaceAll("[\uE000-\uF8FF]", "x");
    }

    private Path table(String... rows) throws IOException {
        return Files.write(folder.resolve("table.csv"), List.of(rows));
    }

    private Pixels shaped(Path font, String text, Object... options) {
        return render(
                font,
                text,
                Stream.concat(Stream.of("--shaping", "shaped"), Stream.of(options))
                        .toArray());
    }

    private Pixels render(Path source, String text, Object... options) {
        Path picture = folder.resolve("render.png");
        Stream<Object> box = List.of(options).contains("--box") ? Stream.of() : Stream.of("--box", "900x200");
        Run run = Run.of(Stream.of(
                        Stream.of("render", source, "--text", text, "--picture", "reference", "-o", picture),
                        Stream.of("--box-at", "20,20", "--color", "#fff", "--background", "#000"),
                        box,
                        Stream.of(options))
                .flatMap(words -> words)
                .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return ImageFile.read(picture).pixels();
    }

    private static void assertSamePicture(Pixels actual, Pixels expected) {
        assertThat(expected.sameAs(Pixels.filled(expected.width(), expected.height(), expected.argb(0, 0))))
                .as("it is blank")
                .isFalse();
        assertThat(actual.sameAs(expected)).as("the pictures are the same").isTrue();
    }
}
