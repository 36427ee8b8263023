package org.glyphscope.strings;

import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.glyphscope.pack.Extent;

/**
 * The room that a game has for each of its strings, in screen pixels.
 *
 * @param byKey the first that matches a key counts
 * @param others the box of a key that none matches
 */
public record Boxes(List<KeyBox> byKey, Optional<Extent> others) {
    public static final Boxes NONE = new Boxes(List.of(), Optional.empty());

    /** @param pattern a key in any letter case, where "*" stands for any characters and "?" for one */
    public record KeyBox(String pattern, Extent box) {
        public boolean matches(String key) {
            return FilenameUtils.wildcardMatch(key, pattern, IOCase.INSENSITIVE);
        }
    }

    public boolean isEmpty() {
        return byKey.isEmpty() && others.isEmpty();
    }

    public Optional<KeyBox> matching(String key) {
        for (KeyBox candidate : byKey) {
            if (!key.isEmpty() && candidate.matches(key)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    public Optional<Extent> of(String key) {
        return matching(key).map(KeyBox::box).or(() -> others);
    }
}
