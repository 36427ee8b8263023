package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricNamesTest {
    @TempDir
    Path folder;

    @Test
    void aBmFontFileIsPrintedInItsOwnFieldsAndScriptsKeepWin32s() throws IOException {
        Path file = Files.writeString(folder.resolve("own.fnt"), """
                info face="Own" size=32 padding=1,1,1,1
                common lineHeight=40 base=29 scaleW=256 scaleH=256 pages=1
                page id=0 file="own.png"
                char id=106 x=64 y=32 width=8 height=32 xoffset=-2 yoffset=5 xadvance=9 page=0 chnl=15
                """);

        assertThat(printed(file))
                .contains("lineHeight 40 base 29", "width height xoffset yoffset xadvance", "U+006A 8 32 -2 5 9");
        assertThat(printed(file, "--win32-names")).contains("tmAscent 29", "originY", "U+006A 8 32 -2 24 9");
        assertThat(printed(file, "--tsv")).contains("originY", "106 8 32 -2 24 9");
    }

    @ParameterizedTest
    @CsvSource({"bottom, 1, 0.75, -0.25, -0.2, 0.8", "top, 1, -0.75, 0.25, 0.2, -0.8", "bottom, 2, 1.5, -0.5, -0.4, 1.6"
    })
    void anMsdfFileIsPrintedInItsOwnUnitsAndDirection(
            String origin, int em, String top, String bottom, String descender, String ascender) throws IOException {
        Path file = Files.writeString(folder.resolve("own.json"), """
                {"atlas": {"type": "msdf", "distanceRange": 4, "size": 32, "width": 64, "height": 64, "yOrigin": "%s"},
                 "metrics": {"emSize": %d, "lineHeight": 1.25, "ascender": %s, "descender": %s},
                 "glyphs": [{"unicode": 106, "advance": 0.2778,
                   "planeBounds": {"left": 0, "bottom": %s, "right": %d, "top": %s},
                   "atlasBounds": {"left": 0.5, "bottom": %s, "right": 32.5, "top": %s}}]}
                """.formatted(
                        origin,
                        em,
                        ascender,
                        descender,
                        bottom,
                        em,
                        top,
                        origin.equals("top") ? 32.5 : 0.5,
                        origin.equals("top") ? 0.5 : 32.5));

        assertThat(printed(file))
                .contains("lineHeight 1.25 ascender " + ascender + " descender " + descender)
                .contains("left bottom right top advance", "U+006A 0 " + bottom + " " + em + " " + top + " 0.2");
    }

    private static String printed(Path file, String... options) {
        Object[] arguments =
                options.length == 0 ? new Object[] {"metrics", file} : new Object[] {"metrics", file, options[0]};
        return Run.of(arguments).out().replaceAll("\\s+", " ");
    }
}
