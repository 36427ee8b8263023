package org.glyphscope.check;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/**
 * One cause of bad text, however many glyphs it touches.
 *
 * @param latent whether it is a note only because the draw state or the engine does not show it
 * @param message one sentence with the measured values
 * @param adviceWording one sentence on what to change
 * @param glyphs the numbers of the atlas's glyphs that are concerned, worst first
 * @param absent the characters concerned that the atlas has no glyph for
 * @param strings the user's strings that are concerned, worst first
 * @param measured the message's values by name, for scripts; lengths are pixels
 * @param sample a short text that shows the symptom; empty where the glyphs concerned do
 * @param fix null when only the user can fix it
 */
public record Finding(
        Rule rule,
        Severity severity,
        boolean latent,
        String message,
        Wording adviceWording,
        List<Integer> glyphs,
        List<Integer> absent,
        List<StringFault> strings,
        Map<String, Double> measured,
        Evidence evidence,
        String sample,
        @Nullable Fix fix)
        implements RuleResult {

    /** The sample for a fault that all text has. */
    public static final String ANY_TEXT = "Handgloves";

    public static Finding of(Rule rule, Severity severity, String message, String advice) {
        return of(rule, severity, message, Wording.of(advice));
    }

    public static Finding of(Rule rule, Severity severity, String message, Wording adviceWording) {
        return new Finding(
                rule,
                severity,
                false,
                message,
                adviceWording,
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                new Evidence.InFile(0),
                "",
                null);
    }

    /** The advice as the window shows it. */
    public String advice() {
        return adviceWording.plain();
    }

    public Finding advising(Wording advice) {
        return new Finding(
                rule, severity, latent, message, advice, glyphs, absent, strings, measured, evidence, sample, fix);
    }

    /** Whether it fails a check, as an error or a warning does. */
    public boolean fails() {
        return severity != Severity.NOTE;
    }

    /** Whether it fails a check, or would under another draw state or engine. */
    public boolean isFault() {
        return fails() || latent;
    }

    public Finding about(Collection<Integer> numbers) {
        return new Finding(
                rule,
                severity,
                latent,
                message,
                adviceWording,
                List.copyOf(numbers),
                absent,
                strings,
                measured,
                evidence,
                sample,
                fix);
    }

    public Finding lacking(List<Integer> characters) {
        return new Finding(
                rule,
                severity,
                latent,
                message,
                adviceWording,
                glyphs,
                characters,
                strings,
                measured,
                evidence,
                sample,
                fix);
    }

    public Finding in(List<StringFault> concerned) {
        return new Finding(
                rule,
                severity,
                latent,
                message,
                adviceWording,
                glyphs,
                absent,
                concerned,
                measured,
                evidence,
                sample,
                fix);
    }

    public Finding measuring(String name, double value) {
        Map<String, Double> more = new LinkedHashMap<>(measured);
        more.put(name, value);
        return new Finding(
                rule,
                severity,
                latent,
                message,
                adviceWording,
                glyphs,
                absent,
                strings,
                Collections.unmodifiableMap(more),
                evidence,
                sample,
                fix);
    }

    public Finding seen(Evidence place) {
        return new Finding(
                rule, severity, latent, message, adviceWording, glyphs, absent, strings, measured, place, sample, fix);
    }

    public Finding shownBy(String text) {
        return new Finding(
                rule, severity, latent, message, adviceWording, glyphs, absent, strings, measured, evidence, text, fix);
    }

    public Finding withFix(@Nullable Fix fix) {
        return new Finding(
                rule,
                severity,
                latent,
                message,
                adviceWording,
                glyphs,
                absent,
                strings,
                measured,
                evidence,
                sample,
                fix);
    }

    /** This fault as a note, with a sentence on why no player sees it. */
    public Finding unseen(String why) {
        return new Finding(
                rule,
                Severity.NOTE,
                true,
                message + " " + why,
                adviceWording,
                glyphs,
                absent,
                strings,
                measured,
                evidence,
                sample,
                fix);
    }

    /** This finding without its fix, and with the reason after its advice. */
    public Finding withheld(String objection) {
        String why = " Glyphscope offers no fix, because its own ("
                + Objects.requireNonNull(fix).title() + ") " + objection + ".";
        return new Finding(
                rule,
                severity,
                latent,
                message,
                Wording.of(adviceWording, why),
                glyphs,
                absent,
                strings,
                measured,
                evidence,
                sample,
                null);
    }
}
