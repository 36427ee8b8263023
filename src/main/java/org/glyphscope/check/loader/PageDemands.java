package org.glyphscope.check.loader;

import org.glyphscope.atlas.Page;
import org.glyphscope.format.PageFile;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.work.Words;

/** What several engines ask of an atlas's pages. */
final class PageDemands {
    static final String USE_RGBA = "Export it with rgba pages.";

    private PageDemands() {}

    /** Hears of one page that has an image. */
    @FunctionalInterface
    interface Visitor {
        void visit(Page page, ImageStorage storage, int line);
    }

    static void eachImage(Trial trial, Visitor visitor) {
        for (int i = 0; i < trial.file().pages().size(); i++) {
            if (trial.file().pages().get(i) instanceof PageFile.Found found) {
                visitor.visit(trial.file().atlas().pages().get(i), found.storage(), lineOf(trial, i));
            }
        }
    }

    /** For an engine that opens the images by the names in the descriptor. */
    static void mustExist(Trial trial) {
        for (int i = 0; i < trial.file().pages().size(); i++) {
            String name = trial.listed().pages().get(i).file();
            switch (trial.file().pages().get(i)) {
                case PageFile.Missing _ ->
                    trial.refuses(
                            lineOf(trial, i),
                            "cannot open " + (name.isBlank() ? "page " + i : name),
                            "Put the image beside the descriptor, under the name that the descriptor gives.");
                case PageFile.Found found -> {
                    String slashed = name.replace('\\', '/');
                    if (!found.exactName()
                            && !found.path().toString().replace('\\', '/').endsWith(slashed)) {
                        trial.refuses(
                                lineOf(trial, i),
                                "looks for " + name + ", and the file is "
                                        + found.path().getFileName(),
                                "Make the two names the same, letter case included.");
                    }
                }
            }
        }
    }

    static void glyphsMustHaveAPage(Trial trial, int pageCount) {
        trial.firstGlyph(
                glyph -> glyph.page() < 0 || glyph.page() >= pageCount,
                (glyph, line) -> trial.refuses(
                        line,
                        "fails on a glyph of page " + glyph.page() + " when it has loaded "
                                + Words.count(pageCount, "page"),
                        "List every page, and count them in 'pages'."));
    }

    /** For an engine that draws each texel as it is, with no shader for channels or distances. */
    static void drawnAsTheyAre(Trial trial) {
        if (trial.descriptor().packed()) {
            trial.misreads(
                    trial.descriptor().lines().common(),
                    "draws all four channels of a channel-packed page at once",
                    "Generate the atlas again without packing glyphs into channels.");
        }
    }

    static void grayBecomesBoxes(Trial trial) {
        eachImage(trial, (page, storage, line) -> {
            if (storage.channels() == Channels.GRAY && !page.kind().isDistance()) {
                trial.misreads(line, "takes a gray page as opaque, so every glyph is a box", USE_RGBA);
            }
        });
    }

    static void distancesNeedAShader(Trial trial) {
        if (trial.file().atlas().pages().getFirst().kind().isDistance()) {
            trial.caveat("needs a shader of your own to draw its distance field");
        }
    }

    static int lineOf(Trial trial, int page) {
        return trial.descriptor().lines().pages().get(page);
    }
}
