package org.glyphscope.report;

import static org.glyphscope.io.JsonOutput.object;
import static org.glyphscope.io.JsonOutput.objects;

import java.io.Writer;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.Frame;
import org.glyphscope.draw.batch.QuadRecord;
import org.glyphscope.draw.batch.UpgradeReason;
import org.glyphscope.draw.compare.Difference;
import org.glyphscope.draw.cpu.PixelHistory;
import org.glyphscope.draw.cpu.PixelHistory.Rgba;
import org.glyphscope.gl.Uploads;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.PixelStory;
import org.glyphscope.inspect.batch.RenderVerdict;
import org.glyphscope.inspect.batch.RunRow;
import org.glyphscope.io.JsonOutput;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.ShapingDifference;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** What {@code render --json} prints. docs/batch.md describes the keys. */
public record RenderJson(
        RenderVerdict judgement,
        Optional<List<ShapingDifference>> differences,
        @Nullable PixelStory story,
        List<QuadRecord> records,
        List<String> guesses) {

    public void write(Writer out) {
        Drawing drawing = judgement.drawing();
        JsonOutput.write(out, json -> {
            json.writeNumberProperty("width", drawing.scene().width());
            json.writeNumberProperty("height", drawing.scene().height());
            json.writeName("guesses").writeArray(guesses.toArray(String[]::new), 0, guesses.size());
            layout(json, drawing);
            batch(json, drawing);
            object(json, "comparison", () -> comparison(json, drawing));
            if (story != null) {
                object(json, "pixel", () -> pixel(json, story));
            }
            if (!records.isEmpty()) {
                objects(json, "records", records, each -> {
                    json.writeNumberProperty("quad", each.quad());
                    each.fields().forEach((name, value) -> JsonOutput.number(json, name, value));
                    json.writeStringProperty("bytes", each.bytes().replace(" ", ""));
                });
            }
        });
    }

    private void layout(JsonGenerator json, Drawing drawing) {
        LaidOutText text = drawing.text();
        GlyphRun run = text.run();
        json.writeStringProperty("shaping", Words.id(text.shaping()));
        JsonOutput.number(json, "originX", drawing.transform().tx());
        JsonOutput.number(json, "originY", drawing.transform().ty());
        JsonOutput.number(json, "bottom", run.bottom());
        json.writeBooleanProperty("overflow", run.overflows());
        if (run.overflows()) {
            json.writeNumberProperty("overflowStart", run.overflowStart());
        }
        integers(json, "missing", run.missing(text.text(), drawing.atlas()));
        objects(json, "lines", run.lines(), line -> {
            json.writeStringProperty("text", text.text().substring(line.sourceStart(), line.sourceEnd()));
            json.writeNumberProperty("first", line.first());
            json.writeNumberProperty("count", line.end() - line.first());
            JsonOutput.number(json, "x", line.left());
            JsonOutput.number(json, "y", line.top());
            JsonOutput.number(json, "width", line.width());
        });
        objects(json, "run", RunRow.of(text, List.of()), row -> {
            json.writeStringProperty("text", row.source());
            json.writeNumberProperty("start", row.start());
            integers(json, "codePoints", row.source().codePoints().toArray());
            integers(json, "utf16", row.source().chars().toArray());
            AtlasGlyph glyph = row.glyph();
            if (glyph != null && glyph.glyphIndex() != AtlasGlyph.NO_INDEX) {
                json.writeNumberProperty("glyphIndex", glyph.glyphIndex());
            }
            JsonOutput.number(json, "x", row.x());
            JsonOutput.number(json, "y", row.top());
            JsonOutput.number(json, "advance", row.advance());
            JsonOutput.number(json, "kerning", row.kerning());
        });
        differences.ifPresent(all -> objects(json, "shapingDifferences", all, each -> {
            json.writeStringProperty("text", text.text().substring(each.start(), each.end()));
            json.writeNumberProperty("start", each.start());
            json.writeStringProperty("kind", Words.id(each.kind()));
        }));
    }

    private static void batch(JsonGenerator json, Drawing drawing) {
        Frame frame = drawing.frame();
        json.writeNumberProperty("quads", frame.quadCount());
        json.writeNumberProperty("quadBytes", frame.encoding().bytes());
        UpgradeReason upgradeReason = frame.upgradeReason();
        if (upgradeReason != null) {
            json.writeStringProperty("enlargedBecause", Words.id(upgradeReason));
        }
        objects(json, "drawCalls", frame.calls(), call -> {
            json.writeNumberProperty("firstQuad", call.firstQuad());
            json.writeNumberProperty("quads", call.quads());
            json.writeNumberProperty("bytes", call.bytes());
            json.writeNumberProperty("page", call.material().page());
            json.writeStringProperty("reason", Words.id(call.reason()));
        });
        drawing.drawn().ifPresent(drew -> {
            Uploads uploads = drew.result().uploads();
            json.writeStringProperty("renderer", drew.result().renderer());
            object(json, "uploadedBytes", () -> {
                json.writeNumberProperty("records", uploads.records());
                json.writeNumberProperty("tables", uploads.tables());
                json.writeNumberProperty("texels", uploads.texels());
            });
        });
    }

    private void comparison(JsonGenerator json, Drawing drawing) {
        CompareSettings.Against against = judgement.compared().against();
        json.writeStringProperty("against", Words.id(against));
        json.writeStringProperty("verdict", Words.id(judgement.outcome()));
        json.writeStringProperty("message", judgement.sentences());
        judgement
                .standing()
                .ifPresent(finding ->
                        json.writeStringProperty("finding", finding.rule().id()));
        Rect area = judgement.compared().area();
        if (area != null) {
            json.writeNumberProperty("screenshotX", area.x());
            json.writeNumberProperty("screenshotY", area.y());
        }
        Difference difference = judgement.difference();
        if (difference == null) {
            return;
        }
        json.writeNumberProperty("tolerance", difference.tolerance());
        json.writeNumberProperty("largestError", difference.largestError());
        json.writeNumberProperty("pixels", difference.pixels());
        if (against == CompareSettings.Against.REFERENCE) {
            json.writeNumberProperty(
                    "excusedPixels", drawing.drawn().orElseThrow().comparison().excused());
            objects(json, "glyphs", drawing.culprits(), culprit -> {
                identify(json, culprit.glyph());
                json.writeStringProperty("cause", Words.id(culprit.cause()));
                json.writeNumberProperty("pixels", culprit.pixels());
                json.writeNumberProperty("largestError", culprit.largestError());
                json.writeNumberProperty("x", culprit.worstX());
                json.writeNumberProperty("y", culprit.worstY());
                objects(json, "neighbors", culprit.neighbors(), neighbor -> identify(json, neighbor));
            });
        }
    }

    private void pixel(JsonGenerator json, PixelStory told) {
        PixelHistory history = told.history();
        json.writeNumberProperty("x", history.x());
        json.writeNumberProperty("y", history.y());
        json.writeStringProperty("message", told.summary());
        json.writeStringProperty("background", Argb.css(history.background()));
        objects(json, "quads", history.steps(), step -> {
            json.writeNumberProperty("quad", step.quad());
            identify(json, step.glyph());
            objects(json, "texels", step.texels(), read -> {
                json.writeNumberProperty("page", read.page());
                json.writeNumberProperty("level", read.level());
                json.writeNumberProperty("x", read.x());
                json.writeNumberProperty("y", read.y());
                json.writeStringProperty("value", Argb.css(read.argb()));
                json.writeNumberProperty("weight", (float) read.weight());
                json.writeBooleanProperty("stray", told.isStray(step, read));
                objects(json, "owners", read.owners(), owner -> identify(json, owner));
            });
            channels(json, "sample", step.sample());
            channels(json, "source", step.source());
            channels(json, "sourceFactor", step.sourceFactor());
            channels(json, "destination", step.destination());
            channels(json, "destinationFactor", step.destinationFactor());
            json.writeStringProperty("result", Argb.css(step.after()));
        });
        json.writeStringProperty("predicted", Argb.css(history.predicted()));
        told.glValue().ifPresent(value -> json.writeStringProperty("gl", Argb.css(value)));
        json.writeStringProperty("reference", Argb.css(history.reference()));
        Pixels game = judgement.compared().picture();
        if (game != null && judgement.compared().area() != null) {
            json.writeStringProperty("screenshot", Argb.css(game.argb(history.x(), history.y())));
        }
    }

    private void identify(JsonGenerator json, int number) {
        GlyphId glyph = judgement.drawing().glyph(number);
        if (glyph.isCharacter()) {
            json.writeNumberProperty("codePoint", glyph.codePoint());
        } else {
            json.writeNumberProperty("glyphIndex", glyph.glyphIndex());
        }
    }

    private static void channels(JsonGenerator json, String key, Rgba value) {
        json.writeArrayPropertyStart(key);
        json.writeNumber(value.red())
                .writeNumber(value.green())
                .writeNumber(value.blue())
                .writeNumber(value.alpha());
        json.writeEndArray();
    }

    private static void integers(JsonGenerator json, String key, int[] values) {
        json.writeName(key).writeArray(values, 0, values.length);
    }
}
