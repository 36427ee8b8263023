package org.glyphscope.format.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.bmfont.BinaryWriter;
import org.glyphscope.format.bmfont.JsonWriter;
import org.glyphscope.format.bmfont.TextWriter;
import org.glyphscope.format.bmfont.XmlWriter;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.OpenedPages;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.format.file.Syntax;
import org.glyphscope.format.msdf.MsdfJsonWriter;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.format.page.PageOverride;
import org.glyphscope.image.ImageFile;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.io.OutputFiles.Output;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/**
 * An atlas and how it is to be written.
 *
 * @param pageFormat null to keep what the original has, or for a new atlas to store it as the format's loaders expect
 * @param original the file that the atlas was opened from, if it was
 * @param portable whether to make it what the most engines load, with whole numbers where the format wants them and no
 *     gray coverage; otherwise those stay as they are in the original
 * @param plainNames whether the pages' names do without the spaces and signs that some loaders trip on
 */
public record AtlasExport(
        Atlas atlas,
        DescriptorFormat format,
        @Nullable PageFormat pageFormat,
        @Nullable AtlasFile original,
        boolean portable,
        boolean plainNames) {
    public AtlasExport {
        format = format.writtenAs();
    }

    /** An export whose pages have the descriptor's name, whatever is in it. */
    public AtlasExport(
            Atlas atlas,
            DescriptorFormat format,
            @Nullable PageFormat pageFormat,
            @Nullable AtlasFile original,
            boolean portable) {
        this(atlas, format, pageFormat, original, portable, false);
    }

    /** The export of an atlas that was built. */
    public AtlasExport(Atlas atlas, DescriptorFormat format, @Nullable PageFormat pageFormat) {
        this(atlas, format, pageFormat, null, true);
    }

    /**
     * What an export wrote.
     *
     * @param files the descriptor, then its pages
     * @param warnings a sentence for each thing that the format cannot hold, and for pages that are named otherwise than
     *     the user will expect
     */
    public record Written(List<Path> files, List<String> warnings) {}

    /**
     * Writes the descriptor, and beside it the pages, named after it. Where those names belong to other files, the
     * pages get others. A page without an image keeps its old name and is not written.
     *
     * @param inputs files that must not be overwritten
     */
    public Written write(Path file, Collection<Path> inputs, Job job) {
        return write(file, null, inputs, job);
    }

    /** @param strings written in the same step, where {@link ExportedStrings#beside} says */
    public Written write(Path file, @Nullable ExportedStrings strings, Collection<Path> inputs, Job job) {
        ExportTarget target = new ExportTarget(file, pageStem(file), format, inputs, job);
        List<Output> table = strings == null ? List.of() : List.of(strings.outputBeside(file));
        table.forEach(target::checkTable);
        ExportedPages exported = new ExportedPages(this);
        List<String> warnings = new ArrayList<>(original == null ? List.of() : ConversionLosses.of(this, original));
        if (strings == null && Files.exists(ExportedStrings.beside(file))) {
            warnings.add(
                    ExportedStrings.beside(file) + " is left from an earlier export, and this atlas may not draw it.");
        }
        String firstObstacle = null;
        for (String stem : target.pageStems()) {
            Atlas adapted = adapted(exported, stem);
            List<Output> pages = pageOutputs(adapted, exported, target);
            String obstacle = target.obstacleTo(pages);
            if (obstacle == null) {
                List<Output> outputs = new ArrayList<>(pages);
                outputs.addAll(table);
                // Last, so that a program which reloads when the descriptor changes finds the new pages.
                outputs.add(new Output(file, out -> out.write(descriptor(adapted, exported))));
                OutputFiles.write(outputs, target.obsoletePages(adapted.pages()), inputs, job);
                if (firstObstacle != null && !pages.isEmpty()) {
                    warnings.add("The first page is named "
                            + pages.getFirst().file().getFileName() + ", because " + firstObstacle + ".");
                }
                return new Written(
                        Stream.concat(Stream.of(file), pages.stream().map(Output::file))
                                .toList(),
                        List.copyOf(warnings));
            }
            firstObstacle = Objects.requireNonNullElse(firstObstacle, obstacle);
        }
        throw new BadInputException(
                "Cannot write the page of " + file + ", because " + firstObstacle + ": choose another name or folder.");
    }

    /** What opening the export would give, worked out in memory and with no image encoded. */
    public AtlasFile preview() {
        return preview(Path.of("atlas." + format.extension()));
    }

    /** Like {@link #preview()}, for an export under this name. */
    public AtlasFile preview(Path file) {
        ExportedPages exported = new ExportedPages(this);
        Atlas adapted = adapted(exported, pageStem(file));
        byte[] bytes = descriptor(adapted, exported);
        List<@Nullable ImageFile> images = new ArrayList<>();
        List<PageFile> files = new ArrayList<>();
        for (Page page : adapted.pages()) {
            ImageFile image = page.pixels() == null ? null : exported.image(page);
            images.add(image);
            files.add(
                    image == null
                            ? new PageFile.Missing(null, page.file() + " could not be read.")
                            : new PageFile.Found(
                                    file.resolveSibling(page.file()), image.storage(), PageFile.Origin.NAMED));
        }
        return AtlasFile.of(file, bytes, Syntax.read(bytes, file), new OpenedPages(images, files), PageOverride.NONE);
    }

    boolean roundsLengths() {
        return format == DescriptorFormat.BINARY || (portable && !format.holdsFractions());
    }

    private String pageStem(Path file) {
        return plainNames ? FileNames.stem(file).replaceAll("[\\s=#?%\"\\\\]", "_") : FileNames.stem(file);
    }

    private static List<Output> pageOutputs(Atlas adapted, ExportedPages exported, ExportTarget target) {
        List<Output> outputs = new ArrayList<>();
        for (Page page : adapted.pages()) {
            if (page.pixels() != null) {
                for (Path file : target.filesFor(page.file())) {
                    outputs.add(new Output(file, out -> exported.image(page).writePng(out)));
                }
            }
        }
        return outputs;
    }

    private Atlas adapted(ExportedPages exported, String pageStem) {
        return PortableAtlas.of(exported.atlas(), format, pageStem, roundsLengths());
    }

    private byte[] descriptor(Atlas adapted, ExportedPages exported) {
        Atlas declared = exported.declared(adapted);
        return switch (format) {
            case TEXT -> TextWriter.write(declared, exported.keys());
            case XML, FONTBUILDER -> XmlWriter.write(declared, exported.keys());
            case BINARY -> BinaryWriter.write(declared, exported.keys());
            case JSON -> JsonWriter.write(declared, exported.keys());
            case MSDF_JSON ->
                MsdfJsonWriter.write(
                        declared,
                        original == null ? null : original.descriptor().msdf());
        };
    }
}
