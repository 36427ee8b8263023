package org.glyphscope.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.image.ImageStorage.Container;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.work.BadInputException;
import org.glyphscope.work.Job;
import org.glyphscope.work.OutputFiles;
import org.glyphscope.work.OutputFiles.Output;

/** An atlas on its way to disk, in the form that the most engines load. */
public record AtlasExport(Atlas atlas, DescriptorFormat format, PageFormat pageFormat) {
    /**
     * Writes the descriptor, and beside it the pages, named after it. A page without an image keeps its old name and
     * is not written.
     *
     * @param inputs files that must not be overwritten
     * @return the files written, the descriptor first
     */
    public List<Path> write(Path file, Collection<Path> inputs, Job job) {
        Atlas fitted = fitted(file);
        List<Output> outputs = new ArrayList<>();
        outputs.add(new Output(file, out -> out.write(descriptor(fitted))));
        for (Page page : fitted.pages()) {
            Pixels image = page.pixels();
            if (image != null) {
                Path target = file.resolveSibling(page.file());
                if (page.file().equalsIgnoreCase(String.valueOf(file.getFileName()))) {
                    throw new BadInputException(
                            file + " is the name that its page needs: end it in ." + format.extension() + ".");
                }
                outputs.add(new Output(target, out -> Png.write(image, layout(), PageNote.of(page), out)));
            }
        }
        OutputFiles.write(outputs, inputs, job);
        return outputs.stream().map(Output::file).toList();
    }

    /** What opening the export would give, worked out in memory and with no image encoded. */
    public AtlasFile preview() {
        return preview(Path.of("atlas." + format.extension()));
    }

    /** The same, for an export under this name. */
    public AtlasFile preview(Path file) {
        Atlas fitted = fitted(file);
        byte[] bytes = descriptor(fitted);
        Descriptor descriptor = Syntax.read(bytes, file);
        Channels channels = layout() == Png.Layout.GRAY ? Channels.GRAY : Channels.RGBA;
        ImageStorage storage = new ImageStorage(Container.PNG, channels, 8);
        List<PageFile> pages = fitted.pages().stream()
                .<PageFile>map(page -> page.pixels() == null
                        ? new PageFile.Missing(null, page.file() + " could not be read.")
                        : new PageFile.Found(file.resolveSibling(page.file()), storage, true, false))
                .toList();
        return AtlasFile.of(file, bytes, descriptor, new OpenedPages(fitted.pages(), pages));
    }

    private Png.Layout layout() {
        return pageFormat == PageFormat.GRAY ? Png.Layout.GRAY : Png.Layout.RGBA;
    }

    private Atlas fitted(Path file) {
        return PortableAtlas.of(pageFormat.convert(atlas), format, FileNames.stem(file));
    }

    private byte[] descriptor(Atlas fitted) {
        return switch (format) {
            case TEXT -> TextWriter.write(fitted);
            case XML -> XmlWriter.write(fitted);
            case BINARY -> BinaryWriter.write(fitted);
            case JSON -> JsonWriter.write(fitted);
            case MSDF_JSON -> MsdfJsonWriter.write(fitted);
        };
    }
}
