package org.glyphscope.strings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            ja, ja
            JP, ja
            ja_JP, ja-JP
            Japanese(ja), ja
            日本語, ja
            pt-rBR, pt-BR
            Portuguese (Brazil), pt-BR
            Spanish (LA), es
            schinese, zh-Hans
            Chinese (Simplified), zh-Hans
            ChineseTraditional, zh-Hant
            zh_hk, zh-HK
            Kazakh, kk
            text_de, de
            ui, ''
            my_strings, ''
            Description, ''
            """)
    void aHeadingGivesItsTag(String heading, String tag) {
        assertThat(new GameString("ui.csv", "KEY", heading, "text").language()).isEqualTo(tag);
    }
}
