package org.glyphscope.check;

import java.util.Map;
import java.util.function.Function;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.format.AtlasExport;
import org.glyphscope.format.AtlasFile;
import org.glyphscope.format.DescriptorFormat;
import org.glyphscope.format.PageFormat;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.work.Job;
import org.jspecify.annotations.Nullable;

/** A cure that Glyphscope can apply. */
public sealed interface Fix {
    /** What it does, such as "Repack with gutters". */
    String title();

    /**
     * A new atlas in place of one that was opened.
     *
     * @param result does the work, only when it is asked for
     * @param format the one that an engine needs, with the RGBA pages that all take; null to keep what the file has
     */
    record Rewrite(
            String title,
            Function<Job, Atlas> result,
            @Nullable DescriptorFormat format) implements Fix {
        public Rewrite(String title, Function<Job, Atlas> result) {
            this(title, result, null);
        }

        /** The cured file as it will be once saved, which also puts its counts and flags right. */
        public AtlasFile applyTo(AtlasFile file, Job job) {
            Atlas cured = result.apply(job);
            PageFormat pages = pageFormat(cured, format == null && file.isGray());
            return new AtlasExport(cured, format == null ? file.format() : format, pages).preview(file.path());
        }

        /** The format that saves a file's pages as they are. */
        public static PageFormat pageFormatOf(AtlasFile file) {
            return pageFormat(file.atlas(), file.isGray());
        }

        private static PageFormat pageFormat(Atlas atlas, boolean gray) {
            if (atlas.isPremultiplied()) {
                return PageFormat.PREMULTIPLIED;
            }
            boolean coverage = atlas.pages().stream()
                    .allMatch(page -> page.pixels() == null || page.pixels().format() == PixelFormat.COVERAGE);
            return gray && coverage ? PageFormat.GRAY : PageFormat.RGBA;
        }
    }

    /** Other values for settings, spelled as in a project file: "spacing" to "2". */
    record Change(String title, Map<String, String> options) implements Fix {
        public Change(String title, String option, String value) {
            this(title, Map.of(option, value));
        }
    }
}
