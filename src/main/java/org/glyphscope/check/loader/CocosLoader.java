package org.glyphscope.check.loader;

import java.util.List;
import org.glyphscope.format.DescriptorFormat;

/** BMFontConfiguration of Cocos2d-x 3, which has one texture and searches each line onwards for its next key. */
final class CocosLoader {
    private static final int LONGEST_LINE = 510;
    private static final List<String> COMMON_KEYS = List.of("lineHeight=", "scaleW=", "scaleH=", "pages=");
    private static final List<String> CHAR_KEYS = Field.ALL.stream()
            .filter(field -> field != Field.PAGE)
            .map(field -> field.key() + "=")
            .toList();

    private CocosLoader() {}

    static void judge(Trial trial) {
        if (trial.listed().pages().size() > 1) {
            trial.refuses(
                    trial.descriptor().lines().common(),
                    "takes one page, and there are " + trial.listed().pages().size(),
                    "Choose a page size that holds every glyph.");
        }
        if (trial.file().format() == DescriptorFormat.TEXT) {
            text(trial);
        } else if (trial.descriptor().pairs().size() > 0) {
            trial.caveat("version 3 reads only the first half of a binary file's kerning pairs");
        }
        PageDemands.mustExist(trial);
        trial.firstPair(
                pair -> Math.max(pair.first(), pair.second()) > Character.MAX_VALUE,
                (_, line) -> trial.misreads(
                        line,
                        "keeps 16 bits of each id in a kerning pair, so a pair above U+FFFF lands on other characters",
                        "Remove those pairs, or export without kerning."));
        PageDemands.drawnAsTheyAre(trial);
        PageDemands.grayBecomesBoxes(trial);
        PageDemands.distancesNeedAShader(trial);
    }

    private static void text(Trial trial) {
        for (int number = 1; number <= trial.lines().size(); number++) {
            String line = trial.line(number);
            if (line.length() > LONGEST_LINE) {
                trial.refuses(
                        number,
                        "overruns its buffer on a line of more than " + LONGEST_LINE + " bytes",
                        "Shorten the line.");
            } else if (line.startsWith("page id") && !line.contains("\"")) {
                trial.refuses(number, "crashes on a page's file name without quotes", "Put the name in double quotes.");
            } else if ((line.startsWith("info face") && !line.contains("padding="))
                    || (line.startsWith("common lineHeight") && !inOrder(line, COMMON_KEYS))
                    || (line.startsWith("char ") && !inOrder(line, CHAR_KEYS))) {
                trial.refuses(
                        number,
                        "crashes on a line that lacks one of BMFont's keys or has them in another order",
                        Trial.EXPORT_AGAIN);
            }
        }
        new KeyedLines(trial, " \t").compare();
        int last = trial.lines().size();
        if (!trial.file().source().endsWith("\n") && trial.line(last).matches("(char|kerning) .*")) {
            trial.misreads(last, "skips a last line that has no line end", "End the file with a line end.");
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
