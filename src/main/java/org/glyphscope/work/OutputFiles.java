package org.glyphscope.work;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a set of files all or nothing. Each is written beside its target under another name, and the targets are
 * replaced only when every one is whole, so a failure, a cancel or a full disk leaves the old files as they were.
 */
public final class OutputFiles {
    /** Produces one file's bytes. It may be called on any thread. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** One file of a set. */
    public record Output(Path file, Content content) {}

    private OutputFiles() {}

    /** Writes one file, unless it is one of {@code inputs}. Missing folders are made. */
    public static void write(Path file, Collection<Path> inputs, Content content) {
        write(List.of(new Output(file, content)), inputs, Job.unwatched());
    }

    /** Writes the files in parallel, unless one of them is among {@code inputs}, and puts them in place in order. */
    public static void write(List<Output> outputs, Collection<Path> inputs, Job job) {
        List<Replacement> replacements =
                outputs.stream().map(output -> new Replacement(output, inputs)).toList();
        try {
            Parallel.forEach(replacements.size(), i -> {
                job.progress("Writing files", i, replacements.size());
                replacements.get(i).writeDraft();
            });
            job.checkpoint();
            putInPlace(replacements);
        } finally {
            replacements.forEach(replacement -> discard(replacement.draft));
        }
    }

    private static void putInPlace(List<Replacement> replacements) {
        List<Replacement> begun = new ArrayList<>();
        for (Replacement replacement : replacements) {
            try {
                begun.add(replacement);
                // Nothing can fail after the last file, so one rename replaces it and it is never absent.
                replacement.putInPlace(begun.size() < replacements.size());
            } catch (IOException e) {
                begun.forEach(undone -> undone.undo(e));
                throw BadInputException.cannot("write", replacement.output.file(), e);
            }
        }
        replacements.forEach(replacement -> discard(replacement.backup));
    }

    private static void discard(Path leftover) {
        // Failing to tidy up must not hide the outcome of the write.
        boolean _ = leftover.toFile().delete();
    }

    private static final class Replacement {
        private final Output output;
        private final Path target;
        private final Path draft;
        private final Path backup;
        private boolean backedUp;
        private boolean placed;

        Replacement(Output output, Collection<Path> inputs) {
            this.output = output;
            this.target = targetOf(output.file(), inputs);
            String name = ".glyphscope-"
                    + Long.toHexString(ThreadLocalRandom.current().nextLong());
            this.draft = target.resolveSibling(name + ".new");
            this.backup = target.resolveSibling(name + ".old");
        }

        private static Path targetOf(Path file, Collection<Path> inputs) {
            try {
                if (!Files.exists(file)) {
                    return file.toAbsolutePath();
                }
                for (Path input : inputs) {
                    if (Files.exists(input) && Files.isSameFile(input, file)) {
                        throw new BadInputException(
                                file + " is an input and is never overwritten: choose another name.");
                    }
                }
                if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
                    throw new BadInputException("Cannot write " + file + ": it is not a file that can be replaced.");
                }
                return file.toRealPath();
            } catch (IOException e) {
                throw BadInputException.cannot("write", file, e);
            }
        }

        void writeDraft() {
            try {
                Path folder = draft.resolveSibling(".").normalize();
                if (!Files.exists(folder)) {
                    Files.createDirectories(folder);
                }
                draft.toFile().deleteOnExit(); // For an interrupt, which runs no finally block.
                try (OutputStream out =
                        new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
                    output.content().writeTo(out);
                }
            } catch (IOException e) {
                throw BadInputException.cannot("write", output.file(), e);
            }
        }

        void putInPlace(boolean undoable) throws IOException {
            if (undoable && Files.exists(target)) {
                Files.move(target, backup, StandardCopyOption.ATOMIC_MOVE);
                backedUp = true;
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            placed = true;
        }

        void undo(IOException cause) {
            try {
                if (backedUp) {
                    Files.move(backup, target, StandardCopyOption.ATOMIC_MOVE);
                } else if (placed) {
                    Files.delete(target);
                }
            } catch (IOException e) {
                cause.addSuppressed(e);
            }
        }
    }
}
