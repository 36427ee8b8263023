package org.glyphscope.check.rules.scripts;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.Redraw;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.GlyphDistance;
import org.glyphscope.font.Font;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.statistics.Sample;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.script.HanRegion;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** Han characters in the shapes of another region than the text's. */
public final class HanVariant {
    /** Common characters that Japan writes otherwise than China and Taiwan do, for a font with nothing to compare. */
    private static final String TELLTALE = "直骨海刃令今化真次空社神置返道進連選運通過込";

    /** The radicals start here. From here on the faces differ in their punctuation too. */
    private static final int FIRST_CJK = 0x2E80;

    private static final int SAMPLED_GLYPHS = 48;
    private static final int SAMPLE_LENGTH = 6;
    /** A glyph is nearer to one form than to another when this much more of its ink is in place. */
    private static final double NEARER = 0.005;

    /**
     * One language's characters in the wrong shapes.
     *
     * @param made the forms that the atlas has
     * @param right null when the font has none for the language
     */
    private record Mismatch(
            HanRegion region,
            int used,
            List<Integer> wrong,
            Forms made,
            @Nullable RegionalFont right) {}

    /** @param region null when the name does not tell it */
    private record Forms(Font font, String name, @Nullable HanRegion region) {
        static Forms of(Font font) {
            String name = font.info().name();
            return new Forms(font, name, RegionalFont.regionOf(name).orElse(null));
        }

        static Forms of(RegionalFont font) {
            return new Forms(font.font(), font.name(), font.region());
        }
    }

    private HanVariant() {}

    public static RuleResult check(RuleContext context) {
        List<GameString> strings = context.conditions().strings().all();
        if (strings.isEmpty()) {
            return new NotChecked(Rule.HAN_VARIANT, NotChecked.NEEDS_TEXT);
        }
        Map<HanRegion, List<GameString>> texts = HanRegion.of(strings);
        if (!texts.isEmpty() && context.font() == null) {
            return context.withoutFont(Rule.HAN_VARIANT);
        }
        return texts.entrySet().stream()
                .flatMap(text -> mismatch(context, text.getKey(), hanOf(text.getValue(), context.atlas())).stream())
                .max(Comparator.comparing(HanVariant::isPlain).thenComparing(mismatch -> mismatch.wrong.size()))
                .<RuleResult>map(worst -> finding(context, worst, texts))
                .orElse(RuleResult.PASSED);
    }

    /** Those that the atlas has, ascending. */
    private static List<Integer> hanOf(List<GameString> strings, Atlas atlas) {
        BitSet used = new BitSet();
        strings.forEach(string -> string.drawn().codePoints().forEach(used::set));
        return used.stream()
                .filter(each -> HanRegion.isHan(each) && atlas.glyph(each) != null)
                .boxed()
                .toList();
    }

    private static Optional<Mismatch> mismatch(RuleContext context, HanRegion region, List<Integer> han) {
        Font font = supplier(context, han);
        if (font == null) {
            return Optional.empty();
        }
        RegionalFont right = RegionalFont.of(font, region);
        FontMatch match = context.hasOutlines() ? null : context.match();
        Forms made = match == null ? Forms.of(font) : nearest(context, match, right, han);
        List<Integer> wrong = right.differencesFrom(made.font, han, context.job());
        if (match != null) {
            wrong = nearerTo(made.font, right.font(), wrong, context, match);
        }
        return wrong.isEmpty()
                ? byName(font, right, han)
                : Optional.of(new Mismatch(region, han.size(), wrong, made, right));
    }

    /** The font that most of these characters come from. */
    private static @Nullable Font supplier(RuleContext context, List<Integer> han) {
        List<Font> fonts = context.subject()
                .outlines()
                .map(FontStack::fonts)
                .map(stack -> stack.stream().map(ScaledFont::font).toList())
                .orElseGet(() -> List.of(Objects.requireNonNull(context.font())));
        return fonts.stream()
                .filter(font -> 2
                                * han.stream()
                                        .filter(each -> font.glyphIndex(each) != 0)
                                        .count()
                        > han.size())
                .findFirst()
                .orElse(null);
    }

    /** A few kanji among many letters may not have decided the match, so every region is tried on the kanji alone. */
    private static Forms nearest(RuleContext context, FontMatch match, RegionalFont right, List<Integer> han) {
        Font matched = match.font().font();
        List<Integer> sample = Sample.evenly(han, SAMPLED_GLYPHS);
        return Stream.concat(
                        Stream.of(Forms.of(right), Forms.of(matched)),
                        Stream.of(HanRegion.values())
                                .filter(region -> region != right.region())
                                .map(region -> Forms.of(RegionalFont.of(matched, region))))
                .map(forms -> Map.entry(
                        forms,
                        distances(context, match, forms.font, sample).values().stream()
                                .mapToDouble(distance -> distance)
                                .average()
                                .orElse(1)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private static List<Integer> nearerTo(
            Font made, Font right, List<Integer> characters, RuleContext context, FontMatch match) {
        Map<Integer, Double> fromMade = distances(context, match, made, characters);
        Map<Integer, Double> fromRight = distances(context, match, right, characters);
        return characters.stream()
                .filter(each -> {
                    int number = context.atlas().numberOf(each);
                    return fromRight.getOrDefault(number, 0.0) - fromMade.getOrDefault(number, 1.0) > NEARER;
                })
                .toList();
    }

    private static Map<Integer, Double> distances(
            RuleContext context, FontMatch match, Font font, List<Integer> characters) {
        List<Integer> numbers = characters.stream()
                .filter(each -> font.glyphIndex(each) != 0)
                .map(context.atlas()::numberOf)
                .toList();
        return GlyphDistance.of(context.survey(), font.scaled(match.font().rendering()), numbers, context.job());
    }

    /** A font for one region alone, such as Noto Sans SC, has no right forms to compare with. Its name tells. */
    private static Optional<Mismatch> byName(Font font, RegionalFont right, List<Integer> han) {
        Forms made = Forms.of(font);
        HanRegion region = right.region();
        boolean opposed = made.region != null
                && ((made.region == HanRegion.JAPAN && region.isChinese())
                        || (made.region.isChinese() && region == HanRegion.JAPAN));
        if (!opposed || right.isFace()) {
            return Optional.empty();
        }
        Font usual = font.face(font.key().faceIndex());
        List<Integer> wrong =
                han.stream().filter(each -> TELLTALE.indexOf(each) >= 0).toList();
        boolean hasForms = TELLTALE.chars().anyMatch(each -> right.font().glyphIndex(each) != usual.glyphIndex(each));
        return hasForms || wrong.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mismatch(region, han.size(), wrong, made, null));
    }

    /** Taiwan and Hong Kong read each other's forms every day. */
    private static boolean isPlain(Mismatch mismatch) {
        HanRegion made = mismatch.made.region;
        return made == null || !made.isTraditional() || !mismatch.region.isTraditional();
    }

    private static Finding finding(RuleContext context, Mismatch mismatch, Map<HanRegion, List<GameString>> texts) {
        RegionalFont right = mismatch.right;
        String language = mismatch.region.title();
        String counted = "%s of the %s text's %s %s"
                .formatted(
                        Words.grouped(mismatch.wrong.size()),
                        language,
                        Words.grouped(mismatch.used),
                        mismatch.region == HanRegion.JAPAN ? "kanji" : "Han characters");
        String names = RuleContext.list(mismatch.wrong, CharacterNames::quoted);
        String message = right == null
                ? "%s has no %s forms, so at least %s have another region's shapes: %s."
                        .formatted(mismatch.made.name, language, counted, names)
                : "The glyphs are from %s, and %s differ in %s: %s."
                        .formatted(mismatch.made.name, counted, right.name(), names);
        boolean shared = texts.size() > 1;
        String advice = "Make %s from %s."
                .formatted(
                        shared ? "an atlas for each language, and the " + language + " one" : "the atlas",
                        right == null ? "a " + language + " font" : right.name());
        Set<Integer> wrong = Set.copyOf(mismatch.wrong);
        return Finding.of(Rule.HAN_VARIANT, isPlain(mismatch) ? Severity.WARNING : Severity.NOTE, message, advice)
                .about(mismatch.wrong.stream().map(context.atlas()::numberOf).toList())
                .in(concerned(texts.getOrDefault(mismatch.region, List.of()), wrong))
                .measuring("differing", wrong.size())
                .measuring("characters", mismatch.used)
                .seen(context.records(
                        record -> wrong.contains(context.conditions().characterOf(record))))
                .shownBy(mismatch.wrong.stream()
                        .sorted(Comparator.comparing(each -> TELLTALE.indexOf(each) < 0))
                        .limit(SAMPLE_LENGTH)
                        .map(Character::toString)
                        .collect(Collectors.joining()))
                .withFix(right == null || shared ? null : fix(context, right));
    }

    private static List<StringFault> concerned(List<GameString> strings, Set<Integer> wrong) {
        return strings.stream()
                .filter(string -> !string.isTyped())
                .map(string -> Map.entry(
                        string,
                        string.drawn().codePoints().filter(wrong::contains).count()))
                .filter(counted -> counted.getValue() > 0)
                .sorted(Map.Entry.<GameString, Long>comparingByValue().reversed())
                .map(counted -> new StringFault(
                        counted.getKey(), "has characters in another region's shapes", Map.of("differing", (double)
                                counted.getValue())))
                .toList();
    }

    private static @Nullable Fix fix(RuleContext context, RegionalFont right) {
        Font font = right.font();
        if (!context.hasOutlines()) {
            List<Integer> numbers = context.inked().stream()
                    .filter(number -> context.glyph(number).codePoint() >= FIRST_CJK
                            && font.glyphIndex(context.glyph(number).codePoint()) != 0)
                    .toList();
            return Redraw.from(context, _ -> font, "Redraw from " + right.name(), numbers, List.of());
        }
        Effect effect = Effect.everywhere(Aspect.values());
        boolean isSource = font.key().file().equals(context.subject().path());
        return right.isFace() && isSource
                ? new Fix.ChangeSettings(
                        "Use " + right.name(),
                        effect,
                        List.of(
                                new Fix.Value<>(FontSettings.FACE, font.key().faceIndex()),
                                new Fix.Value<>(FontSettings.LANGUAGE, Optional.empty())))
                : new Fix.ChangeSettings(
                        "Use the " + right.region().title() + " forms",
                        effect,
                        FontSettings.LANGUAGE,
                        Optional.of(right.region().tag()));
    }
}
