package org.glyphscope.inspect;

import java.io.File;
import java.nio.file.Path;

/** What tells one version of a file from the next. A missing file has a stamp too. */
public record FileStamp(Path file, long size, long modifiedMillis) {
    static FileStamp of(Path file) {
        File onDisk = file.toFile();
        return new FileStamp(file, onDisk.length(), onDisk.lastModified());
    }

    /** The same file's stamp now. */
    public FileStamp again() {
        return of(file);
    }
}
