package org.glyphscope.gl;

import java.lang.foreign.Linker;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The process's environment as C libraries see it, which Java has no call to change. Unix only. */
final class Environment {
    private Environment() {}

    /** Sets a variable unless the user has. */
    static void setDefault(String name, String value) {
        long setenv =
                Linker.nativeLinker().defaultLookup().findOrThrow("setenv").address();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            JNI.invokePPI(MemoryUtil.memAddress(stack.UTF8(name)), MemoryUtil.memAddress(stack.UTF8(value)), 0, setenv);
        }
    }
}
