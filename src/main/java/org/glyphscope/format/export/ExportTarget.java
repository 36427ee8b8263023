package org.glyphscope.format.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.Syntax;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.io.OutputFiles.Content;
import org.glyphscope.io.OutputFiles.Output;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/**
 * The place that an atlas is exported to, and which files there are its own to replace or delete. A page is the
 * export's own when the descriptor that is being replaced names it, and no other descriptor does.
 */
final class ExportTarget {
    private static final int MOST_STEMS = 99;
    /** Where a PNG file has its width and height. */
    private static final int PNG_SIZE_OFFSET = 16;

    private final Path file;
    /** What the pages are named after. */
    private final String pageStem;

    private final DescriptorFormat format;
    private final Collection<Path> inputs;
    private final NeighborAtlases neighbors;
    /** The descriptor's path and, if that is a symbolic link, its target. Pages are looked for beside either. */
    private final List<Path> paths;
    /** The pages of the descriptor that is being replaced, by the files that they lead to. */
    private final Map<Path, List<Path>> oldPages = new HashMap<>();

    private boolean oldPageIsUnnumbered;

    /** @throws BadInputException if {@code file} is anything but absent, empty or a descriptor that may be replaced */
    ExportTarget(Path file, String pageStem, DescriptorFormat format, Collection<Path> inputs, Job job) {
        OutputFiles.checkReplaceable(file, inputs);
        this.file = file;
        this.pageStem = pageStem;
        this.format = format;
        this.inputs = inputs;
        this.neighbors = new NeighborAtlases(file, job);
        this.paths = Files.isSymbolicLink(file) ? List.of(file, OutputFiles.destination(file)) : List.of(file);
        paths.forEach(this::readOldPages);
    }

    /** What the pages' names may start with, best first: for ui.xml, "ui", "ui_xml", "ui_xml2" and so on. */
    List<String> pageStems() {
        if (format == DescriptorFormat.MSDF_JSON) {
            return List.of(FileNames.stem(file));
        }
        // A game may load the pages by name, so they keep the name that they have.
        return Stream.concat(allStems().filter(this::isStemOfOldPages), allStems())
                .distinct()
                .toList();
    }

    /** Where the page of this name goes: one file, or two for a descriptor that is a link to another folder. */
    List<Path> filesFor(String name) {
        Set<Path> seen = new HashSet<>();
        return paths.stream()
                .map(path -> path.resolveSibling(format == DescriptorFormat.MSDF_JSON ? msdfPageName(path) : name))
                .filter(page -> seen.add(OutputFiles.destination(page)))
                .toList();
    }

    /** Why these pages may not be written, as a clause; null if they may. */
    @Nullable
    String obstacleTo(List<Output> pages) {
        Map<Path, Path> pagesByTarget = new HashMap<>();
        for (Output page : pages) {
            Path target = OutputFiles.destination(page.file());
            if (target.toString().equalsIgnoreCase(OutputFiles.destination(file).toString())) {
                throw new BadInputException(
                        file + " is the name that its page needs: end it in ." + format.extension() + ".");
            }
            String obstacle =
                    pagesByTarget.computeIfAbsent(target, _ -> page.file()).equals(page.file())
                            ? obstacleTo(page.file(), page.content())
                            : page.file().getFileName() + " is linked to another page";
            if (obstacle != null) {
                return obstacle;
            }
        }
        return null;
    }

    /** Refuses a table's place if a file is there that no earlier export to this place can have written. */
    void checkTable(Output table) {
        OutputFiles.checkReplaceable(table.file(), inputs);
        if (Files.exists(table.file()) && oldPages.isEmpty() && !hasContent(table.file(), table.content())) {
            throw new BadInputException(table.file() + " does not belong to an atlas named " + file.getFileName()
                    + ", so an export does not replace it: choose another name, or delete it first.");
        }
    }

    /** The pages to delete: those that an earlier export to this place wrote, and that are not among {@code kept}. */
    List<Path> obsoletePages(List<Page> kept) {
        Map<Path, List<Path>> unused = new HashMap<>(oldPages);
        for (Path path : paths) {
            NeighborAtlases.filesOf(kept, path).forEach(page -> unused.remove(OutputFiles.destination(page)));
        }
        if (format == DescriptorFormat.MSDF_JSON) {
            filesFor(msdfPageName(file)).forEach(page -> unused.remove(OutputFiles.destination(page)));
        }
        return unused.values().stream()
                .flatMap(List::stream)
                .filter(page -> hasExportedName(page)
                        && Files.isRegularFile(page)
                        && Files.isWritable(page)
                        && !OutputFiles.isAmong(page, inputs)
                        && neighbors.userOf(page) == null)
                .toList();
    }

    private @Nullable String obstacleTo(Path page, Content content) {
        Path user = neighbors.userOf(page);
        if (user != null) {
            return page.getFileName() + " is a page of " + user.getFileName();
        }
        if (OutputFiles.isAmong(page, inputs)) {
            return page.getFileName() + " is an input";
        }
        for (Path present : neighbors.existingInAnyCase(page)) {
            if (!oldPages.containsKey(OutputFiles.destination(present)) && !hasContent(present, content)) {
                return present.getFileName() + " is not a page of " + file.getFileName();
            }
        }
        return null;
    }

    /** Whether the descriptor that is being replaced has pages that are numbered after {@code stem}. */
    private boolean isStemOfOldPages(String stem) {
        Pattern numbered = Pattern.compile(Pattern.quote(stem) + "_\\d+\\.png");
        return oldPages.values().stream()
                .flatMap(List::stream)
                .anyMatch(page ->
                        numbered.matcher(String.valueOf(page.getFileName())).matches());
    }

    private Stream<String> allStems() {
        String extension = FileNames.extension(file);
        String longer = pageStem + "_" + (extension.matches("[a-z]+") ? extension : format.extension());
        return Stream.concat(
                Stream.of(pageStem, longer),
                IntStream.rangeClosed(2, MOST_STEMS).mapToObj(number -> longer + number));
    }

    /** A page under another name or in another folder was put there by someone, and may be their only copy. */
    private boolean hasExportedName(Path page) {
        String name = String.valueOf(page.getFileName());
        String stem = name.replaceFirst("_\\d+\\.png$", "");
        boolean numbered = !stem.equals(name) && allStems().anyMatch(stem::equals);
        return paths.stream()
                .anyMatch(path -> page.equals(path.resolveSibling(name))
                        && (oldPageIsUnnumbered ? name.equals(msdfPageName(path)) : numbered));
    }

    private void readOldPages(Path path) {
        byte[] start = InputFiles.start(path, Syntax.SNIFFED_BYTES);
        if (start.length == 0) {
            return;
        }
        try {
            Descriptor old = Syntax.readPages(InputFiles.bytes(path, Limit.DESCRIPTOR_BYTES), path);
            oldPageIsUnnumbered = old.format() == DescriptorFormat.MSDF_JSON;
            for (Path page : NeighborAtlases.filesOf(old.atlas().pages(), path)) {
                if (!oldPageIsUnnumbered || hasSizeOf(page, old.atlas().pages().getFirst())) {
                    oldPages.computeIfAbsent(OutputFiles.destination(page), _ -> new ArrayList<>())
                            .add(page);
                }
            }
        } catch (BadInputException e) {
            // The text and binary forms are unmistakable even when damaged. Other XML and JSON can resemble ours.
            Syntax syntax = Syntax.of(start);
            if (syntax != Syntax.TEXT && syntax != Syntax.BINARY) {
                throw new BadInputException(
                        file + " is not an atlas descriptor, so an export does not replace it: choose another name,"
                                + " or delete it first.",
                        e);
            }
        }
    }

    /** msdf-atlas-gen's JSON names no image, so its page has the descriptor's name. */
    private static String msdfPageName(Path descriptor) {
        return FileNames.stem(descriptor) + ".png";
    }

    /** A picture may have that name by chance, so it counts as the page only if it has the page's size. */
    private static boolean hasSizeOf(Path picture, Page page) {
        byte[] header = InputFiles.start(picture, PNG_SIZE_OFFSET + 8);
        if (header.length < PNG_SIZE_OFFSET + 8) {
            return header.length == 0;
        }
        ByteBuffer size = ByteBuffer.wrap(header, PNG_SIZE_OFFSET, 8);
        return size.getInt() == page.width() && size.getInt() == page.height();
    }

    /** Whether replacing the file would change nothing, as when only the descriptor of an export was deleted. */
    private static boolean hasContent(Path present, Content content) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            content.writeTo(bytes);
            return Files.size(present) == bytes.size()
                    && Arrays.equals(Files.readAllBytes(present), bytes.toByteArray());
        } catch (IOException _) {
            return false;
        }
    }
}
