package org.glyphscope.unicode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterSetTest {
    /** The counts are those that the standards state. */
    @ParameterizedTest
    @CsvSource({
        "ascii, 95",
        "Latin-1, 191",
        "JIS X 0208, 6879",
        "jis-x-0208, 6879",
        "gb2312, 7445",
        "ks-x-1001, 8227",
        "Hiragana, 93",
        "box-drawing, 128",
        "Latin Extended-A, 128",
        "latin-1-supplement, 96"
    })
    void namedSetsHaveTheirStandardSize(String name, int count) {
        assertThat(characters(name)).hasSize(count);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        german                     | „Größere Äpfel“ für 5 €?
        french                     | « Œuvre déjà reçue », à l’île Ÿ
        Western European           | ¿Qué año? Ação, smørrebrød, Þór
        central-european           | Zażółć gęślą jaźń, Příliš žluťoučký, Őrült, Țară
        turkish                    | İstanbul’da ılık ŞEĞ
        vietnamese                 | Tiếng Việt ĐẶC BIỆT
        russian                    | «Съешь ещё», — Ёж
        ukrainian                  | Ґанок, їжак, Євген
        hindi                      | खेल शुरू करें
        persian                    | پیروزی، گنج؟
        common-japanese            | 「ゲームを続けますか？」～𠮟る…HP 100
        japanese                   | 薔薇の檸檬
        common-simplified-chinese  | “继续游戏吗？”《设置》
        Simplified Chinese         | 魑魅魍魉
        common-traditional-chinese | 「繼續遊戲嗎？」
        traditional-chinese        | 魑魅魍魎，恒裏
        common-korean              | 게임을 계속할까요? ㅋㅋ
        korean                     | 똠방각하 뷁
        """)
    void aLanguagesSetWritesIt(String name, String text) {
        assertThat(characters(name)).contains(text.codePoints().toArray());
    }

    /** The first levels hold 2,965, 3,755 and 5,401 characters, and KS X 1001 has 2,350 syllables. */
    @ParameterizedTest
    @CsvSource({
        "common-japanese, 2965",
        "common-simplified-chinese, 3755",
        "common-traditional-chinese, 5401",
        "common-korean, 2350"
    })
    void aCommonSetIsLittleMoreThanItsStandardsFirstLevel(String name, int count) {
        assertThat(IntStream.of(characters(name))
                        .filter(each -> each >= 0x4E00 && each < 0xD800)
                        .count())
                .isBetween((long) count, count + 100L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cyrillic", "greek", "arabic", "hebrew", "thai"})
    void aScriptsNameStillMeansItsBlock(String name) {
        assertThat(characters(name))
                .containsExactly(UnicodeBlock.named(name).orElseThrow().characters().stream()
                        .toArray());
    }

    @Test
    void everyTitleInTheWindowIsANameInAList() {
        for (CharacterPreset preset : CharacterPreset.values()) {
            assertThat(CharacterPreset.find(preset.title())).contains(preset);
        }
    }

    @Test
    void aChoiceKeepsTypedRangesWhileSetsAreTicked() {
        CharacterChoice choice = CharacterChoice.of("JIS X 0208; U+2190-U+21FF,Box Drawing, ASCII");

        assertThat(choice.summary()).isEqualTo("JIS X 0208, ASCII, U+2190-U+21FF, Box Drawing");
        assertThat(choice.toggled("jis-x-0208").toggled("thai").spelled())
                .isEqualTo("ascii,thai,U+2190-U+21FF,Box Drawing");
        assertThat(choice.toggled("all").spelled()).isEqualTo("all");
        assertThat(CharacterChoice.of("all").toggled("greek").spelled()).isEqualTo("greek");
    }

    @Test
    void anOfferCountsWhatTheSourceHas() {
        assertThat(CharacterChoice.offers(new int[] {'A', 'B', 0xE9}, new int[0]))
                .extracting(offer -> CharacterChoice.title(offer.id()) + ": " + offer.count())
                .startsWith("All characters: 3", "ASCII: 2 of 95", "Latin-1: 3 of 191");
    }

    @Test
    void everyBlockThatCoverageNamesIsASet() {
        int[] columns = IntStream.range(0, 0x11000).map(column -> 16 * column).toArray();
        for (UnicodeBlock.Usage each : UnicodeBlock.coverage(columns)) {
            UnicodeBlock block = each.block();
            if (!block.name().equals(UnicodeBlock.GAP) && !block.name().contains("Surrogates")) {
                int[] set = characters(block.name());
                assertThat(set).as(block.name()).isNotEmpty();
                assertThat(set[0]).as(block.name()).isBetween(block.first(), block.last());
                assertThat(set[set.length - 1]).as(block.name()).isLessThanOrEqualTo(block.last());
            }
        }
    }

    @Test
    void everyNameThatJavaHasForABlockIsASet() {
        Stream<String> aliases = Stream.of("Greek and Coptic", "CombiningMarksforSymbols", "Cyrillic Supplement");
        Stream<String> names = IntStream.range(0, 0x11000)
                .mapToObj(column -> Character.UnicodeBlock.of(16 * column))
                .filter(Objects::nonNull)
                .distinct()
                .map(Object::toString);

        assertThat(Stream.concat(names, aliases))
                .allSatisfy(name -> assertThat(UnicodeBlock.named(name))
                        .as(name)
                        .hasValueSatisfying(block -> assertThat(Character.UnicodeBlock.of(block.first()))
                                .isEqualTo(Character.UnicodeBlock.forName(name))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"U+0041-U+0043,U+29E3D", "u+41-43, u+29e3d", "0x41..0x43;171581", " 65 - 67 ,\n U+29E3D,"})
    void rangesMayBeSpelledInAnyUsualWay(String list) {
        assertThat(characters(list)).containsExactly('A', 'B', 'C', 0x29E3D);
    }

    @ParameterizedTest
    @CsvSource({"klingon, is not a character set", "U+43-U+41, runs backwards", "U+110000, past the last"})
    void aMistakeIsNamed(String list, String sentence) {
        assertThatThrownBy(() -> characters(list))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(sentence);
    }

    @Test
    void aTextUsesWholeCodePointsAndNoControls() {
        assertThat(CharacterSet.usedIn("b𩸽\ta b\r\n")).containsExactly('b', 0x29E3D, 'a', ' ');
    }

    @Test
    void spellingJoinsRuns() {
        assertThat(CharacterSet.spell(new int[] {'A', 'B', 'C', 0xE9})).isEqualTo("U+0041-U+0043, U+00E9");
    }

    private static int[] characters(String list) {
        return CharacterSet.characters(list, Map.of());
    }
}
