package org.glyphscope.gl;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Linux: EGL with no surface, which needs no display server. */
record EglContext(long display, long context) implements Context {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MOST_DEVICES = 16;
    private static final int[] ATTRIBUTES = {
        EGL_CONTEXT_MAJOR_VERSION,
        3,
        EGL_CONTEXT_MINOR_VERSION,
        3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE
    };

    static EglContext open() {
        // Mesa warns on standard error of each device that it may not open, even when the next one works.
        Environment.setDefault("EGL_LOG_LEVEL", "fatal");
        EglLibrary.load();
        boolean anyDriver = false;
        for (long display : displays()) {
            if (display == EGL_NO_DISPLAY || !eglInitialize(display, new int[1], new int[1])) {
                continue;
            }
            anyDriver = true;
            long context = create(display);
            if (context != NULL && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                return new EglContext(display, context);
            }
            if (context != NULL) {
                eglDestroyContext(display, context);
            }
        }
        throw new GlUnavailableException(anyDriver ? TOO_OLD : "EGL found no driver (on Debian, install libegl-mesa0)");
    }

    private static long create(long display) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer wanted =
                    stack.ints(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
            PointerBuffer config = stack.callocPointer(1);
            eglChooseConfig(display, wanted, config, stack.callocInt(1));
            return config.get(0) != NULL && eglBindAPI(EGL_OPENGL_API)
                    ? eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, ATTRIBUTES)
                    : NULL;
        }
    }

    /** Each device, with a GPU before Mesa's software one, and then whatever Mesa's surfaceless platform picks. */
    private static List<Long> displays() {
        List<Long> displays = new ArrayList<>();
        EGLCapabilities client = EGL.getCapabilities();
        if (client.eglGetPlatformDisplayEXT == NULL) {
            return displays;
        }
        if (client.eglQueryDevicesEXT != NULL) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
                IntBuffer count = stack.callocInt(1);
                eglQueryDevicesEXT(devices, count);
                for (int i = 0; i < count.get(0); i++) {
                    displays.add(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.get(i), (int[]) null));
                }
            }
        }
        displays.add(JNI.callPPP(PLATFORM_SURFACELESS_MESA, NULL, NULL, client.eglGetPlatformDisplayEXT));
        return displays;
    }

    /** The display stays initialised: EGL shares it with every other context of the process. */
    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        eglReleaseThread();
    }
}
