package org.glyphscope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes tiny bitmap fonts, whose every pixel a test knows. Each has an em of 8 pixels, 6 of them above the baseline. */
public final class BdfFont {
    private final List<String> glyphs = new ArrayList<>();

    /** A glyph that stands on the baseline, with its rows in hex as BDF has them. */
    public BdfFont glyph(int code, int width, int originX, int advance, String... rows) {
        glyphs.add("STARTCHAR c%d\nENCODING %d\nSWIDTH 500 0\nDWIDTH %d 0\nBBX %d %d %d 0\nBITMAP\n%s\nENDCHAR\n"
                .formatted(code, code, advance, width, rows.length, originX, String.join("\n", rows)));
        return this;
    }

    public Path save(Path file) throws IOException {
        return save(file, "ISO10646", "1");
    }

    public Path save(Path file, String registry, String encoding) throws IOException {
        String header = """
                STARTFONT 2.1
                FONT tiny
                SIZE 8 72 72
                FONTBOUNDINGBOX 64 8 0 -2
                STARTPROPERTIES 6
                FAMILY_NAME "Tiny"
                PIXEL_SIZE 8
                FONT_ASCENT 6
                FONT_DESCENT 2
                CHARSET_REGISTRY "%s"
                CHARSET_ENCODING "%s"
                ENDPROPERTIES
                CHARS %d
                """.formatted(registry, encoding, glyphs.size());
        return Files.writeString(file, header + String.join("", glyphs) + "ENDFONT\n");
    }
}
