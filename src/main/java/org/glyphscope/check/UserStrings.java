package org.glyphscope.check;

import java.util.List;
import org.glyphscope.strings.GameString;

/** The user's own text: the sample and the localisation files. */
public record UserStrings(List<GameString> all) {
    public static final UserStrings NONE = new UserStrings(List.of());
}
