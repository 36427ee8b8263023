package org.glyphscope.gl;

import static org.lwjgl.opengl.CGL.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** macOS: CGL, since GLFW needs the process's first thread there and JavaFX has it. */
record CglContext(long context) implements Context {
    /** kCGLOGLPVersion_3_2_Core, which gives the newest core version that the system has. */
    private static final int CORE_PROFILE = 0x3200;

    static CglContext open() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer format = stack.callocPointer(1);
            PointerBuffer context = stack.callocPointer(1);
            CGLChoosePixelFormat(stack.ints(kCGLPFAOpenGLProfile, CORE_PROFILE, 0), format, stack.callocInt(1));
            if (format.get(0) != NULL) {
                CGLCreateContext(format.get(0), NULL, context);
                CGLDestroyPixelFormat(format.get(0));
            }
            if (context.get(0) == NULL) {
                throw new GlUnavailableException(TOO_OLD);
            }
            CGLSetCurrentContext(context.get(0));
            return new CglContext(context.get(0));
        }
    }

    /** Destroying the current context also leaves the thread with none. */
    @Override
    public void close() {
        CGLDestroyContext(context);
    }
}
