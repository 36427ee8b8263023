package org.glyphscope.text.script;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.strings.GameString;

/** The regions that write the same Han characters in shapes of their own. */
public enum HanRegion {
    JAPAN("Japanese", "ja", "JP|J"),
    CHINA("Simplified Chinese", "zh-Hans", "SC|CN|GB"),
    TAIWAN("Traditional Chinese", "zh-Hant", "TC|TW"),
    HONG_KONG("Hong Kong Chinese", "zh-HK", "HK|HC"),
    KOREA("Korean", "ko", "KR|K");

    private static final char FIRST_HAN = 0x3400;
    /** Chinese text has the odd kana in a name or an emoticon. Japanese has more than this share of them. */
    private static final double LEAST_SHARE = 0.1;

    private final String title;
    private final String tag;
    private final String inFontNames;

    HanRegion(String title, String tag, String inFontNames) {
        this.title = title;
        this.tag = tag;
        this.inFontNames = inFontNames;
    }

    /** The language's name. */
    public String title() {
        return title;
    }

    /** The language's BCP 47 tag. */
    public String tag() {
        return tag;
    }

    public boolean isTraditional() {
        return this == TAIWAN || this == HONG_KONG;
    }

    public boolean isChinese() {
        return this == CHINA || isTraditional();
    }

    public static boolean isHan(int codePoint) {
        return codePoint >= FIRST_HAN && Character.isIdeographic(codePoint);
    }

    /** The region that a word of a font's name stands for, as SC does in "Noto Sans CJK SC". */
    public static Optional<HanRegion> ofWord(String word) {
        return Stream.of(values())
                .filter(region -> word.matches(region.inFontNames))
                .findFirst();
    }

    /** The strings that have Han characters, by their column's language or else by their kana or Hangul. */
    public static Map<HanRegion, List<GameString>> of(List<GameString> strings) {
        Map<List<String>, List<GameString>> columns = new LinkedHashMap<>();
        for (GameString string : strings) {
            if (hasHan(string.drawn())) {
                columns.computeIfAbsent(List.of(string.file(), string.column()), _ -> new ArrayList<>())
                        .add(string);
            }
        }
        Map<HanRegion, List<GameString>> regions = new EnumMap<>(HanRegion.class);
        for (List<GameString> column : columns.values()) {
            String language = column.getFirst().language();
            Map<HanRegion, List<GameString>> found = language.isEmpty()
                    ? byScript(column)
                    : ofLanguage(language).map(region -> Map.of(region, column)).orElse(Map.of());
            found.forEach((region, own) ->
                    regions.computeIfAbsent(region, _ -> new ArrayList<>()).addAll(own));
        }
        return regions;
    }

    private static Optional<HanRegion> ofLanguage(String tag) {
        Locale locale = Locale.forLanguageTag(tag);
        return Optional.ofNullable(
                switch (locale.getLanguage()) {
                    case "ja" -> JAPAN;
                    case "ko" -> KOREA;
                    case "zh" -> ofChinese(locale.getScript(), locale.getCountry());
                    default -> null;
                });
    }

    private static HanRegion ofChinese(String script, String country) {
        if (script.equals("Hans")) {
            return CHINA;
        }
        if (country.equals("HK") || country.equals("MO")) {
            return HONG_KONG;
        }
        return script.equals("Hant") || country.equals("TW") ? TAIWAN : CHINA;
    }

    /**
     * A string of kanji alone goes with the rest of its file, unless so many are like that that the file has Chinese too.
     */
    private static Map<HanRegion, List<GameString>> byScript(List<GameString> strings) {
        Map<HanRegion, List<GameString>> regions = new EnumMap<>(HanRegion.class);
        for (GameString string : strings) {
            byScript(string.drawn())
                    .ifPresent(region -> regions.computeIfAbsent(region, _ -> new ArrayList<>())
                            .add(string));
        }
        regions.values().removeIf(own -> own.size() < LEAST_SHARE * strings.size());
        if (regions.size() == 1) {
            regions.replaceAll((_, own) -> 2 * own.size() > strings.size() ? strings : own);
        }
        return regions;
    }

    private static Optional<HanRegion> byScript(String text) {
        int han = 0;
        int kana = 0;
        int hangul = 0;
        for (int codePoint : text.codePoints().toArray()) {
            if (isHan(codePoint)) {
                han++;
            } else if (codePoint >= 0x1100) {
                UnicodeScript script = UnicodeScript.of(codePoint);
                kana += script == UnicodeScript.HIRAGANA || script == UnicodeScript.KATAKANA ? 1 : 0;
                hangul += script == UnicodeScript.HANGUL ? 1 : 0;
            }
        }
        return Math.max(kana, hangul) < LEAST_SHARE * (han + kana + hangul)
                ? Optional.empty()
                : Optional.of(kana >= hangul ? JAPAN : KOREA);
    }

    private static boolean hasHan(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_HAN && isHan(text.codePointAt(i))) {
                return true;
            }
        }
        return false;
    }
}
