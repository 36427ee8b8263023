package org.glyphscope.gl;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

/** Windows: a hidden GLFW window, since WGL makes no context without one. */
record WindowContext(long window) implements Context {
    static WindowContext open() {
        if (!glfwInit()) {
            throw new GlUnavailableException("GLFW could not start");
        }
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        long window = glfwCreateWindow(1, 1, "Glyphscope", NULL, NULL);
        if (window == NULL) {
            glfwTerminate();
            throw new GlUnavailableException(TOO_OLD);
        }
        glfwMakeContextCurrent(window);
        return new WindowContext(window);
    }

    @Override
    public void close() {
        glfwMakeContextCurrent(NULL);
        glfwDestroyWindow(window);
        glfwTerminate();
    }
}
