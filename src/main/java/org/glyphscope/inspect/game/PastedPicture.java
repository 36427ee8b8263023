package org.glyphscope.inspect.game;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.system.UserFolders;

/** Turns a pasted picture into a file, which can be undone, saved in a project and named in a command like any other. */
public final class PastedPicture {
    private PastedPicture() {}

    /** The file is named for its content, and lies outside the cache, which the system may empty. */
    public static Path keep(Pixels pasted) {
        byte[] png = Png.encode(pasted);
        Path file = UserFolders.data().resolve("screenshots").resolve("pasted-" + UUID.nameUUIDFromBytes(png) + ".png");
        OutputFiles.write(file, List.of(), out -> out.write(png));
        return file;
    }
}
