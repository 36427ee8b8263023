package org.glyphscope.font.feature;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a switch in hb-shape's spelling, such as "smcp", "-liga", "salt=2" or "kern[3:5]", says.
 *
 * @param on whether it turns its feature on in all of any text, as a feature must be to be baked
 */
public record FeatureSwitch(String tag, boolean on) {
    private static final Pattern SPELLING =
            Pattern.compile("([-+]?)[\"']?(\\w*)[\"']?(\\[[^]]*])?=?(.*)", Pattern.DOTALL);

    /** Refuses nothing: HarfBuzz judges the spelling when the switch is used. */
    public static FeatureSwitch of(String word) {
        MatchResult parts = SPELLING.matcher(word).results().findFirst().orElseThrow();
        boolean everywhere = parts.group(3) == null || parts.group(3).matches("\\[:?]");
        boolean off = parts.group(4).isEmpty()
                ? parts.group(1).equals("-")
                : parts.group(4).matches("(?i)0+|off");
        return new FeatureSwitch(parts.group(2), everywhere && !off);
    }

    /** Whether the last of these switches that names a feature turns it on. */
    public static boolean isOn(String tag, List<String> switches) {
        return switches.reversed().stream()
                .map(FeatureSwitch::of)
                .filter(each -> each.tag.equals(tag))
                .findFirst()
                .filter(FeatureSwitch::on)
                .isPresent();
    }
}
