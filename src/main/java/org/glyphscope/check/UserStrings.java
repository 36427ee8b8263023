package org.glyphscope.check;

import java.util.List;
import org.glyphscope.strings.Boxes;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.StringFit;

/**
 * The user's own text: the sample and the localisation files.
 *
 * @param fits how the strings fit their boxes; empty until they are measured, and when there is no box
 */
public record UserStrings(List<GameString> all, Boxes boxes, List<StringFit> fits) {
    public static final UserStrings NONE = new UserStrings(List.of());

    public UserStrings(List<GameString> all) {
        this(all, Boxes.NONE, List.of());
    }
}
