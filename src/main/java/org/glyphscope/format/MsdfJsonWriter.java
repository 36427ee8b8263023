package org.glyphscope.format;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.font.Kerning;
import org.glyphscope.work.BadInputException;
import org.glyphscope.work.Words;
import tools.jackson.core.JsonGenerator;

/** msdf-atlas-gen's JSON with its defaults: y runs up, and metrics are in ems. */
final class MsdfJsonWriter {
    private final Atlas atlas;
    private final Page page;
    private final JsonGenerator json;
    private final double em;

    private MsdfJsonWriter(Atlas atlas, JsonGenerator json) {
        this.atlas = atlas;
        this.page = atlas.pages().getFirst();
        this.json = json;
        double size = Math.abs(atlas.info().size());
        this.em = size > 0 ? size : Math.max(1, atlas.lineHeight());
    }

    static byte[] write(Atlas atlas) {
        if (atlas.pages().size() > 1) {
            throw new BadInputException("msdf-atlas-gen JSON holds one page and this atlas has "
                    + atlas.pages().size() + ": choose a larger page size or another format.");
        }
        if (PageFormat.isPacked(atlas) || atlas.glyphs().stream().anyMatch(glyph -> glyph.page() != 0)) {
            throw new BadInputException(
                    "msdf-atlas-gen JSON cannot say which page or channel holds a glyph: choose another format.");
        }
        return JsonOutput.document(json -> new MsdfJsonWriter(atlas, json).members());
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
        number("ascender", atlas.base() / em);
        number("descender", (atlas.base() - atlas.lineHeight()) / em);
        // An atlas does not know them, but typed loaders want the keys.
        number("underlineY", 0);
        number("underlineThickness", 0);
    }

    private void header() {
        json.writeStringProperty("type", page.kind().isDistance() ? Words.id(page.kind()) : "softmask");
        if (page.kind().isDistance()) {
            number("distanceRange", page.distanceRange());
            number("distanceRangeMiddle", 0);
        }
        number("size", em);
        number("width", page.width());
        number("height", page.height());
        json.writeStringProperty("yOrigin", "bottom");
    }

    private void glyph(AtlasGlyph glyph) {
        if (glyph.codePoint() == AtlasGlyph.NO_CHARACTER) {
            number("index", glyph.glyphIndex());
        } else {
            number("unicode", unsigned(glyph.codePoint()));
        }
        number("advance", glyph.advance() / em);
        if (!glyph.isEmpty()) {
            bounds("planeBounds", glyph.xOffset(), atlas.base() - glyph.yOffset(), glyph, em);
            bounds("atlasBounds", glyph.x(), page.height() - glyph.y(), glyph, 1);
        }
    }

    private void bounds(String key, double left, double top, AtlasGlyph glyph, double unit) {
        json.writeObjectPropertyStart(key);
        number("left", left / unit);
        number("bottom", (top - glyph.height()) / unit);
        number("right", (left + glyph.width()) / unit);
        number("top", top / unit);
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
