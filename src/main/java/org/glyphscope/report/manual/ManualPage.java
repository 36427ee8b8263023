package org.glyphscope.report.manual;

import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.glyphscope.io.BundledFile;
import org.glyphscope.io.XmlText;
import org.jspecify.annotations.Nullable;

/** One Markdown page. Pages and pictures are named by their paths from the project's root. */
final class ManualPage {
    private static final String RESOURCES = "manual/";
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());

    private final String name;
    private final Node document;
    private final String title;
    private final List<String> linkedFiles = new ArrayList<>();

    ManualPage(String name) {
        this.name = name;
        document = Parser.builder().extensions(EXTENSIONS).build().parse(BundledFile.text(RESOURCES + name));
        title = document.getFirstChild() instanceof Heading heading
                ? TextContentRenderer.builder().build().render(heading).strip()
                : FilenameUtils.getBaseName(name);
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                visitChildren(link);
                link.setDestination(follow(link.getDestination()));
            }

            @Override
            public void visit(Image image) {
                image.setDestination(follow(image.getDestination()));
            }
        });
    }

    static boolean isPage(String name) {
        return name.endsWith(".md");
    }

    static String htmlName(String name) {
        return FilenameUtils.removeExtension(name) + ".html";
    }

    /** Null for a file that the jar does not carry. */
    static @Nullable URL resource(String name) {
        return ManualPage.class.getResource("/" + RESOURCES + name);
    }

    String htmlName() {
        return htmlName(name);
    }

    /** The pages and pictures that this page refers to, of those that the jar carries. */
    List<String> linkedFiles() {
        return List.copyOf(linkedFiles);
    }

    /** The whole page, with a list of all pages beside it. */
    String html(List<ManualPage> all) {
        String toRoot = "../".repeat((int) name.chars().filter(c -> c == '/').count());
        String contents = all.stream()
                .map(page -> "<a href=\"" + toRoot + page.htmlName() + "\""
                        + (page.name.equals(name) ? " aria-current=\"page\">" : ">") + XmlText.escape(page.title)
                        + "</a>")
                .collect(Collectors.joining("\n"));
        String body = HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                // A link with nowhere to go becomes plain text.
                .attributeProviderFactory(_ -> (_, _, attributes) -> attributes.remove("href", ""))
                .build()
                .render(document);
        return BundledFile.text("manual-page.html")
                .replace("{title}", XmlText.escape(title))
                .replace("{contents}", contents)
                .replace("{body}", body);
    }

    /** Notes the file that a link leads to, and returns the link for the HTML: empty if the jar lacks that file. */
    private String follow(String destination) {
        URI link = URI.create(destination);
        if (link.isAbsolute() || link.getPath().isEmpty()) {
            return destination;
        }
        String file = URI.create(name).resolve(link).getPath();
        if (FilenameUtils.getExtension(file).isEmpty() || resource(file) == null) {
            return "";
        }
        linkedFiles.add(file);
        return destination.replaceFirst("\\.md(?=#|$)", ".html");
    }
}
