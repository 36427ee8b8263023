package org.glyphscope.format.export;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.Page;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * Makes an atlas into what the most loaders accept: Unicode ids, whole numbers where they are wanted, kerning
 * only between listed characters, and pages of one size that are named after the descriptor.
 */
final class PortableAtlas {
    private PortableAtlas() {}

    /** @param round whether to round every length */
    static Atlas of(Atlas atlas, DescriptorFormat format, String stem, boolean round) {
        List<AtlasGlyph> glyphs = new ArrayList<>(atlas.glyphs().size());
        for (AtlasGlyph glyph : atlas.glyphs()) {
            if (glyph.codePoint() != AtlasGlyph.NO_CHARACTER || glyph.glyphIndex() != AtlasGlyph.NO_INDEX) {
                glyphs.add(
                        round && (glyph.hasFractions() || atlas.base() % 1 != 0)
                                ? rounded(glyph, atlas.base())
                                : glyph);
            }
        }
        boolean unicode =
                glyphs.isEmpty() || glyphs.stream().anyMatch(glyph -> glyph.codePoint() != AtlasGlyph.NO_CHARACTER);
        return new Atlas(
                info(atlas.info(), unicode, round),
                round ? nearest(atlas.lineHeight()) : atlas.lineHeight(),
                round ? nearest(atlas.base()) : atlas.base(),
                pages(atlas.pages(), format, stem),
                glyphs,
                kerning(atlas, round));
    }

    /** The rectangle grows to whole texels and the offsets follow, so the ink moves by half a pixel at most. */
    private static AtlasGlyph rounded(AtlasGlyph glyph, double base) {
        double left = Math.floor(glyph.x());
        double top = Math.floor(glyph.y());
        double width = glyph.width() > 0 ? Math.ceil(glyph.x() + glyph.width()) - left : nearest(glyph.width());
        double height = glyph.height() > 0 ? Math.ceil(glyph.y() + glyph.height()) - top : nearest(glyph.height());
        double belowBaseline = glyph.yOffset() - (glyph.y() - top) - base;
        return glyph.withRectangle(glyph.page(), left, top, width, height)
                .withMetrics(
                        nearest(glyph.xOffset() - (glyph.x() - left)),
                        nearest(base) + nearest(belowBaseline),
                        nearest(glyph.advance()));
    }

    /** Halves go up, so that equal fractions move glyphs equally on both sides of 0. */
    private static double nearest(double value) {
        return Math.floor(value + 0.5);
    }

    private static Kerning kerning(Atlas atlas, boolean round) {
        Kerning listed = atlas.withoutOrphanKerning().kerning();
        return round ? listed.rounded() : listed;
    }

    private static AtlasInfo info(AtlasInfo info, boolean unicode, boolean round) {
        return new AtlasInfo(
                info.face(),
                round ? nearest(info.size()) : info.size(),
                info.bold(),
                info.italic(),
                "",
                unicode,
                info.stretchH(),
                info.smooth(),
                info.supersampling(),
                info.padding(),
                info.spacingX(),
                info.spacingY(),
                info.outline());
    }

    private static List<Page> pages(List<Page> pages, DescriptorFormat format, String stem) {
        int width = pages.stream().mapToInt(Page::width).max().orElse(0);
        int height = pages.stream().mapToInt(Page::height).max().orElse(0);
        int digits = Integer.toString(pages.size() - 1).length();
        List<Page> named = new ArrayList<>();
        for (Page page : pages) {
            // The binary format wants names of equal length.
            String number = Integer.toString(named.size());
            String suffix =
                    format == DescriptorFormat.MSDF_JSON ? "" : "_" + "0".repeat(digits - number.length()) + number;
            Pixels image = page.pixels();
            String name = image == null && !page.file().isBlank() ? page.file() : stem + suffix + ".png";
            if (page.width() == width && page.height() == height) {
                named.add(page.named(name));
            } else {
                Pixels grown = image == null ? null : image.crop(new Rect(0, 0, width, height));
                named.add(new Page(name, width, height, grown, page.kind(), page.alpha(), page.range(), false));
            }
        }
        return named;
    }
}
