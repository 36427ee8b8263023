package org.glyphscope.check.correction;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Correction.Kind;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.font.Font;
import org.glyphscope.font.feature.FeatureSwitch;
import org.glyphscope.font.feature.FontFeature;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/** Sentences on the corrections and features that were not made as they were asked for. */
public final class CorrectionNotes {
    private static final int MOST_NAMED = 8;

    private CorrectionNotes() {}

    /** Why a correction is passed over or rounded, as a clause; empty if it is made as it is. */
    public static Optional<String> objection(Correction correction, Subject subject) {
        List<Integer> lacking = correction.characters().stream()
                .filter(each -> !subject.has(GlyphId.ofCharacter(each)))
                .distinct()
                .toList();
        if (!lacking.isEmpty()) {
            return Optional.of("does nothing: " + subject.title() + " lacks "
                    + Words.some(lacking, MOST_NAMED, CharacterNames::quoted));
        }
        return correction.equals(correction.rounded()) || subject.holdsFractions()
                ? Optional.empty()
                : Optional.of("is rounded to " + correction.rounded().change() + ": this atlas is in whole pixels");
    }

    /** On the corrections that the source cannot take as they are. */
    public static List<String> of(Corrections given, Subject subject) {
        return given.list().stream()
                .flatMap(each -> objection(each, subject).map(why -> sentence(each, why)).stream())
                .toList();
    }

    /** On the corrections of characters that the source has and that its export leaves out. */
    public static List<String> leftOut(Corrections made, Subject subject, Atlas exported) {
        return made.list().stream()
                .filter(each -> objection(each, subject).isEmpty())
                .flatMap(each -> each.characters().stream()
                        .filter(character -> exported.numberOf(character) == Atlas.ABSENT)
                        .limit(1)
                        .map(character -> sentence(
                                each, "does nothing: the chosen set lacks " + CharacterNames.quoted(character))))
                .toList();
    }

    /** On the corrections that pre-shaped strings cannot follow. Those of the line hold for any glyph. */
    public static List<String> whenPreShaped(Corrections made) {
        boolean ofGlyphs = made.digitAdvance() > 0
                || made.list().stream().anyMatch(each -> each.kind() != Kind.LINE_HEIGHT && each.kind() != Kind.BASE);
        return ofGlyphs
                ? List.of(
                        "Pre-shaped strings are set and wrapped by the font's own metrics. Their private forms take the tracking,"
                                + " but no character's or pair's correction, so check that the strings fit their boxes.")
                : List.of();
    }

    /**
     * On the switches that leave the atlas as it is.
     *
     * @param shaped whether text is shaped with them too, which gives every feature that the fonts have a use
     * @param digitAdvance what the digits were given; 0 if they keep their own
     */
    public static List<String> ofFeatures(
            List<String> switches, List<Font> fonts, boolean shaped, double digitAdvance) {
        List<String> idle = switches.stream()
                .filter(word ->
                        fonts.stream().noneMatch(font -> font.bakedFeatures().contains(word)))
                .distinct()
                .toList();
        if (idle.isEmpty()) {
            return List.of();
        }
        Set<String> present = fonts.stream()
                .flatMap(font -> font.features().stream())
                .map(FontFeature::tag)
                .collect(Collectors.toSet());
        String name = fonts.getFirst().info().name();
        List<String> notes = new ArrayList<>();
        for (String word : idle) {
            FeatureSwitch asked = FeatureSwitch.of(word);
            boolean on = FeatureSwitch.isOn(asked.tag(), switches);
            if (on && asked.tag().equals(CorrectionSettings.TABULAR)) {
                notes.add(name
                        + (digitAdvance > 0
                                ? " has no tabular figures (tnum), so each digit is centred in an advance of "
                                        + Words.number(digitAdvance) + " px."
                                : " needs no tabular figures (tnum): no digit is wider than another."));
            } else if (on && !present.contains(asked.tag())) {
                notes.add(name + " has no feature '" + asked.tag() + "'." + offer(fonts.getFirst()));
            } else if (!shaped) {
                notes.add("The feature switch '" + word
                        + "' gives no single character another glyph, so an atlas cannot hold it."
                        + " It applies only to shaped text.");
            }
        }
        return List.copyOf(notes);
    }

    private static String offer(Font font) {
        List<String> tags = font.features().stream()
                .filter(FontFeature::bakes)
                .map(FontFeature::tag)
                .toList();
        return tags.isEmpty() ? "" : " It can bake " + Words.list(tags) + ".";
    }

    private static String sentence(Correction correction, String predicate) {
        return "The correction of the " + correction.title() + " " + predicate + ".";
    }
}
