package org.glyphscope.font;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;

/** The single-byte Windows code pages under the names that BMFont gives them. */
public enum CodePage {
    ANSI(0x00, 1252),
    GREEK(0xA1, 1253),
    TURKISH(0xA2, 1254),
    VIETNAMESE(0xA3, 1258),
    HEBREW(0xB1, 1255),
    ARABIC(0xB2, 1256),
    BALTIC(0xBA, 1257),
    RUSSIAN(0xCC, 1251),
    THAI(0xDE, 874),
    EASTEUROPE(0xEE, 1250);

    /** LOGFONT's lfCharSet. */
    private final int windowsId;

    private final int number;

    CodePage(int windowsId, int number) {
        this.windowsId = windowsId;
        this.number = number;
    }

    public static Optional<CodePage> withWindowsId(int id) {
        return Arrays.stream(values()).filter(page -> page.windowsId == id).findFirst();
    }

    public Charset charset() {
        return Charset.forName("windows-" + number);
    }

    /** An id that the code page leaves unassigned stays as it is. */
    public int codePoint(int id) {
        if (id < 0x80 || id > 0xFF) {
            return id;
        }
        char decoded = new String(new byte[] {(byte) id}, charset()).charAt(0);
        return decoded == '\uFFFD' ? id : decoded;
    }
}
