package org.glyphscope.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL33C;

/** A buffer that grows with headroom, and that a shader can read as vertices, as indices or as a table. */
final class GlBuffer implements AutoCloseable {
    private final Handle buffer = new Handle(glGenBuffers(), GL33C::glDeleteBuffers);
    private final Handle table = new Handle(glGenTextures(), GL33C::glDeleteTextures);
    private long capacity;

    /** Replaces the first {@code bytes} bytes, leaves the rest undefined, and returns {@code bytes}. */
    long fill(long bytes, Consumer<ByteBuffer> writer) {
        if (bytes == 0) {
            return 0;
        }
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.id);
        if (bytes > capacity) {
            capacity = bytes + bytes / 2;
            glBufferData(GL_COPY_WRITE_BUFFER, capacity, GL_STREAM_DRAW);
        }
        // Invalidating lets the driver hand out fresh memory while an earlier draw still reads the old.
        ByteBuffer mapped =
                glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (mapped == null) {
            capacity = 0;
            throw new GlUnavailableException(GlUnavailableException.OUT_OF_MEMORY);
        }
        writer.accept(mapped);
        glUnmapBuffer(GL_COPY_WRITE_BUFFER);
        return bytes;
    }

    long fill(int[] words, int count) {
        return fill((long) count * Integer.BYTES, mapped -> mapped.asIntBuffer().put(words, 0, count));
    }

    void bindAsIndices() {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.id);
    }

    /** Feeds attributes 0, 1 and so on from interleaved floats; {@code layout} has the number of floats in each. */
    void bindAsVertices(int... layout) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer.id);
        int stride = Arrays.stream(layout).sum() * Float.BYTES;
        long offset = 0;
        for (int attribute = 0; attribute < layout.length; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribPointer(attribute, layout[attribute], GL_FLOAT, false, stride, offset);
            offset += (long) layout[attribute] * Float.BYTES;
        }
    }

    void bindAsTable(int unit, int format) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_BUFFER, table.id);
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id);
    }

    @Override
    public void close() {
        table.close();
        buffer.close();
    }
}
