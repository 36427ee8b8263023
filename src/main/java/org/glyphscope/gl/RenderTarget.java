package org.glyphscope.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** The offscreen framebuffer, eight bits a channel, which holds one tile of a picture at a time. */
final class RenderTarget implements AutoCloseable {
    private final Handle framebuffer = new Handle(glGenFramebuffers(), GL33C::glDeleteFramebuffers);
    private final Handle storage = new Handle(glGenTextures(), GL33C::glDeleteTextures);
    private Rect size = Rect.EMPTY;
    private BlendSpace blendSpace = BlendSpace.SRGB;

    /** Binds a target of the tile's size, filled with the backdrop or the background. */
    void begin(Rect tile, Scene scene) {
        DrawState state = scene.state();
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, storage.id);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id);
        Rect wanted = new Rect(0, 0, tile.width(), tile.height());
        if (!wanted.equals(size) || blendSpace != state.blendSpace()) {
            size = Rect.EMPTY;
            blendSpace = state.blendSpace();
            nglTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    blendSpace == BlendSpace.LINEAR ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                    tile.width(),
                    tile.height(),
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    MemoryUtil.NULL);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, storage.id, 0);
            if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                throw new GlUnavailableException(
                        "the driver could not make a framebuffer of " + tile.width() + " x " + tile.height());
            }
            size = wanted;
        }
        glViewport(0, 0, tile.width(), tile.height());
        // Clearing with no encoding stores the background's bytes exactly.
        glDisable(GL_FRAMEBUFFER_SRGB);
        int stored = blendSpace.stored(state.background());
        glClearColor(
                Argb.red(stored) / 255f,
                Argb.green(stored) / 255f,
                Argb.blue(stored) / 255f,
                Argb.alpha(stored) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
        Pixels backdrop = scene.backdrop();
        if (backdrop != null) {
            upload(backdrop.crop(tile));
        }
        if (blendSpace == BlendSpace.LINEAR) {
            glEnable(GL_FRAMEBUFFER_SRGB);
        }
    }

    private static void upload(Pixels picture) {
        ByteBuffer bytes = MemoryUtil.memAlloc(picture.data().length).put(0, picture.data());
        try {
            glTexSubImage2D(
                    GL_TEXTURE_2D, 0, 0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE, bytes);
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    /** Copies the target to its tile's place in an RGBA picture. */
    void read(Rect tile, Pixels picture) {
        int pitch = tile.width() * Integer.BYTES;
        ByteBuffer bytes = MemoryUtil.memAlloc(pitch * tile.height());
        try {
            glDisable(GL_FRAMEBUFFER_SRGB);
            glReadPixels(0, 0, tile.width(), tile.height(), GL_RGBA, GL_UNSIGNED_BYTE, bytes);
            for (int row = 0; row < tile.height(); row++) {
                int start = ((tile.y() + row) * picture.width() + tile.x()) * Integer.BYTES;
                bytes.get(row * pitch, picture.data(), start, pitch);
            }
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    @Override
    public void close() {
        framebuffer.close();
        storage.close();
    }
}
