package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.job.Job;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.IllustratedFinding;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants every fault in several fonts and sizes. Each must be found alone, and its fix must cure it and no more. */
class PlantedFaultsTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    /** Nothing can cure these: the image is gone or degraded, or only the generator can widen the field. */
    private static final Set<Fault> INCURABLE = EnumSet.of(
            Fault.RENAMED_PAGE,
            Fault.BLANK_PAGE,
            Fault.HALVED_IMAGE,
            Fault.NARROW_RANGE,
            Fault.BLOCK_COMPRESSED,
            Fault.PIXEL_FONT_OFF_SIZE,
            Fault.TALL_ON_WINDOWS);

    /** At scale 1 and with no engine named, these change no pixel. */
    private static final Set<Fault> UNSEEN = EnumSet.of(
            Fault.SHORT_COUNT,
            Fault.WRONG_SCALE,
            Fault.ORPHAN_PAIR,
            Fault.LEFTOVERS,
            Fault.BLACK_UNDER_TRANSPARENT,
            Fault.WRONG_SIZE);

    @TempDir
    Path folder;

    static Stream<Arguments> faults() {
        return Stream.of(Fault.values())
                .flatMap(fault -> Stream.of(
                        Arguments.of(fault, TestFonts.SERIF_ITALIC, 17), Arguments.of(fault, TestFonts.SANS, 40)));
    }

    static Stream<Arguments> faultsInInstalledFonts() {
        return Stream.of(Fault.values())
                .flatMap(fault -> Stream.of(
                        Arguments.of(fault, TestFonts.installed("liberation2/LiberationSerif-Italic.ttf"), 14),
                        Arguments.of(fault, TestFonts.installed("liberation2/LiberationSans-BoldItalic.ttf"), 33),
                        Arguments.of(fault, TestFonts.installed("Carlito-Italic.ttf"), 20),
                        Arguments.of(fault, TestFonts.installed("NotoSerif-Regular.ttf"), 64)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void isFoundAloneAndCured(Fault fault, Path font, int size) {
        Specimen specimen = fault.plantIn(new Specimen(font, size, folder));
        Diagnosis asPlanted = CHECKS.diagnose(specimen.save());
        Settings withFont = specimen.withFont().save();
        Diagnosis diagnosis = CHECKS.diagnose(withFont);

        List<Rule> expected = fault.isNote() ? List.of() : List.of(fault.rule());
        assertThat(Checks.faults(asPlanted)).as("%s", asPlanted.findings()).isEqualTo(expected);
        assertThat(Checks.faults(diagnosis)).as("%s", diagnosis.findings()).isEqualTo(expected);
        Finding finding = diagnosis.of(fault.rule()).orElseThrow();
        assertThat(finding.latent()).as(finding.message()).isEqualTo(UNSEEN.contains(fault));
        if (fault != Fault.ANOTHER_FONT) { // The right font is offered only where it is installed.
            assertThat(finding.fix() == null).as(finding.advice()).isEqualTo(INCURABLE.contains(fault));
        }
        IllustratedFinding exhibit = FindingPictures.of(CHECKS.inspect(withFont), finding);
        assertThat(exhibit.panels().isEmpty() && exhibit.excerpt().isEmpty()).isFalse();
        if (finding.fix() != null) {
            assertCured(withFont, finding);
        }
    }

    @SystemTest
    @ParameterizedTest
    @MethodSource("faultsInInstalledFonts")
    void isFoundInInstalledFonts(Fault fault, Path font, int size) {
        isFoundAloneAndCured(fault, font, size);
    }

    @Test
    void everyRuleAboutTheAtlasHasAFault() {
        Set<Rule> ofTheDrawState = EnumSet.of(
                Rule.STRETCHED,
                Rule.MAGNIFIED,
                Rule.MINIFIED,
                Rule.UNEVEN_SCALE,
                Rule.FIELD_IN_SRGB,
                Rule.KERNING_IGNORED,
                Rule.QUAD_EDGE,
                Rule.NPOT_PAGE);
        Set<Rule> ofTheStrings =
                EnumSet.of(Rule.NEEDS_SHAPING, Rule.DECOMPOSED_TEXT, Rule.HAN_VARIANT, Rule.TEXT_OVERFLOW);
        assertThat(Stream.of(Fault.values()).map(Fault::rule).distinct())
                .containsExactlyInAnyOrderElementsOf(Stream.of(Rule.values())
                        .filter(rule -> !ofTheDrawState.contains(rule) && !ofTheStrings.contains(rule))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "SITS_LOW", "NO_GUTTER", "LEFTOVERS", "BLACK_UNDER_TRANSPARENT", "PREMULTIPLIED_AS_STRAIGHT",
                "WHITE_ON_BLACK", "BOTTOM_UP", "IMAGE_UPSIDE_DOWN", "BITMAPS_UPSIDE_DOWN", "NO_KERNING",
                "OVERHANG_CUT", "ADVANCE_IS_BOX_WIDTH", "ALIGNED_READ_AS_TIGHT", "OVERLAPPING", "OFF_THE_PAGE",
                "WRONG_SCALE"
            })
    void theSavedFixIsTheSoundAtlasAgain(Fault fault) {
        Specimen specimen = new Specimen(TestFonts.SERIF_ITALIC, 29, folder);
        Atlas sound = specimen.atlas();
        Inspection cured =
                Fixes.all(CHECKS.inspect(fault.plantIn(specimen).withFont().save()), _ -> {});
        Path file = Fixes.save(cured, folder.resolve("fixed.fnt"), List.of())
                .files()
                .getFirst();

        Atlas saved = AtlasFile.read(file, Job.unwatched()).atlas();
        assertThat(saved.kerning().pairs()).isEqualTo(sound.kerning().pairs());
        sound.glyphs()
                .forEach(glyph -> assertThat(look(saved, glyph.codePoint())).isEqualTo(look(sound, glyph.codePoint())));
    }

    private static void assertCured(Settings faulty, Finding finding) {
        Settings fixed = Fixes.applied(faulty, finding);
        Diagnosis after = CHECKS.diagnose(fixed);
        assertThat(after.of(finding.rule())).isEmpty();
        assertThat(Checks.faults(after)).as("%s", after.findings()).isEmpty();

        Set<Rule> changeEveryGlyph =
                EnumSet.of(Rule.BASELINE_SHIFT, Rule.GRAY_RANGE, Rule.NO_ALPHA, Rule.OFF_CENTRE, Rule.OUTLINE_OVERLAP);
        boolean repacksAll = finding.rule() == Rule.BLEED || finding.rule() == Rule.STRAY_INK;
        if (!changeEveryGlyph.contains(finding.rule())) {
            Atlas before = CHECKS.inspect(faulty).get(AtlasStages.DRAWN).atlas();
            Atlas cured = CHECKS.inspect(fixed).get(AtlasStages.DRAWN).atlas();
            IntStream.range(0, before.glyphs().size())
                    .filter(number -> repacksAll || !finding.glyphs().contains(number))
                    .map(number -> before.glyphs().get(number).codePoint())
                    .filter(codePoint -> !finding.absent().contains(codePoint))
                    .forEach(codePoint -> assertThat(look(cured, codePoint)).isEqualTo(look(before, codePoint)));
        }
    }

    /** All that decides how a character is drawn. */
    private static String look(Atlas atlas, int codePoint) {
        AtlasGlyph glyph = atlas.glyph(codePoint);
        byte[] coverage = GlyphImages.cutFrom(atlas)
                .alone(atlas.numberOf(codePoint))
                .as(PixelFormat.COVERAGE)
                .data();
        return "%d: %s,%s +%s %s wide, %x"
                .formatted(
                        codePoint,
                        glyph.xOffset(),
                        glyph.yOffset(),
                        glyph.advance(),
                        glyph.width(),
                        Arrays.hashCode(coverage));
    }
}
