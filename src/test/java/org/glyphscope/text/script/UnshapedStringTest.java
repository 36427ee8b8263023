package org.glyphscope.text.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.job.Job;
import org.glyphscope.strings.GameString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnshapedStringTest {
    @ParameterizedTest
    @CsvSource({
        "لعبة جديدة, ORDER_AND_JOINING, 9",
        "بازی‌ها, ORDER_AND_JOINING, 6",
        "ورد, ORDER, 3",
        "שלום עולם, ORDER, 8",
        "\uFEDF\uFECC\uFE92\uFE94, ORDER, 4", // Joined, but still in reading order.
        "السلام \uFDF2, ORDER_AND_JOINING, 7",
        "ᠮᠣᠩᠭᠣᠯ, JOINING, 6",
        "किताब, VOWELS, 1",
        "কোন, VOWELS, 1",
        "नमस्ते, CONJUNCTS, 1",
        "ខ្ញា, CONJUNCTS, 1",
        "புது, CONJUNCTS, 2",
        "\u1112\u119E, CONJUNCTS, 1",
        "ที่นี่, MARKS, 2",
        "น้ำ, MARKS, 1",
        "ปี, MARKS, 1",
        "กตัญญู, MARKS, 1",
        "\u1EB8\u0301, MARKS, 1"
    })
    void whatPlainAdvancesGetWrongIsCounted(String text, ShapingNeed need, int count) {
        assertThat(among(text))
                .singleElement()
                .extracting(UnshapedString::counts)
                .isEqualTo(Map.of(need, count));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Café Ελλάδα Привет 日本語 한국어 ❤️",
                "Vie\u0323\u0302t \u1112\u1161\u11AB", // Composing cures these.
                "за\u0301мок",
                "\uFE93\uFEAA\uFEF3\uFEAA\uFE9F \uFE94\uFE92\uFECC\uFEDF",
                "ة\uFEAA\uFEF3\uFEAA\uFE9F", // The isolated letter was left as it is.
                "\uFEA9\uFEAD\uFEED",
                "םלוע םולש",
                "א = 1",
                "สวัสดี ใหม่ อยู่",
                "नया खेल",
                "மகள்கள்",
                "\uE000\uE001 \uE002"
            })
    void soundTextHasNoNeed(String text) {
        assertThat(among(text)).isEmpty();
    }

    @Test
    void aStringWithNoSignOfItsOrderGoesWithItsColumn() {
        assertThat(among("קחש", "םולש", "ןכומ")).isEmpty();
        assertThat(among("שחק", "שלום", "מוכן")).hasSize(3);
    }

    @Test
    void aStringThatWasForgottenInAReversedTableIsFound() {
        assertThat(among("\uFE94\uFE92\uFECC\uFEDF", "\uFEC6\uFED4\uFEA3", "جديدة", "درو"))
                .extracting(UnshapedString::text)
                .containsExactly("جديدة");
    }

    private static List<UnshapedString> among(String... texts) {
        return UnshapedString.among(
                Stream.of(texts)
                        .map(text -> new GameString("ui.csv", "KEY", "", text))
                        .toList(),
                Typesetter.PLAIN,
                Job.unwatched());
    }
}
