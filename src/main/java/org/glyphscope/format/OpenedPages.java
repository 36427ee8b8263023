package org.glyphscope.format;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.ImageFile;
import org.glyphscope.work.BadInputException;
import org.glyphscope.work.Job;
import org.glyphscope.work.Limit;
import org.glyphscope.work.Parallel;

/** The images that a descriptor names, found and decoded. The two lists run side by side. */
record OpenedPages(List<Page> pages, List<PageFile> files) {
    static OpenedPages open(Descriptor descriptor, Path descriptorFile, Job job) {
        List<Page> declared = descriptor.atlas().pages();
        Page[] pages = declared.toArray(Page[]::new);
        PageFile[] files = new PageFile[pages.length];
        AtomicLong texels = new AtomicLong();
        Parallel.forEach(pages.length, index -> {
            job.progress("Reading pages", index, pages.length);
            String name = pages[index].file();
            Path path = FileNames.find(descriptorFile, name);
            if (path == null) {
                files[index] = absent(descriptorFile, name, index);
                return;
            }
            try {
                ImageFile image =
                        ImageFile.read(path, more -> Limit.ATLAS_TEXELS.check(texels.addAndGet(more), descriptorFile));
                PageReading reading = new PageReading(descriptor, index, image);
                boolean exactName = path.equals(FileNames.resolve(descriptorFile, name));
                pages[index] = reading.page();
                files[index] = new PageFile.Found(path, image.storage(), exactName, reading.inverted());
            } catch (BadInputException e) {
                files[index] = new PageFile.Missing(path, e.sentence());
            }
        });
        return new OpenedPages(List.of(pages), List.of(files));
    }

    private static PageFile absent(Path descriptorFile, String name, int index) {
        if (name.isBlank()) {
            return new PageFile.Missing(null, "The descriptor names no image for page " + index + ".");
        }
        Path namesake = FileNames.find(descriptorFile, FileNames.stem(descriptorFile) + ".png");
        String hint = namesake == null ? "" : ", though " + namesake.getFileName() + " is there";
        return new PageFile.Missing(
                FileNames.resolve(descriptorFile, name), name + " is not beside the descriptor" + hint + ".");
    }
}
