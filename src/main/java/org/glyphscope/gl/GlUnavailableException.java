package org.glyphscope.gl;

/** OpenGL is not there, or cannot draw this scene. The message says why, as a clause such as "libEGL is not installed". */
public final class GlUnavailableException extends RuntimeException {
    static final String OUT_OF_MEMORY = "the graphics driver ran out of memory";

    GlUnavailableException(String reason) {
        super(reason);
    }

    GlUnavailableException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
