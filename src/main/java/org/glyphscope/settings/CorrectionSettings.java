package org.glyphscope.settings;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Correction.Kind;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.feature.FeatureSwitch;
import org.glyphscope.settings.ValueType.Custom;
import org.glyphscope.settings.ValueType.Decimal;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;

/** What the atlas is to have otherwise than its source gives it: other metrics, and other forms of its characters. */
public final class CorrectionSettings {
    public static final SettingGroup GROUP = new SettingGroup("Corrections");

    /** What any correction may add. */
    public static final Decimal AMOUNT = new Decimal(-1024, 1024, 1, "px");

    private static final String CHARACTER = "((?>[uU]\\+\\p{XDigit}{1,6}|.))";

    public static final Setting<List<Correction>> OFFSET = GROUP.list(
            "correct-offset",
            "Offsets",
            type(
                    Kind.OFFSET,
                    "CHAR=X,Y",
                    CHARACTER + "=(.*,.*)",
                    "a character and how far it moves right and down, such as j=1,-2 or U+003D=0,1"),
            "Move one character's glyph right and down by some pixels, such as j=1,-2. The pen stays.");
    public static final Setting<List<Correction>> ADVANCE = GROUP.list(
            "correct-advance",
            "Advances",
            type(
                    Kind.ADVANCE,
                    "CHAR=PX",
                    CHARACTER + "=(.*)",
                    "a character and what its advance gains, such as f=1. A space is U+0020, and a comma U+002C"),
            "Add to one character's advance, such as f=1 or U+0020=-2.");
    public static final Setting<List<Correction>> KERNING = GROUP.list(
            "correct-kerning",
            "Kerning pairs",
            type(
                    Kind.KERNING,
                    "LEFT,RIGHT=PX",
                    CHARACTER + ",?" + CHARACTER + "=(.*)",
                    "two characters and what their kerning gains, such as A,V=-2 or U+0020,A=1"),
            "Add to one pair's kerning, such as A,V=-2.");
    public static final Setting<Double> TRACKING = GROUP.add(
                    "correct-tracking",
                    "Add tracking",
                    AMOUNT,
                    0.0,
                    "Add to every advance in the atlas itself. Spacing that the game adds as it draws is --letter-spacing.")
            .withTooltip(
                    "Add to every advance in the atlas itself. For spacing that the game adds as it draws, use the Batch view's Letter spacing.");
    public static final Setting<Double> LINE_HEIGHT = GROUP.add(
            "correct-line-height", "Add to line", AMOUNT, 0.0, "Add to the atlas's lineHeight, below the text.");
    public static final Setting<Double> BASE = GROUP.add(
            "correct-base", "Add to base", AMOUNT, 0.0, "Add to the atlas's base, which lowers the text in its line.");
    public static final Setting<Optional<List<String>>> FEATURES = GROUP.optional(
                    "features",
                    "Features",
                    new Custom<>(
                            "LIST", list -> List.of(list.strip().split("[,\\s]+", -1)), list -> String.join(",", list)),
                    "OpenType features, such as tnum,smcp. Their forms are baked under the characters' own ids; shaped text also takes switches such as -liga.")
            .withPrompt("Such as tnum, ss01");

    /** The settings that correct one source's metrics, and mean nothing for another's. */
    public static final List<Setting<?>> METRICS = List.of(OFFSET, ADVANCE, KERNING, TRACKING, LINE_HEIGHT, BASE);

    /** The feature that gives the digits one width. */
    public static final String TABULAR = "tnum";

    static {
        SettingGroup.applyOnly("where kerning is on", KERNING);
        SettingGroup.applyOnly(
                "where a font is used; for an opened atlas's digits there is --apply proportional-digits", FEATURES);
    }

    private CorrectionSettings() {}

    /** The corrections as they were given. */
    public static Corrections corrections(SettingValues settings) {
        return Corrections.of(Stream.of(
                        settings.get(OFFSET),
                        settings.get(ADVANCE),
                        settings.get(KERNING),
                        List.of(
                                Kind.TRACKING.of().by(settings.get(TRACKING)),
                                Kind.LINE_HEIGHT.of().by(settings.get(LINE_HEIGHT)),
                                Kind.BASE.of().by(settings.get(BASE))))
                .flatMap(List::stream)
                .toList());
    }

    /** Puts a correction in place of any other of the same thing. One that changes nothing only removes. */
    public static Settings with(Settings settings, Correction correction) {
        return switch (correction.kind()) {
            case OFFSET -> withAmong(settings, OFFSET, correction);
            case ADVANCE -> withAmong(settings, ADVANCE, correction);
            case KERNING -> withAmong(settings, KERNING, correction);
            case TRACKING -> withOnly(settings, TRACKING, correction);
            case LINE_HEIGHT -> withOnly(settings, LINE_HEIGHT, correction);
            case BASE -> withOnly(settings, BASE, correction);
        };
    }

    /** Switches as hb-shape takes them. */
    public static List<String> features(SettingValues settings) {
        return settings.get(FEATURES).orElse(List.of()).stream()
                .filter(each -> !each.isEmpty())
                .toList();
    }

    /** The value of {@link #FEATURES} with one feature switched on, or left to the font. */
    public static Optional<List<String>> withFeature(List<String> switches, String tag, boolean on) {
        List<String> changed = Stream.concat(
                        switches.stream()
                                .filter(each -> !FeatureSwitch.of(each).tag().equals(tag)),
                        on ? Stream.of(tag) : Stream.empty())
                .toList();
        return changed.isEmpty() ? Optional.empty() : Optional.of(changed);
    }

    private static Settings withAmong(Settings settings, Setting<List<Correction>> setting, Correction correction) {
        List<Correction> all = Stream.concat(settings.get(setting).stream(), Stream.of(correction))
                .toList();
        return settings.with(setting, Corrections.of(all).list());
    }

    private static Settings withOnly(Settings settings, Setting<Double> setting, Correction correction) {
        return correction.changesNothing() ? settings.without(setting) : settings.with(setting, correction.amount());
    }

    /** @param spelling has a group for each character, and then one for the amounts */
    private static Custom<Correction> type(Kind kind, String placeholder, String spelling, String expected) {
        Pattern pattern = Pattern.compile(spelling, Pattern.DOTALL);
        return new Custom<>(
                placeholder,
                word -> {
                    Matcher parts = pattern.matcher(word);
                    if (!parts.matches()) {
                        throw new BadInputException("'" + word + "' is not " + expected + ".");
                    }
                    return read(kind, parts);
                },
                CorrectionSettings::spell);
    }

    private static Correction read(Kind kind, Matcher parts) {
        Correction none = kind.of(IntStream.range(1, parts.groupCount())
                .map(group -> codePoint(parts.group(group)))
                .toArray());
        String amounts = parts.group(parts.groupCount());
        if (kind != Kind.OFFSET) {
            return none.by(AMOUNT.read(amounts));
        }
        Point shift = Point.type(AMOUNT).read(amounts);
        return none.by(shift.x(), shift.y());
    }

    private static int codePoint(String word) {
        int codePoint = GlyphId.parse(word).orElseThrow().codePoint();
        if (!Character.isValidCodePoint(codePoint)) {
            throw new BadInputException("'" + word + "' is past the last character, U+10FFFF.");
        }
        return codePoint;
    }

    /** Only ASCII letters and digits stand for themselves, since those pass through every shell and code page. */
    private static String spell(Correction correction) {
        return correction.characters().stream()
                        .map(each -> each < 128 && Character.isLetterOrDigit(each)
                                ? Character.toString(each)
                                : CharacterNames.code(each))
                        .collect(Collectors.joining(","))
                + "=" + AMOUNT.write(correction.amount())
                + (correction.kind() == Kind.OFFSET ? "," + AMOUNT.write(correction.down()) : "");
    }
}
