package org.glyphscope.unicode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommonnessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        japanese            | z…の人鰯鰈
        simplified-chinese  | z的翁鲽
        traditional-chinese | z的翁魎
        ascii,ks-x-1001     | z다뱉
        ascii,ks-x-1001     | 뱉漢
        korean              | 다뱉똠
        japanese,korean     | 다鰯
        french,russian      | z…éЖ
        """)
    void theCommonerComesFirst(String set, String commonestFirst) {
        int[] codePoints = CharacterSet.characters(set, Map.of());

        int[] ordered = Arrays.stream(Commonness.order(codePoints, index -> index))
                .map(index -> codePoints[index])
                .toArray();

        assertThat(ordered)
                .hasSameSizeAs(codePoints)
                .containsSubsequence(commonestFirst.codePoints().toArray());
    }

    @Test
    void aSharedImageTakesItsCommonestCharactersPlaceAndABlankOneNone() {
        int[] codePoints = {-1, 0x1F600, 0x410, ' ', 'A'};
        int[] images = {0, 1, 2, -1, 2};

        assertThat(Commonness.order(codePoints, index -> images[index])).containsExactly(2, 0, 1);
    }
}
