package org.glyphscope.format.msdf;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.MalformedException;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.ChannelKeys;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.descriptor.Entry;
import org.glyphscope.format.descriptor.Listing;
import org.glyphscope.format.descriptor.MsdfHeader;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * Gathers msdf-atlas-gen's entries into a {@link Descriptor}. Of several fonts, the first gives the line and the
 * kerning, and a later one supplies the characters that those before it lack.
 */
public final class MsdfEntries {
    /** Pixels are snapped to this, so that a whole number that was stored in ems comes back whole. */
    private static final double GRID = 0x1p-20;

    private final Listing listing = new Listing();
    private final Set<Integer> earlierCharacters = new HashSet<>();
    private int glyphsOfEarlierFonts;
    private int fonts;
    private int pairsByIndex;
    private String name = "";
    private @Nullable Entry atlas;
    private Entry metrics = new Entry("metrics", 0);

    public boolean hasAtlas() {
        return atlas != null;
    }

    public void accept(Entry entry) {
        if (entry.tag().equals("atlas")) {
            atlas = entry;
        } else if (entry.tag().equals("glyph")) {
            listing.add(unconverted(entry), entry.line());
        } else if (fonts == 0) {
            acceptOfFirstFont(entry);
        }
    }

    private void acceptOfFirstFont(Entry entry) {
        if (entry.tag().equals("metrics")) {
            metrics = entry;
        } else if (entry.tag().equals("name")) {
            name = entry.text("file");
        } else if (entry.has("index1")) {
            pairsByIndex++; // An atlas kerns characters, so it has no place for a pair of indices.
        } else {
            listing.add(
                    new Kerning.Pair(entry.id("unicode1"), entry.id("unicode2"), entry.number("advance")),
                    entry.line());
        }
    }

    public void endVariant() {
        fonts++;
        List<AtlasGlyph> glyphs = listing.glyphs();
        for (; glyphsOfEarlierFonts < glyphs.size(); glyphsOfEarlierFonts++) {
            earlierCharacters.add(glyphs.get(glyphsOfEarlierFonts).codePoint());
        }
    }

    /** The glyph in the file's own units and y direction, which may not have been read yet. */
    private AtlasGlyph unconverted(Entry entry) {
        int codePoint = entry.has("unicode") || !entry.has("index") ? entry.id("unicode") : AtlasGlyph.NO_CHARACTER;
        double left = entry.number("atlasBounds.left", 0);
        double top = entry.number("atlasBounds.top", 0);
        return new AtlasGlyph(
                earlierCharacters.contains(codePoint) ? AtlasGlyph.NO_CHARACTER : codePoint,
                fonts == 0 ? entry.integer("index", AtlasGlyph.NO_INDEX) : AtlasGlyph.NO_INDEX,
                0,
                left,
                top,
                entry.number("atlasBounds.right", 0) - left,
                Math.abs(entry.number("atlasBounds.bottom", 0) - top),
                entry.number("planeBounds.left", 0),
                entry.number("planeBounds.top", 0),
                entry.number("advance"),
                AtlasGlyph.ALL_CHANNELS,
                false);
    }

    /** @param stem the image's name without its extension */
    public Descriptor descriptor(String stem) {
        Entry header = Objects.requireNonNull(atlas);
        double size = header.number("size");
        double scale = size / metrics.number("emSize", 1);
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw header.malformed("its size and emSize must be above 0");
        }
        int height = header.integer("height", 0);
        boolean bottomUp = !header.text("yOrigin").equalsIgnoreCase("top");
        double up = bottomUp ? scale : -scale;
        double base = pixels(Math.abs(metrics.number("ascender")) * scale);
        listing.glyphs().replaceAll(glyph -> {
            double top = bottomUp && !glyph.isEmpty() ? height - glyph.y() : glyph.y();
            double yOffset = glyph.isEmpty() ? 0 : pixels(base - glyph.yOffset() * up);
            return glyph.withRectangle(0, glyph.x(), top, glyph.width(), glyph.height())
                    .withMetrics(pixels(glyph.xOffset() * scale), yOffset, pixels(glyph.advance() * scale));
        });
        listing.pairs()
                .replaceAll(pair -> new Kerning.Pair(pair.first(), pair.second(), pixels(pair.amount() * scale)));
        Page page = Listing.page(
                stem + ".png", header.integer("width", 0), height, header.text("type"), Listing.range(header));
        Atlas read = listing.atlas(
                AtlasInfo.of(name, size, Padding.of(0), 0),
                pixels(metrics.number("lineHeight") * scale),
                base,
                List.of(page));
        return new Descriptor(
                DescriptorFormat.MSDF_JSON,
                read,
                false,
                ChannelKeys.COLOR,
                List.copyOf(listing.pairs()),
                listing.lines(header.line(), metrics.line(), List.of(header.line())),
                new Descriptor.Counts(null, null, null),
                new MsdfHeader(
                        header.text("type"),
                        bottomUp,
                        metrics.number("emSize", 1),
                        pixels(metrics.number("descender", 0) * up),
                        pixels(metrics.number("underlineY", 0) * up),
                        pixels(metrics.number("underlineThickness", 0) * scale),
                        unread()));
    }

    private List<String> unread() {
        List<String> unread = new ArrayList<>();
        if (pairsByIndex > 0) {
            unread.add(Words.count(pairsByIndex, "kerning pair") + " by glyph index");
        }
        if (fonts > 1) {
            unread.add("the metrics and kerning of " + Words.count(fonts - 1, "further font"));
        }
        return unread;
    }

    private static double pixels(double value) {
        if (!(Math.abs(value) <= Entry.LARGEST)) {
            throw new MalformedException(0, "one of its lengths is out of range at its size");
        }
        return Math.rint(value / GRID) * GRID + 0.0; // Adding 0 turns -0 into 0.
    }
}
