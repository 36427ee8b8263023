package org.glyphscope.ui.model;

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

    public static Notice warning(String sentence) {
        return new Notice(Kind.WARNING, sentence);
    }

    public static Notice error(String sentence) {
        return new Notice(Kind.ERROR, sentence);
    }
}
