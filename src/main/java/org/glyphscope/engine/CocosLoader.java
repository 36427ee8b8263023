package org.glyphscope.engine;

import java.util.List;
import org.glyphscope.format.descriptor.DescriptorFormat;

/** BMFontConfiguration of Cocos2d-x 3, which has one texture and searches each line onwards for its next key. */
final class CocosLoader {
    private static final int LONGEST_LINE = 510;
    private static final List<String> COMMON_KEYS = List.of("lineHeight=", "scaleW=", "scaleH=", "pages=");
    private static final List<String> CHAR_KEYS = CharField.ALL.stream()
            .filter(field -> field != CharField.PAGE)
            .map(field -> field.key() + "=")
            .toList();

    private CocosLoader() {}

    static void judge(LoadAttempt attempt) {
        if (attempt.declared().pages().size() > 1) {
            attempt.refuses(
                    attempt.descriptor().lines().common(),
                    "takes one page, and there are "
                            + attempt.declared().pages().size(),
                    "Choose a page size that holds every glyph.");
        }
        if (attempt.file().format() == DescriptorFormat.TEXT) {
            text(attempt);
        } else if (attempt.descriptor().pairs().size() > 0) {
            attempt.caveat("version 3 reads only the first half of a binary file's kerning pairs");
        }
        PageNames.mustExist(attempt);
        attempt.firstPair(
                pair -> !attempt.engine().holds(pair),
                (_, line) -> attempt.misreads(
                        line,
                        "keeps 16 bits of each id in a kerning pair, so a pair above U+FFFF lands on other characters",
                        "Remove those pairs, or export without kerning."));
        PageRequirements.drawnAsSprites(attempt);
        PageRequirements.grayBecomesBoxes(attempt);
        PageRequirements.readByTexels(attempt);
    }

    private static void text(LoadAttempt attempt) {
        for (int number = 1; number <= attempt.lines().size(); number++) {
            String line = attempt.line(number);
            if (line.length() > LONGEST_LINE) {
                attempt.refuses(
                        number,
                        "overruns its buffer on a line of more than " + LONGEST_LINE + " bytes",
                        "Shorten the line.");
            } else if (line.startsWith("page id") && !line.contains("\"")) {
                attempt.refuses(
                        number, "crashes on a page's file name without quotes", "Put the name in double quotes.");
            } else if ((line.startsWith("info face") && !line.contains("padding="))
                    || (line.startsWith("common lineHeight") && !inOrder(line, COMMON_KEYS))
                    || (line.startsWith("char ") && !inOrder(line, CHAR_KEYS))) {
                attempt.refuses(
                        number,
                        "crashes on a line that lacks one of BMFont's keys or has them in another order",
                        LoadAttempt.EXPORT_AGAIN);
            }
        }
        LoadedFont.ofKeys(attempt, Tag.ofEachLine(attempt.lines(), " \t")).compare();
        int last = attempt.lines().size();
        if (!attempt.file().source().endsWith("\n") && attempt.line(last).matches("(char|kerning) .*")) {
            attempt.misreads(last, "skips a last line that has no line end", "End the file with a line end.");
        }
    }

    private static boolean inOrder(String line, List<String> keys) {
        int at = 0;
        for (String key : keys) {
            at = line.indexOf(key, at);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }
}
