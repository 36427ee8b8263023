package org.glyphscope.check;

import java.util.List;
import java.util.stream.Collectors;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.TextSettings;

/** A rule that could not be applied, and so has not passed. */
public record NotChecked(Rule rule, Reason reason) implements RuleResult {
    public static final Reason NEEDS_FONT = Reason.of("needs the source font", FontSettings.FONT);
    public static final Reason NEEDS_TEXT =
            Reason.of("needs a sample of your own", TextSettings.TEXT, TextSettings.TEXT_FILE);
    public static final Reason NEEDS_BOX = Reason.of("needs a box", LayoutSettings.BOX, TextSettings.KEY_BOX);
    public static final Reason NEEDS_PAGES = Reason.of("needs every page's image at its declared size");
    public static final Reason IGNORED = Reason.of("ignored");

    /** What a user can bring so that more is checked, the most telling first. */
    public enum Input {
        SCREENSHOT("a screenshot", CompareSettings.GAME_SCREENSHOT),
        STRINGS("your strings", TextSettings.TEXT_FILE),
        BOX("your strings' box", LayoutSettings.BOX),
        FONT("the source font", FontSettings.FONT),
        ENGINE("your engine", CheckSettings.TARGET);

        private final String noun;
        private final String option;

        Input(String noun, Setting<?> setting) {
            this.noun = noun;
            this.option = setting.option();
        }

        public String noun() {
            return noun;
        }

        String withOption() {
            return noun + " (" + option + ")";
        }

        boolean answers(Reason reason) {
            return reason.suppliedBy.stream().map(Setting::option).anyMatch(option::equals);
        }
    }

    /**
     * @param suppliedBy the settings that would each give the rule what it lacks
     * @param isDoubt whether the rule ran and found nothing, but could not be sure. The user is always told that
     */
    public record Reason(String phrase, List<Setting<?>> suppliedBy, boolean isDoubt) {
        public static Reason of(String phrase, Setting<?>... suppliedBy) {
            return new Reason(phrase, List.of(suppliedBy), false);
        }

        public static Reason doubt(String clause) {
            return new Reason(clause, List.of(), true);
        }

        /** For the command line: "needs the source font (--font)". */
        public String withOptions() {
            return suppliedBy.isEmpty()
                    ? phrase
                    : suppliedBy.stream().map(Setting::option).collect(Collectors.joining(" or ", phrase + " (", ")"));
        }
    }

    public NotChecked(Rule rule, String phrase) {
        this(rule, Reason.of(phrase));
    }
}
