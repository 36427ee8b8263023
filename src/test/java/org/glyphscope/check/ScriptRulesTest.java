package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.font.Font;
import org.glyphscope.freetype.RegionalCollection;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.IllustratedFinding;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptRulesTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    private static final String NEW_GAME = "لعبة جديدة";
    private static final String NEW_GAME_REVERSED = "\uFE93\uFEAA\uFEF3\uFEAA\uFE9F \uFE94\uFE92\uFECC\uFEDF";
    private static final String DECOMPOSED = "E\u0301cole, U\u0308ber, nin\u0303o";
    private static final String JAPANESE = "直すの骨中";

    @TempDir
    Path folder;

    @Test
    void arabicNeedsShapingWithNoFontAndItsReversedTwinDoesNot() throws IOException {
        Path atlas = atlas(TestFonts.MONO, "--text", NEW_GAME + NEW_GAME_REVERSED + "Newgam");
        Path table = table("key,en,ar", "NEW,New game," + NEW_GAME);

        Finding finding = find(Rule.NEEDS_SHAPING, atlas, "text-file", table).orElseThrow();

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(finding.message()).contains("NEW (ar)", "9 letters would be backwards and unjoined");
        assertThat(finding.strings())
                .extracting(fault -> fault.string().label())
                .containsExactly("NEW (ar)");
        assertThat(finding.fix()).isNull();
        assertThat(diagnose(atlas, "text", NEW_GAME_REVERSED).findings()).noneMatch(Finding::fails);
    }

    @Test
    void aFontThatTheGameShapesIsSound() {
        assertThat(find(Rule.NEEDS_SHAPING, TestFonts.SANS, "text", NEW_GAME, "target", "love"))
                .isPresent();
        assertThat(find(Rule.NEEDS_SHAPING, TestFonts.SANS, "text", NEW_GAME, "target", "godot"))
                .isEmpty();
        assertThat(diagnose(TestFonts.SANS, "text", NEW_GAME + DECOMPOSED, "shaping", "shaped")
                        .passed())
                .contains(Rule.NEEDS_SHAPING, Rule.DECOMPOSED_TEXT);
    }

    @Test
    void godotReordersABitmapFontAndJoinsItOnlyFromPresentationForms() {
        Path letters = atlas(TestFonts.SANS, "--text", NEW_GAME + "שלום");
        assertThat(find(Rule.NEEDS_SHAPING, letters, "text", "שלום", "target", "godot"))
                .isEmpty();
        assertThat(find(Rule.NEEDS_SHAPING, letters, "text", NEW_GAME, "target", "godot")
                        .orElseThrow()
                        .message())
                .contains("8 letters would be unjoined");

        Path forms = atlas(TestFonts.SANS, "--text", NEW_GAME + NEW_GAME_REVERSED);
        assertThat(find(Rule.NEEDS_SHAPING, forms, "text", NEW_GAME, "target", "godot"))
                .isEmpty();
    }

    @Test
    void marksThatTheAtlasKeepsApartDoNotCollide() throws IOException {
        String stacked = "x\u0304\u0301";
        Path atlas = atlas(TestFonts.SANS, "--text", stacked);
        assertThat(find(Rule.NEEDS_SHAPING, atlas, "text", stacked)
                        .orElseThrow()
                        .severity())
                .isEqualTo(Severity.WARNING);

        Files.writeString(atlas, Files.readString(atlas).replaceFirst("(id=769 .*yoffset=)\\d+", "$1-4"));

        assertThat(find(Rule.NEEDS_SHAPING, atlas, "text", stacked)).isEmpty();
    }

    @Test
    void thePicturesShowPlainBesideShapedWhenThereIsAFont() {
        Path atlas = atlas(TestFonts.SANS, "--text", NEW_GAME + NEW_GAME_REVERSED);

        IllustratedFinding alone = illustrate(Rule.NEEDS_SHAPING, atlas, "text", NEW_GAME);
        IllustratedFinding attached = illustrate(Rule.NEEDS_SHAPING, atlas, "text", NEW_GAME, "font", TestFonts.SANS);
        IllustratedFinding ofFont = illustrate(Rule.NEEDS_SHAPING, TestFonts.SANS, "text", NEW_GAME);

        assertThat(alone.panels()).extracting(IllustratedFinding.Panel::caption).containsExactly("As drawn");
        assertThat(attached.panels())
                .extracting(IllustratedFinding.Panel::caption)
                .containsExactly("As drawn", "Shaped");
        Finding reversed = alone.finding().shownBy(NEW_GAME_REVERSED);
        Pixels joined = FindingPictures.of(CHECKS.inspect(settings(atlas)), reversed)
                .before()
                .picture();
        assertThat(ofFont.after().picture().width())
                .isBetween(joined.width() - 3, joined.width() + 3)
                .isLessThan(ofFont.before().picture().width() - 20);
    }

    @Test
    void decomposedTextIsCuredByComposingAndNotByAddingMarks() {
        Path atlas = atlas(TestFonts.SERIF_ITALIC, "--charset", "latin1");

        Diagnosis diagnosis = diagnose(atlas, "text", DECOMPOSED);

        assertThat(Checks.failing(diagnosis)).containsExactly(Rule.DECOMPOSED_TEXT);
        assertThat(diagnosis.findings().getFirst().message()).contains("3 characters", "'É', 'Ü' and 'ñ'", "U+0301");
        assertThat(diagnosis.findings().getFirst().advice()).contains("NFC", "none of these is missing");
        assertThat(Checks.failing(diagnose(atlas, "text", "École, Über, niño"))).isEmpty();
        assertThat(Checks.failing(diagnose(atlas(TestFonts.SERIF_ITALIC, "--text", DECOMPOSED), "text", DECOMPOSED)))
                .contains(Rule.DECOMPOSED_TEXT);
    }

    @Test
    void aMarkWithNoComposedFormIsSimplyMissing() {
        Path atlas = atlas(TestFonts.SERIF_ITALIC, "--charset", "latin1");

        assertThat(Checks.failing(diagnose(atlas, "text", "x\u0304"))).containsExactly(Rule.MISSING_GLYPH);
        assertThat(find(Rule.MISSING_GLYPH, atlas, "text", "x\u0304 e\u0301")
                        .orElseThrow()
                        .absent())
                .containsExactly(0x304);
    }

    @ParameterizedTest
    @CsvSource({"\u30B1\u3099\u30FC\u30E0, ゲ", "\u1112\u1161\u11AB, 한"})
    void kanaAndHangulAreComposedToo(String text, String composed) {
        Path atlas = atlas(TestFonts.SANS, "--charset", "ascii");

        assertThat(find(Rule.DECOMPOSED_TEXT, atlas, "text", text).orElseThrow().advice())
                .contains("add '" + composed + "' to the atlas");
    }

    @Test
    void thePictureAfterComposingIsThatOfTheComposedText() {
        IllustratedFinding shown = illustrate(Rule.DECOMPOSED_TEXT, TestFonts.SANS, "text", "E\u0301cole");

        Pixels sound = FindingPictures.of(
                        CHECKS.inspect(settings(TestFonts.SANS, "text", "École")),
                        shown.finding().shownBy("École").seen(Evidence.InText.WHOLE))
                .before()
                .picture();

        assertThat(shown.after().picture().sameAs(sound)).isTrue();
        assertThat(shown.before().picture().sameAs(sound)).isFalse();
    }

    @Test
    void anAtlasOfTheChineseFaceIsWrongForJapaneseAndIsRedrawn() throws IOException {
        Path collection = RegionalCollection.save(folder.resolve("han.ttc"));
        Path sound = Files.move(atlas(collection, "--face", 1, "--charset", "all"), folder.resolve("sound.fnt"));
        Path atlas = atlas(collection, "--face", 0, "--charset", "all");

        Finding finding = find(Rule.HAN_VARIANT, atlas, "text", JAPANESE, "font", collection)
                .orElseThrow();

        assertThat(finding.message())
                .contains("from Test Han SC", "2 of the Japanese text's 3 kanji", "Test Han JP", "'直' and '骨'");
        assertThat(Checks.failing(diagnose(sound, "text", JAPANESE, "font", collection)))
                .isEmpty();
        assertThat(diagnose(atlas, "text", JAPANESE).notChecked())
                .contains(new NotChecked(Rule.HAN_VARIANT, NotChecked.NEEDS_FONT));
        Path fixed = folder.resolve("fixed.fnt");
        Run.of("check", atlas, "--text", JAPANESE, "--font", collection, "--fix", "-o", fixed)
                .succeeded();
        assertThat(render(fixed, JAPANESE).sameAs(render(sound, JAPANESE))).isTrue();
    }

    @Test
    void aFontWithTheWrongFaceIsGivenTheRightOne() throws IOException {
        Path collection = RegionalCollection.save(folder.resolve("han.ttc"));
        Settings wrong = settings(collection, "text", JAPANESE);

        Settings fixed =
                Fixes.applied(wrong, CHECKS.diagnose(wrong).of(Rule.HAN_VARIANT).orElseThrow());

        assertThat(fixed.get(FontSettings.FACE)).isEqualTo(1);
        assertThat(CHECKS.diagnose(fixed).passed()).contains(Rule.HAN_VARIANT);
    }

    @Test
    void theColumnGivesTheLanguageOfKanjiAlone() throws IOException {
        Path collection = RegionalCollection.save(folder.resolve("han.ttc"));

        assertThat(find(Rule.HAN_VARIANT, collection, "text", "直骨")).isEmpty();
        assertThat(find(Rule.HAN_VARIANT, collection, "text-file", table("key,en,zh-CN", "A,Bone,骨")))
                .isEmpty();
        Path both = table("key,ja,zh-CN", "BONE,骨,骨", "MIDDLE,中,中");
        for (int face = 0; face < 2; face++) {
            Finding finding = find(Rule.HAN_VARIANT, collection, "text-file", both, "face", face)
                    .orElseThrow();
            assertThat(finding.strings())
                    .extracting(fault -> fault.string().label())
                    .containsExactly(face == 0 ? "BONE (ja)" : "BONE (zh-CN)");
            assertThat(finding.advice()).contains("an atlas for each language");
            assertThat(finding.fix()).isNull();
        }
    }

    @Test
    void aChineseFontWithNoOtherFormsIsKnownByItsName() throws IOException {
        assertThat(find(Rule.HAN_VARIANT, TestFonts.CJK, "text", JAPANESE)
                        .orElseThrow()
                        .message())
                .contains("no Japanese forms", "'直' and '骨'");
        assertThat(find(Rule.HAN_VARIANT, TestFonts.CJK, "text", "一直骨折，大海之中の角色写真"))
                .isEmpty();
    }

    @Test
    void latinTextLoadsNoUnicodeData() throws Exception {
        Path atlas = atlas(TestFonts.SANS, "--charset", "latin1");
        Path table = table("key,fr,de", "SCHOOL,École,Über");

        Process check = Run.inOwnJvm(List.of("-verbose:class"), "check", atlas, "--text-file", table);

        assertThat(check.inputReader().lines().toList())
                .anyMatch(line -> line.contains("NeedsShaping"))
                .noneMatch(line -> line.contains("com.ibm.icu") || line.contains("jdk.internal.icu"));
        assertThat(check.waitFor()).isZero();
    }

    /** Serbian writes б otherwise than Russian does, and DejaVu has that form. */
    @Test
    void aLanguageBakesItsOwnForms() {
        Pixels usual = render(atlas(TestFonts.SANS, "--text", "бa"), "б");
        Pixels latin = render(atlas(TestFonts.SANS, "--text", "бa"), "a");

        Path serbian = atlas(TestFonts.SANS, "--text", "бa", "--language", "sr");

        assertThat(render(serbian, "б").sameAs(usual)).isFalse();
        assertThat(render(serbian, "a").sameAs(latin)).isTrue();
        assertThat(Run.of("metrics", TestFonts.SANS, "--language", "Serbian!").refused())
                .contains("not a language tag");
    }

    @Test
    @SystemTest
    void notoSerifCjkIsJudgedByItsFacesAndAsAFallbackByItsLocalForms() throws IOException {
        Path collection = TestFonts.installed("NotoSerifCJK-Regular.ttc");
        String japanese = "直す、骨、海、中";
        Path chinese = atlas(collection, "--face", 2, "--text", japanese, "--charset", "ascii,text");

        assertThat(find(Rule.HAN_VARIANT, chinese, "text", japanese, "font", collection)
                        .orElseThrow()
                        .message())
                .contains("Noto Serif CJK SC", "3 of the Japanese text's 4 kanji", "Noto Serif CJK JP");
        Pixels right = render(atlas(collection, "--text", japanese), "直骨海");
        Path localized = atlas(collection, "--face", 2, "--language", "ja", "--text", japanese);
        assertThat(render(localized, "直骨海").sameAs(right)).isTrue();
        assertThat(find(Rule.HAN_VARIANT, localized, "text", japanese, "font", collection))
                .isEmpty();

        Settings stacked = settings(TestFonts.SANS, "fallback", collection, "text-file", table("key,zh", "A,直骨"));
        Settings fixed = Fixes.applied(
                stacked, CHECKS.diagnose(stacked).of(Rule.HAN_VARIANT).orElseThrow());
        assertThat(fixed.get(FontSettings.LANGUAGE)).contains("zh-Hans");
    }

    /** A font's name is trusted only for these, so each must differ in a family that has all the forms. */
    @Test
    @SystemTest
    void theTelltaleKanjiDifferFromBothKindsOfChinese() {
        Font japanese = TestEngine.open(TestFonts.installed("NotoSansCJK-Regular.ttc"));
        String common = "直骨海刃令今化真次空社神置返道進連選運通過込中日一";

        List<Integer> differing = common.codePoints()
                .filter(each -> japanese.glyphIndex(each) != japanese.face(2).glyphIndex(each)
                        && japanese.glyphIndex(each) != japanese.face(3).glyphIndex(each))
                .boxed()
                .toList();

        Finding finding =
                find(Rule.HAN_VARIANT, TestFonts.CJK, "text", common + "ののののの").orElseThrow();
        assertThat(finding.measured().get("differing")).isEqualTo(differing.size());
    }

    private Path atlas(Path font, Object... options) {
        Path file = folder.resolve("atlas.fnt");
        Run run = Run.of(Stream.concat(Stream.of("atlas", font, "-o", file), Stream.of(options))
                .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return file;
    }

    private Path table(String... rows) throws IOException {
        return Files.write(Files.createTempFile(folder, "table", ".csv"), List.of(rows));
    }

    private Pixels render(Path atlas, String text) {
        Path picture = folder.resolve("render.png");
        Run.of("render", atlas, "--text", text, "--picture", "reference", "-o", picture);
        return ImageFile.read(picture).pixels();
    }

    private static IllustratedFinding illustrate(Rule rule, Path source, Object... options) {
        return FindingPictures.of(
                CHECKS.inspect(settings(source, options)),
                find(rule, source, options).orElseThrow());
    }

    private static Optional<Finding> find(Rule rule, Path source, Object... options) {
        return diagnose(source, options).of(rule);
    }

    private static Diagnosis diagnose(Path source, Object... options) {
        return CHECKS.diagnose(settings(source, options));
    }

    /** @param options names and values in turn */
    private static Settings settings(Path source, Object... options) {
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < options.length; i += 2) {
            named.put((String) options[i], options[i + 1].toString());
        }
        return Checks.settings(source, named);
    }
}
