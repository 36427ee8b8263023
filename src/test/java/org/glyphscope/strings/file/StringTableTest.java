package org.glyphscope.strings.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.glyphscope.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StringTableTest extends StringFiles {
    private static final String CLEAN = "key,en,de\nGO,Go,\"Los \"\"!\"\"\"\nEND,End,Schluß\n";

    static Stream<String> respellings() {
        return Stream.of(
                CLEAN,
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                "sep=|\n" + CLEAN.replace(',', '|'),
                "Žižek's strings;;\n;;\n\n" + CLEAN.replace(',', ';').replace("\nEND", "\n;;\n\nEND"),
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("key", " String ID ").replace(",\"Los", ", \"Los"),
                CLEAN.replace("key", ""),
                CLEAN.replace("key", "Anything"),
                CLEAN.replace(",", ", "),
                CLEAN.replace("ß", "ß,,"),
                CLEAN.replace("key", "ID,Key").replace("GO", "1,GO").replace("END", "2,END"),
                CLEAN.replace("key", "Name").replaceAll("(?m)^(?=.)", ","),
                "en,de,Name\nGo,\"Los \"\"!\"\"\",GO\nEnd,Schluß,END\n",
                CLEAN.replace("\nEND", "\n# Žižek\nEND"),
                CLEAN.replace("de\n", "de,Comment,Description\n").replace("ß\n", "ß,ž,ž\n"));
    }

    @ParameterizedTest
    @MethodSource("respellings")
    void aTableAsASpreadsheetSavesItIsTheSameTable(String table) {
        assertThat(entries("a.csv", table))
                .containsExactly("GO|en|Go", "GO|de|Los \"!\"", "END|en|End", "END|de|Schluß");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Key,Id,Japanese(ja),Japanese(ja) Comments/k,12,日,ž > 日
            Key,Type,Desc,English,French/k,Text,ž,a,é > a é
            Key,SourceString,Comment/k,a,ž > a
            keys,id,en/k,ya,yes > ya yes
            id,name,lv,description,comment/1,剣,2,鋭,強 > 剣 2 鋭 強
            source,de,fr/Yes…,Ja,Oui > Yes… Ja Oui
            key,Schlüssel,鍵/door,Tür,扉 > key Schlüssel 鍵 door Tür 扉
            YES,Si,Ja/NO,No,Nein > Si Ja No Nein
            Yes,Si,Ja/No,No,Nein > Yes Si Ja No No Nein
            LANGUAGE,English,Japanese/A,b,c > English Japanese b c
            á;b/c;d > á b c d
            Ça/key,please/va > Ça key,please va
            key,en,comment/a,b,ž/k,Oh,é, > b Oh,é,
            key,en/k,Oh,é > Oh,é
            key,en/k,Oh/là > Oh là
            by,Zoë/key,en/k,a > by Zoë a
            """)
    void onlyWhatIsPlainlyNotTextIsLeftOut(String rows, String texts) {
        assertThat(String.join(" ", texts("a.csv", rows.replace('/', '\n')))).isEqualTo(texts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            MENU_GO,Go,Los/MENU_END,End,Aus > MENU_GO|B|Go MENU_GO|C|Los MENU_END|B|End MENU_END|C|Aus
            menu.go;Los/quit;Aus > menu.go||Los quit||Aus
            Term,English,Deutsch/menu_go,Go,Los > menu_go|English|Go menu_go|Deutsch|Los
            Name,de,fr/menuGo,Los,Va > menuGo|de|Los menuGo|fr|Va
            Schlüssel,Inhalt/MENU_GO,Los > Schlüssel|Inhalt|Inhalt MENU_GO|Inhalt|Los
            English,German/Go on,Los > Go on|English|Go on Go on|German|Los
            Start,Los/Quit,Aus/Level1,Eins > Start||Start Start||Los Quit||Quit Quit||Aus Level1||Level1 Level1||Eins
            flag,content/$GO,Los > $GO|content|Los
            en,de/Go on,Los > Go on|en|Go on Go on|de|Los
            key,language,text/GO,en,Go/GO,de,Los > GO|en|Go GO|de|Los
            """)
    void keysAreKnownWithoutAHeadingThatSaysSo(String rows, String entries) {
        assertThat(String.join(" ", entries("a.csv", rows.replace('/', '\n')))).isEqualTo(entries);
    }

    @Test
    void aCellsEscapesAreReadAndOtherBackslashesStay() {
        assertThat(texts("a.csv", "key,en\nk,\\C[2]\\U0001F600\\n\\\\u0041\\user"))
                .containsExactly("\\C[2]😀\n\\u0041\\user");
    }

    @Test
    void aTsvThatWasNeverQuotedKeepsItsQuotes() {
        assertThat(texts("a.tsv", "key\ten\na\t\"Run,\" he said\nb\t\"Why\n"))
                .containsExactly("\"Run,\" he said", "\"Why");
    }

    @Test
    void everySheetOfAWorkbookIsATable() throws IOException {
        byte[] book = workbook(
                "<si><t>key</t></si><si><t>ja</t></si>"
                        + "<si><r><t>日</t></r><r><t>本_x000D_\n</t></r><rPh sb='0' eb='2'><t>ニホン</t></rPh></si>",
                "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2' t='s'><v>1</v></c></row>"
                        + "<row r='3'><c r='B3'><v>7</v></c><c r='D3' t='s'><v>2</v></c></row>",
                "<row r='1'><c r='A1' t='inlineStr'><is><t>Café</t></is></c>"
                        + "<c r='B1' t='str'><f>X()</f><v>…</v></c><c r='C1'><v>12</v></c></row>");

        assertThat(texts("a.xlsx", book)).containsExactly("日本\n", "Café", "…", "12");
    }

    @Test
    void aCoverSheetIsNotText() throws IOException {
        String row = "<row r='%1$d'><c r='A%1$d' t='inlineStr'><is><t>%2$s</t></is></c>"
                + "<c r='B%1$d' t='inlineStr'><is><t>%3$s</t></is></c></row>";

        byte[] book = workbook(
                "", row.formatted(1, "Ask Žižek", ""), row.formatted(1, "key", "de") + row.formatted(2, "GO", "Los"));

        assertThat(texts("a.xlsx", book)).containsExactly("Los");
    }

    @Test
    void aWorkbookIsBoundedHoweverSmallItsFileIs() throws IOException {
        StringBuilder rows = new StringBuilder();
        for (int row = 1; row < 10_000; row++) {
            rows.append("<row r='%d'><c r='A%d' t='s'><v>0</v></c></row>".formatted(row, row));
        }
        byte[] repeated = workbook("<si><t>" + "x".repeat(32_000) + "</t></si>", rows.toString(), "");
        ByteArrayOutputStream inflating = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(inflating)) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            for (int mebibyte = 0; mebibyte <= 256; mebibyte++) {
                zip.write(new byte[1 << 20]);
            }
        }

        for (byte[] book : new byte[][] {repeated, inflating.toByteArray()}) {
            assertThatThrownBy(() -> texts("a.xlsx", book))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("limit of 268,435,456 bytes");
        }
    }

    private static byte[] workbook(String sharedStrings, String firstSheet, String secondSheet) throws IOException {
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        String relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("[Content_Types].xml", """
                <Types><Override PartName="/xl/workbook.xml" ContentType="%ssheet.main+xml"/>
                <Override PartName="/xl/sharedStrings.xml" ContentType="%ssharedStrings+xml"/></Types>
                """.formatted(type, type));
        parts.put("xl/workbook.xml", """
                <workbook xmlns:r="%s"><sheets><sheet name="a" sheetId="1" r:id="a"/>
                <sheet name="b" sheetId="2" r:id="b" state="hidden"/></sheets></workbook>
                """.formatted(relationships));
        parts.put("xl/_rels/workbook.xml.rels", """
                <Relationships><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="b.xml"/></Relationships>
                """);
        parts.put("xl/sharedStrings.xml", "<sst>" + sharedStrings + "</sst>");
        parts.put("xl/a.xml", "<worksheet><sheetData>" + firstSheet + "</sheetData></worksheet>");
        parts.put("xl/b.xml", "<worksheet><sheetData>" + secondSheet + "</sheetData></worksheet>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
