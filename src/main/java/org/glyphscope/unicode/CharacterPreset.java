package org.glyphscope.unicode;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Collectors;
import org.glyphscope.error.BadInputException;
import org.glyphscope.words.Words;

/**
 * The character sets that have a name, in the order that the window lists them. A language's set includes ASCII. A
 * script's is its Unicode block, and neither it nor a national standard does: list ASCII beside them.
 */
public enum CharacterPreset {
    ASCII("ASCII"),
    LATIN1("Latin-1"),
    WESTERN_EUROPEAN("Western European", "en fr it de es pt nl ca sv no da fi is"),
    CENTRAL_EUROPEAN("Central European", "pl cs sk hu ro hr sl et lv lt"),
    CYRILLIC("Cyrillic"),
    GREEK("Greek"),
    JAPANESE("Japanese"),
    SIMPLIFIED_CHINESE("Simplified Chinese"),
    TRADITIONAL_CHINESE("Traditional Chinese"),
    KOREAN("Korean"),
    ARABIC("Arabic"),
    BULGARIAN("Bulgarian", "bg"),
    CZECH("Czech", "cs"),
    DANISH("Danish", "da"),
    DUTCH("Dutch", "nl"),
    ENGLISH("English", "en"),
    FINNISH("Finnish", "fi"),
    FRENCH("French", "fr"),
    GERMAN("German", "de"),
    HEBREW("Hebrew"),
    HINDI("Hindi", "hi"),
    HUNGARIAN("Hungarian", "hu"),
    INDONESIAN("Indonesian", "id"),
    ITALIAN("Italian", "it"),
    NORWEGIAN("Norwegian", "no"),
    PERSIAN("Persian", "fa"),
    POLISH("Polish", "pl"),
    PORTUGUESE("Portuguese", "pt"),
    ROMANIAN("Romanian", "ro"),
    RUSSIAN("Russian", "ru"),
    SPANISH("Spanish", "es"),
    SWEDISH("Swedish", "sv"),
    THAI("Thai"),
    TURKISH("Turkish", "tr"),
    UKRAINIAN("Ukrainian", "uk"),
    VIETNAMESE("Vietnamese", "vi"),
    COMMON_JAPANESE("Common Japanese"),
    COMMON_SIMPLIFIED_CHINESE("Common Simplified Chinese"),
    COMMON_TRADITIONAL_CHINESE("Common Traditional Chinese"),
    COMMON_KOREAN("Common Korean"),
    KANA("Kana"),
    JIS_X_0208("JIS X 0208"),
    GB_2312("GB 2312"),
    KS_X_1001("KS X 1001");

    /** The kanji in everyday use, by the list of 2010, that JIS X 0208 lacks. */
    private static final String JOYO_BEYOND_JIS = "𠮟塡剝頰";

    private final String title;

    /** The tags, with spaces between, of the languages whose alphabets make the set; empty for any other set. */
    private final String languages;

    CharacterPreset(String title) {
        this(title, "");
    }

    CharacterPreset(String title, String languages) {
        this.title = title;
        this.languages = languages;
    }

    /** Its name in the window, which a list takes as well as the id. */
    public String title() {
        return title;
    }

    /** Every id, with commas between. */
    public static String ids() {
        return Arrays.stream(values()).map(Words::id).collect(Collectors.joining(", "));
    }

    static Optional<CharacterPreset> find(String name) {
        return Arrays.stream(values())
                .filter(preset -> isSameName(preset.name(), name))
                .findFirst();
    }

    /** A preset or a Unicode block. Case, spaces, hyphens and underscores make no difference. */
    static BitSet named(String name) {
        return find(name)
                .map(CharacterPreset::characters)
                .or(() -> UnicodeBlock.named(name).map(UnicodeBlock::characters))
                .orElseThrow(() -> new BadInputException("'" + name
                        + "' is not a character set: use a language such as Japanese or German, a Unicode block such as"
                        + " Cyrillic or Arrows, or a range such as U+0020-U+007E."));
    }

    private BitSet characters() {
        return switch (this) {
            case ASCII -> Repertoire.ranges(0x20, 0x7E);
            case LATIN1 -> Repertoire.ranges(0x20, 0x7E, 0xA0, 0xFF);
            case KANA -> Repertoire.ranges(0x3041, 0x3096, 0x309B, 0x309E, 0x30A1, 0x30FE);
            case JIS_X_0208 -> Repertoire.twoByteCodes("EUC-JP", 0xA1A1, 0xFEFE);
            case GB_2312 -> Repertoire.twoByteCodes("GB2312", 0xA1A1, 0xFEFE);
            case KS_X_1001 -> Repertoire.twoByteCodes("EUC-KR", 0xA1A1, 0xFEFE);
            case CYRILLIC, GREEK, ARABIC, HEBREW, THAI ->
                UnicodeBlock.named(title).orElseThrow().characters();
            // Windows reads a few of the standard's symbols as other characters, such as U+FF5E for the wave dash.
            case COMMON_JAPANESE ->
                Repertoire.union(
                        Repertoire.writtenIn("ja"),
                        Repertoire.of(JOYO_BEYOND_JIS),
                        Repertoire.everydayJapanese(),
                        Repertoire.twoByteCodes("windows-31j", 0x8140, 0x81FC));
            case JAPANESE -> Repertoire.union(COMMON_JAPANESE.characters(), JIS_X_0208.characters());
            case COMMON_SIMPLIFIED_CHINESE ->
                Repertoire.union(Repertoire.writtenIn("zh-Hans"), Repertoire.everydaySimplifiedChinese());
            case SIMPLIFIED_CHINESE -> Repertoire.union(COMMON_SIMPLIFIED_CHINESE.characters(), GB_2312.characters());
            case COMMON_TRADITIONAL_CHINESE ->
                Repertoire.union(Repertoire.writtenIn("zh-Hant"), Repertoire.everydayTraditionalChinese());
            case TRADITIONAL_CHINESE ->
                Repertoire.union(
                        COMMON_TRADITIONAL_CHINESE.characters(),
                        Repertoire.twoByteCodes("x-windows-950", 0xC940, 0xF9DC));

            case COMMON_KOREAN -> Repertoire.union(ASCII.characters(), Repertoire.everydayKorean());
            case KOREAN -> Repertoire.union(COMMON_KOREAN.characters(), Repertoire.writtenIn("ko"));
            default ->
                Repertoire.union(Arrays.stream(languages.split(" ", -1))
                        .map(Repertoire::writtenIn)
                        .toArray(BitSet[]::new));
        };
    }

    static boolean isSameName(String one, String other) {
        return CodePage.looseName(one).equalsIgnoreCase(CodePage.looseName(other));
    }
}
