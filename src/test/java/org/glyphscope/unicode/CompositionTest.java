package org.glyphscope.unicode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompositionTest {
    @ParameterizedTest
    @CsvSource({
        "E\u0301cole, \u00C9cole",
        "Vie\u0302\u0323t, Vi\u1EC7t",
        "\u1112\u1161\u11AB\u1100\u1173\u11AF, \uD55C\uAE00",
        "\uD558\u11AB, \uD55C",
        "\u30B1\u3099\u30FC\u30E0, \u30B2\u30FC\u30E0",
        "e\u0323\u0301, \u1EB9\u0301"
    })
    void partsBecomeOneCharacter(String apart, String composed) {
        assertThat(Composition.of(apart)).isEqualTo(composed);
    }

    /** NFC would change all but the first two: it replaces, takes apart or reorders them. */
    @ParameterizedTest
    @ValueSource(strings = {"x\u0304", "\u0430\u0301", "\uFA19", "\u212B", "\u0958\u093E", "\u0628\u0651\u064E"})
    void whatHasNoShorterSpellingIsKept(String text) {
        assertThat(Composition.of(text + " e\u0301")).isEqualTo(text + " \u00E9");
    }

    @Test
    void aMarkThatIsStillNeededIsNotAbsorbed() {
        assertThat(Composition.absorbed(List.of("e\u0301 n\u0303", "x\u0301 n")).stream())
                .containsExactly((int) 'e', 0x303);
    }

    @Test
    @Timeout(10)
    void anEndlessPileOfMarksIsLeftAlone() {
        String pile = "a" + "\u0301\u0323".repeat(400_000);

        assertThat(Composition.changes(pile)).isEmpty();
    }
}
