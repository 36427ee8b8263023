package org.glyphscope.inspect;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.check.correction.CorrectionNotes;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.feature.FeatureSwitch;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.text.Shaping;
import org.glyphscope.unicode.CharacterChoice;
import org.glyphscope.unicode.CharacterPreset;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.unicode.Characters;
import org.glyphscope.unicode.UnicodeBlock;
import org.glyphscope.words.Words;

/** The stages that choose the glyphs and bake them, or pass an opened atlas on. */
public final class AtlasStages {
    private static final String DEFAULT_SET = Words.id(CharacterPreset.ASCII);

    /** The characters of the sample and of all its files' strings, in order of first use. */
    public static final Stage<int[]> SAMPLE_CHARACTERS = Stage.of("sample characters", StringStages::sampleCharacters);

    /** The chosen characters: the sample's in order if it is among them, and the rest ascending. */
    public static final Stage<int[]> CHARACTERS = Stage.of("chosen characters", in -> characters(in, true));

    /** Each set that can be chosen by name, and how much of it the source has. */
    public static final Stage<List<CharacterChoice.Offer>> OFFERED_SETS = Stage.of(
            "offered sets", in -> CharacterChoice.offers(in.get(SourceStages.CHARACTERS), in.get(SAMPLE_CHARACTERS)));

    /** The glyphs that were chosen by index, ascending. */
    public static final Stage<int[]> GLYPH_INDICES = Stage.of(
            "glyph indices",
            in -> CharacterSet.glyphIndices(in.get(AtlasSettings.GLYPHS).orElse("")).stream()
                    .toArray());

    /** The chosen set, baked ahead. Only for a font. */
    static final Stage<BakedAtlas> BAKED = Stage.of(
            "baked atlas",
            in -> BakedAtlas.bake(
                    fonts(in), sorted(in.get(CHARACTERS)), in.get(GLYPH_INDICES), AtlasSettings.layout(in), in.job()));

    /** The sample's characters that were not baked ahead. While they stay the same, so do the pages. */
    private static final Stage<int[]> LATE_CHARACTERS = Stage.of("late characters", in -> {
        Atlas baked = in.get(BAKED).atlas();
        return Arrays.stream(in.get(SAMPLE_CHARACTERS))
                .filter(codePoint -> baked.numberOf(codePoint) == Atlas.ABSENT && !Characters.isInvisible(codePoint))
                .toArray();
    });

    /** The glyph cache: the baked set, and whatever else the sample needs. Only for a font. */
    public static final Stage<BakedAtlas> CACHE = Stage.of(
            "glyph cache",
            in -> in.get(BAKED).grown(in.get(LATE_CHARACTERS), in.get(TextStages.SHAPED_GLYPHS), in.job()));

    /** The advance that makes a font's digits one width where that is asked for and they are not yet; otherwise 0. */
    private static final Stage<Double> DIGIT_ADVANCE = Stage.of("digit advance", in -> {
        if (in.get(SourceStages.SUBJECT).outlines().isEmpty()
                || !FeatureSwitch.isOn(CorrectionSettings.TABULAR, CorrectionSettings.features(in))) {
            return 0.0;
        }
        // All ten, so that the width does not depend on the chosen set.
        int[] digits = IntStream.rangeClosed('0', '9').toArray();
        Atlas atlas = BakedAtlas.bake(fonts(in), digits, new int[0], AtlasLayout.DEFAULT, in.job())
                .kerned(digits, in.job());
        DoubleSummaryStatistics advances =
                atlas.glyphs().stream().mapToDouble(AtlasGlyph::advance).summaryStatistics();
        return advances.getMin() < advances.getMax() || atlas.kerning().size() > 0 ? advances.getMax() : 0.0;
    });

    /** The corrections as they are made: in whole pixels, unless the atlas has fractions of its own. */
    public static final Stage<Corrections> CORRECTIONS = Stage.of("corrections", in -> {
        Corrections given = givenCorrections(in);
        Corrections made = given.isEmpty() || in.get(SourceStages.SUBJECT).holdsFractions()
                ? given
                : Corrections.of(given.list().stream().map(Correction::rounded).toList());
        return made.withDigitAdvance(in.get(DIGIT_ADVANCE));
    });

    /** A sentence for each feature that was asked for and is not baked. */
    public static final Stage<List<String>> FEATURE_NOTES = Stage.of(
            "notes on the features",
            in -> in.get(SourceStages.SUBJECT)
                    .outlines()
                    .filter(_ -> in.has(CorrectionSettings.FEATURES))
                    .map(stack -> CorrectionNotes.ofFeatures(
                            CorrectionSettings.features(in),
                            stack.fonts().stream().map(ScaledFont::font).toList(),
                            in.has(ExportSettings.PRE_SHAPE) || in.get(LayoutSettings.SHAPING) == Shaping.SHAPED,
                            in.get(DIGIT_ADVANCE)))
                    .orElse(List.of()));

    /** A sentence for each correction and feature that the source cannot take as it is given. */
    public static final Stage<List<String>> CORRECTION_NOTES = Stage.of(
            "notes on the corrections",
            in -> Stream.concat(
                            CorrectionNotes.of(givenCorrections(in), in.get(SourceStages.SUBJECT)).stream(),
                            in.get(FEATURE_NOTES).stream())
                    .toList());

    /** The atlas that the sample is drawn from. One that we built has only the kerning that the sample needs. */
    public static final Stage<ShownAtlas> DRAWN = Stage.of(
            "drawn atlas", in -> opened(in).orElseGet(() -> kerned(in, in.get(CACHE), in.get(SAMPLE_CHARACTERS))));

    /** The chosen set with all its kerning, and nothing late. An opened atlas is whole, whatever set is chosen. */
    public static final Stage<ShownAtlas> COMPLETE =
            Stage.of("complete atlas", in -> opened(in).orElseGet(() -> kerned(in, in.get(BAKED), in.get(CHARACTERS))));

    private AtlasStages() {}

    /** Makes the sample's characters the set, unless one is chosen: the rule for {@code metrics} and {@code atlas}. */
    public static Settings sampleAsSet(Settings settings) {
        return AtlasSettings.isSetGiven(settings)
                ? settings
                : settings.with(AtlasSettings.CHARSET, Optional.of(CharacterSet.SAMPLE));
    }

    /** Adds the characters of the user's own sample to the set, so that an export holds all that the window shows. */
    public static Settings sampleInSet(Settings settings) {
        if (!TextSettings.isGiven(settings)) {
            return settings;
        }
        String chosen = choice(settings, true).spelled();
        return settings.with(AtlasSettings.CHARSET, Optional.of(chosen + "," + CharacterSet.SAMPLE));
    }

    /** The sets in force: those that were listed, or the default, which gives way to any choice of glyphs. */
    public static CharacterChoice choice(Settings settings, boolean font) {
        String otherwise = font ? DEFAULT_SET : CharacterSet.ALL;
        return CharacterChoice.of(
                settings.get(AtlasSettings.CHARSET).orElse(AtlasSettings.isSetGiven(settings) ? "" : otherwise));
    }

    static FontStack fonts(Inputs in) {
        return in.get(SourceStages.SUBJECT).outlines().orElseThrow();
    }

    /** The chosen characters, less those that are chosen only because the sample or a localisation file uses them. */
    static int[] charactersBesidesText(Inputs in) {
        return characters(in, false);
    }

    /** Whether the set takes the characters of the user's own sample or localisation files. */
    static boolean isTextInSet(Settings settings) {
        return settings.has(AtlasSettings.CHARSET_FILE)
                || List.of(settings.get(AtlasSettings.CHARSET).orElse("").split(","))
                        .contains(CharacterSet.SAMPLE);
    }

    /** A picture was added in order to be baked, so it is in every set. */
    private static int[] characters(Inputs in, boolean withText) {
        return CharacterSet.union(named(in, withText), in.get(SourceStages.PICTURED));
    }

    private static int[] named(Inputs in, boolean withText) {
        if (!AtlasSettings.isSetGiven(in)) {
            int[] own = in.get(SourceStages.CHARACTERS);
            return in.get(SourceStages.SUBJECT).pixels().isPresent()
                    ? own
                    : CharacterSet.characters(DEFAULT_SET, Map.of());
        }
        Map<String, Supplier<int[]>> named = Map.of(
                CharacterSet.ALL,
                () -> in.get(SourceStages.CHARACTERS),
                CharacterSet.SAMPLE,
                () -> withText ? in.get(SAMPLE_CHARACTERS) : new int[0],
                // Nothing between blocks is assigned, so this name means what the source has there.
                UnicodeBlock.GAP,
                () -> Arrays.stream(in.get(SourceStages.CHARACTERS))
                        .filter(UnicodeBlock::isInAGap)
                        .toArray());
        int[] listed = CharacterSet.characters(in.get(AtlasSettings.CHARSET).orElse(""), named);
        if (!withText || !in.has(AtlasSettings.CHARSET_FILE)) {
            return listed;
        }
        int[] used = in.get(StringStages.CHARSET_CHARACTERS);
        return CharacterSet.union(listed, sorted(used));
    }

    private static ShownAtlas kerned(Inputs in, BakedAtlas baked, int[] codePoints) {
        Atlas atlas = in.get(TextSettings.NO_KERNING) ? baked.atlas() : baked.kerned(codePoints, in.job());
        return new ShownAtlas(in.get(CORRECTIONS).applyTo(atlas), baked);
    }

    private static Corrections givenCorrections(Inputs in) {
        boolean unkerned = in.has(CorrectionSettings.KERNING) && in.get(TextSettings.NO_KERNING);
        return CorrectionSettings.corrections(unkerned ? in.withDefaults(List.of(CorrectionSettings.KERNING)) : in);
    }

    private static Optional<ShownAtlas> opened(Inputs in) {
        return in.get(SourceStages.SUBJECT)
                .pixels()
                .map(in.get(CORRECTIONS)::applyTo)
                .map(ShownAtlas::cutFrom);
    }

    private static int[] sorted(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted;
    }
}
