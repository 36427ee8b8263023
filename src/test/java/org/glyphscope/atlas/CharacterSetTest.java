package org.glyphscope.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.glyphscope.work.BadInputException;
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
