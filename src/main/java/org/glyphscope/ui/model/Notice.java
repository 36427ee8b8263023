package org.glyphscope.ui.model;

import java.util.List;

/** A sentence shown inline above the picture. */
public record Notice(Kind kind, String sentence) {
    public enum Kind {
        /** Something worked. It goes away by itself. */
        DONE,
        /** Something to know. It stays until the next change. */
        WARNING,
        /** Something failed. It stays until the next change. */
        ERROR
    }

    public static Notice done(String sentence) {
        return new Notice(Kind.DONE, sentence);
    }

    /** Something worked, but with any warnings it stays to be read. */
    public static Notice done(String sentence, List<String> warnings) {
        return warnings.isEmpty() ? done(sentence) : warning(sentence + " " + String.join(" ", warnings));
    }

    public static Notice warning(String sentence) {
        return new Notice(Kind.WARNING, sentence);
    }

    public static Notice error(String sentence) {
        return new Notice(Kind.ERROR, sentence);
    }
}
