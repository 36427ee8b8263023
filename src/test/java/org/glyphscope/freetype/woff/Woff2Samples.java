package org.glyphscope.freetype.woff;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.brotli.dec.BrotliInputStream;

/**
 * A font of three shapes, drawn for these tests: 'A' has steps of every size, and ':' is two scaled copies of '.'.
 * fontTools 4.38 built it, and packed it with the glyf, loca and hmtx transforms.
 */
public final class Woff2Samples {
    public static final String TTF = """
            AAEAAAAHAEAAAgAwY21hcABNANoAAAEIAAAARGdseWbu3AeoAAABWAAAAHRoZWFkQQwpZgAAAHwA
            AAA2aGhlYRpCEgYAAAC0AAAAJGhtdHgYVv/YAAAA+AAAAA5sb2NhAFkALAAAAUwAAAAKbWF4cAAL
            ABcAAADYAAAAIAABAAAAAQAADVwtXl8PPPUAAwgAAAAAAOde7uUAAAAA517u5f+6AAATfgakAAAA
            AwACAAAAAAAAAAEAAAcI/nAAABOI/7oAChN+AAEAAAAAAAAAAAAAAAAAAAADAAEAAAAEAAwAAgAI
            AAIAAgAAAAAAAAAAAAAAAAACAAECWAAAE4gAHgJY/7oAHgAAAAAAAgAAAAMAAAAUAAMAAQAAABQA
            BAAwAAAACAAIAAIAAAAuADoAQf//AAAALgA6AEH////U/8n/wAABAAAAAAAAAAAAAAAAAB8ALAA6
            AAAAAgAeAAATfgakAAgACwAAMxE2EgUBASEnASUBHhT6AlgP+vEy/gwK/noB9P7UBXgeAQ4K/bL7
            tAkBhwoB6gAB/7oAAAD6ASwAAwAAIxEhEUYBQAEs/tQA//8AHgAAAV4EfgAmAAJkAABHAAIAeAK8
            IABgAA==""";

    public static final String WOFF2 = """
            d09GMgABAAAAAAEcAAcAAAAAAdAAAADZAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEQKeHoBNgIk
            Qw4HCwoABCAbPgGgHge5afSOmWkMH0OpCcgx9JMU2ZEi0Iy2VYC6suzI6F7dhN3NqLlZIEirtWGy
            S13gZHDI6UUw5VhaQAlZbVBAQEKzRERCgySgQYFBlCgR0W/IZM48mR/ncwIAKAAlSKhBM+pQAYhC
            zqWpoPzswRNPjiuaDvcOy1JlbFF4PPqrcr003639dOVrV9dfSntemeud6KVd3GdedBwfttlWAy2E
            zYJLAYFHB7RvVY98K0kl4MXm+2eUGfWXRfdIIggUl/w/ov6WlBlBSilumMcNAQUqRCWiCPgBAAA=""";

    private static final int COMPRESSED_LENGTH = 20;
    private static final int DIRECTORY_END = 65;

    private Woff2Samples() {}

    public static byte[] bytes(String base64) {
        return Base64.getMimeDecoder().decode(base64);
    }

    /** The WOFF2 with its tables in one uncompressed Brotli block, so that damage reaches the transforms. */
    public static byte[] stored() throws IOException {
        byte[] packed = bytes(WOFF2);
        int length = ByteBuffer.wrap(packed).getInt(COMPRESSED_LENGTH);
        byte[] tables = new BrotliInputStream(new ByteArrayInputStream(packed, DIRECTORY_END, length)).readAllBytes();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(Arrays.copyOf(packed, DIRECTORY_END));
        int header = ((tables.length - 1) << 4) | (1 << 20);
        file.writeBytes(new byte[] {(byte) header, (byte) (header >> 8), (byte) (header >> 16)});
        file.writeBytes(tables);
        file.write(3); // The last block, which is empty.
        return ByteBuffer.wrap(file.toByteArray())
                .putInt(COMPRESSED_LENGTH, tables.length + 4)
                .array();
    }
}
