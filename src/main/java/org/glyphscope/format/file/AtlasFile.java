package org.glyphscope.format.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.Limit;
import org.glyphscope.format.bmfont.CodePageIds;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.descriptor.PictureKind;
import org.glyphscope.format.descriptor.Slicing;
import org.glyphscope.format.page.ColoredEmoji;
import org.glyphscope.format.page.PageOverride;
import org.glyphscope.format.page.PageReading;
import org.glyphscope.format.page.PageStorage;
import org.glyphscope.format.skin.PackedRegion;
import org.glyphscope.io.InputFiles;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/**
 * An atlas that was opened from disk, with the facts about its files that rules and loaders care about.
 *
 * @param atlas ready to draw: ids are code points, and pages have their pixels and kind
 * @param pages the file of each of the atlas's pages, in the same order
 * @param source the descriptor's bytes, one to a {@code char}, as an engine's loader meets them
 */
public record AtlasFile(
        Path path, Atlas atlas, Descriptor descriptor, List<PageFile> pages, PageStorage storage, String source) {
    /** Whether the start of the file looks like a descriptor of any format. The file's name plays no part. */
    public static boolean isDescriptor(Path file) {
        return Syntax.of(InputFiles.start(file, Syntax.SNIFFED_BYTES)) != null;
    }

    /** Opens a descriptor and its pages. A page that cannot be read is {@link PageFile.Missing}, not an error. */
    public static AtlasFile read(Path file, Job job) {
        return read(file, PageOverride.NONE, job, _ -> {});
    }

    /** {@code beforeReading} is given each image and texture atlas before it is read, so that it can notice a later change. */
    public static AtlasFile read(Path file, PageOverride override, Job job, Consumer<Path> beforeReading) {
        byte[] bytes = InputFiles.bytes(file, Limit.DESCRIPTOR_BYTES);
        Descriptor descriptor = Syntax.read(bytes, file);
        OpenedPages pages = OpenedPages.open(descriptor.atlas(), file, override.files(), job, beforeReading);
        return of(file, bytes, descriptor, pages, override);
    }

    public static AtlasFile of(
            Path file, byte[] bytes, Descriptor descriptor, OpenedPages pages, PageOverride override) {
        PageReading reading = new PageReading(descriptor, pages.images(), override);
        Page[] read = new Page[pages.files().size()];
        Parallel.forEach(
                read.length,
                index -> read[index] = named(reading.page(index), pages.files().get(index)));
        Atlas atlas = CodePageIds.toUnicode(descriptor.atlas()).withPages(List.of(read));
        return new AtlasFile(
                file,
                ColoredEmoji.markedIn(atlas),
                descriptor,
                pages.files(),
                reading.storage(),
                new String(bytes, StandardCharsets.ISO_8859_1));
    }

    /** A page that the descriptor gives no name is called by its image's. */
    private static Page named(Page page, PageFile file) {
        return page.file().isBlank() && file instanceof PageFile.Found found
                ? page.named(String.valueOf(found.path().getFileName()))
                : page;
    }

    public DescriptorFormat format() {
        return descriptor.format();
    }

    /** How the glyphs were found, if the file is a picture and no descriptor. */
    public Optional<Slicing> slicing() {
        return Optional.ofNullable(descriptor.slicing());
    }

    /** Whether it is a renderer's own texture, of which only the texels are known. */
    public boolean isBareTexture() {
        return slicing()
                .filter(slicing -> slicing.kind() == PictureKind.TEXTURE)
                .isPresent();
    }

    /** Whether the pages are taken for a distance field only because their texels look like one. */
    public boolean isGuessedField() {
        return atlas.isDistanceField() && storage.basis() == PageStorage.Basis.TEXELS;
    }

    /** A sentence for each guess at a picture's glyphs, and for each unusual property that was guessed from the texels. */
    public List<Wording> guessWordings() {
        List<Wording> guesses =
                new ArrayList<>(slicing().map(Slicing::guessWordings).orElse(List.of()));
        Page page = atlas.pages().getFirst();
        if (isGuessedField()) {
            guesses.add(Wording.of(
                    "Guessed from the texels: an " + Words.id(page.kind()) + " distance field with a range of "
                            + Words.number(page.range().width()) + " px"
                            + (storage.negated() ? ", low inside the glyphs." : ".")));
        }
        if (storage.premultipliedByGuess()) {
            guesses.add(Wording.of("Guessed from the texels: premultiplied alpha."));
        }
        return guesses;
    }

    /** The guesses as the window shows them. */
    public List<String> guesses() {
        return guessWordings().stream().map(Wording::plain).toList();
    }

    /** The descriptor as a person reads it: UTF-8, or what its byte-order mark names. */
    public String text() {
        return Syntax.decode(source.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** A sentence for each page that is not simply the image which the descriptor names. */
    public List<String> pageOrigins() {
        return IntStream.range(0, pages.size())
                .boxed()
                .flatMap(index -> pages.get(index).whereabouts().map(where -> "Page " + index + " " + where).stream())
                .toList();
    }

    /** Whether every page's image has one channel and no alpha. */
    public boolean isGray() {
        return pages.stream().allMatch(PageFile::isGray);
    }

    /** The descriptor, its texture atlases and its images, missing ones too: what to watch, and never to overwrite. */
    public List<Path> files() {
        Stream<Path> images = pages.stream().flatMap(page -> switch (page) {
            case PageFile.Found found ->
                Stream.concat(
                        Stream.of(found.path()),
                        Stream.ofNullable(found.region()).map(PackedRegion::atlas));
            case PageFile.Missing missing -> Stream.ofNullable(missing.path());
        });
        return Stream.concat(Stream.of(path), images).distinct().toList();
    }

    @Override
    public String toString() {
        return path + " (" + format().title() + ")";
    }
}
