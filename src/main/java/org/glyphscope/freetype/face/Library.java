package org.glyphscope.freetype.face;

import static org.lwjgl.util.freetype.FreeType.FT_Done_Face;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Error_String;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;
import static org.lwjgl.util.freetype.FreeType.FT_Property_Set;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.glyphscope.error.FontDataException;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.system.Natives;
import org.glyphscope.system.OperatingSystem;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FreeType;

/** An FT_Library, set up for one rasterizer. It belongs to the thread that made it. */
public final class Library implements AutoCloseable {
    static {
        Natives.prepare();
        if (OperatingSystem.CURRENT == OperatingSystem.LINUX) {
            bindToItself();
        }
    }

    private final long handle;

    public Library(Rasterizer rasterizer) {
        // Version 35 hints along both axes, as GDI does without ClearType. Version 40 is FreeType's default.
        int interpreter = rasterizer == Rasterizer.GDI ? 35 : 40;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer library = stack.mallocPointer(1);
            check(FT_Init_FreeType(library));
            handle = library.get(0);
            Natives.opened();
            ByteBuffer value = stack.malloc(Integer.BYTES).putInt(0, interpreter);
            check(FT_Property_Set(handle, "truetype", "interpreter-version", value));
        }
    }

    /**
     * The window's toolkit makes the system's FreeType and HarfBuzz global, and the bundled library's calls to itself
     * would then land in them: other pixels than the command line's, or a crash. So LWJGL only unpacks the library
     * here, and it is loaded for good with RTLD_DEEPBIND before the bindings ask for it.
     */
    private static void bindToItself() {
        String path;
        try (SharedLibrary unpacked = org.lwjgl.system.Library.loadNative(
                FreeType.class, "org.lwjgl.freetype", Configuration.FREETYPE_LIBRARY_NAME.get("freetype"), true)) {
            path = unpacked.getName(); // Not getPath, which can deadlock with another thread that loads a library.
        }
        DynamicLinkLoader.dlopen(path, DynamicLinkLoader.RTLD_LAZY | DynamicLinkLoader.RTLD_DEEPBIND);
        // By its path it is not compared with the copy in the jar again.
        Configuration.FREETYPE_LIBRARY_NAME.set(path);
        Configuration.HARFBUZZ_LIBRARY_NAME.set(path);
    }

    public long handle() {
        return handle;
    }

    /** The caller closes the face, and keeps {@code file} alive until then. */
    FT_Face openFace(ByteBuffer file, int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer face = stack.mallocPointer(1);
            check(FT_New_Memory_Face(handle, file, index, face));
            return FT_Face.create(face.get(0));
        }
    }

    int countFaces(ByteBuffer file) {
        FT_Face probe = openFace(file, -1);
        int count = (int) probe.num_faces();
        FT_Done_Face(probe);
        return count;
    }

    @Override
    public void close() {
        FT_Done_FreeType(handle);
        Natives.closed();
    }

    /** Throws unless a FreeType call returned 0. */
    public static void check(int error) {
        if (error != 0) {
            throw new FontDataException(Objects.requireNonNullElse(FT_Error_String(error), "FreeType error " + error));
        }
    }
}
