package org.glyphscope.freetype.installed;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.freetype.face.FileStyles;
import org.glyphscope.freetype.face.Library;
import org.glyphscope.io.OutputFiles;

/** The names inside each font file of some folders, remembered on disk under the file's path, size and date. */
final class FontIndex {
    private static final int FORMAT_VERSION = 2;
    private static final int DEEPEST_FOLDER = 12;
    private static final Set<String> EXTENSIONS = Set.of("ttf", "otf", "ttc", "otc", "otb", "fon", "woff", "woff2");

    /** The stamp is text so that it is one thing to store and to compare. */
    private record Stamped(Path file, String stamp) {
        String id() {
            return stamp + file;
        }
    }

    private FontIndex() {}

    static List<InstalledFont> refresh(List<Path> folders, Path cacheFile) {
        List<Stamped> files = new ArrayList<>();
        folders.forEach(folder -> files.addAll(fontFilesIn(folder)));
        Map<String, List<InstalledFont>> known = read(cacheFile);
        List<Stamped> changed =
                files.stream().filter(file -> !known.containsKey(file.id())).toList();
        if (!changed.isEmpty()) {
            try (Library library = new Library(Rasterizer.FREETYPE)) {
                changed.forEach(file -> known.put(file.id(), FileStyles.read(library, file.file())));
            }
        }
        Map<String, List<InstalledFont>> current = new LinkedHashMap<>();
        files.forEach(file -> current.put(file.id(), known.getOrDefault(file.id(), List.of())));
        if (!changed.isEmpty()) {
            try {
                OutputFiles.write(cacheFile, List.of(), out -> write(current, out));
            } catch (BadInputException _) {
                // With a read-only home folder the next scan is only slower.
            }
        }
        return current.values().stream().flatMap(List::stream).toList();
    }

    private static List<Stamped> fontFilesIn(Path folder) {
        List<Stamped> files = new ArrayList<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST_FOLDER, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = file.toString().toLowerCase(Locale.ROOT);
                    if (attributes.isRegularFile() && EXTENSIONS.contains(name.substring(name.lastIndexOf('.') + 1))) {
                        files.add(new Stamped(
                                file,
                                attributes.size() + ":"
                                        + attributes.lastModifiedTime().toMillis()));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException absentOrUnreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException _) {
            // A folder that fails halfway gives the fonts that were found in it.
        }
        files.sort(Comparator.comparing(Stamped::file));
        return files;
    }

    /** A cache that is absent, old or damaged reads as empty. */
    private static Map<String, List<InstalledFont>> read(Path cacheFile) {
        Map<String, List<InstalledFont>> known = new HashMap<>();
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(cacheFile)))) {
            if (in.readInt() == FORMAT_VERSION) {
                while (in.available() > 0) {
                    String id = in.readUTF();
                    List<InstalledFont> fonts = new ArrayList<>();
                    for (int left = in.readInt(); left > 0; left--) {
                        fonts.add(readFont(in));
                    }
                    known.put(id, fonts);
                }
            }
        } catch (IOException | InvalidPathException _) {
            known.clear();
        }
        return known;
    }

    private static InstalledFont readFont(DataInputStream in) throws IOException {
        String family = in.readUTF();
        String style = in.readUTF();
        Path file = Path.of(in.readUTF());
        int faceIndex = in.readInt();
        Map<String, Double> axes = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            axes.put(in.readUTF(), in.readDouble());
        }
        List<String> aliases = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            aliases.add(in.readUTF());
        }
        return new InstalledFont(
                family,
                style,
                new FontKey(file, faceIndex, axes),
                List.copyOf(aliases),
                in.readInt(),
                in.readInt(),
                in.readBoolean());
    }

    private static void write(Map<String, List<InstalledFont>> index, OutputStream target) throws IOException {
        DataOutputStream out = new DataOutputStream(target);
        out.writeInt(FORMAT_VERSION);
        for (var entry : index.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue().size());
            for (InstalledFont font : entry.getValue()) {
                writeFont(font, out);
            }
        }
    }

    private static void writeFont(InstalledFont font, DataOutputStream out) throws IOException {
        out.writeUTF(font.family());
        out.writeUTF(font.style());
        out.writeUTF(font.key().file().toString());
        out.writeInt(font.key().faceIndex());
        out.writeInt(font.key().axes().size());
        for (var axis : font.key().axes().entrySet()) {
            out.writeUTF(axis.getKey());
            out.writeDouble(axis.getValue());
        }
        out.writeInt(font.aliases().size());
        for (String alias : font.aliases()) {
            out.writeUTF(alias);
        }
        out.writeInt(font.weight());
        out.writeInt(font.width());
        out.writeBoolean(font.italic());
    }
}
