package org.glyphscope.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.format.file.PageFile.Origin;
import org.glyphscope.format.skin.PackedRegion;
import org.glyphscope.io.FileNames;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/** Whether an engine finds the images of an atlas's pages. */
final class PageNames {
    private static final String PLAIN_NAME = "Give the image a plain name, beside the descriptor.";
    private static final String PUT_IT_THERE =
            "Put the image beside the descriptor, under the name that the descriptor gives.";

    private PageNames() {}

    /** For an engine that opens the images by the names in the descriptor, unless it can be handed them. */
    static void mustExist(LoadAttempt attempt) {
        for (int page = 0; page < attempt.file().pages().size(); page++) {
            if (attempt.file().pages().get(page) instanceof PageFile.Found found) {
                found(attempt, page, found);
            } else if (!isBeyondUs(attempt, page)) {
                attempt.refuses(attempt.lineOfPage(page), "cannot open " + title(attempt, page), PUT_IT_THERE);
            }
        }
    }

    /** For an engine that is handed its one image by the game, whatever the descriptor names. */
    static void comeFromTheGame(LoadAttempt attempt) {
        if (attempt.file().pages().getFirst() instanceof PageFile.Found found) {
            if (found.region() != null) {
                region(attempt, 0, found.path(), found.region());
            }
        } else if (!isBeyondUs(attempt, 0)) {
            attempt.caveat("takes its page from the game's code, and that image was not seen");
        }
    }

    /** Whether the image is there and Glyphscope could not read it, which says nothing about the engine. */
    private static boolean isBeyondUs(LoadAttempt attempt, int page) {
        if (attempt.file().pages().get(page) instanceof PageFile.Missing(Path path, String reason) && isThere(path)) {
            attempt.unknown(
                    attempt.lineOfPage(page),
                    "reads the descriptor, and may read " + title(attempt, page) + ", which Glyphscope cannot",
                    reason);
            return true;
        }
        return false;
    }

    private static void found(LoadAttempt attempt, int page, PageFile.Found found) {
        String name = name(attempt, page);
        String looksFor = "looks for " + title(attempt, page) + ", and the file is "
                + found.path().getFileName();
        if (found.region() != null) {
            region(attempt, page, found.path(), found.region());
        } else if (found.origin() == Origin.MISNAMED) {
            if (!found.path().toString().replace('\\', '/').endsWith(name.replace('\\', '/'))) {
                attempt.refuses(
                        attempt.lineOfPage(page), looksFor, "Make the two names the same, letter case included.");
            }
        } else if (!found.exactName() && !isHandedOver(attempt, page) && !isThere(named(attempt, page))) {
            Wording orSaySo = Wording.of(
                    " If the game passes the image in code, ",
                    new Wording("drop it on the window.", "say so with --page."));
            attempt.refuses(
                    attempt.lineOfPage(page),
                    looksFor,
                    Wording.of(PUT_IT_THERE, attempt.engine().takesImages() ? orSaySo : ""));
        }
    }

    private static void region(LoadAttempt attempt, int page, Path sheet, PackedRegion region) {
        int line = attempt.lineOfPage(page);
        String place =
                "region '" + region.indexedName() + "' of " + region.atlas().getFileName();
        String export = "Export it from Glyphscope, which gives it a page of its own.";
        if (attempt.engine() != Engine.LIBGDX) {
            if (sheet.equals(named(attempt, page))) {
                attempt.misreads(
                        line, "takes the whole of " + sheet.getFileName() + " for the page, and not " + place, export);
            } else {
                attempt.refuses(line, "does not read libGDX's texture atlases, and the page is " + place, export);
            }
        } else if (region.isRotated()) {
            attempt.misreads(line, "does not turn back the rotated " + place, "Pack the skin without rotation.");
        } else {
            String font = FileNames.stem(attempt.file().path());
            if (!region.name().equals(font)) {
                attempt.caveat("only if the game passes it " + place + ", because a Skin looks for '" + font + "'");
            }
        }
    }

    /** The loader takes this for the name of a page's image. */
    static void isReadAs(LoadAttempt attempt, int page, String read) {
        if (!read.equals(name(attempt, page)) && !isHandedOver(attempt, page)) {
            attempt.refuses(
                    attempt.lineOfPage(page),
                    "reads the name '" + name(attempt, page) + "' as '" + read.replace("\r", "\\r") + "'",
                    PLAIN_NAME);
        }
    }

    /** @param problem what follows the engine's name and comes before the page's */
    static void mustNotMatch(LoadAttempt attempt, String regex, String problem) {
        for (int page = 0; page < attempt.file().pages().size(); page++) {
            if (name(attempt, page).matches(regex) && !isHandedOver(attempt, page)) {
                attempt.refuses(
                        attempt.lineOfPage(page), problem + ", and it is named " + name(attempt, page), PLAIN_NAME);
            }
        }
    }

    static void haveNoBackslash(LoadAttempt attempt) {
        mustNotMatch(attempt, ".*\\\\.*", "takes no backslash in a page's path on Linux or macOS");
    }

    /** Whether the game gives the engine the image, so that the descriptor's name for it plays no part. */
    private static boolean isHandedOver(LoadAttempt attempt, int page) {
        return attempt.engine().takesImages()
                && attempt.file().pages().get(page) instanceof PageFile.Found found
                && (found.origin() == Origin.GIVEN || found.origin() == Origin.REGION);
    }

    private static boolean isThere(@Nullable Path path) {
        return path != null && Files.isRegularFile(path);
    }

    private static @Nullable Path named(LoadAttempt attempt, int page) {
        return FileNames.resolve(attempt.file().path(), name(attempt, page));
    }

    private static String name(LoadAttempt attempt, int page) {
        return attempt.declared().pages().get(page).file();
    }

    private static String title(LoadAttempt attempt, int page) {
        return name(attempt, page).isBlank() ? "page " + page : name(attempt, page);
    }
}
