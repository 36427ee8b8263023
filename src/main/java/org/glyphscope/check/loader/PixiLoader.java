package org.glyphscope.check.loader;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.CharacterNames;
import org.glyphscope.format.DescriptorFormat;

/** The bitmap font parsers of PixiJS 8, which keep glyphs by letter and not by id. */
final class PixiLoader {
    private static final String UTF8_MARK = "\u00EF\u00BB\u00BF";
    private static final Pattern UNKNOWN_TAG =
            Pattern.compile("(?!(info|common|page|chars?|kernings?)\\s)[a-z]++\\s++.");

    private PixiLoader() {}

    static void judge(Trial trial) {
        if (trial.file().format() == DescriptorFormat.XML) {
            BrowserDemands.xml(trial);
        } else {
            text(trial);
        }
        PageDemands.mustExist(trial);
        PageDemands.glyphsMustHaveAPage(trial, trial.listed().pages().size());
        List<AtlasGlyph> glyphs = trial.listed().glyphs();
        for (int i = 0; i < glyphs.size(); i++) {
            int line = trial.descriptor().lines().glyphs().get(i);
            if (glyphs.get(i).codePoint() > Character.MAX_VALUE
                    && !trial.line(line).contains("letter=")
                    && !trial.line(line).contains("char=")) {
                trial.misreads(
                        line,
                        "cuts " + CharacterNames.code(glyphs.get(i).codePoint())
                                + " to 16 bits, because it has no 'letter'",
                        Trial.EXPORT_AGAIN);
                break;
            }
        }
        BrowserDemands.images(trial);
        if (trial.listed().info().size() < 0) {
            trial.caveat("keeps the sign of its negative size when it scales text");
        }
    }

    private static void text(Trial trial) {
        String source = trial.file().source();
        // A browser drops the byte-order mark before PixiJS sees the text.
        if (!source.startsWith("info face=", source.startsWith(UTF8_MARK) ? UTF8_MARK.length() : 0)) {
            trial.refuses(1, "recognises a text descriptor only by 'info face=' at its start", Trial.EXPORT_AGAIN);
        }
        Matcher unknown = UNKNOWN_TAG.matcher("");
        for (int line = 1; line <= trial.lines().size(); line++) {
            if (unknown.reset(trial.line(line)).lookingAt()) {
                trial.refuses(line, "throws on a kind of line that BMFont does not write", "Remove the line.");
            }
        }
        new KeyedLines(trial, " \t").compare();
        if (trial.listed().pages().getFirst().kind().isDistance()) {
            trial.misreads(
                    0,
                    "skips the 'distanceField' line of a text descriptor, and draws the distances as they are",
                    "Export it as BMFont XML.");
        }
    }
}
