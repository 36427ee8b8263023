package org.glyphscope.freetype;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.glyphscope.work.BadInputException;
import org.glyphscope.work.Limit;

/**
 * A font file's bytes in native memory, which lives as long as this object does. They are copied and not mapped,
 * because a font that is being worked on gets rewritten while it is open, and a mapping would then crash the process.
 */
final class FontFile {
    private final Path path;
    private final BasicFileAttributes stamp;
    private final ByteBuffer bytes;

    private FontFile(Path path, BasicFileAttributes stamp, ByteBuffer bytes) {
        this.path = path;
        this.stamp = stamp;
        this.bytes = bytes;
    }

    static FontFile read(Path path) {
        BasicFileAttributes stamp = stampOf(path);
        if (!stamp.isRegularFile()) {
            throw new BadInputException(path + " is not a file.");
        }
        Limit.FONT_BYTES.check(stamp.size(), path);
        ByteBuffer bytes = Arena.ofAuto().allocate(stamp.size()).asByteBuffer();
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
        return new FontFile(path, stamp, bytes.flip());
    }

    boolean isCurrentCopyOf(Path file) {
        BasicFileAttributes now = stampOf(file);
        return file.equals(path)
                && now.size() == stamp.size()
                && now.lastModifiedTime().equals(stamp.lastModifiedTime());
    }

    /** Shared between threads, so nobody moves its position. */
    ByteBuffer bytes() {
        return bytes;
    }

    /** Says why FreeType would not open this file. */
    BadInputException refusal(FreeTypeException cause) {
        byte[] start = new byte[Math.min(4, bytes.limit())];
        bytes.get(0, start);
        String reason =
                switch (new String(start, StandardCharsets.ISO_8859_1)) {
                    case "wOF2" ->
                        "is a WOFF2 font, which Glyphscope cannot decode: convert it to TTF or OTF with"
                                + " woff2_decompress or 'fonttools ttLib.woff2 decompress'";
                    case "\0\1\0\0", "true", "OTTO", "ttcf", "wOFF", "STAR", "\1fcp" ->
                        "is a font that is damaged or cut short (" + cause.getMessage() + ")";
                    case "PK\3\4" -> "is a ZIP archive: unpack it and open the font inside";
                    default -> "is not a font that Glyphscope reads (TTF, OTF, TTC, WOFF, BDF, PCF, OTB or FON)";
                };
        return new BadInputException(path + " " + reason + ".", cause);
    }

    private static BasicFileAttributes stampOf(Path file) {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }
}
