package org.glyphscope.cli;

import java.util.List;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.glyph.MetricsReport;
import org.glyphscope.report.MetricsJson;
import org.glyphscope.report.MetricsTables;
import org.glyphscope.report.MetricsTables.Part;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.TextSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description =
                "Print the line's, the glyphs' and the kerning's numbers, as an atlas's file or GetGlyphOutline names them.",
        footer = {
            "  glyphscope metrics \"DejaVu Sans\" --text jAV --both",
            "  glyphscope metrics DejaVuSans.ttf --text A --rasterizer gdi --raster mono --cell-height 16 --buffer",
            "  glyphscope metrics Inter.ttf --info --json",
            "  glyphscope metrics ui.fnt --tsv --table kerning"
        })
@SuppressWarnings("NullAway.Init") // picocli sets what is required.
final class MetricsCommand extends Command {
    @Parameters(paramLabel = "SOURCE", description = Cli.SOURCE_HELP)
    String source;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--tsv", description = "Print one table with tabs between its columns. Default: the glyphs.")
    boolean tsv;

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description = "Print only this table: font, line, verticals, glyphs, kerning or coverage.")
    @Nullable
    Part table;

    @Option(names = "--buffer", description = "Add each glyph's bytes.")
    boolean buffer;

    @Option(names = "--c-array", description = "Print only each glyph's bytes, as a C array.")
    boolean cArray;

    @Option(names = "--both", description = "Add the other rasterizer's numbers, or for an atlas those of its --font.")
    boolean compare;

    @Option(names = "--info", description = "Add the font's names, sizes, vertical metrics and coverage.")
    boolean info;

    @Override
    List<SettingGroup> groups() {
        return List.of(FontSettings.GROUP, TextSettings.GROUP, AtlasSettings.GROUP, CorrectionSettings.GROUP);
    }

    @Override
    int run(Invocation call) {
        if (json && (tsv || table != null)) {
            throw new BadInputException("Give --json or " + (tsv ? "--tsv" : "--table") + ", not both.");
        }
        if (cArray && (json || tsv || table != null)) {
            throw new BadInputException("--c-array prints only C: leave out --json, --tsv and --table.");
        }
        Part only = table == null && tsv ? Part.GLYPHS : table;
        MetricsReport report = new MetricsReport(
                call.withFontChecked(call.inspectSet(source)), new MetricsReport.Extras(buffer, compare, info));
        report.warnings().forEach(call::warn);
        warnOfUnusedExtras(call, only);
        if (json) {
            MetricsJson.write(report, call::out);
            return SUCCESS;
        }
        MetricsTables tables = new MetricsTables(report, tsv);
        if (cArray) {
            tables.cArrays().forEach(call.out()::println);
            return SUCCESS;
        }
        List<String> lines = only == null ? tables.whole() : tables.only(only);
        lines.forEach(call.out()::println);
        if (buffer && !tsv) {
            tables.plots().forEach(call.out()::println);
        }
        return SUCCESS;
    }

    private void warnOfUnusedExtras(Invocation call, @Nullable Part only) {
        if (info && (cArray || only != null)) {
            call.warnUnused("--info", "to the whole report and to JSON");
        }
        if (compare && (cArray || (only != null && only != Part.LINE && only != Part.GLYPHS))) {
            call.warnUnused("--both", "to the line and glyphs tables");
        }
        if (buffer && tsv && only != Part.GLYPHS) {
            call.warnUnused("--buffer", "to the glyphs table");
        }
    }
}
