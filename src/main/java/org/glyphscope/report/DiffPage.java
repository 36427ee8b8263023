package org.glyphscope.report;

import org.glyphscope.diff.AtlasDiff;
import java.util.Collection;
import java.util.Comparator;
import org.glyphscope.pack.Extent;
import org.glyphscope.subject.GlyphId;
import java.util.HashMap;
import org.glyphscope.diff.InkPictures;
import org.glyphscope.job.Job;
import java.util.List;
import java.util.Map;
import java.nio.file.Path;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.diff.SamplePictures;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.words.Words;

/** The difference of two sources as one page, with pictures of before, after and both. */
public final class DiffPage {
    private static final int MOST_ROWS = 200;
    private static final int MOST_GLYPHS = 48;
    private static final Extent SAMPLE_ROOM = new Extent(1056, 300);
    private static final Extent GLYPH_ROOM = new Extent(96, 160);

    private final HtmlPage page = new HtmlPage();

    private DiffPage() {}

    /** {@code oldName} and {@code newName} are the sources as the user gave them. */
    public static void write(SourceDiff diff, String oldName, String newName, Path file, Collection<Path> inputs, Job job) {
        DiffPage report = new DiffPage();
        report.page.tag("h1", "", diff.summary());
        report.page.tag("p", "muted", "From " + oldName + " to " + newName + ".");
        diff.notes().forEach(note -> report.page.tag("p", "note", note));
        report.addSample(SamplePictures.of(diff, job));
        DiffText.parts(diff, MOST_ROWS).forEach(report::addTable);
        report.addGlyphs(diff.atlases());
        report.page.write(file, inputs);
    }

    private void addSample(InkPictures sample) {
        page.markup("<section class=\"sample\">\n");
        addPictures(sample, "Overlay: orange is only before, blue only after, and white both", List.of(), SAMPLE_ROOM);
        page.markup("</section>\n");
    }

    private void addTable(DiffText.Part part) {
        page.tag("h2", "", part.title());
        page.markup("<table>\n");
        for (DiffText.Row row : part.rows()) {
            page.markup("<tr>");
            page.tag("th", "", row.subject());
            page.tag("td", "", row.change());
            page.markup("</tr>\n");
        }
        page.markup("</table>\n");
        part.more().ifPresent(more -> page.tag("p", "muted", more));
    }

    /** Glyphs take turns by their kind of change, so that a thousand of one kind do not hide the one of another. */
    private void addGlyphs(AtlasDiff diff) {
        List<GlyphId> all = diff.differing();
        if (all.isEmpty()) {
            return;
        }
        Map<String, Integer> seen = new HashMap<>();
        Map<GlyphId, Integer> turns = new HashMap<>();
        all.forEach(glyph -> turns.put(glyph, seen.merge(diff.phraseOf(glyph), 1, Integer::sum)));
        page.tag("h2", "", all.size() > MOST_GLYPHS ? MOST_GLYPHS + " of the " + Words.count(all.size(), "glyph") + ", close up" : "Close up");
        page.markup("<section class=\"glyphs\">\n");
        all.stream()
                .sorted(Comparator.comparingInt(glyph -> turns.getOrDefault(glyph, 0)))
                .limit(MOST_GLYPHS)
                .forEach(glyph -> addGlyph(diff, glyph));
        page.markup("</section>\n");
    }

    private void addGlyph(AtlasDiff diff, GlyphId glyph) {
        page.markup("<article>\n");
        page.tag("h3", "", glyph.label());
        page.tag("p", "muted", diff.phraseOf(glyph));
        InkPictures pictures = InkPictures.of(diff, glyph);
        addPictures(pictures, "Overlay", pictures.pointer().stream().toList(), GLYPH_ROOM);
        page.markup("</article>\n");
    }

    private void addPictures(InkPictures pictures, String overlayCaption, List<Rect> marks, Extent room) {
        Figure overlay = new Figure(pictures.overlay(), marks, List.of());
        int zoom = overlay.zoomFor(room.width(), room.height());
        page.figure("Before", new Figure(pictures.old(), List.of(), List.of()).magnified(zoom));
        page.figure("After", new Figure(pictures.now(), List.of(), List.of()).magnified(zoom));
        page.figure(overlayCaption, overlay.magnified(zoom));
    }
}
