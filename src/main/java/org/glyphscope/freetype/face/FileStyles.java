package org.glyphscope.freetype.face;

import static org.lwjgl.util.freetype.FreeType.FT_Done_Face;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Sfnt_Table;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_SFNT_OS2;
import static org.lwjgl.util.freetype.FreeType.FT_STYLE_FLAG_BOLD;
import static org.lwjgl.util.freetype.FreeType.FT_STYLE_FLAG_ITALIC;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.InstalledFont;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.TT_OS2;

/** Lists what one font file holds, without preparing any of it for drawing. */
public final class FileStyles {
    private static final int MOST_FACES = 256;
    private static final int BOLD_WEIGHT = 700;
    /** In percent, by the OS/2 table's usWidthClass, which counts from 1. */
    private static final List<Integer> WIDTHS = List.of(50, 62, 75, 87, 100, 112, 125, 150, 200);

    private FileStyles() {}

    /** Every face and named instance of an installed file; none when it cannot be read. */
    public static List<InstalledFont> read(Library library, Path file) {
        List<InstalledFont> fonts = new ArrayList<>();
        // Mapped for a moment, since the names are a tiny part of the file.
        try (FileChannel channel = FileChannel.open(file);
                Arena arena = Arena.ofConfined()) {
            long size = Math.min(channel.size(), Limit.FONT_BYTES.most());
            if (size > 0) {
                ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, size, arena)
                        .asByteBuffer();
                forEachFace(library, bytes, (face, index) -> fonts.addAll(styles(library, face, file, index)));
            }
        } catch (IOException | FontDataException _) {
            return List.of();
        }
        return fonts;
    }

    /** The name of each face, by face index. */
    static List<String> faceNames(Library library, ByteBuffer bytes) {
        List<String> names = new ArrayList<>();
        forEachFace(library, bytes, (face, index) -> {
            while (names.size() < index) {
                names.add("Unreadable face");
            }
            // The faces of a FON file differ only in size.
            List<Integer> strikes = Sizing.strikes(face);
            String size = strikes.size() == 1 && !FT_IS_SCALABLE(face) ? ", " + strikes.getFirst() + " px" : "";
            names.add(FontInfo.name(NameTable.family(face), NameTable.style(face)) + size);
        });
        return List.copyOf(names);
    }

    /** Passes over a face that does not open. */
    private static void forEachFace(Library library, ByteBuffer bytes, ObjIntConsumer<FT_Face> action) {
        int count = Math.min(library.countFaces(bytes), MOST_FACES);
        for (int index = 0; index < count; index++) {
            FT_Face face;
            try {
                face = library.openFace(bytes, index);
            } catch (FontDataException _) {
                continue;
            }
            try {
                action.accept(face, index);
            } finally {
                FT_Done_Face(face);
            }
        }
    }

    private static List<InstalledFont> styles(Library library, FT_Face face, Path file, int index) {
        String family = NameTable.family(face);
        if (family.isEmpty()) {
            return List.of();
        }
        List<InstalledFont> styles = new ArrayList<>();
        FontKey defaultInstance = new FontKey(file, index, Map.of());
        TT_OS2 os2 = TT_OS2.createSafe(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
        boolean bold = (face.style_flags() & FT_STYLE_FLAG_BOLD) != 0;
        boolean italic = (face.style_flags() & FT_STYLE_FLAG_ITALIC) != 0;
        int weight = os2 != null
                ? Short.toUnsignedInt(os2.usWeightClass())
                : bold ? BOLD_WEIGHT : InstalledFont.REGULAR_WEIGHT;
        int width = os2 != null
                ? WIDTHS.get(Math.clamp(os2.usWidthClass(), 1, WIDTHS.size()) - 1)
                : InstalledFont.NORMAL_WIDTH;
        styles.add(new InstalledFont(
                family, NameTable.style(face), defaultInstance, NameTable.fullNames(face), weight, width, italic));
        for (FontInfo.Instance instance : Variations.of(library, face).instances()) {
            Map<String, Double> axes = instance.axes();
            styles.add(new InstalledFont(
                    family,
                    instance.name(),
                    new FontKey(file, index, axes),
                    List.of(),
                    axes.getOrDefault("wght", (double) weight).intValue(),
                    axes.getOrDefault("wdth", (double) width).intValue(),
                    italic || axes.getOrDefault("ital", 0.0) != 0 || axes.getOrDefault("slnt", 0.0) != 0));
        }
        return styles;
    }
}
