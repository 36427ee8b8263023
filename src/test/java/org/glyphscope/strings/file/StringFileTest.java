package org.glyphscope.strings.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.error.BadInputException;
import org.glyphscope.strings.GameString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every kind of file. */
class StringFileTest extends StringFiles {
    private static final String TEXT = "Café… 日本";
    private static final Charset WINDOWS_JAPANESE = Charset.forName("windows-31j");

    /** Each holds {@link #TEXT}, beside keys and comments with other characters. */
    static Stream<Arguments> everyKind() {
        return Stream.of(
                arguments("a.csv", "keys,en,comment\nkey_ž,\"Caf\\u00e9\\u2026 日本\",削除\n"),
                arguments("a.tsv", "id\tja\nkey_ž\tCaf\\xe9… 日本\n"),
                arguments("a.txt", "Key\tJapanese\nkey_ž\tCafé… 日本\n"),
                arguments("a.PO", "# Ž\nmsgid \"ž\"\nmsgstr \"Café…\"\n\" 日本\"\n\n#~ msgid \"x\"\n#~ msgstr \"削\"\n"),
                arguments("a.json", "{\"_comment\": \"削\", \"ž\": \"Caf\\u00e9… 日本\"}"),
                arguments("a.json5", "// 削 C:\\\n{k: 'Caf\\xe9\\u2026 \\\n日本',}"),
                arguments("a.arb", "{\"@@locale\": \"ja\", \"k\": \"Café… 日本\", \"@k\": {\"description\": \"削\"}}"),
                arguments("a.yml", "# 削\nž: \"Caf\\xE9\\u2026 \\u65E5\\u672C\"\n"),
                arguments("p.yml", "l_japanese:\n # 削\n KEY:0 \"Café… 日本\" # 除\n"),
                arguments("ja.asset", """
                        %YAML 1.1
                        %TAG !u! tag:unity3d.com,2011:
                        --- !u!114 &11400000
                        MonoBehaviour:
                          m_Name: UI_ja
                          m_TableData:
                          - m_Id: 123
                            m_Localized: "Caf\\xE9\\u2026
                              \\u65E5\\u672C"
                        """),
                arguments("a.xlf", """
                        <xliff version="1.2"><file><body><trans-unit id="k"><source>ž</source>
                        <target>Caf&#233;&#x2026; <g id="1">&#26085;</g>本</target><note>削</note>
                        <alt-trans><target>除</target></alt-trans></trans-unit></body></file></xliff>"""),
                arguments("a.resx", """
                        <root><resheader name="version"><value>2.0</value></resheader>
                        <data name="k"><value>Caf&#233;&#x2026; 日本</value><comment>削</comment></data>
                        <data name="b.Size" type="System.Drawing.Size, System.Drawing"><value>7, 2</value></data>
                        <data name="&gt;&gt;b.Name"><value>b</value></data></root>"""),
                arguments("strings.xml", """
                        <resources><!-- 削 --><color name="c">#123</color><string name="empty"/>
                        <string name="k">Caf\\u00E9&#8230;
                            日本</string><string name="r">@string/k</string></resources>"""),
                arguments("a.strings", "/* 削 */\n\"ž\" = \"Caf\\U00E9\\U2026 日本\"; // 除"),
                arguments("a.properties", "# 削\nž = Caf\\u00e9\\u2026 \\\n  日本\n"),
                arguments("plain", "Café… 日本\n"));
    }

    @ParameterizedTest
    @MethodSource("everyKind")
    void theCommandLineGetsTheTextAndNothingElse(String name, String content) {
        Path file = save(name, content.getBytes(StandardCharsets.UTF_8));

        String table = Run.of("metrics", TestFonts.CJK, "--charset-file", file).out();

        assertThat(Pattern.compile("(?m)^U\\+(\\w+)")
                        .matcher(table)
                        .results()
                        .map(row -> Character.toString(Integer.parseInt(row.group(1), 16)))
                        .distinct())
                .containsExactlyInAnyOrder(TEXT.split(""));
    }

    @ParameterizedTest
    @MethodSource("everyKind")
    void byteOrderMarksAndLineEndsChangeNothing(String name, String content) {
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            String saved = "\uFEFF" + content.replace("\n", "\r\n");
            assertThat(texts(name, saved.getBytes(Charset.forName(encoding)))).containsExactly(TEXT);
        }
    }

    @Test
    void anAtlasWithoutATablesEscapedCharactersFailsItsCheck() {
        Path table = save("ja.yml", "k: \"\\u65E5\"".getBytes(StandardCharsets.UTF_8));
        Path atlas = folder.resolve("ascii.fnt");
        Run.of("atlas", TestFonts.SANS, "--charset", "ascii", "-o", atlas).succeeded();

        Run check = Run.of("check", atlas, "--text-file", table);

        assertThat(check.exitCode()).isOne();
        assertThat(check.out()).contains("missing-glyph", "U+65E5");
    }

    @Test
    void aLegacyEncodingMustBeNamed() {
        Path file = save("text.txt", "漢字".getBytes(WINDOWS_JAPANESE));

        assertThat(read(file, WINDOWS_JAPANESE)).extracting(GameString::text).containsExactly("漢字");
        assertThatThrownBy(() -> read(file, StandardCharsets.UTF_8)).hasMessageContaining("--encoding");
    }

    /** The second byte of 表 is a backslash. */
    @Test
    void aDeclaredEncodingMeansWhatWindowsMeans() {
        String po = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=Shift_JIS\\n\"\nmsgid \"k\"\nmsgstr \"①表\"";
        String xml = "<?xml version='1.0' encoding='cp932'?><a>①表</a>";

        assertThat(texts("a.po", po.getBytes(WINDOWS_JAPANESE))).containsExactly("①表");
        assertThat(texts("a.xml", xml.getBytes(WINDOWS_JAPANESE))).containsExactly("①表");
        assertThatThrownBy(() -> texts("a.xml", xml.replace("cp932", "utf-8").getBytes(WINDOWS_JAPANESE)))
                .hasMessageContaining("that it declares");
    }

    @Test
    void anEscapeInPlainTextCountsBothWays() {
        Path file = save("ja.lua", "s = '\\u65E5\\ud867\\ude3d'\r\nC:\\new <b>\r\n".getBytes(StandardCharsets.UTF_8));

        assertThat(read(file, StandardCharsets.UTF_8)).singleElement().satisfies(string -> {
            assertThat(string.drawn()).isEqualTo("s = '\\u65E5\\ud867\\ude3d'\nC:\\new <b>");
            assertThat(string.message().needed()).endsWith("日𩸽");
        });
    }

    @Test
    void plainTextWithALineLikeAHeaderIsStillPlainText() {
        String text = "key\tvalue\nÜber\n\tEnglish";

        assertThat(texts("a.txt", text)).containsExactly(text);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("a.json", "{\n\"a\": ]", "line 2"),
                arguments("a.json", "[".repeat(100), "not valid JSON"),
                arguments("a.yml", "a: b\nc: [d\n", "line 3"),
                arguments("a.yml", "[".repeat(100), "levels of nesting"),
                arguments("a.yml", "a: " + "z".repeat(1 << 20), "in a line of YAML"),
                arguments("a.csv", "key,en\na,b\n\"c,d\ne,f\n", "line 3"),
                arguments("a.csv", "key,en\na,\"b\" c\n", "line 2"),
                arguments("a.po", "msgid \"a\"\nmsgstr \"b\nc\"", "line 2"),
                arguments("a.xml", "<a>\nTom & Jerry</a>", "line 2"),
                arguments("a.xml", "<a>".repeat(100), "levels of nesting"),
                arguments("a.strings", "\"a\" = \"b\";\n\"c\" \"d\";", "line 2"),
                arguments("a.strings", "a = " + "(".repeat(100_000), "must be text"),
                arguments("a.xml", "<a>" + "<b/>".repeat(1 << 21) + "</a>", "elements in an XML file"),
                arguments("a.strings", "\"a\" = \"b", "each entry must read"),
                arguments("a.properties", "a=\\u12", "four hexadecimal digits"),
                arguments("a.xlsx", "key,en", "not an xlsx workbook"),
                arguments("a.yml", "a:\n\tb: c", "this is a tab"),
                arguments("a.xlsx", "", "it is empty"),
                arguments("a.csv", "", "it is empty"),
                arguments("a.txt", "\uFEFF\r\n", "it is empty"),
                arguments("a.csv", "key,en\n", "holds no strings"),
                arguments("a.json", "{}", "holds no strings"),
                arguments("a.ods", "", "save it as xlsx or CSV"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("faults")
    void aFaultIsNamed(String name, String content, String cause) {
        assertThatThrownBy(() -> texts(name, content))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(name, cause);
    }
}
