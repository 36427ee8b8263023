package org.glyphscope.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.cli.terminal.ProgressLine;
import org.glyphscope.cli.terminal.Terminal;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.job.Job;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.glyphscope.words.Wording;

/** One run of a command: where it prints, and how its SOURCE and options become an inspection. */
final class Invocation implements AutoCloseable {
    private final Terminal terminal;
    private final TypedOptions options;
    private final Inspector inspector = new Inspector();
    private final ProgressLine progress;
    private final List<Path> definitions = new ArrayList<>();

    Invocation(Terminal terminal, Map<Setting<?>, List<String>> options) {
        this.terminal = terminal;
        this.options = new TypedOptions(options);
        this.progress = new ProgressLine(terminal);
    }

    /** Standard output, for results alone. */
    PrintWriter out() {
        progress.close();
        return terminal.out();
    }

    /** Prints a sentence that is not a result on standard error. */
    void warn(String sentence) {
        progress.close();
        terminal.complain(sentence);
    }

    void warn(Wording sentence) {
        warn(sentence.withOptions());
    }

    /** Warns that one of the command's own options did nothing; {@code scope} follows "it applies only". */
    void warnUnused(String option, String scope) {
        warn(TypedOptions.didNothing(option, scope));
    }

    /** Warns of each typed setting that nothing has read. Call it once the work is done. */
    void warnOfUnreadOptions() {
        options.takeUnread().forEach(this::warn);
    }

    TypedOptions options() {
        return options;
    }

    Inspector inspector() {
        return inspector;
    }

    /** What SOURCE stands for, with the options given over its own settings. */
    Source source(String name) {
        Source source = Source.named(Wildcards.expandOne(name), options.over(Settings.DEFAULTS));
        source.notes().forEach(this::warn);
        if (source.definition() != null) {
            definitions.add(source.definition());
        }
        return withOptions(source);
    }

    Source withOptions(Source source) {
        return source.withSettings(options.over(source.settings()));
    }

    Inspection inspect(String source) {
        Inspection inspection = withFontChecked(inspect(source(source).settings()));
        if (CorrectionSettings.GROUP.members().stream().anyMatch(inspection.settings()::has)) {
            inspection.get(AtlasStages.CORRECTION_NOTES).forEach(this::warn);
        }
        return inspection;
    }

    /** Refuses a typed {@code --font} that cannot be opened, even in a run that turns out not to use it. */
    Inspection withFontChecked(Inspection inspection) {
        if (options.has(FontSettings.FONT)) {
            inspector
                    .inspect(options.unwatched(inspection.settings()), inspection.job())
                    .get(SourceStages.FONT);
        }
        return inspection;
    }

    Inspection inspect(Settings settings) {
        Inspection inspection = inspector.inspect(settings, new Job(progress));
        options.noteFixes(inspection);
        return inspection;
    }

    /** For {@code metrics} and {@code atlas}, where a sample on the command line is the set unless one is given. */
    Inspection inspectSet(String source) {
        Settings settings = source(source).settings();
        boolean sampleGiven = options.has(TextSettings.TEXT) || options.has(TextSettings.TEXT_FILE);
        Inspection inspection = inspect(sampleGiven ? AtlasStages.sampleAsSet(settings) : settings);
        inspection
                .get(SourceStages.SUBJECT)
                .descriptor()
                .flatMap(AtlasFile::slicing)
                .ifPresent(slicing -> slicing.guessWordings().forEach(this::warn));
        return inspection;
    }

    /** Every file that was read for this inspection, and that no output may overwrite. */
    List<Path> inputs(Inspection inspection) {
        return Stream.concat(definitions.stream(), inspection.files().stream()).toList();
    }

    @Override
    public void close() {
        progress.close();
        inspector.close();
    }
}
