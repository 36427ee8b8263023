package org.glyphscope.strings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            a%sb%1$dc%-5.2fd%llde%@f%(n)sg%dx → abcdefgx
            %d%% of %PLAYER%, %2, %1 and %{who}$t(a.b)! → % of , ,  and !
            a{0}b{1,-8}c{2:N2}d{name}e{}f{{user}}g${x}h{ $n }i$WHO$ → abcdefghi
            a{n, number, percent}b{d, date, short}c → abc
            <b>a</b><color=#f00>b<size=120%>c<#ff0>d<sprite name="x">e<link="u">f</link> → abcdef
            <hero>a</hero><0>b</0><pause/>c<Red.Bold>d</> → abcd
            [b]a[/b][color=red]b[/color][wave amp=5]c[img]res://x.png[/img]d[lb]e[rb] → abcd[e]
            [center]a[color]b[glitch]c[/glitch] → abc
            [RED]a[][#00ff00]b[] → ab
            {b}a{/b}{color=#f00}b{w=0.5} → ab
            \\C[2]a\\V[10]b → ab
            [b]Press [Enter][/b] → Press [Enter]
            <uppercase>é</uppercase>é → Éé
            <noparse><b></noparse> → <b>
            """)
    void placeholdersAndMarkupTakeNoGlyphs(String written, String drawn) {
        assertThat(Message.parse(written).drawn()).isEqualTo(drawn);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "100% sure",
                "50%off, 100%ig, 10%-os, 5 % de plus, %50 daha, %5 ve %10",
                "a < b and c > d",
                "x<y, <3, <<Back>>, <none>, <A>, <space>",
                "[Enter] [B] [i] [left] [/] [] [1/3] [Cost=5] [GOLD",
                "{ } {Note: it is text} {名前} :-{",
                "$5 or US$10$",
                "C:\\Users",
                "#1 {n, plural, one {never closed"
            })
    void whatOnlyLooksLikeThemIsText(String text) {
        assertThat(Message.parse(text).parts()).containsExactly(Part.text(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            I {n, plural, =0 {none} one {# ox} other {# oxen}}. → I none/ ox/ oxen. → I  oxen.
            {g, select, f {é{n, plural, other {ss}}} other {<b>x</b>}}#  → éss/x# → éss#
            {0,choice,0#no|1#one|1<{0} lots} → no/one/ lots → ` lots`
            {0:plural:an ox|{} oxen}! → an ox/ oxen! → an ox!
            {g:choose(m|f):he|she} → he/she → she
            """, quoteCharacter = '`')
    void branchesAreTextAndTheWidestIsMeasured(String written, String drawn, String widest) {
        Message message = Message.parse(written);

        assertThat(message.drawn().replace('\n', '/')).isEqualTo(drawn);
        assertThat(message.widest(String::length)).isEqualTo(widest);
    }

    @Test
    void aPlaceholderBringsTheCharactersThatItIsSureOf() {
        assertThat(Message.parse("x%d").needed()).isEqualTo("x0123456789");
        assertThat(Message.parse("{0:P0}").needed()).isEqualTo("0123456789%");
        assertThat(Message.parse("{0:yyyy年M月}").needed()).isEqualTo("年月");
        assertThat(Message.parse("x%s{0}").needed()).isEqualTo("x");
    }

    @Test
    void aTagMayBreakTheLine() {
        assertThat(Message.parse("a<br>b[br]c").drawn()).isEqualTo("a\nb\nc");
    }

    @Test
    void aTypedSampleIsLiteral() {
        assertThat(GameString.typed("<b>%d</b>").drawn()).isEqualTo("<b>%d</b>");
    }

    @Test
    void bracketsThatNeverCloseTakeNoLongerThanText() {
        for (String unit : List.of("{a:", "<a=", "[img]", "{n,plural,other{", "%1$", "<noparse>")) {
            String text = unit.repeat(20_000) + "}".repeat(40_000);
            Assertions.assertTimeoutPreemptively(Duration.ofSeconds(60), () -> Message.parse(text));
        }
    }

    @Provide
    Arbitrary<String> syntax() {
        return Arbitraries.of(
                        "{",
                        "}",
                        "{n,plural,",
                        "other{",
                        "{0:",
                        "|",
                        "#",
                        "'",
                        "<",
                        ">",
                        "/",
                        "[",
                        "]",
                        "b",
                        "%",
                        "d",
                        "=",
                        "é",
                        "{0,choice,0#",
                        "\\",
                        "$")
                .list()
                .ofMaxSize(14)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "15", tries = 3000)
    void thePartsAddUpAndNoLetterOutsideAsciiIsLost(@ForAll("syntax") String written) {
        Message message = Message.parse(written);

        assertThat(message.parts().stream().map(Part::written).collect(Collectors.joining()))
                .isEqualTo(written);
        if (written.contains("é") && !written.contains("=")) {
            assertThat(message.needed()).contains("é");
        }
    }
}
