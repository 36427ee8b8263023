package org.glyphscope.strings.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.strings.GameString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys, languages and particulars of each format that is not a table. */
class FormatsTest extends StringFiles {
    @Test
    void poGivesTheSourceWhereTheGameWouldFallBackToIt() {
        assertThat(entries("de.po", """
                #, fuzzy
                msgid ""
                msgstr "Last-Translator: Žižek\\nLanguage: de\\n"

                msgctxt "menu"
                msgid "Size"
                msgstr "Gr\\303\\266\\xc3\\x9fe \\"\\\\101\\""

                #, fuzzy, c-format
                msgid "Open"
                msgstr "Auf"
                #, fuzzy
                #~ msgid "Old"
                #~ msgstr "Alt"
                msgid "day"
                msgid_plural "days"
                msgstr[0] "Tag"
                msgstr[1] "Tage"

                msgid "New…"
                msgstr ""
                """))
                .containsExactly(
                        "menu.Size|de|Größe \"\\101\"",
                        "Open|de|Auf",
                        "Open.msgid|de|Open",
                        "day.0|de|Tag",
                        "day.1|de|Tage",
                        "New…|de|New…");
    }

    @Test
    void jsonKeysArePaths() {
        assertThat(entries("a.json", "{\"menu\": {\"fish\": [\"\\ud867\\ude3d\", 7, null], \"c\": \"\\C[2]\\'\"}}"))
                .containsExactly("menu.fish.0||𩸽", "menu.fish.1||7", "menu.c||\\C[2]'");
    }

    @Test
    void propertiesKeepTheirOrder() {
        assertThat(entries("a.properties", "z=1\na:2\nm 3")).containsExactly("z||1", "a||2", "m||3");
    }

    @Test
    void yamlValuesStayAsTheyAreWritten() {
        assertThat(entries("a.yaml", "de:\n  no: &n No\n  again: *n\n  list: [Null, 010]\n  long: |\n    a # b\n"))
                .containsExactly("no|de|No", "list.0|de|Null", "list.1|de|010", "long|de|a # b\n");
    }

    @Test
    void aLongRunOfEmojiInYamlIsReadWhole() {
        assertThat(texts("a.yml", "k: " + "😀".repeat(5000))).containsExactly("😀".repeat(5000));
    }

    @Test
    void aUnityTableHasItsLocaleAndTheKeysOfItsSharedData() {
        String table = """
                MonoBehaviour:
                  m_Name: Main_UI_ja
                  m_LocaleId:
                    m_Code: ja
                  m_TableData:
                  - m_Id: 7
                    m_Localized: "\\uD83D\\uDE00\\U0001F601"
                    m_Metadata: {m_Items: [{rid: 1}]}
                """;

        assertThat(entries("a.asset", table)).containsExactly("7|ja|😀😁");
        assertThatThrownBy(() -> entries("Main_UI Shared Data.asset", """
                MonoBehaviour:
                  m_TableCollectionNameGuidString: 95d340fd
                  m_Entries:
                  - {m_Id: 7, m_Key: hello}
                """)).hasMessageContaining("holds no strings");
        assertThat(entries("a.asset", table)).containsExactly("hello|ja|😀😁");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            {"en": {"a": {"b": "x"}}, "de": {"a": {"b": "y"}}} > a.b|en|x a.b|de|y
            {"a": {"en": "x", "de": "y", "comment": "ž"}} > a|en|x a|de|y
            {"all": {"English": {"a": "x"}, "German": {"a": "y"}}} > all.a|English|x all.a|German|y
            [{"id": "A", "en": "x", "de": "y"}] > A|en|x A|de|y
            [{"en": "x", "id": "y", "de": "z", "key": "A"}] > A|en|x A|id|y A|de|z
            {"no": "Nein", "it": "es"} > no||Nein it||es
            [{"id": "A", "lv": "2", "name": "x"}] > 0.id||A 0.lv||2 0.name||x
            """)
    void oneLevelOfNestedKeysMayBeTheLanguage(String json, String entries) {
        assertThat(String.join(" ", entries("a.json", json))).isEqualTo(entries);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            de.properties, de
            bundle_pt_BR.properties, pt_BR
            Strings.zh-Hans.properties, zh-Hans
            values-pt-rBR/a.properties, pt-rBR
            ja.lproj/a.properties, ja
            fr/LC_MESSAGES/a.properties, fr
            German.properties, German
            ko/menus/a.properties, ko
            io/a.properties, ''
            how_to.properties, ''
            """)
    void aFilesPathMayGiveItsLanguage(String name, String language) {
        assertThat(entries(name, "k=v")).containsExactly("k|" + language + "|v");
    }

    @Test
    void filesOfOneNameAreToldApartByTheirFolders() {
        List<Path> files = Stream.of("one/a.json", "two/a.json", "two/b.json")
                .map(name -> save(name, "[1]".getBytes(StandardCharsets.UTF_8)))
                .toList();

        assertThat(StringFile.read(files, StandardCharsets.UTF_8, file -> file).strings())
                .extracting(GameString::file)
                .containsExactly("one/a.json", "two/a.json", "b.json");
    }

    @Test
    void anEscapeInAFormatThatHasNoneIsReadInTheOneString() {
        assertThat(entries("a.resx", "<root><data name='a'>\\u65E5\\nb</data><data name='b'>C:\\new</data></root>"))
                .containsExactly("a||日\nb", "b||C:\\new");
    }

    @Test
    void anyOtherUnityFileGivesItsValues() {
        assertThat(texts("menu.prefab", """
                %%YAML 1.1
                %%TAG !u! tag:unity3d.com,2011:
                --- !u!4 &-1 stripped
                Texture2D:
                  _typelessdata: %s
                --- !u!114 &2
                MonoBehaviour:
                  m_text: "\\u65E5"
                """.formatted("0f".repeat(1 << 20)))).containsExactly("日");
    }

    @Test
    void aParadoxStringKeepsItsFormattingCodes() {
        assertThat(entries("a.yml", "l_german:\n a.t:1 \"Der #bold \"Größte\"#!: ja\"\n"))
                .containsExactly("a.t|german|Der #bold \"Größte\"#!: ja");
    }

    @Test
    void xliff2JoinsAUnitsSegments() {
        assertThat(entries("a.xliff", """
                <xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="fr"><file id="f">
                <group id="g"><unit id="u" name="bye"><notes><note>ž</note></notes>
                <segment><source>Bye</source><target><pc id="1">Adieu</pc><cp hex="1F600"/></target></segment>
                <ignorable><source> </source></ignorable><segment><source>Go</source><target/></segment>
                </unit></group></file></xliff>""")).containsExactly("bye|fr|Adieu😀 Go");
    }

    @Test
    void androidHasArraysPluralsQuotesAndItsOwnEntities() {
        assertThat(entries("strings.xml", """
                <!DOCTYPE resources [<!ENTITY game "Æon">]>
                <resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
                <string name="a">"  &game;'s "</string>
                <string-array name="b"><item>l\\'<b>été</b>\\n\\@</item></string-array>
                <plurals name="c"><item quantity="one"><xliff:g example="ž">%d</xliff:g> <![CDATA[<i>]]></item></plurals>
                </resources>""")).containsExactly("a||  Æon's ", "b.0||l'été\n@", "c.one||%d <i>");
    }

    @Test
    void xmlOfAGamesOwnKindKeepsItsAttributes() {
        assertThat(texts("a.xml", "<lines><!-- ž --><line id='k' text='&#26085;'>本</line></lines>"))
                .containsExactly("日", "本");
        assertThat(texts("a.xml", "<resources><string id='k' value='日'/></resources>"))
                .containsExactly("日");
    }

    @Test
    void xmlReadsNoOtherFile() {
        Path other = save("other.dtd", "<!ENTITY e 'outside'>".getBytes(StandardCharsets.UTF_8));
        String uri = "'" + other.toUri() + "'";

        assertThat(texts("a.xml", "<!DOCTYPE a SYSTEM " + uri + "><a>b</a>")).containsExactly("b");
        for (String type : new String[] {
            "SYSTEM " + uri, "[<!ENTITY e SYSTEM " + uri + ">]", "[<!ENTITY % p SYSTEM " + uri + "> %p;]"
        }) {
            assertThatThrownBy(() -> texts("a.xml", "<!DOCTYPE a " + type + "><a>&e;</a>"))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("entity");
        }
    }

    @Test
    void xmlMayHaveManyEntitiesButNotAnExplosionOfThem() {
        StringBuilder nested = new StringBuilder("<!ENTITY e0 'x'>");
        for (int level = 1; level < 10; level++) {
            nested.append("<!ENTITY e%d '%s'>".formatted(level, ("&e" + (level - 1) + ";").repeat(10)));
        }

        assertThat(texts("a.xml", "<a>" + "&lt;".repeat(1_200_000) + "</a>").getFirst())
                .hasSize(1_200_000);
        assertThatThrownBy(() -> texts("a.xml", "<!DOCTYPE a [" + nested + "]><a>&e9;</a>"))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void appleStringsMayBeUnquotedOrEscaped() {
        assertThat(texts("a.strings", "a = \"2020-01-02T03:04:05Z\";")).containsExactly("2020-01-02T03:04:05Z");
        assertThat(entries("a.strings", "a = b;\n\"c\" = \"\\\"\\u00e9\\UD83D\\UDE00\\n\\'\\%\\\\ 😀\";"))
                .containsExactly("a||b", "c||\"é😀\n'%\\ 😀");
    }
}
