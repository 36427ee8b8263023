package org.glyphscope.check.loader;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glyphscope.format.Descriptor;
import org.glyphscope.work.Words;

/** LoadBMFont of raylib 5, which scans fixed lines for fixed keys through a 256-byte buffer. */
final class RaylibLoader {
    private static final int LONGEST_LINE = 254;
    private static final int MOST_PAGES = 8;

    private static final String NUMBER = "=\\s*+[-+]?\\d++\\s*+";
    private static final Pattern COMMON = Pattern.compile(
            "lineHeight" + NUMBER + "base" + NUMBER + "scaleW" + NUMBER + "scaleH" + NUMBER + "(?:pages=(\\d{1,9}))?");
    private static final Pattern CHAR = Pattern.compile(
            Field.ALL.stream().map(field -> field.key() + NUMBER).collect(Collectors.joining("", "char\\s*+", "")));

    private RaylibLoader() {}

    static void judge(Trial trial) {
        for (int line = 1; line <= trial.lines().size(); line++) {
            if (trial.line(line).length() > LONGEST_LINE && !trial.line(line).startsWith("kerning")) {
                trial.refuses(
                        line, "loses its place in a line of more than " + LONGEST_LINE + " bytes", "Shorten the line.");
            }
        }
        Matcher common = COMMON.matcher(trial.line(2));
        if (!common.find()) {
            trial.refuses(
                    2,
                    "wants whole numbers for lineHeight, base, scaleW and scaleH, in that order, on the second line",
                    Trial.EXPORT_AGAIN);
            return;
        }
        int pageCount = common.group(1) == null ? 1 : Integer.parseInt(common.group(1));
        if (pageCount > MOST_PAGES) {
            trial.refuses(
                    2,
                    "takes at most " + MOST_PAGES + " pages, and there are " + pageCount,
                    "Choose a larger page size.");
            return;
        }
        for (int line = 3; line < 3 + pageCount; line++) {
            if (!trial.line(line).contains("file=\"")) {
                trial.refuses(line, "wants a page's quoted file name here", Trial.EXPORT_AGAIN);
            }
        }
        PageDemands.mustExist(trial);
        glyphs(trial, 3 + pageCount);
        PageDemands.drawnAsTheyAre(trial);
        PageDemands.distancesNeedAShader(trial);
        if (trial.listed().kerning().size() > 0) {
            trial.caveat("has no kerning, and ignores its "
                    + Words.count(trial.listed().kerning().size(), "pair"));
        }
    }

    private static void glyphs(Trial trial, int countLine) {
        Descriptor.Count count = trial.descriptor().counts().glyphs();
        if (count == null || count.line() != countLine) {
            trial.refuses(countLine, "wants 'chars count=N' here, with the true count", Trial.EXPORT_AGAIN);
            return;
        }
        if (count.declared() != count.listed()) {
            trial.misreads(
                    countLine,
                    "trusts the count, and reads " + Words.count(count.declared(), "glyph") + " where the file lists "
                            + Words.grouped(count.listed()),
                    "Set the count to " + count.listed() + ".");
        }
        Matcher glyph = CHAR.matcher("");
        for (int line = countLine + 1; line <= countLine + count.listed(); line++) {
            if (!glyph.reset(trial.line(line)).lookingAt()) {
                trial.misreads(
                        line,
                        "loses a glyph unless its line has nine whole numbers in BMFont's order",
                        Trial.EXPORT_AGAIN);
                return;
            }
        }
    }
}
