package org.glyphscope.format.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.format.skin.FontRegions;
import org.glyphscope.format.skin.SkinFile;
import org.glyphscope.format.skin.TextureAtlasFile;
import org.glyphscope.image.ImageFile;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.glyphscope.job.Job;

/**
 * The fonts to open in place of a file that only belongs to them: a page's image, a texture atlas or a skin.
 *
 * @param kind what the file is, such as "a libGDX skin"
 * @param advice what to do if there is no font to offer
 */
public record FontOffer(Path file, String kind, List<Path> fonts, String advice) {
    /** Empty for any other kind of file, and for an image that no descriptor uses, which may be a font itself. */
    public static Optional<FontOffer> of(Path file, Job job) {
        if (ImageFile.hasImageName(file)) {
            return Optional.of(usersOfImage(file, job))
                    .filter(fonts -> !fonts.isEmpty())
                    .map(fonts -> new FontOffer(file, "an image", fonts, ""));
        }
        if (TextureAtlasFile.hasAtlasName(file)) {
            return Optional.of(
                    new FontOffer(
                            file,
                            "a texture atlas",
                            usersOfAtlas(file, job),
                            "no descriptor beside it has a page in it: open the font's descriptor, and give this file as its page"));
        }
        return Optional.of(file)
                .filter(SkinFile::isSkin)
                .map(skin -> new FontOffer(
                        skin, "a libGDX skin", SkinFile.fonts(skin), "it names no font file that is there"));
    }

    /** What the file is, for a list of the fonts to follow. */
    public String invitation() {
        return file.getFileName() + " is " + kind + ". Open " + (fonts.size() == 1 ? "its font" : "one of its fonts")
                + ":";
    }

    /** One line that lists the fonts, or says why there are none. */
    public String refusal() {
        return fonts.isEmpty()
                ? file + " is " + kind + ", and " + advice + "."
                : fonts.stream().map(Path::toString).collect(Collectors.joining(", ", invitation() + " ", "."));
    }

    private static List<Path> usersOfImage(Path image, Job job) {
        PageSearch search = new PageSearch(_ -> {});
        return descriptors(
                beside(image),
                job,
                (descriptor, pages) -> IntStream.range(0, pages.size())
                        .anyMatch(index -> search.find(descriptor, pages, index)
                                .filter(place -> place.path().normalize().equals(image.normalize()))
                                .isPresent()));
    }

    /** The skin of the same name may keep its descriptors in another folder. */
    private static List<Path> usersOfAtlas(Path atlas, Job job) {
        FontRegions regions = new FontRegions(List.of(atlas));
        if (!regions.failures().isEmpty()) {
            throw new BadInputException(regions.failures().getFirst());
        }
        Stream<Path> ofSkin = Stream.of(atlas.resolveSibling(FileNames.stem(atlas) + ".json"))
                .filter(SkinFile::isSkin)
                .flatMap(skin -> SkinFile.fonts(skin).stream());
        return descriptors(
                Stream.concat(beside(atlas), ofSkin),
                job,
                (descriptor, pages) -> regions.find(descriptor, pages, 0).isPresent());
    }

    private static Stream<Path> beside(Path file) {
        return FileNames.inFolder(file.resolveSibling("")).stream();
    }

    private static List<Path> descriptors(Stream<Path> files, Job job, BiPredicate<Path, List<Page>> wanted) {
        return files.map(Path::normalize)
                .distinct()
                .sorted()
                .filter(file -> {
                    job.checkpoint();
                    List<Page> pages = pagesOf(file);
                    return !pages.isEmpty() && wanted.test(file, pages);
                })
                .toList();
    }

    /** None for a file that is no descriptor, or does not open. */
    private static List<Page> pagesOf(Path file) {
        try {
            return ImageFile.hasImageName(file) || !AtlasFile.isDescriptor(file)
                    ? List.of()
                    : Syntax.read(InputFiles.bytes(file, Limit.DESCRIPTOR_BYTES), file)
                            .atlas()
                            .pages();
        } catch (BadInputException _) {
            return List.of();
        }
    }
}
