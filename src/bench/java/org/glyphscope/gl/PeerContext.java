package org.glyphscope.gl;

import org.lwjgl.opengl.GL;

/** Gives a peer the same kind of OpenGL context as Glyphscope's own, current on the calling thread. */
public final class PeerContext implements AutoCloseable {
    private final Context context = Context.open();

    public PeerContext() {
        GL.createCapabilities();
    }

    @Override
    public void close() {
        context.close();
    }
}
