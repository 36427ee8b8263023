package org.glyphscope.format.msdf;

import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.Listing;
import org.glyphscope.format.descriptor.MsdfHeader;
import org.glyphscope.io.JsonOutput;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** msdf-atlas-gen's JSON, with metrics in ems. */
public final class MsdfJsonWriter {
    private final Atlas atlas;
    private final Page page;
    private final JsonGenerator json;
    private final double em;
    private final MsdfHeader header;

    private MsdfJsonWriter(Atlas atlas, @Nullable MsdfHeader original, JsonGenerator json) {
        this.atlas = atlas;
        this.page = atlas.pages().getFirst();
        this.json = json;
        double size = Math.abs(atlas.info().size());
        this.em = size > 0 ? size : Math.max(1, atlas.lineHeight());
        // An atlas does not know its underline, but typed loaders want the keys.
        this.header = original != null
                ? original
                : new MsdfHeader("", true, 1, atlas.base() - atlas.lineHeight(), 0, 0, List.of());
    }

    /** @param original the header of the file that the atlas was read from, if it had this format */
    public static byte[] write(Atlas atlas, @Nullable MsdfHeader original) {
        if (atlas.pages().size() > 1) {
            throw new BadInputException("msdf-atlas-gen JSON holds one page and this atlas has "
                    + atlas.pages().size() + ": choose a larger page size or another format.");
        }
        if (atlas.isChannelPacked() || atlas.glyphs().stream().anyMatch(glyph -> glyph.page() != 0)) {
            throw new BadInputException(
                    "msdf-atlas-gen JSON cannot say which page or channel holds a glyph: choose another format.");
        }
        return JsonOutput.document(json -> new MsdfJsonWriter(atlas, original, json).members());
    }

    private void members() {
        JsonOutput.object(json, "atlas", this::header);
        json.writeStringProperty("name", atlas.info().face());
        JsonOutput.object(json, "metrics", this::metrics);
        JsonOutput.objects(json, "glyphs", atlas.glyphs(), this::glyph);
        JsonOutput.objects(json, "kerning", atlas.kerning().pairs(), this::pair);
    }

    private void metrics() {
        number("emSize", 1);
        number("lineHeight", atlas.lineHeight() / em);
        number("ascender", height(atlas.base()));
        number("descender", height(header.descender()));
        number("underlineY", height(header.underlineY()));
        number("underlineThickness", header.underlineThickness() / em);
    }

    private void header() {
        json.writeStringProperty("type", type());
        if (page.kind().isDistance()) {
            number("distanceRange", page.range().width());
            number("distanceRangeMiddle", page.range().middle());
        }
        number("size", em);
        number("width", page.width());
        number("height", page.height());
        json.writeStringProperty("yOrigin", header.bottomUp() ? "bottom" : "top");
    }

    private String type() {
        if (!header.type().isBlank() && Listing.kindOf(header.type()) == page.kind()) {
            return header.type();
        }
        return page.kind().isDistance() ? Words.id(page.kind()) : "softmask";
    }

    /** A length in pixels up from the baseline, as the file has it. */
    private double height(double pixels) {
        return (header.bottomUp() ? pixels : -pixels) / em + 0.0; // Adding 0 turns -0 into 0.
    }

    private void glyph(AtlasGlyph glyph) {
        if (glyph.codePoint() == AtlasGlyph.NO_CHARACTER) {
            number("index", glyph.glyphIndex());
        } else {
            number("unicode", unsigned(glyph.codePoint()));
        }
        number("advance", glyph.advance() / em);
        if (!glyph.isEmpty()) {
            double top = atlas.base() - glyph.yOffset();
            bounds(
                    "planeBounds",
                    glyph.xOffset() / em,
                    height(top - glyph.height()),
                    (glyph.xOffset() + glyph.width()) / em,
                    height(top));
            bounds(
                    "atlasBounds",
                    glyph.x(),
                    row(glyph.y() + glyph.height()),
                    glyph.x() + glyph.width(),
                    row(glyph.y()));
        }
    }

    private double row(double fromTop) {
        return header.bottomUp() ? page.height() - fromTop : fromTop;
    }

    private void bounds(String key, double left, double bottom, double right, double top) {
        json.writeObjectPropertyStart(key);
        number("left", left);
        number("bottom", bottom);
        number("right", right);
        number("top", top);
        json.writeEndObject();
    }

    private void pair(Kerning.Pair pair) {
        number("unicode1", unsigned(pair.first()));
        number("unicode2", unsigned(pair.second()));
        number("advance", pair.amount() / em);
    }

    /** The format's ids are unsigned, so the fallback glyph takes its other usual id. */
    private static int unsigned(int codePoint) {
        return codePoint == AtlasGlyph.FALLBACK ? 0 : codePoint;
    }

    private void number(String key, double value) {
        JsonOutput.number(json, key, value);
    }
}
