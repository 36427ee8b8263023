package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.report.Figure;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.IllustratedFinding;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The pictures that the window and the HTML report show for real findings. With {@code -Dglyphscope.pictures=FOLDER}
 * this also saves the {@link ManualPictures}.
 */
class FindingPicturesTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    /** Glyphscope draws these atlases correctly, so it shows a line of the descriptor or the evidence alone. */
    private static final Set<Fault> WITHOUT_SYMPTOM = EnumSet.of(
            Fault.NOT_MARKED_UNICODE,
            Fault.NO_KERNINGS_LINE,
            Fault.SHORT_COUNT,
            Fault.RENAMED_PAGE,
            Fault.LISTED_TWICE,
            Fault.ORPHAN_PAIR,
            Fault.HUGE_PAGE,
            Fault.WRONG_SIZE,
            Fault.SMALL_PAGES,
            Fault.ANOTHER_FONT);

    @TempDir
    Path folder;

    @AfterAll
    static void saveTheManualsPictures(@TempDir Path atlases) {
        String pictures = System.getProperty("glyphscope.pictures");
        if (pictures != null) {
            for (Rule rule :
                    Stream.of(Fault.values()).map(Fault::rule).distinct().toList()) {
                new ManualPictures(CHECKS, atlases.resolve(rule.id()))
                        .save(rule, Path.of(pictures, rule.id() + ".png"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSymptomIsDrawnAndItsFixChangesIt(Fault fault) {
        IllustratedFinding shown = illustrate(fault);

        assertThat(shown.before() != null).as("has a symptom").isEqualTo(!WITHOUT_SYMPTOM.contains(fault));
        assertThat(shown.after() != null)
                .as("has a picture of the fix")
                .isEqualTo(shown.before() != null && (shown.finding().fix() != null || fault == Fault.TALL_ON_WINDOWS));
        if (shown.after() != null) {
            assertThat(shown.after().picture().sameAs(shown.before().picture()))
                    .as("the fix changes nothing")
                    .isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "WRONG_SCALE",
                "OFF_THE_PAGE",
                "OVERLAPPING",
                "SITS_LOW",
                "SITS_HIGH",
                "NO_GUTTER",
                "LEFTOVERS",
                "BLANK_LETTER",
                "HALF_A_PIXEL",
                "HALF_A_TEXEL",
                "PREMULTIPLIED_AS_STRAIGHT",
                "STRAIGHT_AS_PREMULTIPLIED",
                "WHITE_ON_BLACK",
                "BOTTOM_UP",
                "IMAGE_UPSIDE_DOWN",
                "BITMAPS_UPSIDE_DOWN",
                "NO_KERNING",
                "ADVANCE_IS_BOX_WIDTH",
                "ONE_WIDE_ADVANCE",
                "ALIGNED_READ_AS_TIGHT",
                "TIGHT_READ_AS_ALIGNED"
            })
    void thePictureAfterAnExactFixIsThatOfTheSoundAtlas(Fault fault) {
        IllustratedFinding shown = illustrate(fault);
        Finding sameText = shown.finding().withFix(null).seen(Evidence.InText.WHOLE);

        Figure sound = FindingPictures.of(CHECKS.inspect(specimen("sound").save()), sameText)
                .before();

        assertThat(shown.after().picture().sameAs(sound.picture())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"SITS_LOW, 3", "SITS_HIGH, -2"})
    void aShiftedBaselineShowsAtItsTrueSize(Fault fault, int plantedShift) {
        IllustratedFinding shown = illustrate(fault);

        assertThat(footOfFirstLetter(shown.before())).isEqualTo(plantedShift);
        assertThat(footOfFirstLetter(shown.after())).isZero();
    }

    /** Beside a few letters the page has a stroke of 1 x 4 texels, in white with an alpha of 200. */
    @Test
    void theEvidenceMarksTheStrayInk() {
        Figure evidence = illustrate(Fault.LEFTOVERS).evidence();

        Rect mark = evidence.marks().getFirst();
        assertThat(mark.width()).isEqualTo(1);
        assertThat(mark.height()).isEqualTo(4);
        for (int y = mark.y(); y < mark.bottom(); y++) {
            assertThat(Argb.green(evidence.picture().argb(mark.x(), y))).isBetween(200, 215);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SHORT_COUNT, chars count=97",
        "RENAMED_PAGE, gone.png",
        "ORPHAN_PAIR, kerning first=937",
        "LISTED_TWICE, char id=111",
        "WRONG_SIZE, size=48"
    })
    void theExcerptIsTheFaultyLine(Fault fault, String planted) {
        assertThat(illustrate(fault).excerpt()).contains(planted);
    }

    private IllustratedFinding illustrate(Fault fault) {
        Settings faulty = fault.plantIn(specimen("faulty")).withFont().save();
        return FindingPictures.of(
                CHECKS.inspect(faulty), CHECKS.diagnose(faulty).of(fault.rule()).orElseThrow());
    }

    private Specimen specimen(String name) {
        return new Specimen(TestFonts.SERIF_ITALIC, 24, folder.resolve(name));
    }

    /** How many pixels below the figure's baseline the "H" of "Handgloves" ends. */
    private static int footOfFirstLetter(Figure figure) {
        Pixels letter =
                figure.picture().crop(new Rect(0, 0, 24, figure.picture().height()));
        int background = letter.argb(0, 0);
        Rect ink = letter.map(PixelFormat.COVERAGE, argb -> argb == background ? 0 : Argb.WHITE)
                .inkBounds(0);
        return ink.bottom() - figure.baselines().getFirst();
    }
}
