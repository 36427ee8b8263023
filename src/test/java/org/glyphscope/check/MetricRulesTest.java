package org.glyphscope.check;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.Shared;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.check.fix.MetricCures;
import org.glyphscope.font.Style;
import org.glyphscope.freetype.EditedFont;
import org.glyphscope.freetype.PixelFont;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.glyph.GlyphStages;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules about where glyphs and lines are, on fonts and atlases that are edited to have a fault of a known size. */
class MetricRulesTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    /** DejaVu's, in its 2048 units to the em. */
    private static final double CAP_HEIGHT = 1493;

    private static final int FIRST_ICON = 0xE000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "DejaVuSerif.ttf, 14, e, 0, 3",
        "DejaVuSansCondensed.ttf, 32, e, 3, 0",
        "DejaVuSerif-Italic.ttf, 20, e, 0, -3",
        "DejaVuSansMono.ttf, 48, e, 0, 3",
        "DejaVuSansMono.ttf, 24, S, -3, 4",
        "DejaVuSans-Bold.ttf, 18, 7, 0, -3"
    })
    void aMovedLetterIsFoundAndPutBackWithTheFontOrWithout(String font, int size, char letter, int right, int down) {
        Specimen specimen = specimen(font, size);
        AtlasGlyph sound = specimen.glyph(letter);
        specimen.oneGlyph(letter, glyph -> AtlasEdits.moved(glyph, right, down));

        for (Settings settings : List.of(specimen.save(), specimen.withFont().save())) {
            Finding finding = find(settings, Rule.GLYPH_MISPLACED);
            AtlasGlyph fixed = fixed(settings, finding).glyph(letter);

            assertThat(Checks.failing(CHECKS.diagnose(settings))).containsExactly(Rule.GLYPH_MISPLACED);
            assertThat(finding.message()).startsWith("'" + letter + "' is 3 px ");
            assertThat(fixed.xOffset())
                    .isCloseTo(sound.xOffset(), within(settings.has(FontSettings.FONT) || right == 0 ? 0.0 : 1.0));
            assertThat(fixed.yOffset()).isEqualTo(sound.yOffset());
        }
    }

    @ParameterizedTest
    @CsvSource({"e, 1", "g, 3", "',', -3"})
    void onlyTheFontShowsASmallMoveOrThatOfAGlyphWithNoLike(char character, int down) {
        Specimen specimen = specimen("DejaVuSerif.ttf", 20).oneGlyph(character, glyph -> Fault.lowered(glyph, down));

        Diagnosis alone = CHECKS.diagnose(specimen.save());

        assertThat(alone.notChecked()).contains(new NotChecked(Rule.GLYPH_MISPLACED, NotChecked.NEEDS_FONT));
        assertThat(find(specimen.withFont().save(), Rule.GLYPH_MISPLACED).measured())
                .containsEntry("shiftY", (double) down);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMovedLetterIsFoundInAFieldAndInsideAStroke(boolean field) {
        Specimen specimen = specimen("DejaVuSerif.ttf", 36);
        (field ? Fault.field(specimen, 4) : stroked(specimen, 2)).oneGlyph('e', e -> Fault.lowered(e, 3));

        assertThat(find(specimen.withFont().save(), Rule.GLYPH_MISPLACED).message())
                .startsWith("'e' is 3 px below");
    }

    @Test
    void lettersThatAllDanceAreADesignUnlessTheFontSaysOtherwise() {
        Specimen specimen =
                specimen("DejaVuSerif.ttf", 32).eachGlyph(glyph -> Fault.lowered(glyph, glyph.codePoint() % 3 * 3 - 3));

        assertThat(CHECKS.diagnose(specimen.save()).of(Rule.GLYPH_MISPLACED)).isEmpty();
        assertThat(find(specimen.withFont().save(), Rule.GLYPH_MISPLACED).glyphs())
                .hasSizeGreaterThan(50);
    }

    @ParameterizedTest
    @CsvSource({"DejaVuSerif.ttf, 16, 4, WARNING", "DejaVuSansMono.ttf, 40, 6, WARNING", "DejaVuSerif.ttf, 48, 3, NOTE"
    })
    void linesOverlapByWhatTheLettersSpanBeyondThem(String font, int size, int overlap, Severity severity) {
        Specimen specimen = specimen(font, size);
        AtlasGlyph p = specimen.glyph('p');
        int span = (int) (p.yOffset() + p.height() - specimen.glyph('l').yOffset());
        Settings settings = specimen.edited("lineHeight=\\d+", "lineHeight=" + (span - overlap))
                .save();

        Finding finding = find(settings, Rule.LINE_HEIGHT);

        assertThat(finding.message()).startsWith("Lines overlap by " + overlap + " px");
        assertThat(finding.severity()).isEqualTo(severity);
        assertThat(fixed(settings, finding).lineHeight()).isGreaterThan(span);
    }

    @Test
    void aFontWithTooShortALineIsCuredByLineSpacing() throws IOException {
        Settings settings = font(edited("DejaVuSerif.ttf").withLine(1200, 200), "size=30");

        Finding finding = find(settings, Rule.LINE_HEIGHT);

        assertThat(Fixes.applied(settings, finding).get(LayoutSettings.LINE_SPACING))
                .isBetween(1.3, 1.6);
    }

    @Test
    void linesOfKanjiCollideToo() {
        Settings settings =
                Checks.settings(TestFonts.CJK, Checks.options("charset=U+56D7-U+570F text=国 line-spacing=0.4"));

        assertThat(find(settings, Rule.LINE_HEIGHT).severity()).isEqualTo(Severity.WARNING);
    }

    @ParameterizedTest
    @CsvSource({"DejaVuSerif.ttf, 13", "DejaVuSansMono.ttf, 40"})
    void aSpaceOfNoWidthNeedsNoFont(String font, int size) {
        Specimen specimen = specimen(font, size);
        double sound = specimen.glyph(' ').advance();
        Settings settings =
                specimen.oneGlyph(' ', space -> Fault.advancing(space, 0)).save();

        Finding finding = find(settings, Rule.ADVANCE_MISMATCH);

        assertThat(finding.message()).isEqualTo("The space has an advance of 0 px, so words run together.");
        assertThat(fixed(settings, finding).glyph(' ').advance()).isEqualTo(sound);
    }

    @Test
    void aFontsOwnSpaceOfNoWidthIsFound() throws IOException {
        int space = TestEngine.open(TestFonts.SERIF_ITALIC).glyphIndex(' ');

        assertThat(Checks.failing(
                        CHECKS.diagnose(font(new EditedFont(TestFonts.SERIF_ITALIC).withAdvance(space, 0), "size=20"))))
                .containsExactly(Rule.ADVANCE_MISMATCH);
    }

    @ParameterizedTest
    @CsvSource({"16, 18, '16, 32 or 48', 16", "12, 32, '24, 36 or 48', 36", "10, 8, '10, 20 or 30', 10"})
    void aPixelFontIsSharpOnlyAtMultiplesOfItsGrid(int grid, int size, String sizes, double nearest)
            throws IOException {
        Settings settings = font(PixelFont.tracing(TestFonts.MONO, grid), "hinting=none size=" + size);

        Finding finding = find(settings, Rule.PIXEL_GRID);
        Settings fixed = Fixes.applied(settings, finding);

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(finding.advice()).startsWith("Use " + sizes + " px");
        assertThat(fixed.get(FontSettings.SIZE)).isEqualTo(nearest);
        assertThat(smearedTexels(settings)).isGreaterThan(500);
        assertThat(smearedTexels(fixed)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"size=12", "size=36", "points=18", "size=17 raster=msdf"})
    void aPixelFontOnItsGridOrAsAFieldIsSound(String options) throws IOException {
        assertThat(CHECKS.diagnose(font(PixelFont.tracing(TestFonts.MONO, 12), options))
                        .passed())
                .contains(Rule.PIXEL_GRID);
    }

    @ParameterizedTest
    @CsvSource({"DejaVuSerif-Bold.ttf, 24", "DejaVuSansMono.ttf, 32", "DejaVuSerif.ttf, 64"})
    void holesAreFoundInJustTheGlyphsThatHaveThem(String font, int size) {
        Specimen specimen = Fault.field(specimen(font, size), 6).withFont();
        assertThat(CHECKS.diagnose(specimen.save()).passed()).contains(Rule.FIELD_HOLES);

        Settings settings = specimen.repainted(page -> Fault.holed(specimen, page, "tfHT+E"))
                .save();
        Finding finding = find(settings, Rule.FIELD_HOLES);

        assertThat(finding.glyphs())
                .map(number -> (char) atlas(settings).glyphs().get(number).codePoint())
                .containsExactlyInAnyOrder('t', 'f', 'H', 'T', '+', 'E');
        assertThat(CHECKS.diagnose(Fixes.applied(settings, finding)).passed()).contains(Rule.FIELD_HOLES);
    }

    /** A generator that rounds its offsets moves a field by up to a pixel, which leaves one side of every stroke bare. */
    @Test
    void aFieldWhoseOffsetsWereRoundedHasNoHoles() {
        Specimen specimen = Fault.field(specimen("DejaVuSerif.ttf", 32), 6)
                .eachGlyph(glyph -> AtlasEdits.moved(glyph, glyph.codePoint() % 2, glyph.codePoint() / 2 % 2));

        Diagnosis diagnosis = CHECKS.diagnose(specimen.withFont().save());

        assertThat(diagnosis.findings())
                .filteredOn(Finding::fails)
                .extracting(Finding::message)
                .isEmpty();
        assertThat(diagnosis.passed()).contains(Rule.FIELD_HOLES);
    }

    /** DejaVu's digits are 1303 units wide, and the planted '1' is 768. */
    @Test
    void proportionalDigitsAreNotedAndMadeTabular() {
        Specimen specimen = Fault.NARROW_ONE.plantIn(specimen("DejaVuSerif.ttf", 32));
        Settings settings = specimen.save();

        Finding finding = find(settings, Rule.PROPORTIONAL_DIGITS);
        Atlas fixed = fixed(settings, finding);

        assertThat(List.of(finding, find(Checks.settings(specimen.font(), Map.of()), Rule.PROPORTIONAL_DIGITS)))
                .allSatisfy(each -> assertThat(each.message()).contains("12 to 20 px"));
        assertThat("0123456789".chars().mapToObj(fixed::glyph))
                .extracting(AtlasGlyph::advance)
                .containsOnly(20.0);
        assertThat(CHECKS.diagnose(Fixes.applied(settings, finding)).findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2560, 512, 24, low", "2816, 512, 40, low", "1536, 1024, 32, high", "1536, 640, 64, high"})
    void capitalsOffTheMiddleOfTheLineAreNotedAndCentred(int ascent, int descent, int size, String way) {
        Specimen specimen =
                specimen("DejaVuSerif.ttf", size).ofEditedFont(font -> new EditedFont(font).withLine(ascent, descent));
        double drop = (ascent - descent - CAP_HEIGHT) / 2 * size / 2048;
        Settings built = Checks.settings(specimen.font(), Checks.options("size=" + size));
        Settings opened = specimen.save();

        for (Settings settings : List.of(built, opened)) {
            Finding finding = find(settings, Rule.OFF_CENTRE);
            assertThat(finding.severity()).isEqualTo(Severity.NOTE);
            assertThat(finding.message()).contains(" px " + way + ":");
            assertThat(finding.measured().get("offset")).isCloseTo(drop, within(0.6));
        }
        Atlas fixed = fixed(opened, find(opened, Rule.OFF_CENTRE));
        AtlasGlyph capital = fixed.glyph('H');
        assertThat(capital.yOffset() + capital.height() / 2).isCloseTo(fixed.lineHeight() / 2, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({"20, -4, 4 px above", "40, 6, 6 px below"})
    void mergedIconsAreLevelledWithTheCapitals(int size, int drop, String words) {
        Specimen specimen = withIcons(specimen("DejaVuSerif.ttf", size), drop, drop, drop, drop, drop);
        Settings settings = specimen.save();

        Finding finding = find(settings, Rule.OFF_CENTRE);

        assertThat(finding.message()).isEqualTo("5 icons are " + words + " the capitals' centre.");
        assertThat(fixed(settings, finding).glyph(FIRST_ICON).yOffset())
                .isEqualTo(specimen.glyph('H').yOffset());
    }

    @Test
    void privateUseGlyphsThatAreLevelOrAllOverTheLineAreLeftAlone() {
        assertThat(CHECKS.diagnose(withIcons(specimen("DejaVuSerif.ttf", 24), 1, 0, 1)
                                .save())
                        .passed())
                .contains(Rule.OFF_CENTRE);
        assertThat(CHECKS.diagnose(withIcons(specimen("DejaVuSerif.ttf", 24), -4, 4, 8, 12)
                                .save())
                        .passed())
                .contains(Rule.OFF_CENTRE);
    }

    @ParameterizedTest
    @CsvSource({"3072, 1024, 32, 37 px by hhea and 64 px by win", "1280, 256, 64, 75 px by hhea and 48 px by win"})
    void aLineThatDiffersBetweenTheTablesIsNoted(int ascent, int descent, int size, String words) throws IOException {
        Settings settings =
                font(edited("DejaVuSerif.ttf").withLine(1900, 490).withWinLine(ascent, descent), "size=" + size);

        Finding finding = find(settings, Rule.VERTICAL_METRICS);

        assertThat(finding.message()).contains(words);
        assertThat(MetricCures.proposed(finding, atlas(settings)).orElseThrow().base())
                .isEqualTo(ascent * size / 2048.0);
        assertThat(Checks.failing(CHECKS.diagnose(settings))).isEmpty();
    }

    @Test
    void whatIsTooCommonForANoteIsAFactOfTheFont() throws IOException {
        int one = TestEngine.open(TestFonts.SANS).glyphIndex('1');
        Settings settings = font(
                edited("DejaVuSans.ttf")
                        .withLine(2048, 448)
                        .withWinLine(2176, 512)
                        .withAdvance(one, 1216),
                "size=32");

        assertThat(CHECKS.diagnose(settings).findings()).isEmpty();
        assertThat(CHECKS.inspect(settings)
                        .get(GlyphStages.FACTS)
                        .orElseThrow()
                        .description()
                        .rows())
                .contains(
                        List.of("Line spacing", "39 px by hhea, 38.4 px by typo, 42 px by win"),
                        List.of("Capitals", "1 px below the middle of the line"),
                        List.of("Digits", "proportional, 19 to 20.4 px"));
    }

    /** The pairs are counted here by drawing each over the other, from the page's own red and alpha. */
    @ParameterizedTest
    @CsvSource({"DejaVuSerif.ttf, 24, 3", "DejaVuSansMono-Bold.ttf, 40, 6"})
    void aStrokeOverTheLetterBeforeIsCountedPairByPair(String font, int size, int edge) {
        Specimen specimen = stroked(specimen(font, size), edge);
        long pairs = coveredPairs(specimen.atlas());
        Settings opened = specimen.save();
        Settings built = Checks.settings(specimen.font(), Checks.options("size=" + size + " edge=" + edge));

        for (Settings settings : List.of(opened, built)) {
            Finding finding = find(settings, Rule.OUTLINE_OVERLAP);
            assertThat(finding.message()).contains(" in " + pairs + " lower-case pairs");
            assertThat(CHECKS.diagnose(Fixes.applied(settings, finding)).passed())
                    .contains(Rule.OUTLINE_OVERLAP);
        }
        assertThat(coveredPairs(fixed(opened, find(opened, Rule.OUTLINE_OVERLAP))))
                .isZero();
    }

    @Test
    void aStrokeOfAnyColourCoversAndAGradientDoesNot() {
        Specimen painted = stroked(specimen("DejaVuSerif.ttf", 24), 3)
                .recolored(argb -> Argb.of(Argb.alpha(argb), 255 - Argb.red(argb), 200 - Argb.red(argb) / 2, 40));

        assertThat(CHECKS.diagnose(painted.save()).of(Rule.OUTLINE_OVERLAP)).isPresent();

        Specimen gradient = specimen("DejaVuSerif.ttf", 24)
                .eachGlyph(glyph -> Fault.advancing(glyph, glyph.advance() - 3))
                .repainted(Paint.GRADIENT::on);

        assertThat(CHECKS.diagnose(gradient.save()).passed()).contains(Rule.OUTLINE_OVERLAP);
    }

    /** BMFont adds the stroke to each advance, so that at a small size both ink and advances suggest a larger one. */
    @Test
    void aStrokeWithRoomInItsAdvancesStillMatchesItsFont() {
        Specimen specimen = stroked(specimen("DejaVuSerif.ttf", 12), 3)
                .eachGlyph(glyph -> Fault.advancing(glyph, glyph.advance() + 4));

        Diagnosis diagnosis = CHECKS.diagnose(specimen.withFont().save());

        assertThat(diagnosis.origin()).contains(" at 12 px em");
        assertThat(Checks.failing(diagnosis)).isEmpty();
    }

    @Test
    void aPageWithCompressedAlphaIsRedrawnFromTheFont() {
        Specimen specimen = specimen("DejaVuSerif.ttf", 32);
        Settings settings = specimen.repainted(
                        page -> Fault.blockCompressed(page).map(PixelFormat.RGBA, argb -> argb | Argb.CLEAR_WHITE))
                .withFont()
                .save();

        Finding finding = find(settings, Rule.LOSSY_PAGE);

        assertThat(finding.message()).contains("at most eight alphas");
        assertThat(GlyphImages.cutFrom(fixed(settings, finding))
                        .alone(atlas(settings).numberOf('g'))
                        .as(PixelFormat.COVERAGE)
                        .data())
                .isEqualTo(specimen.page().crop(specimen.glyph('g').texels()).data());
    }

    /** An italic 'j' reaches left of its pen, and so out of the box. */
    @Test
    void aTableIsNotFailedByTheOverhangOfTheStringThatIsItsSample() throws IOException {
        Path table = Files.writeString(folder.resolve("ui.json"), "{\"JUMP\": \"jump\"}");

        assertThat(Checks.failing(CHECKS.diagnose(TestFonts.SERIF_ITALIC, Map.of("box", "200x60", "text", "jump"))))
                .containsExactly(Rule.CLIPPED_INK);
        assertThat(Checks.failing(CHECKS.diagnose(
                        TestFonts.SERIF_ITALIC, Map.of("box", "200x60", "text-file", table.toString()))))
                .isEmpty();
    }

    /** BC1 keeps one bit of alpha, so its blocks look like those of any one-bit page, and only the file tells. */
    @Test
    void aWhitePageInBc1IsLossy() throws IOException {
        Specimen specimen = specimen("DejaVuSerif.ttf", 24).edited("specimen_0.png", "page.dds");
        Pixels page = specimen.page();
        ByteBuffer dds =
                ByteBuffer.allocate(128 + page.width() * page.height() / 2).order(ByteOrder.LITTLE_ENDIAN);
        dds.put("DDS ".getBytes(US_ASCII))
                .putInt(124)
                .putInt(0x1007)
                .putInt(page.height())
                .putInt(page.width());
        dds.position(76).putInt(32).putInt(4).put("DXT1".getBytes(US_ASCII)).position(128);
        for (int y = 0; y < page.height(); y += 4) {
            for (int x = 0; x < page.width(); x += 4) {
                int indices = 0;
                for (int i = 0; i < 16; i++) {
                    indices |= (page.alpha(x + i % 4, y + i / 4) > 127 ? 0 : 3) << (2 * i); // 3 is transparent.
                }
                dds.putInt(Argb.WHITE).putInt(indices);
            }
        }
        Files.write(folder.resolve("page.dds"), dds.array());

        assertThat(find(specimen.save(), Rule.LOSSY_PAGE).message()).startsWith("page.dds is a BC1 DDS");
    }

    @SystemTest
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            line-height-too-small/case.fnt      | scale=1 | LINE_HEIGHT         | Lines overlap by 6 px
            space-has-no-width/case.fnt         | scale=1 | ADVANCE_MISMATCH    | advance of 0 px
            pixel-font-off-size/pixel.ttf       | size=18 | PIXEL_GRID          | Use 16, 32 or 48 px
            field-overlap-seams/case.fnt        | font=   | FIELD_HOLES         | 6 glyphs: 'H', 'E', 'T', 'f', '+' and 't'
            proportional-digits/case.fnt        | scale=1 | PROPORTIONAL_DIGITS | 15 to 21 px
            caps-off-centre/tall.ttf            | size=24 | OFF_CENTRE          | Centred text is 3 px low
            merged-icons-off-baseline/case.fnt  | scale=1 | OFF_CENTRE          | 5 icons are 3.5 px above the capitals' centre
            win-hhea-mismatch/case.ttf          | size=32 | VERTICAL_METRICS    | 37 px by hhea and 80 px by win
            outline-covers-neighbour/case.fnt   | scale=1 | OUTLINE_OVERLAP     | 50 lower-case pairs. The worst is "rf"
            """)
    void thePublicCasesGetTheirFindingAndTheirSoundTwinsNone(String file, String option, Rule rule, String words) {
        Path source = Shared.file("cases/" + file);
        Map<String, String> options =
                option.equals("font=") ? Map.of("font", TestFonts.SANS.toString()) : Checks.options(option);

        assertThat(CHECKS.diagnose(source, options).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(rule);
            assertThat(finding.message() + " " + finding.advice()).contains(words);
        });
        Path sound = source.resolveSibling("sound.fnt");
        if (Files.exists(sound)) {
            Path font = file.endsWith(".ttf") ? source : TestFonts.SANS;
            assertThat(CHECKS.diagnose(sound, Map.of("font", font.toString())).findings())
                    .isEmpty();
        }
    }

    private Specimen specimen(String font, int size) {
        return new Specimen(TestFonts.unpacked(font), size, folder);
    }

    private static EditedFont edited(String font) throws IOException {
        return new EditedFont(TestFonts.unpacked(font));
    }

    private Settings font(EditedFont font, String options) throws IOException {
        return Checks.settings(font.save(folder.resolve("edited.ttf")), Checks.options(options));
    }

    private static Specimen stroked(Specimen specimen, int edge) {
        return specimen.rebuilt(rendering -> rendering.withStyle(new Style(false, false, edge)), AtlasLayout.DEFAULT);
    }

    /** Each icon is the picture of 'H', lowered by one of these. */
    private static Specimen withIcons(Specimen specimen, int... drops) {
        Stream<AtlasGlyph> icons = IntStream.range(0, drops.length)
                .mapToObj(i -> Fault.lowered(specimen.glyph('H').withCodePoint(FIRST_ICON + i), drops[i]));
        return specimen.changed(atlas ->
                atlas.withGlyphs(Stream.concat(atlas.glyphs().stream(), icons).toList()));
    }

    private static Finding find(Settings settings, Rule rule) {
        Diagnosis diagnosis = CHECKS.diagnose(settings);
        return diagnosis.of(rule).orElseThrow(() -> new AssertionError("No " + rule.id() + " in " + diagnosis));
    }

    private static Atlas atlas(Settings settings) {
        return CHECKS.inspect(settings).get(AtlasStages.DRAWN).atlas();
    }

    private static Atlas fixed(Settings settings, Finding finding) {
        assertThat(finding.fix()).as(finding.advice()).isNotNull();
        return atlas(Fixes.applied(settings, finding));
    }

    private static long smearedTexels(Settings settings) {
        Pixels page = atlas(settings).pages().getFirst().pixels();
        return IntStream.range(0, page.width() * page.height())
                .map(i -> page.alpha(i % page.width(), i / page.width()))
                .filter(alpha -> alpha > 16 && alpha < 240)
                .count();
    }

    /** How many lower-case pairs there are whose first letter loses a twentieth of its white to the second's black. */
    private static long coveredPairs(Atlas atlas) {
        return IntStream.range(0, 26 * 26)
                .filter(pair -> {
                    AtlasGlyph first = atlas.glyph('a' + pair / 26);
                    Pixels under = placed(atlas, first, 0);
                    Pixels over = placed(atlas, atlas.glyph('a' + pair % 26), first.advance());
                    double white = 0;
                    double lost = 0;
                    for (int y = 0; y < under.height(); y++) {
                        for (int x = 0; x < under.width(); x++) {
                            int light = Argb.red(Argb.premultiplied(under.argb(x, y)));
                            white += light;
                            lost += light * (over.alpha(x, y) - Argb.red(Argb.premultiplied(over.argb(x, y)))) / 255.0;
                        }
                    }
                    return lost >= white / 20;
                })
                .count();
    }

    private static Pixels placed(Atlas atlas, AtlasGlyph glyph, double pen) {
        Pixels picture = Pixels.blank(64, 72, PixelFormat.RGBA);
        picture.paste(atlas.pageOf(glyph).pixels().crop(glyph.texels()), (int) (12 + pen + glyph.xOffset()), (int)
                (12 + glyph.yOffset()));
        return picture;
    }
}
