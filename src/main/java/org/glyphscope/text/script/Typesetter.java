package org.glyphscope.text.script;

/** What an engine and its font get right by themselves. By default they do no shaping at all. Any thread may ask. */
public interface Typesetter {
    Typesetter PLAIN = new Typesetter() {};

    /** For pre-shaping, which takes every mark: a lone one is a little out of place, and PixiJS drops it with its letter. */
    Typesetter EXACTING = new Typesetter() {
        @Override
        public boolean toleratesLoneMarks() {
            return false;
        }
    };

    /** Whether a mark that touches nothing is good enough where plain advances leave it. */
    default boolean toleratesLoneMarks() {
        return true;
    }

    /** Whether it has bidi, and a shaper that moves vowel signs and stacks accents without a font's tables. */
    default boolean reorders() {
        return false;
    }

    /** Whether it draws this Arabic presentation form in place of its letter. */
    default boolean substitutes(int presentationForm) {
        return false;
    }

    /** Whether a mark stays clear of the character before it, where it is drawn by plain advances. */
    default boolean keepsApart(int before, int mark) {
        return false;
    }
}
