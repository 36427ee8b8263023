package org.glyphscope.check.loader;

import java.util.NoSuchElementException;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Padding;
import org.glyphscope.font.CharacterNames;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.work.Words;
import org.jspecify.annotations.Nullable;

/** BitmapFontData of libGDX 1.13, which takes lines and values by their position and never looks at most keys. */
final class LibGdxLoader {
    private static final Pattern PADDING = Pattern.compile("padding=(-?\\d+,){3}-?\\d+ ");
    private static final Pattern COMMON =
            Pattern.compile("[^ ]* lineHeight=-?\\d+ base=-?\\d+(?: [^ ]* [^ ]* pages=(\\d{1,9})(?= |$)|(?= |$))");
    private static final Pattern PAGE_ID = Pattern.compile("id=(\\d{1,9})");

    private final Trial trial;
    /** The line after which it reads no more glyphs, and starts on kerning. */
    private final int kerningHeader;

    private LibGdxLoader(Trial trial) {
        this.trial = trial;
        int line = 1;
        while (line <= trial.lines().size()
                && !trial.line(line).startsWith("kernings ")
                && !trial.line(line).startsWith("metrics ")) {
            line++;
        }
        this.kerningHeader = line;
    }

    static void judge(Trial trial) {
        LibGdxLoader loader = new LibGdxLoader(trial);
        int pageCount = loader.header();
        loader.glyphs();
        loader.kerning();
        PageDemands.mustExist(trial);
        PageDemands.glyphsMustHaveAPage(trial, pageCount);
        PageDemands.drawnAsTheyAre(trial);
        PageDemands.eachImage(trial, (_, storage, line) -> {
            if (storage.channels() == Channels.GRAY) {
                trial.misreads(
                        line,
                        "uploads a gray page as alpha alone, so text is black in any colour",
                        PageDemands.USE_RGBA);
            }
        });
        PageDemands.distancesNeedAShader(trial);
        if (!trial.listed().info().padding().equals(Padding.of(0))) {
            trial.caveat("takes the padding off its cap height, x-height and line widths");
        }
    }

    /** Returns how many pages it loads. */
    private int header() {
        if (!PADDING.matcher(trial.line(1)).find()) {
            trial.refuses(
                    1, "wants four whole numbers and a space after 'padding=' on the first line", Trial.EXPORT_AGAIN);
        }
        Matcher common = COMMON.matcher(trial.line(2));
        if (!common.lookingAt()) {
            trial.refuses(
                    2,
                    "wants the second line to start 'common lineHeight=N base=N', in whole numbers and single spaces",
                    Trial.EXPORT_AGAIN);
            return 1;
        }
        int pageCount = common.group(1) == null ? 1 : Math.max(1, Integer.parseInt(common.group(1)));
        for (int page = 0; page < pageCount; page++) {
            String line = trial.line(3 + page);
            Matcher id = PAGE_ID.matcher(line);
            if (!line.contains("file=") || (id.find() && Integer.parseInt(id.group(1)) != page)) {
                trial.refuses(3 + page, "wants the line of page " + page + " here", Trial.EXPORT_AGAIN);
                break;
            }
        }
        return pageCount;
    }

    private void glyphs() {
        boolean any = false;
        for (int i = 0; i < trial.listed().glyphs().size(); i++) {
            AtlasGlyph glyph = trial.listed().glyphs().get(i);
            int line = trial.descriptor().lines().glyphs().get(i);
            if (line > kerningHeader || !trial.line(line).startsWith("char ")) {
                trial.misreads(
                        line,
                        "skips a glyph that is not on a line starting 'char ' before the kerning",
                        Trial.EXPORT_AGAIN);
            } else if (glyph.codePoint() > Character.MAX_VALUE) {
                trial.misreads(
                        line,
                        "drops characters above U+FFFF, such as " + CharacterNames.code(glyph.codePoint()),
                        "Leave them out, or give them ids from U+E000 and map your text to those.");
            } else {
                any |= !glyph.isEmpty();
                values(glyph, line);
            }
        }
        if (!any) {
            trial.refuses(
                    0, "finds no glyph with pixels that it can use", "Include a visible character below U+10000.");
        }
    }

    private void values(AtlasGlyph glyph, int line) {
        StringTokenizer words = new StringTokenizer(trial.line(line), " =");
        words.nextToken();
        for (Field field : Field.ALL) {
            Integer read = nextValue(words);
            if (read == null && field != Field.PAGE) {
                trial.refuses(
                        line,
                        "wants a whole number for " + field.key() + ", with the keys in BMFont's order",
                        Trial.EXPORT_AGAIN);
                return;
            }
            int value = read == null ? 0 : read;
            if (field == Field.PAGE && value >= trial.listed().pages().size()) {
                trial.refuses(line, "takes the ninth number, " + value + ", for the page", Trial.EXPORT_AGAIN);
            } else if (!field.agrees(glyph, value)) {
                trial.misreads(line, field.misread(glyph, value), Trial.EXPORT_AGAIN);
            }
        }
    }

    private void kerning() {
        for (int i = 0; i < trial.descriptor().pairs().size(); i++) {
            Kerning.Pair pair = trial.descriptor().pairs().get(i);
            int line = trial.descriptor().lines().pairs().get(i);
            if (line != kerningHeader + 1 + i || !trial.line(line).startsWith("kerning ")) {
                String lost = Words.count(trial.descriptor().pairs().size() - i, "kerning pair");
                trial.misreads(
                        line,
                        "drops " + lost + ", because it reads them only in one run straight after a 'kernings' line",
                        "Put 'kernings count=N' directly before the pairs, or export it again from Glyphscope.");
                return;
            }
            StringTokenizer words = new StringTokenizer(trial.line(line), " =");
            words.nextToken();
            Integer first = nextValue(words);
            Integer second = nextValue(words);
            Integer amount = nextValue(words);
            if (first == null || second == null || amount == null) {
                trial.refuses(line, "wants three whole numbers in a kerning pair", Trial.EXPORT_AGAIN);
                return;
            }
            if (first != pair.first() || second != pair.second() || amount != pair.amount()) {
                trial.misreads(
                        line,
                        "reads this pair as first, second and amount, in that order and in pixels",
                        Trial.EXPORT_AGAIN);
            } else if (amount.byteValue() != amount) {
                trial.misreads(
                        line,
                        "keeps kerning in one byte, so that " + amount + " becomes " + amount.byteValue(),
                        "Make the atlas at a smaller size.");
            }
        }
    }

    /** Passes over a key, whatever it is. Null when no whole number follows. */
    private static @Nullable Integer nextValue(StringTokenizer words) {
        try {
            words.nextToken();
            return Integer.valueOf(words.nextToken());
        } catch (NoSuchElementException | NumberFormatException _) {
            return null;
        }
    }
}
