package org.glyphscope.error;

import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** Puts a failure into words, for the window and the terminal. */
public final class Failures {
    private Failures() {}

    /** Whether the cause is what the user asked for, and not a fault of ours. */
    public static boolean isBadInput(Throwable failure) {
        return failure instanceof BadInputException || failure instanceof OutOfMemoryError;
    }

    public static Wording wording(Throwable failure) {
        return failure instanceof BadInputException bad ? bad.wording() : Wording.of(sentence(failure));
    }

    /** As the window shows it. */
    public static String sentence(Throwable failure) {
        return switch (failure) {
            case BadInputException bad -> bad.sentence();
            case OutOfMemoryError _ ->
                "This needs more than the " + Words.bytes(Runtime.getRuntime().maxMemory())
                        + " of memory that Java may take: use a smaller size or set, or raise -Xmx in JDK_JAVA_OPTIONS.";
            default -> "This is a fault in Glyphscope: " + failure;
        };
    }
}
