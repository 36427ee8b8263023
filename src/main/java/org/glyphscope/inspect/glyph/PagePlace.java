package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.format.descriptor.MsdfHeader;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.words.Words;

/**
 * A glyph's rectangle on its page, in texels.
 *
 * @param y of the edge that is nearer the page's origin: the top, or the bottom in a file that counts from there
 * @param pageWidth as the descriptor declares it; 0 when it has no such page, or gives no size
 */
public record PagePlace(int page, double x, double y, double width, double height, int pageWidth, int pageHeight) {
    /** Empty when the atlas does not hold the glyph. */
    public static Optional<PagePlace> of(Inspection inspection, GlyphId id) {
        Atlas atlas = inspection.get(AtlasReport.PLACED);
        int number = id.numberIn(atlas);
        return number == Atlas.ABSENT
                ? Optional.empty()
                : Optional.of(of(atlas, atlas.glyphs().get(number), countsFromBottom(inspection)));
    }

    private static PagePlace of(Atlas atlas, AtlasGlyph glyph, boolean fromBottom) {
        Page page = atlas.pageOf(glyph);
        int width = page == null ? 0 : page.width();
        int height = page == null ? 0 : page.height();
        double y = fromBottom && !glyph.isEmpty() ? height - glyph.y() - glyph.height() : glyph.y();
        return new PagePlace(glyph.page(), glyph.x(), y, glyph.width(), glyph.height(), width, height);
    }

    private static boolean countsFromBottom(Inspection inspection) {
        return inspection
                .get(SourceStages.SUBJECT)
                .descriptor()
                .map(file -> file.descriptor().msdf())
                .filter(MsdfHeader::bottomUp)
                .isPresent();
    }

    /** "7 x 31 at 3, 4". */
    public String rectangle() {
        return "%s x %s at %s, %s"
                .formatted(Words.number(width), Words.number(height), Words.number(x), Words.number(y));
    }

    /** "0.0117, 0.0156 to 0.0391, 0.1367"; empty when the page's size is unknown. */
    public String uv(int decimals) {
        return pageWidth <= 0 || pageHeight <= 0
                ? ""
                : corner(x, y, decimals) + " to " + corner(x + width, y + height, decimals);
    }

    /** Names and values, to be copied. */
    List<List<String>> rows() {
        return List.of(
                List.of("page", String.valueOf(page), ""),
                List.of("x", Words.number(x), ""),
                List.of("y", Words.number(y), ""),
                List.of("uv", uv(6), ""));
    }

    private String corner(double across, double down, int decimals) {
        return DoubleStream.of(across / pageWidth, down / pageHeight)
                .mapToObj(share -> Words.number(share, decimals))
                .collect(Collectors.joining(", "));
    }
}
