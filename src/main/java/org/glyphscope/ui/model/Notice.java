package org.glyphscope.ui.model;

import java.util.List;

/** A sentence shown at the foot of the side panel, with a button for each action. */
public record Notice(Kind kind, String sentence, List<Action> actions) {
    /** Something that the user can do about a notice. */
    public record Action(String title, Runnable run) {}

    public enum Kind {
        /** Something worked. It goes away by itself. */
        DONE,
        /** A choice to make. It stays until the next change. */
        OFFER,
        /** Something to know. It stays until the next change. */
        WARNING,
        /** Something failed. It stays until the next change. */
        ERROR
    }

    public static Notice done(String sentence) {
        return new Notice(Kind.DONE, sentence, List.of());
    }

    /** Something worked, but with any warnings it stays to be read. */
    public static Notice done(String sentence, List<String> warnings) {
        return warnings.isEmpty() ? done(sentence) : warning(sentence + " " + String.join(" ", warnings));
    }

    public static Notice offer(String sentence, List<Action> actions) {
        return new Notice(Kind.OFFER, sentence, actions);
    }

    public static Notice warning(String sentence) {
        return new Notice(Kind.WARNING, sentence, List.of());
    }

    public static Notice error(String sentence) {
        return new Notice(Kind.ERROR, sentence, List.of());
    }
}
