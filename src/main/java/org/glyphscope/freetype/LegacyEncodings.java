package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_APPLE_ROMAN;
import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_BIG5;
import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_JOHAB;
import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_PRC;
import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_SJIS;
import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_UNICODE;
import static org.lwjgl.util.freetype.FreeType.FT_ENCODING_WANSUNG;
import static org.lwjgl.util.freetype.FreeType.FT_Get_BDF_Charset_ID;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Font_Format;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.glyphscope.font.CodePage;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FreeType;

/** Turns the character codes of a font that predates Unicode into code points. */
final class LegacyEncodings {
    private static final Map<Integer, String> SFNT = Map.of(
            FT_ENCODING_APPLE_ROMAN, "x-MacRoman",
            FT_ENCODING_SJIS, "windows-31j",
            FT_ENCODING_PRC, "GBK",
            FT_ENCODING_BIG5, "Big5",
            FT_ENCODING_WANSUNG, "x-windows-949",
            FT_ENCODING_JOHAB, "x-Johab");

    /** X11's double-byte fonts hold the codes of these encodings, less the top bit of each byte. */
    private static final Map<String, String> X11_DOUBLE_BYTE =
            Map.of("JISX0208", "EUC-JP", "GB2312", "GB2312", "KSC5601", "EUC-KR");

    private LegacyEncodings() {}

    /** The result gives -1 for a code that is no character. Codes of an unknown encoding stay as they are. */
    static IntUnaryOperator decoder(FT_Face face, int encoding) {
        if (encoding == FT_ENCODING_UNICODE) {
            return IntUnaryOperator.identity();
        }
        if (SFNT.containsKey(encoding)) {
            return decoder(SFNT.get(encoding), 0);
        }
        if ("Windows FNT".equals(FT_Get_Font_Format(face))) {
            return decoder(codePage(face).charset().name(), 0);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer variant = stack.callocPointer(1);
            PointerBuffer registry = stack.callocPointer(1);
            FT_Get_BDF_Charset_ID(face, variant, registry);
            String name =
                    String.valueOf(MemoryUtil.memASCIISafe(registry.get(0))).toUpperCase(Locale.ROOT);
            String doubleByte = X11_DOUBLE_BYTE.get(name.replaceFirst("\\..*", ""));
            return doubleByte != null
                    ? decoder(doubleByte, 0x8080)
                    : decoder(name + "-" + MemoryUtil.memASCIISafe(variant.get(0)), 0);
        }
    }

    /** The code page that a FON's header names. An OEM or symbol font names none, and is read as ANSI. */
    private static CodePage codePage(FT_Face face) {
        // LWJGL has no binding for FT_WinFNT_HeaderRec, where two C longs' room and 80 bytes precede the charset.
        int charsetOffset = 2 * Pointer.CLONG_SIZE + 80;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer header = stack.calloc(Long.BYTES, 4 * charsetOffset);
            long reader = FreeType.getLibrary().getFunctionAddress("FT_Get_WinFNT_Header");
            JNI.invokePPI(face.address(), MemoryUtil.memAddress(header), reader);
            return CodePage.withWindowsId(header.get(charsetOffset) & 0xFF).orElse(CodePage.ANSI);
        }
    }

    private static IntUnaryOperator decoder(String charsetName, int addedBits) {
        Charset charset = Charset.forName(charsetName, null);
        if (charset == null) {
            return IntUnaryOperator.identity();
        }
        return stored -> {
            int code = stored | addedBits;
            byte[] bytes = code > 0xFF ? new byte[] {(byte) (code >> 8), (byte) code} : new byte[] {(byte) code};
            String text = new String(bytes, charset);
            return text.length() == 1 && text.charAt(0) != '\uFFFD' ? text.charAt(0) : -1;
        };
    }
}
