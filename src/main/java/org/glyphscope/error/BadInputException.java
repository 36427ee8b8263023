package org.glyphscope.error;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.glyphscope.words.Wording;

/** The user's file or option cannot be used. The message is one sentence that names the cause and is shown as it is. */
public final class BadInputException extends RuntimeException {
    private final String plain;

    public BadInputException(String sentence) {
        this(Wording.of(sentence));
    }

    public BadInputException(Wording sentence) {
        super(sentence.withOptions());
        plain = sentence.plain();
    }

    public BadInputException(String sentence, Throwable cause) {
        this(Wording.of(sentence), cause);
    }

    public BadInputException(Wording sentence, Throwable cause) {
        super(sentence.withOptions(), cause);
        plain = sentence.plain();
    }

    /** A failed file operation; {@code verb} is "read" or "write". */
    public static BadInputException cannot(String verb, Path file, IOException cause) {
        String reason =
                switch (cause) {
                    case NoSuchFileException _ -> "there is no such file or folder";
                    case AccessDeniedException _ -> "permission is denied";
                    case FileSystemException e when e.getReason() != null -> e.getReason();
                    default -> String.valueOf(cause.getMessage());
                };
        return new BadInputException("Cannot " + verb + " " + file + ": " + reason + ".", cause);
    }

    /** The message as the window shows it, which names no option. */
    public String sentence() {
        return plain;
    }

    public Wording wording() {
        return new Wording(plain, String.valueOf(getMessage()));
    }
}
