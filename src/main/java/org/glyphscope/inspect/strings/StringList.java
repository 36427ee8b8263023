package org.glyphscope.inspect.strings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.check.Severity;
import org.glyphscope.check.StringFault;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.StringStages;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.StringCatalog;
import org.glyphscope.words.Words;

/**
 * The strings that a search finds.
 *
 * @param rows worst first
 * @param table all the strings of the chosen columns, in the files' order
 * @param columns every column that can be chosen
 * @param chosenColumns empty when all are taken
 */
public record StringList(
        List<StringRow> rows, List<GameString> table, List<String> columns, List<String> chosenColumns) {
    public static final StringList EMPTY = new StringList(List.of(), List.of(), List.of(), List.of());

    private record Problem(Severity severity, StringFault fault) {}

    /** A stage of its own, so that the rows are not sorted again when the findings change only in other ways. */
    private static final Stage<List<Problem>> PROBLEMS = Stage.of(
            "strings' problems",
            in -> in.get(CheckStages.DIAGNOSIS).findings().stream()
                    .flatMap(finding -> finding.strings().stream().map(fault -> new Problem(finding.severity(), fault)))
                    .toList());

    private static final Stage<List<StringRow>> ROWS = Stage.of("string rows", StringList::rows);

    /** The strings whose key, text or problem holds each word of the query, or whose column or file that word is. */
    public static StringList search(Inspection inspection, String query) {
        if (!inspection.settings().has(TextSettings.TEXT_FILE)) {
            return EMPTY;
        }
        List<StringRow> rows = inspection.get(ROWS);
        for (String word : query.isBlank() ? new String[0] : query.strip().split("\\s+", -1)) {
            inspection.job().checkpoint();
            Pattern wanted = Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
            rows = rows.stream().filter(row -> row.mentions(wanted)).toList();
        }
        StringCatalog catalog = inspection.get(StringStages.CATALOG);
        List<String> chosen = inspection.settings().get(TextSettings.COLUMN).stream()
                .flatMap(name -> catalog.named(name).stream())
                .distinct()
                .toList();
        List<String> columns = Stream.concat(catalog.columns().stream(), chosen.stream())
                .distinct()
                .toList();
        return new StringList(rows, inspection.get(StringStages.TABLE), columns, chosen);
    }

    /** Such as "1,204 strings, 3 with problems", or "7 of 1,204 strings" after a search. */
    public String summary() {
        String all = Words.count(table.size(), "string");
        if (rows.size() < table.size()) {
            return Words.grouped(rows.size()) + " of " + all;
        }
        long faulty = rows.stream().takeWhile(row -> row.severity() != null).count();
        return faulty == 0 ? all : all + ", " + Words.grouped(faulty) + " at fault";
    }

    private static List<StringRow> rows(Inputs in) {
        // The findings come worst first, so a string's first problem gives its severity.
        Map<GameString, Severity> severities = new HashMap<>();
        Map<GameString, String> problems = new HashMap<>();
        for (Problem problem : in.get(PROBLEMS)) {
            GameString string = problem.fault.string();
            severities.putIfAbsent(string, problem.severity);
            problems.merge(
                    string,
                    problem.fault.problem(),
                    (first, next) -> first.contains(next) ? first : first + "; " + next);
        }
        return in.get(StringStages.FITS).stream()
                .map(fit -> new StringRow(fit, severities.get(fit.string()), problems.getOrDefault(fit.string(), "")))
                .sorted(StringRow.WORST_FIRST)
                .toList();
    }
}
