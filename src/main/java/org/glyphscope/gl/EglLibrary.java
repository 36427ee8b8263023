package org.glyphscope.gl;

import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * Gives LWJGL the system's EGL, and OpenGL through it. If LWJGL searched for the library itself it would then ask for its
 * path, which takes glibc's two loader locks in the wrong order: the process hangs if another thread is loading a library.
 */
final class EglLibrary {
    private static boolean loaded;

    private EglLibrary() {}

    static synchronized void load() {
        if (!loaded) {
            long getProcAddress = APIUtil.apiCreateLibrary("libEGL.so.1").getFunctionAddress("eglGetProcAddress");
            FunctionProvider functions = name -> JNI.callPP(MemoryUtil.memAddress(name), getProcAddress);
            Configuration.EGL_EXPLICIT_INIT.set(true);
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            EGL.create(functions);
            GL.create(functions);
            loaded = true;
        }
    }
}
