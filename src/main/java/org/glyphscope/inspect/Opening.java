package org.glyphscope.inspect;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.FontOffer;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.format.sheet.SheetFile;
import org.glyphscope.image.ImageFile;
import org.glyphscope.settings.ValueType;
import org.glyphscope.stage.Inspection;

/** What comes of opening or dropping files where the user can be offered a choice. */
public sealed interface Opening {
    /** A font, an atlas or a project, and the name to open it by again. */
    record OfSource(Source source, String name) implements Opening {}

    /** A file that belongs to at least one font. */
    record OfOffer(FontOffer offer) implements Opening {}

    /** The open atlas's pages, up to the last that was supplied. */
    record OfPages(List<Path> pages) implements Opening {}

    /** A picture that is no font's page, and so is taken for a screenshot of the user's game. */
    record OfScreenshot(Path file) implements Opening {}

    /** Text for the game to draw. */
    record OfStrings(List<Path> files) implements Opening {}

    /** Whether a picture that was taken for a screenshot is more likely a font. It reads the disk. */
    static boolean looksLikeAFont(Path picture) {
        try {
            return SheetFile.looksLikeAFont(picture, ImageFile.read(picture));
        } catch (BadInputException _) {
            return false; // The Game view says what is wrong with it.
        }
    }

    static Opening named(String name, Inspection inspection) {
        Optional<Path> file = Optional.of(new ValueType.File().read(name))
                .filter(named -> Files.isRegularFile(named) && !AtlasFile.isDescriptor(named));
        return file.flatMap(named -> FontOffer.of(named, inspection.job()))
                .filter(offer -> !offer.fonts().isEmpty())
                .<Opening>map(OfOffer::new)
                .or(() -> file.filter(ImageFile::hasImageName).map(OfScreenshot::new))
                .or(() -> file.filter(Source::isStrings).map(table -> new OfStrings(List.of(table))))
                .orElseGet(() -> new OfSource(Source.named(name, inspection.settings()), name));
    }

    /** Images alone become the open atlas's missing pages, in order of name. String tables open together. Otherwise the first other file opens. */
    static Opening dropped(List<Path> files, Inspection inspection) {
        if (files.size() > 1 && files.stream().allMatch(Source::isStrings)) {
            return new OfStrings(files);
        }
        Optional<Path> other =
                files.stream().filter(file -> !ImageFile.hasImageName(file)).findFirst();
        if (other.isPresent()) {
            return named(other.get().toString(), inspection);
        }
        List<PageFile> pages =
                inspection.get(SourceStages.OPENED).map(AtlasFile::pages).orElse(List.of());
        return pages.stream().anyMatch(PageFile.Missing.class::isInstance)
                ? new OfPages(filled(pages, files.stream().sorted().iterator()))
                : named(files.getFirst().toString(), inspection);
    }

    private static List<Path> filled(List<PageFile> pages, Iterator<Path> images) {
        List<Path> filled = new ArrayList<>();
        for (int i = 0; i < pages.size() && images.hasNext(); i++) {
            filled.add(
                    switch (pages.get(i)) {
                        case PageFile.Missing _ -> images.next();
                        case PageFile.Found found ->
                            found.region() == null
                                    ? found.path()
                                    : found.region().atlas();
                    });
        }
        return filled;
    }
}
