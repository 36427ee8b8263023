package org.glyphscope.check.loader;

import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/** BMFontRasterizer of LÖVE 11, which checks every glyph against its page as it loads. */
final class LoveLoader {
    private LoveLoader() {}

    static void judge(Trial trial) {
        if (!trial.file().source().startsWith("info")) {
            trial.refuses(
                    1,
                    "recognises a descriptor only by 'info' as its first four bytes",
                    "Remove the byte-order mark or whatever else comes first.");
        }
        KeyedLines lines = new KeyedLines(trial, " ");
        lines.compare();
        PageDemands.mustExist(trial);
        PageDemands.eachImage(trial, (page, storage, line) -> {
            if (storage.bitDepth() > 8) {
                trial.refuses(
                        line,
                        "takes only 8 bits a channel, and the page is a " + storage.description(),
                        PageDemands.USE_RGBA);
            } else if (page.file().contains("\\") || page.file().contains("../")) {
                trial.refuses(line, "opens no path with a backslash or '..' in it", Trial.EXPORT_AGAIN);
            }
        });
        int info = trial.descriptor().lines().info();
        if (!lines.startsWith(info, "info") || lines.number(trial.line(info), "unicode") <= 0) {
            trial.firstGlyph(
                    glyph -> glyph.codePoint() > 127
                            || glyph.codePoint() == AtlasGlyph.FALLBACK
                            || (glyph.codePoint() == AtlasGlyph.NO_CHARACTER && glyph.glyphIndex() > 127),
                    (_, line) -> trial.refuses(
                            line,
                            "throws on an id above 127 unless the file says unicode=1",
                            "Set unicode=1 on the 'info' line."));
        }
        PageDemands.glyphsMustHaveAPage(trial, trial.listed().pages().size());
        trial.firstGlyph(
                glyph -> leavesItsImage(glyph, trial.file().atlas().pageOf(glyph)),
                (_, line) -> trial.refuses(
                        line,
                        "throws on a rectangle that is not inside its page's image",
                        "Correct the rectangle, or supply the page at its full size."));
        PageDemands.drawnAsTheyAre(trial);
        PageDemands.grayBecomesBoxes(trial);
        PageDemands.distancesNeedAShader(trial);
    }

    /** Even an empty glyph must start on the page. */
    private static boolean leavesItsImage(AtlasGlyph glyph, @Nullable Page page) {
        Pixels image = page == null ? null : page.pixels();
        Rect area = new Rect(
                (int) glyph.x(), (int) glyph.y(), Math.max(1, (int) glyph.width()), Math.max(1, (int) glyph.height()));
        return image != null && !image.bounds().contains(area);
    }
}
