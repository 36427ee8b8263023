package org.glyphscope.report;

import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.StringFault;
import org.glyphscope.engine.Verdict;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.io.JsonOutput;
import org.glyphscope.words.Words;
import tools.jackson.core.JsonGenerator;

/** Reports as JSON, in one shape whether there is one source or several. */
public final class JsonReport {
    private final JsonGenerator json;

    private JsonReport(JsonGenerator json) {
        this.json = json;
    }

    public static void write(List<Report> reports, Writer out) {
        JsonOutput.write(out, json -> new JsonReport(json).members(reports));
    }

    private void members(List<Report> reports) {
        if (reports.stream().anyMatch(report -> report.game() != null)) {
            json.writeArrayPropertyStart("game");
            reports.forEach(this::gameLines);
            json.writeEndArray();
        }
        json.writeArrayPropertyStart("findings");
        reports.forEach(report -> report.diagnosis().findings().forEach(finding -> finding(report, finding)));
        json.writeEndArray();
        json.writeArrayPropertyStart("notChecked");
        reports.forEach(report -> report.diagnosis().notChecked().forEach(skipped -> notChecked(report, skipped)));
        json.writeEndArray();
        json.writeArrayPropertyStart("sources");
        reports.forEach(this::source);
        json.writeEndArray();
    }

    private void gameLines(Report report) {
        GameReport game = report.game();
        for (int index = 0; game != null && index < game.lines().size(); index++) {
            start(report);
            GameJson.line(json, game.frame().lines().get(index), game.lines().get(index));
            json.writeEndObject();
        }
    }

    private void finding(Report report, Finding finding) {
        start(report);
        json.writeStringProperty("rule", finding.rule().id());
        json.writeStringProperty("severity", Words.id(finding.severity()));
        json.writeStringProperty("message", finding.message());
        json.writeStringProperty("fix", finding.adviceWording().withOptions());
        if (finding.fix() != null) {
            json.writeStringProperty("automaticFix", finding.fix().title());
        }
        if (finding.evidence() instanceof Evidence.InFile(int line) && line > 0) {
            json.writeNumberProperty("line", line);
        } else if (finding.evidence() instanceof Evidence.OnPage place) {
            json.writeNumberProperty("page", place.page());
        }
        glyphs(finding.glyphs().stream().map(report.atlas().glyphs()::get).toList(), finding.absent());
        if (!finding.strings().isEmpty()) {
            JsonOutput.objects(json, "strings", finding.strings(), this::string);
        }
        json.writeObjectPropertyStart("measured");
        numbers(finding.measured());
        json.writeEndObject();
        json.writeEndObject();
    }

    private void string(StringFault fault) {
        json.writeStringProperty("file", fault.string().file());
        json.writeStringProperty("key", fault.string().key());
        json.writeStringProperty("column", fault.string().column());
        json.writeStringProperty("problem", fault.problem());
        numbers(fault.measured());
    }

    private void numbers(Map<String, Double> values) {
        values.forEach((name, value) -> JsonOutput.number(json, name, Math.rint(value * 1000) / 1000));
    }

    private void glyphs(List<AtlasGlyph> glyphs, List<Integer> absent) {
        Predicate<AtlasGlyph> byIndex = glyph -> glyph.codePoint() == AtlasGlyph.NO_CHARACTER;
        json.writeArrayPropertyStart("glyphs");
        glyphs.stream().filter(byIndex.negate()).forEach(glyph -> json.writeNumber(glyph.codePoint()));
        absent.forEach(json::writeNumber);
        json.writeEndArray();
        if (glyphs.stream().anyMatch(byIndex)) {
            json.writeArrayPropertyStart("glyphIndices");
            glyphs.stream().filter(byIndex).forEach(glyph -> json.writeNumber(glyph.glyphIndex()));
            json.writeEndArray();
        }
    }

    private void notChecked(Report report, NotChecked skipped) {
        start(report);
        json.writeStringProperty("rule", skipped.rule().id());
        json.writeStringProperty("reason", skipped.reason().withOptions());
        json.writeEndObject();
    }

    private void source(Report report) {
        start(report);
        json.writeStringProperty("description", report.description());
        GameReport game = report.game();
        if (game != null) {
            GameJson.verdict(json, game.verdict());
            if (!game.frame().miss().isEmpty()) {
                json.writeStringProperty("notFound", game.frame().miss());
            }
        }
        report.namedFont().ifPresent(font -> json.writeStringProperty("installedFont", font.name()));
        strings("guesses", report.guesses());
        strings("fixed", report.fixed());
        strings("passed", report.diagnosis().passed().stream().map(Rule::id).toList());
        JsonOutput.objects(json, "engines", report.engines(), this::verdict);
        json.writeEndObject();
    }

    private void verdict(Verdict verdict) {
        json.writeStringProperty("engine", Words.id(verdict.engine()));
        json.writeStringProperty("verdict", Words.id(verdict.outcome()));
        if (verdict.line() > 0) {
            json.writeNumberProperty("line", verdict.line());
        }
        json.writeStringProperty("message", verdict.sentence());
        json.writeStringProperty("basis", verdict.engine().isRunInTests() ? "run" : "reading");
        DescriptorFormat export = verdict.export();
        if (export != null) {
            json.writeStringProperty("export", Words.id(export));
        }
    }

    private void start(Report report) {
        json.writeStartObject();
        json.writeStringProperty("source", report.source());
    }

    private void strings(String name, List<String> values) {
        json.writeArrayPropertyStart(name);
        values.forEach(json::writeString);
        json.writeEndArray();
    }
}
