package org.glyphscope.freetype.face;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.freetype.woff.Woff2;
import org.glyphscope.io.InputFiles;

/**
 * A font file's bytes in native memory, which lives as long as this object does. They are copied and not mapped,
 * because a font that is being worked on gets rewritten while it is open, and a mapping would then crash the process.
 */
public final class FontFile {
    private static final int FIRST_FACE_OFFSET = 12;
    private static final int UNPACKED_SIZE_OFFSET = 16;

    private final Path path;
    private final BasicFileAttributes attributes;
    private final ByteBuffer bytes;

    private FontFile(Path path, BasicFileAttributes attributes, ByteBuffer bytes) {
        this.path = path;
        this.attributes = attributes;
        this.bytes = bytes;
    }

    public static FontFile read(Path path) {
        BasicFileAttributes attributes = attributesOf(path);
        if (!attributes.isRegularFile()) {
            throw new BadInputException(path + " is not a file.");
        }
        Limit.FONT_BYTES.check(attributes.size(), path);
        ByteBuffer bytes = Arena.ofAuto().allocate(attributes.size()).asByteBuffer();
        try (FileChannel in = FileChannel.open(path)) {
            int read = 0;
            while (read >= 0 && bytes.hasRemaining()) {
                read = in.read(bytes);
            }
        } catch (IOException e) {
            throw BadInputException.cannot("read", path, e);
        }
        if (bytes.position() == 0) {
            throw new BadInputException(path + " is empty.");
        }
        FontFile file = new FontFile(path, attributes, bytes.flip());
        file.checkHeader();
        return file.signature().equals("wOF2") ? file.unpacked() : file;
    }

    /** The bundled FreeType has no Brotli, so it is given the font that a WOFF2 holds. */
    private FontFile unpacked() {
        try {
            byte[] sfnt = Woff2.unpack(bytes, path + ", unpacked,");
            ByteBuffer copy = Arena.ofAuto().allocate(sfnt.length).asByteBuffer();
            return new FontFile(path, attributes, copy.put(0, sfnt));
        } catch (FontDataException e) {
            throw refusal(e);
        }
    }

    /** Whether a file starts as TrueType, OpenType, a collection of them or WOFF2 does. */
    public static boolean isSfnt(Path file) {
        return Set.of("\0\1\0\0", "OTTO", "ttcf", "wOF2")
                .contains(new String(InputFiles.start(file, 4), StandardCharsets.ISO_8859_1));
    }

    /** FreeType opens a cut font without its last tables, and unpacks a WOFF to whatever size it claims. */
    private void checkHeader() {
        try {
            switch (signature()) {
                case "\0\1\0\0", "true", "OTTO" -> checkTables(0);
                case "ttcf" -> checkTables(bytes.getInt(FIRST_FACE_OFFSET));
                case "wOFF" -> Limit.FONT_BYTES.check(unsigned(UNPACKED_SIZE_OFFSET), path + ", unpacked,");
                default -> {}
            }
        } catch (IndexOutOfBoundsException _) {
            throw refusal(new FontDataException("its header is incomplete"));
        }
    }

    private void checkTables(int directory) {
        for (int i = 0; i < bytes.getChar(directory + 4); i++) {
            int entry = directory + 12 + 16 * i;
            // Working fonts do lack their signature table, or the padding after their last table.
            long missing = unsigned(entry + 8) + unsigned(entry + 12) - bytes.limit();
            if (missing > 3 && unsigned(entry + 12) > 0 && bytes.getInt(entry) != Face.tag("DSIG")) {
                throw refusal(new FontDataException("a table runs past the end of the file"));
            }
        }
    }

    private long unsigned(int offset) {
        return Integer.toUnsignedLong(bytes.getInt(offset));
    }

    private String signature() {
        return StandardCharsets.ISO_8859_1
                .decode(bytes.slice(0, Math.min(4, bytes.limit())))
                .toString();
    }

    public boolean isCurrentCopyOf(Path file) {
        if (!file.equals(path)) {
            return false;
        }
        BasicFileAttributes now = attributesOf(file);
        return now.size() == attributes.size() && now.lastModifiedTime().equals(attributes.lastModifiedTime());
    }

    /** Shared between threads, so nobody moves its position. */
    ByteBuffer bytes() {
        return bytes;
    }

    /** Says why FreeType would not open this file. */
    BadInputException refusal(FontDataException cause) {
        String reason =
                switch (signature()) {
                    case "\0\1\0\0", "true", "OTTO", "ttcf", "wOFF", "wOF2", "STAR", "\1fcp" ->
                        "is a font that is damaged or cut short (" + cause.getMessage() + ")";
                    case "PK\3\4" -> "is a ZIP archive: unpack it and open the font inside";
                    default -> "is not a font that Glyphscope reads (TTF, OTF, TTC, WOFF, WOFF2, BDF, PCF, OTB or FON)";
                };
        return new BadInputException(path + " " + reason + ".", cause);
    }

    private static BasicFileAttributes attributesOf(Path file) {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }
}
