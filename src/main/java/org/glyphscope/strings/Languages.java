package org.glyphscope.strings;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which language a heading, a key or a file's name stands for. */
public final class Languages {
    private static final Pattern TAG =
            Pattern.compile("([a-z]{2}|[A-Z]{2}|fil)([-_]([A-Za-z]{4}|r?[A-Za-z]{2}|\\d{3}|CH[ST])){0,2}(@[a-z]++)?");
    private static final Pattern PREFIX = Pattern.compile("^(lang|text|string|value)[-_ ]");
    private static final Pattern BRACKETED_TAG = Pattern.compile("[^(\\[]++[(\\[]([\\w-]++)[)\\]]");
    private static final Pattern NAME = Pattern.compile(
            "(?:simplified|traditional|brazilian|simp)?[ _]?([\\p{L}\\p{M}]+?)(?:[ _]?(?:simplified|traditional)| ?\\([^)]*+\\))?");

    private static final Set<String> CODES = Set.of(Locale.getISOLanguages());
    /** Countries' codes that often stand in for their languages'. */
    private static final Map<String, String> COUNTRIES =
            Map.of("jp", "ja", "cn", "zh-Hans", "cz", "cs", "kr", "ko", "tw", "zh-Hant", "ua", "uk", "fil", "fil");

    /** The languages that games most often ship in: in English, in themselves, and as Steam names them. */
    private static final Map<String, String> USUAL = byName("""
            ar arabic العربية, bg bulgarian български, cs czech čeština, da danish dansk, de german deutsch,
            el greek ελληνικά, en english, es spanish español latam, fa persian farsi فارسی, fi finnish suomi,
            fr french français, he hebrew עברית, hi hindi हिन्दी, hu hungarian magyar, id indonesian,
            it italian italiano, ja japanese 日本語, ko korean koreana 한국어, nl dutch nederlands, no norwegian norsk,
            pl polish polski, pt portuguese português, pt-BR brazilian braz_por, ro romanian română,
            ru russian русский, sv swedish svenska, th thai ไทย, tr turkish türkçe, uk ukrainian українська,
            bn bengali, ca catalan català, et estonian, hr croatian, lt lithuanian, lv latvian, ms malay,
            sk slovak, sl slovenian, sr serbian, ta tamil, tl tagalog, ur urdu,
            vi vietnamese, zh chinese 中文, zh-Hans schinese 简体中文, zh-Hant tchinese 繁體中文""");

    private Languages() {}

    /** Whether it is spelled as a tag: "de", "pt_BR", "ZH-Hans". */
    public static boolean isTag(String name) {
        return ofTag(name).isPresent();
    }

    /** Whether it is a tag or a usual language's name. This loads no table of all languages. */
    public static boolean isUsual(String name) {
        return isTag(name) || ofName(name, USUAL).isPresent();
    }

    /** Whether it is the tag of a language that games often ship in. Nearly any two letters are some language's. */
    public static boolean isUsualTag(String name) {
        return ofTag(name).filter(USUAL::containsValue).isPresent();
    }

    public static boolean isLanguage(String heading) {
        return tagOf(heading).isPresent();
    }

    /** The BCP 47 tag for a tag in any spelling, for Unity's "Japanese(ja)", or for a name such as "Deutsch". */
    public static Optional<String> tagOf(String heading) {
        Matcher bracketed = BRACKETED_TAG.matcher(heading);
        return ofTag(PREFIX.matcher(heading.toLowerCase(Locale.ROOT)).replaceFirst(""))
                .or(() -> bracketed.matches()
                                && Character.isLowerCase(bracketed.group(1).charAt(0))
                        ? ofTag(bracketed.group(1))
                        : Optional.empty())
                .or(() -> ofName(heading, USUAL))
                .or(() -> ofName(heading, EnglishNames.ALL))
                .or(() -> bracketed.matches() ? ofTag(bracketed.group(1)) : Optional.empty());
    }

    /** Whether a user who says {@code name} means this column: by its heading in any letter case, or by its language. */
    static boolean answersTo(String column, String name) {
        return column.equalsIgnoreCase(name.strip())
                || tagOf(name.strip())
                        .filter(tag -> tagOf(column).equals(Optional.of(tag)))
                        .isPresent();
    }

    private static Optional<String> ofTag(String name) {
        Matcher tag = TAG.matcher(name);
        if (!tag.matches()) {
            return Optional.empty();
        }
        String code = tag.group(1).toLowerCase(Locale.ROOT);
        // Android puts an "r" before a region, and .NET once had "CHS" and "CHT" for the Chinese scripts.
        String rest = name.substring(code.length())
                .replaceFirst("@.*", "")
                .replace('_', '-')
                .replaceFirst("-r(?=[A-Za-z]{2}$)", "-")
                .replace("CHS", "Hans")
                .replace("CHT", "Hant");
        return Optional.ofNullable(COUNTRIES.getOrDefault(code, CODES.contains(code) ? code : null))
                .map(language -> Locale.forLanguageTag(language + rest).toLanguageTag());
    }

    private static Optional<String> ofName(String heading, Map<String, String> tags) {
        String lower = heading.toLowerCase(Locale.ROOT);
        Matcher name = NAME.matcher(lower);
        String tag = tags.getOrDefault(lower, name.matches() ? tags.get(name.group(1)) : null);
        if ("zh".equals(tag)) {
            return Optional.of(
                    lower.matches(".*(traditional|taiwan|tw|hk).*")
                            ? "zh-Hant"
                            : lower.contains("simp") ? "zh-Hans" : "zh");
        }
        return Optional.ofNullable("pt".equals(tag) && lower.contains("br") ? "pt-BR" : tag);
    }

    private static Map<String, String> byName(String list) {
        Map<String, String> tags = new HashMap<>();
        for (String language : list.split(",", -1)) {
            String[] words = language.strip().split(" ", -1);
            Stream.of(words).skip(1).forEach(name -> tags.put(name, words[0]));
        }
        return Map.copyOf(tags);
    }

    /** A class of its own, because the names take a while to load and most tables have tags. */
    private static final class EnglishNames {
        static final Map<String, String> ALL = Stream.of(Locale.getISOLanguages())
                .collect(Collectors.toUnmodifiableMap(
                        code -> Locale.of(code)
                                .getDisplayLanguage(Locale.ENGLISH)
                                .toLowerCase(Locale.ROOT),
                        code -> code,
                        (first, _) -> first));
    }
}
