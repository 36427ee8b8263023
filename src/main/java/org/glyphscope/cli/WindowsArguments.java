package org.glyphscope.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Java's launcher on Windows squeezes the arguments through the system's code page, so that a Japanese file name or
 * sample arrives as question marks on a Western system. Windows still has them as they were typed.
 */
public final class WindowsArguments {
    private WindowsArguments() {}

    public static String[] restored(String[] received) {
        return received.length == 0 ? received : restored(received, typed());
    }

    /** @param typed the whole command line, with the JVM's own arguments first */
    static String[] restored(String[] received, List<String> typed) {
        String[] restored = received.clone();
        for (int fromEnd = 1; fromEnd <= Math.min(received.length, typed.size()); fromEnd++) {
            String original = typed.get(typed.size() - fromEnd);
            // The launcher expands wildcards, after which the two lists no longer line up.
            if (becomes(original, received[received.length - fromEnd])) {
                restored[received.length - fromEnd] = original;
            }
        }
        return restored;
    }

    private static boolean becomes(String original, String squeezed) {
        return original.length() == squeezed.length()
                && IntStream.range(0, original.length())
                        .allMatch(i -> original.charAt(i) > 0x7F || original.charAt(i) == squeezed.charAt(i));
    }

    private static List<String> typed() {
        MethodHandle commandLine = function("kernel32", "GetCommandLineW", FunctionDescriptor.of(ADDRESS));
        MethodHandle split =
                function("shell32", "CommandLineToArgvW", FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment count = arena.allocate(JAVA_INT);
            // Split once in the life of the process, so the few bytes are not freed.
            MemorySegment words = (MemorySegment) split.invokeExact((MemorySegment) commandLine.invokeExact(), count);
            return IntStream.range(0, count.get(JAVA_INT, 0))
                    .mapToObj(i -> words.reinterpret(Long.MAX_VALUE).getAtIndex(ADDRESS, i))
                    .map(word -> word.reinterpret(Long.MAX_VALUE).getString(0, StandardCharsets.UTF_16LE))
                    .toList();
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private static MethodHandle function(String library, String name, FunctionDescriptor signature) {
        return Linker.nativeLinker()
                .downcallHandle(
                        SymbolLookup.libraryLookup(library, Arena.global()).findOrThrow(name), signature);
    }
}
