package org.glyphscope.font;

import java.util.List;

/**
 * One style of an installed family: a file, a member of a collection or a variable font's named instance.
 *
 * @param aliases its PostScript name and its full name in other languages
 */
public record InstalledFont(String family, String style, FontKey key, List<String> aliases) {
    public String name() {
        return FontInfo.name(family, style);
    }
}
