package org.glyphscope.format.export;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.Syntax;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.jspecify.annotations.Nullable;

/** The other descriptors around an export, and the page files that they use. Each folder is read once. */
final class NeighborAtlases {
    /** Descriptors come with any extension, but not with these, which are most of a game's files. */
    private static final Set<String> MEDIA =
            Set.of("png", "tga", "jpg", "jpeg", "bmp", "dds", "ktx", "webp", "ttf", "otf", "ttc", "wav", "ogg", "mp3");

    private final Path exported;
    private final String stem;
    private final Job job;
    private final Map<Path, List<Path>> listings = new HashMap<>();
    private final Map<Search, Map<Path, Path>> searches = new HashMap<>();

    /** @param everyFile whether every file of the folder is read, or only those named like the export */
    private record Search(Path folder, boolean everyFile) {}

    NeighborAtlases(Path exported, Job job) {
        this.exported = OutputFiles.destination(exported);
        this.stem = lowerCase(FileNames.stem(exported));
        this.job = job;
    }

    /** Another descriptor that uses this page, beside it or beside the file that it links to; null if there is none. */
    @Nullable
    Path userOf(Path page) {
        Path target = OutputFiles.destination(page);
        // A new file harms only a descriptor whose page of that name is missing, so it needs no search of every file.
        boolean everyFile = Files.exists(target);
        for (Path folder : List.of(folderOf(page), folderOf(target))) {
            Path user = searches.computeIfAbsent(new Search(folder, everyFile), this::usersByPage)
                    .get(target);
            if (user != null) {
                return user;
            }
        }
        return null;
    }

    /** This file if it exists, or else any that differ from it only in case: the same name on Windows and macOS. */
    List<Path> existingInAnyCase(Path file) {
        String name = String.valueOf(file.getFileName());
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return List.of(file);
        }
        return listing(folderOf(file)).stream()
                .filter(entry -> name.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                .toList();
    }

    /** Where a descriptor's pages are or, if they are missing, where they are looked for. */
    static List<Path> filesOf(List<Page> pages, Path file) {
        List<Path> files = new ArrayList<>();
        for (Page page : pages) {
            Path found = FileNames.find(file, page.file());
            Path named = found != null ? found : FileNames.resolve(file, page.file());
            if (named != null) {
                files.add(named);
            }
        }
        return files;
    }

    private Map<Path, Path> usersByPage(Search search) {
        List<Path> entries = listing(search.folder);
        // Through a link, a descriptor can use one of the export's pages under any name.
        boolean linked = search.everyFile
                && (entries.stream().anyMatch(Files::isSymbolicLink) || !search.folder.equals(folderOf(exported)));
        Map<Path, Path> users = new ConcurrentHashMap<>();
        Parallel.forEach(entries.size(), i -> {
            job.checkpoint();
            Path entry = entries.get(i);
            boolean similarName = lowerCase(FileNames.stem(entry)).startsWith(stem);
            if ((search.everyFile || similarName) && !MEDIA.contains(FileNames.extension(entry))) {
                pagesUsedBy(entry, similarName || linked).forEach(page -> users.put(page, entry));
            }
        });
        return users;
    }

    /** Unless {@code alwaysParse}, a descriptor is parsed only if it mentions the export's name, as few do. */
    private Collection<Path> pagesUsedBy(Path file, boolean alwaysParse) {
        try {
            if (!AtlasFile.isDescriptor(file) || OutputFiles.destination(file).equals(exported)) {
                return List.of();
            }
            byte[] bytes = InputFiles.bytes(file, Limit.DESCRIPTOR_BYTES);
            // Other characters than these may be escaped, or be in another encoding.
            String plainEnd = stem.replaceFirst("(?s).*[^\\w.-]", "");
            if (!alwaysParse && !lowerCase(Syntax.decode(bytes)).contains(plainEnd)) {
                return List.of();
            }
            return filesOf(Syntax.readPages(bytes, file).atlas().pages(), file).stream()
                    .map(OutputFiles::destination)
                    .toList();
        } catch (BadInputException _) {
            return List.of(); // It does not open now, so the export cannot break it.
        }
    }

    private List<Path> listing(Path folder) {
        return listings.computeIfAbsent(folder, _ -> FileNames.inFolder(folder));
    }

    private static Path folderOf(Path file) {
        return OutputFiles.destination(file.toAbsolutePath().resolveSibling("."));
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
