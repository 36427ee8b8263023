package org.glyphscope.report.manual;

import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.job.Job;
import org.glyphscope.system.UserFolders;

/** Writes the manual for a browser. It holds every page and picture that links lead to from the README and the guide. */
public final class Manual {
    /** The pages that the Help menu opens. */
    public enum Topic {
        OVERVIEW("README.md"),
        TROUBLESHOOTING("docs/troubleshooting.md");

        private final String source;

        Topic(String source) {
            this.source = source;
        }
    }

    private Manual() {}

    /** Writes the whole manual into the cache, and returns a topic's page. */
    public static Path write(Topic topic, Job job) {
        Path folder = UserFolders.cache().resolve("manual").toAbsolutePath();
        List<ManualPage> pages = new ArrayList<>();
        Set<String> pictures = new LinkedHashSet<>();
        List<String> names = new ArrayList<>();
        for (Topic each : Topic.values()) {
            names.add(each.source);
        }
        for (int i = 0; i < names.size(); i++) {
            ManualPage page = new ManualPage(names.get(i));
            pages.add(page);
            for (String linked : page.linkedFiles()) {
                if (!ManualPage.isPage(linked)) {
                    pictures.add(linked);
                } else if (!names.contains(linked)) {
                    names.add(linked);
                }
            }
        }
        List<OutputFiles.Output> outputs = new ArrayList<>();
        pictures.forEach(name -> outputs.add(copyOf(name, folder)));
        for (ManualPage page : pages) {
            byte[] html = page.html(pages).getBytes(StandardCharsets.UTF_8);
            outputs.add(new OutputFiles.Output(folder.resolve(page.htmlName()), out -> out.write(html)));
        }
        OutputFiles.write(outputs, List.of(), List.of(), job);
        return folder.resolve(ManualPage.htmlName(topic.source));
    }

    private static OutputFiles.Output copyOf(String name, Path folder) {
        URL resource = Objects.requireNonNull(ManualPage.resource(name), name);
        return new OutputFiles.Output(folder.resolve(name), out -> {
            try (InputStream in = resource.openStream()) {
                in.transferTo(out);
            }
        });
    }
}
