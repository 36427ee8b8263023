package org.glyphscope.engine;

import java.util.List;
import java.util.Objects;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.image.ImageStorage.Container;
import org.glyphscope.image.Pixels;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** What several engines ask of the images of an atlas's pages. */
final class PageRequirements {
    static final String USE_RGBA = "Export it with rgba pages.";

    /** In levels of 255. */
    private static final int UNSEEN_DARKENING = 2;

    private PageRequirements() {}

    @FunctionalInterface
    interface Visitor {
        void visit(Page page, ImageStorage storage, int line);
    }

    static void eachImage(LoadAttempt attempt, Visitor visitor) {
        for (int i = 0; i < attempt.file().pages().size(); i++) {
            if (attempt.file().pages().get(i) instanceof PageFile.Found found) {
                visitor.visit(attempt.file().atlas().pages().get(i), found.storage(), attempt.lineOfPage(i));
            }
        }
    }

    static void decodesOnly(LoadAttempt attempt, Container... containers) {
        eachImage(attempt, (_, storage, line) -> {
            if (!List.of(containers).contains(storage.container())) {
                attempt.refuses(line, "does not decode a " + storage.container().title() + " page", USE_RGBA);
            }
        });
    }

    static void bc1HasNoAlpha(LoadAttempt attempt) {
        eachImage(attempt, (_, storage, line) -> {
            if (storage.compression() == ImageStorage.Compression.BC1) {
                attempt.misreads(line, "takes a BC1 page as opaque, so every glyph is a box", "Use BC3, or a PNG.");
            }
        });
    }

    static void noSuchPage(LoadAttempt attempt, int line, int page, int pageCount) {
        attempt.refuses(
                line,
                "fails on a glyph of page " + page + " when it has loaded " + Words.count(pageCount, "page"),
                "List every page, count them in 'pages', and give each glyph its 'page'.");
    }

    /** For an engine that draws each texel as it is, and blends it by its alpha. */
    static void drawnAsSprites(LoadAttempt attempt) {
        needNoShader(attempt);
        channelsMustNotBePacked(attempt);
        straightAlpha(attempt);
    }

    static void needNoShader(LoadAttempt attempt) {
        PixelKind kind = attempt.file().atlas().pages().getFirst().kind();
        if (kind.isDistance() || kind == PixelKind.LCD) {
            attempt.misreads(
                    0,
                    "draws " + kind.contents() + " as plain colour, unless the game supplies a shader",
                    Wording.of(
                            "Draw it with a shader for such pages, or make the atlas with the gray raster",
                            Wording.aside("--raster gray"),
                            "."));
        }
    }

    private static void channelsMustNotBePacked(LoadAttempt attempt) {
        int line = attempt.descriptor().lines().common();
        if (attempt.descriptor().packed() && attempt.file().atlas().isChannelPacked()) {
            attempt.misreads(
                    line,
                    "draws all four channels of a channel-packed page at once",
                    "Generate the atlas again without packing glyphs into channels.");
        } else if (attempt.file().atlas().pages().getFirst().kind() == PixelKind.EDGED_CHANNEL) {
            attempt.misreads(line, "does not separate a glyph from an outline that shares its channel", USE_RGBA);
        }
    }

    static void straightAlpha(LoadAttempt attempt) {
        eachImage(attempt, (page, storage, line) -> {
            if (page.alpha() == AlphaConvention.OPAQUE && page.kind().isColor()) {
                attempt.misreads(line, "finds no transparency in the page, so every glyph is a box", USE_RGBA);
            } else if (storage.container() == Container.JPEG) {
                attempt.misreads(line, "draws the speckles of a JPEG page around every glyph", USE_RGBA);
            } else if (page.alpha() == AlphaConvention.PREMULTIPLIED
                    && !attempt.usage().blendsPremultiplied()
                    && hasSoftColor(page)) {
                attempt.misreads(
                        line,
                        "blends by straight alpha by default, and the page looks premultiplied, so edges are dark",
                        Wording.of(
                                "Export it with rgba pages, or choose the premultiplied blend",
                                Wording.aside("--blend premultiplied"),
                                " if the game sets that. If the edges are meant to be dark, say that the page's alpha is straight",
                                Wording.aside("--page-alpha straight"),
                                "."));
            }
        });
    }

    /** Whether colour is in more than 1% of the soft texels. A black outline, for one, is the same under both blends. */
    private static boolean hasSoftColor(Page page) {
        Pixels image = Objects.requireNonNull(page.pixels());
        long soft = 0;
        long darkened = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int argb = image.argb(x, y);
                if (Argb.alpha(argb) % 255 != 0) {
                    soft++;
                    darkened += Argb.brightest(argb) * (255 - Argb.alpha(argb)) > UNSEEN_DARKENING * 255 ? 1 : 0;
                }
            }
        }
        return 100 * darkened > soft;
    }

    static void grayBecomesBoxes(LoadAttempt attempt) {
        eachImage(attempt, (_, storage, line) -> {
            if (storage.channels() == Channels.GRAY) {
                attempt.misreads(line, "takes a gray page as opaque, so every glyph is a box", USE_RGBA);
            }
        });
    }

    /** For an engine that ignores scaleW and scaleH, and takes the rectangles as texels of the image. */
    static void readByTexels(LoadAttempt attempt) {
        eachImage(attempt, (page, _, line) -> {
            if (page.resized()) {
                attempt.tripsOn(DescriptorFlaw.PAGE_SIZE);
                attempt.misreads(
                        line,
                        "takes the rectangles as texels of an image that was resized, so they miss their glyphs",
                        "Supply the image at " + page.width() + " x " + page.height() + ".");
            }
        });
    }
}
