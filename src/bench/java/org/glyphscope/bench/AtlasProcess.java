package org.glyphscope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.glyphscope.words.Words;

/** A program that writes an atlas into its own folder, run from start to exit under GNU time. */
final class AtlasProcess {
    private final Path folder;
    private final List<String> command;
    private long peakKibibytes;

    AtlasProcess(Path folder, List<String> command) {
        this.folder = folder;
        this.command = command;
    }

    /** Runs it once, and returns the milliseconds that it took. */
    double run() throws Exception {
        PathUtils.cleanDirectory(Files.createDirectories(folder));
        Path memory = folder.resolveSibling("peak-memory.txt");
        List<String> measured = new ArrayList<>(List.of("/usr/bin/time", "-f", "%M", "-o", memory.toString()));
        measured.addAll(command);
        double millis = Commands.time(folder, measured);
        peakKibibytes = Long.parseLong(Files.readString(memory).strip());
        return millis;
    }

    /** The last run's pages and memory. */
    String footprint() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            LongSummaryStatistics pages = files.filter(file -> file.toString().endsWith(".png"))
                    .mapToLong(file -> file.toFile().length())
                    .summaryStatistics();
            return String.format(
                    Locale.ROOT,
                    "%s, %.1f MB of PNG, %.0f MB resident",
                    Words.count(pages.getCount(), "page"),
                    pages.getSum() / 1e6,
                    peakKibibytes * 1024 / 1e6);
        }
    }
}
