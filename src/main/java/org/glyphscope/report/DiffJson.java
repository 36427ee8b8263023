package org.glyphscope.report;

import java.io.Writer;
import java.util.List;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.GlyphChange;
import org.glyphscope.diff.LineChange;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.io.JsonOutput;
import org.glyphscope.subject.GlyphId;
import tools.jackson.core.JsonGenerator;

/** The difference of two sources, for scripts. It leaves nothing out. */
public final class DiffJson {
    private DiffJson() {}

    public static void write(SourceDiff diff, Writer out) {
        AtlasDiff atlases = diff.atlases();
        JsonOutput.write(out, json -> {
            json.writeStringProperty("summary", diff.summary());
            ids(json, "added", atlases.added());
            ids(json, "removed", atlases.removed());
            JsonOutput.objects(json, "changed", List.copyOf(atlases.changed()), change -> change(json, change));
            JsonOutput.objects(json, "kerning", atlases.kerning(), pair -> {
                json.writeNumberProperty("first", pair.first());
                json.writeNumberProperty("second", pair.second());
                lengths(json, pair.old(), pair.now());
            });
            JsonOutput.object(json, "line", () -> {
                atlases.height().ifPresent(height -> line(json, "height", height));
                atlases.ascent().ifPresent(ascent -> line(json, "ascent", ascent));
            });
            JsonOutput.objects(json, "strings", diff.strings(), change -> {
                json.writeStringProperty("file", change.string().file());
                json.writeStringProperty("key", change.string().key());
                json.writeStringProperty("column", change.string().column());
                lengths(json, change.old().width(), change.now().width());
                json.writeBooleanProperty("overflows", change.now().overflows());
            });
            json.writeArrayPropertyStart("notes");
            diff.notes().forEach(json::writeString);
            json.writeEndArray();
        });
    }

    /** Glyphs with no character go by index under a key of their own, which is there only when one is. */
    private static void ids(JsonGenerator json, String key, List<GlyphId> glyphs) {
        numbers(
                json,
                key,
                glyphs.stream()
                        .filter(GlyphId::isCharacter)
                        .mapToInt(GlyphId::codePoint)
                        .toArray());
        int[] indices = glyphs.stream()
                .filter(glyph -> !glyph.isCharacter())
                .mapToInt(GlyphId::glyphIndex)
                .toArray();
        if (indices.length > 0) {
            numbers(json, key + "Glyphs", indices);
        }
    }

    private static void numbers(JsonGenerator json, String key, int[] numbers) {
        json.writeName(key);
        json.writeArray(numbers, 0, numbers.length);
    }

    private static void change(JsonGenerator json, GlyphChange change) {
        GlyphId glyph = change.glyph();
        if (glyph.isCharacter()) {
            json.writeNumberProperty("codePoint", glyph.codePoint());
        } else {
            json.writeNumberProperty("glyphIndex", glyph.glyphIndex());
        }
        json.writeArrayPropertyStart("what");
        change.what().forEach(aspect -> json.writeString(aspect.key()));
        json.writeEndArray();
    }

    private static void line(JsonGenerator json, String key, LineChange change) {
        JsonOutput.object(json, key, () -> lengths(json, change.old(), change.now()));
    }

    private static void lengths(JsonGenerator json, double old, double now) {
        JsonOutput.number(json, "old", old);
        JsonOutput.number(json, "new", now);
    }
}
