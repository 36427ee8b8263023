package org.glyphscope.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.game.GameFindings;
import org.glyphscope.check.game.LineCheck;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Applies findings' fixes. Each is a change of settings, an edit of an opened atlas included, so that undo, projects
 * and copied commands need nothing of their own.
 */
public final class Fixes {
    /** An opened atlas after the fixes that the settings name, with the titles of those that found something to fix. */
    record Fixed(AtlasFile file, List<String> titles) {}

    /** Only for an opened atlas. */
    static final Stage<Fixed> FIXED = Stage.of("fixed atlas", in -> {
        AtlasFile file = in.get(SourceStages.OPENED).orElseThrow();
        List<String> titles = new ArrayList<>();
        for (Rule rule : in.get(CheckSettings.APPLY)) {
            FixVerifier.Result trial = FixVerifier.edit(in, FixVerifier.measure(in, file), rule);
            if (trial.fixed() != null) {
                file = trial.fixed();
                titles.add(trial.title());
            }
        }
        return new Fixed(file, List.copyOf(titles));
    });

    private Fixes() {}

    /** The settings under which a finding is gone; the same settings if it has no fix. */
    public static Settings applied(Settings settings, Finding finding) {
        return switch (finding.fix()) {
            case null -> settings;
            case Fix.EditAtlas _ ->
                settings.with(
                        CheckSettings.APPLY,
                        Stream.concat(settings.get(CheckSettings.APPLY).stream(), Stream.of(finding.rule()))
                                .toList());
            case Fix.ChangeSettings change ->
                settings.has(CompareSettings.GAME_SCREENSHOT) && GameFindings.isPerLine(finding.rule())
                        ? LineSettings.fixed(settings, finding.rule(), change)
                        : change.applyTo(settings);
            case Fix.RewriteStrings rewrite -> settings.with(rewrite.option(), true);
        };
    }

    /** The titles of the edits in force, in order, and then those of the fixes of a game's state. */
    public static List<String> appliedTitles(Inspection inspection) {
        if (!inspection.settings().has(CheckSettings.APPLY)) {
            return List.of();
        }

        Stream<String> ofState = inspection.get(GameStages.CHECKS).stream()
                .flatMap(line -> line.cured().stream())
                .map(finding -> Objects.requireNonNull(finding.fix()).title());
        return Stream.concat(editTitles(inspection).stream(), ofState.distinct())
                .toList();
    }

    /**
     * Applies, worst first, the fix of every fault that a saved atlas can carry. How text is drawn is the
     * user's program's to change.
     *
     * @param onFix hears each fix's title
     */
    public static Inspection all(Inspection start, Consumer<String> onFix) {
        Inspection current = start;
        Set<Rule> tried = EnumSet.noneOf(Rule.class);
        while (true) {
            Finding next = current.get(CheckStages.DIAGNOSIS).findings().stream()
                    .filter(finding ->
                            finding.isFault() && changesAtlas(finding.fix(), start) && !tried.contains(finding.rule()))
                    .findFirst()
                    .orElse(null);
            if (next == null) {
                return current;
            }
            tried.add(next.rule());
            onFix.accept(Objects.requireNonNull(next.fix()).title());
            current = current.variant(applied(current.settings(), next));
        }
    }

    /** Whether the fixes in force give an atlas to save, and do not only change how the game draws. */
    public static boolean atlasIsChanged(Inspection inspection) {
        return inspection.settings().has(CheckSettings.APPLY)
                && (!editTitles(inspection).isEmpty() || rebuilt(inspection).isPresent());
    }

    /** The settings of the atlas to save. Where the fix of a game's state changes the atlas, they have that state and no screenshot. */
    public static Settings toSave(Inspection inspection) {
        Settings settings = inspection.settings();
        LineCheck check = rebuilt(inspection).orElse(null);
        if (check != null) {
            settings = LineSettings.observed(check.line(), settings);
            for (Finding cured : check.cured()) {
                settings = applied(settings, cured);
            }
        }
        return settings;
    }

    /** The first line of a screenshot whose fix changes the atlas. */
    private static Optional<LineCheck> rebuilt(Inspection inspection) {
        List<LineCheck> checks =
                inspection.settings().has(CheckSettings.APPLY) ? inspection.get(GameStages.CHECKS) : List.of();
        return checks.stream()
                .filter(check -> check.cured().stream()
                        .anyMatch(cured -> cured.fix() instanceof Fix.ChangeSettings change && change.reachesAtlas()))
                .findFirst();
    }

    private static List<String> editTitles(Inspection inspection) {
        return inspection.get(SourceStages.OPENED).isPresent()
                ? inspection.get(FIXED).titles()
                : List.of();
    }

    /** Writes the atlas with its fixes. An opened one keeps its formats unless the settings or the name choose others. */
    public static AtlasOutput save(Inspection inspection, Path file, Collection<Path> otherInputs) {
        Settings settings = toSave(inspection);
        AtlasFile opened = inspection.get(SourceStages.SUBJECT).descriptor().orElse(null);
        if (opened == null) {
            settings = AtlasStages.sampleInSet(settings);
        } else {
            DescriptorFormat named = DescriptorFormat.suggestedBy(file);
            boolean keeps = named == DescriptorFormat.TEXT
                    || named.extension().equals(opened.format().extension());
            if (settings.get(FontSettings.SOURCE).equals(inspection.settings().get(FontSettings.SOURCE))) {
                settings = settings.without(AtlasSettings.GROUP.members());
            }
            if (keeps && !settings.has(ExportSettings.FORMAT)) {
                settings = settings.with(
                        ExportSettings.FORMAT, Optional.of(opened.format().writtenAs()));
            }
        }
        boolean converts =
                opened == null || !settings.get(ExportSettings.FORMAT).equals(Optional.of(opened.format()));
        List<Path> inputs =
                Stream.concat(otherInputs.stream(), inspection.files().stream()).toList();
        return AtlasOutput.write(inspection.variant(settings), file, inputs, converts);
    }

    /** The settings that open what {@link #save} wrote, for the same use. */
    public static Settings reopening(Settings settings, Path saved) {
        return AtlasOutput.withWrittenStrings(settings, saved)
                .without(CheckSettings.APPLY, PageSettings.FILES)
                .without(CorrectionSettings.METRICS)
                .with(FontSettings.SOURCE, Optional.of(saved));
    }

    private static boolean changesAtlas(@Nullable Fix fix, Inspection inspection) {
        List<SettingGroup> building =
                List.of(FontSettings.GROUP, TextSettings.GROUP, AtlasSettings.GROUP, CorrectionSettings.GROUP);
        return switch (fix) {
            case null -> false;
            case Fix.EditAtlas _, Fix.RewriteStrings _ -> true;
            case Fix.ChangeSettings change ->
                inspection.get(SourceStages.SUBJECT).outlines().isPresent()
                        && change.values().stream()
                                .map(Fix.Value::setting)
                                .allMatch(setting -> building.stream()
                                        .anyMatch(group -> group.members().contains(setting)));
        };
    }
}
