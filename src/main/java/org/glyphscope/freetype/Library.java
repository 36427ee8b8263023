package org.glyphscope.freetype;

import static org.glyphscope.freetype.FreeTypeException.check;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Property_Set;

import java.nio.ByteBuffer;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.work.Natives;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** An FT_Library, set up for one rasterizer. It belongs to the thread that made it. */
final class Library implements AutoCloseable {
    static {
        Natives.prepare();
    }

    private final long handle;

    Library(Rasterizer rasterizer) {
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

    long handle() {
        return handle;
    }

    @Override
    public void close() {
        FT_Done_FreeType(handle);
        Natives.closed();
    }
}
