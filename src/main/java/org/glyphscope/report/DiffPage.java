package org.glyphscope.report;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.InkPictures;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.diff.GlyphComparison;
import org.glyphscope.inspect.diff.SamplePictures;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.words.Words;

/** The difference of two sources as one page, with pictures of before, after and both. */
public final class DiffPage {
    private static final int MOST_ROWS = 200;
    private static final int MOST_GLYPHS = 48;
    private static final Extent SAMPLE_ROOM = new Extent(1056, 240);
    private static final Extent GLYPH_ROOM = new Extent(96, 160);

    private final HtmlPage page = new HtmlPage();

    private DiffPage() {}

    /** {@code oldName} and {@code newName} are the sources as the user gave them. */
    public static void write(
            SourceDiff diff, String oldName, String newName, Path file, Collection<Path> inputs, Job job) {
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
        addPictures(plain(sample.old()), plain(sample.now()), plain(sample.overlay()), SAMPLE_ROOM);
        page.tag("p", "muted", "In an overlay, orange ink is only before, blue only after, and white in both.");
        page.markup("</section>\n");
    }

    private void addTable(DiffText.Part part) {
        page.tag("h2", "", part.title());
        page.markup("<table class=\"changes\">\n");
        for (DiffText.Row row : part.rows()) {
            page.markup("<tr>");
            page.tag("th", "", row.subject());
            page.tag("td", "", row.change());
            page.markup("</tr>\n");
        }
        page.markup("</table>\n");
        part.more().ifPresent(more -> page.tag("p", "muted", more.withOptions()));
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
        page.tag(
                "h2",
                "",
                all.size() > MOST_GLYPHS
                        ? MOST_GLYPHS + " of the " + Words.count(all.size(), "glyph") + ", close up"
                        : "Close up");
        page.tag("p", "muted", "The blue line is the baseline, and the red bar is the advance.");
        page.markup("<section class=\"glyphs\">\n");
        all.stream()
                .sorted(Comparator.comparingInt(glyph -> turns.getOrDefault(glyph, 0)))
                .limit(MOST_GLYPHS)
                .forEach(glyph -> addGlyph(diff, glyph));
        page.markup("</section>\n");
    }

    private void addGlyph(AtlasDiff diff, GlyphId id) {
        GlyphComparison glyph = GlyphComparison.of(diff, id);
        InkPictures pictures = glyph.pictures();
        page.markup("<article>\n");
        page.tag("h3", "", id.label());
        page.tag("p", "muted", glyph.sentences());
        page.markup("<div>\n");
        addPictures(
                guided(pictures.old(), pictures.area(), glyph.old()),
                guided(pictures.now(), pictures.area(), glyph.now()),
                new Figure(pictures.overlay(), pictures.pointer().stream().toList(), List.of()),
                GLYPH_ROOM);
        page.markup("</div>\n</article>\n");
    }

    /** Marks the advance, as a bar along the baseline. */
    private static Figure guided(Pixels picture, Rect area, GlyphComparison.Guides guides) {
        int baseline = (int) Math.round(guides.baseline()) - area.y();
        Rect advance = new Rect(-area.x(), baseline, (int) Math.round(guides.advance()), 0);
        return new Figure(picture, advance.width() > 0 ? List.of(advance) : List.of(), List.of(baseline));
    }

    private static Figure plain(Pixels picture) {
        return new Figure(picture, List.of(), List.of());
    }

    private void addPictures(Figure old, Figure now, Figure overlay, Extent room) {
        int zoom = overlay.zoomFor(room.width(), room.height());
        page.figure("Before", old.magnified(zoom));
        page.figure("After", now.magnified(zoom));
        page.figure("Overlay", overlay.magnified(zoom));
    }
}
