package org.glyphscope.ui.findings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.strings.StringName;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.ui.atlas.AtlasSaving;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.strings.StringsTab;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The live diagnosis, which finding is selected, and what can be done about it. */
public final class FindingsModel {
    /**
     * One state of the list.
     *
     * @param applied the titles of the fixes in force
     */
    record Results(Diagnosis diagnosis, List<String> applied) {}

    /**
     * Where to look for a finding's evidence.
     *
     * @param sample the string that must be drawn for it to be seen
     */
    private record Location(
            @Nullable Spotlight spotlight, @Nullable GlyphId glyph, Optional<StringName> sample) {
        Location(@Nullable Spotlight spotlight, @Nullable GlyphId glyph) {
            this(spotlight, glyph, Optional.empty());
        }
    }

    private final Workspace workspace;
    private final ObservableValue<Boolean> outOfDate;
    private final ObjectProperty<Results> results =
            new SimpleObjectProperty<>(new Results(new Diagnosis(List.of(), List.of(), List.of(), ""), List.of()));
    /** The selection is kept as a rule, because findings are made anew at every change. */
    private final ObjectProperty<Optional<Rule>> selected = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<Optional<InstalledFont>> namedFont = new SimpleObjectProperty<>(Optional.empty());

    /** The diagnosis follows the settings for as long as {@code owner} is in a scene. */
    FindingsModel(Workspace workspace, Node owner) {
        this.workspace = workspace;
        outOfDate = workspace.isOutOfDate(owner);
        workspace.watch(
                owner,
                inspection -> new Results(inspection.get(CheckStages.DIAGNOSIS), Fixes.appliedTitles(inspection)),
                latest -> {
                    selected.set(selected.get()
                            .filter(rule -> latest.diagnosis.of(rule).isPresent()));
                    results.set(latest);
                });
        // Watched apart, so that the findings do not wait for a first scan of the font folders.
        workspace.watch(owner, SourceStages.NAMED_FONT, namedFont::set);
    }

    ObservableValue<Results> results() {
        return results;
    }

    /** The installed font that the descriptor names, while none is attached. */
    ObservableValue<Optional<InstalledFont>> namedFont() {
        return namedFont;
    }

    /** The file that the fixes in force were last saved in; empty while any of them is unsaved. */
    ObservableValue<Optional<Path>> savedFixes() {
        return workspace.exports().fixesSavedTo();
    }

    public ObservableValue<Optional<Rule>> selected() {
        return selected;
    }

    /** Selects a rule's finding, and opens the view that shows it. */
    public void select(Rule rule) {
        selected.set(Optional.of(rule));
        Settings asked = workspace.settings();
        workspace.run(
                inspection ->
                        inspection.get(CheckStages.DIAGNOSIS).of(rule).map(finding -> locate(inspection, finding)),
                location -> location.filter(_ -> asked.equals(workspace.settings())
                                && selected.get().equals(Optional.of(rule)))
                        .ifPresent(this::reveal));
    }

    void deselect() {
        selected.set(Optional.empty());
        workspace.spotlightProperty().set(null);
    }

    /** Selects the finding that is {@code steps} further down the list, going round at its ends. It waits for a check. */
    public void step(int steps) {
        if (outOfDate.getValue()) {
            workspace.run(inspection -> inspection.get(CheckStages.DIAGNOSIS), diagnosis -> step(diagnosis, steps));
        } else {
            step(results.get().diagnosis, steps);
        }
    }

    private void step(Diagnosis diagnosis, int steps) {
        List<Rule> rules = diagnosis.findings().stream().map(Finding::rule).toList();
        if (rules.isEmpty()) {
            workspace.noticeProperty().set(Notice.done("There are no findings."));
            return;
        }
        int from = selected.get().map(rules::indexOf).orElse(steps > 0 ? -1 : 0);
        select(rules.get(Math.floorMod(from + steps, rules.size())));
    }

    public ObservableValue<Boolean> nothingToFix() {
        return Bindings.createBooleanBinding(
                () -> selectedFinding().map(Finding::fix).isEmpty(), selected, results);
    }

    public void fixSelected() {
        selectedFinding().ifPresent(this::fix);
    }

    /** Strings are the user's own files, so their fix is an export, which takes every such fix that is on offer. */
    public void fix(Finding finding) {
        if (finding.fix() instanceof Fix.RewriteStrings) {
            List<Finding> findings = results.get().diagnosis.findings();
            AtlasSaving.saveAtlas(
                    workspace,
                    "Export the Atlas and Its Strings",
                    settings -> AtlasOutput.withStringFixes(settings, findings));
        } else {
            workspace.change(null, settings -> Fixes.applied(settings, finding));
        }
    }

    public void ignoreSelected() {
        selected.get().ifPresent(this::ignore);
    }

    void ignore(Rule rule) {
        workspace.set(
                CheckSettings.IGNORE,
                Stream.concat(workspace.settings().get(CheckSettings.IGNORE).stream(), Stream.of(rule))
                        .toList());
    }

    public void revertFixes() {
        workspace.set(CheckSettings.APPLY, List.of());
    }

    public void attachFont() {
        workspace
                .dialogs()
                .chooseToOpen("Attach the Source Font")
                .ifPresent(file -> workspace.set(FontSettings.FONT, Optional.of(file)));
    }

    /** Attaches the font that the descriptor names if that is installed, and otherwise asks for a file. */
    public Button attachButton(String id) {
        Button button = Controls.button(
                "", Feather.TYPE, () -> namedFont.get().ifPresentOrElse(this::attach, this::attachFont));
        button.setId(id);
        button.textProperty()
                .bind(namedFont.map(
                        font -> font.map(found -> "Attach " + found.family()).orElse("Attach Font…")));
        return button;
    }

    /** A descriptor seldom names the weight, so this attaches the style of the family that reproduces the atlas. */
    void attach(InstalledFont font) {
        workspace.run(
                inspection -> CheckStages.bestStyle(inspection, font.key()),
                style -> workspace.change(null, settings -> Source.withAttached(settings, style)));
    }

    /** It follows the settings and not the results, so that Save works straight after Fix. */
    public ObservableValue<Boolean> nothingFixed() {
        return workspace.valueOf(CheckSettings.APPLY).map(List::isEmpty);
    }

    public void saveFixed() {
        String extension = Optional.ofNullable(workspace.subjectProperty().get())
                .flatMap(Subject::descriptor)
                .map(AtlasFile::format)
                .orElse(DescriptorFormat.TEXT)
                .extension();
        workspace
                .exports()
                .saveAtlas(
                        "Save the Fixed Atlas",
                        "-fixed." + extension,
                        (inspection, file) ->
                                Fixes.save(inspection, file, workspace.exports().inputs()));
    }

    public void saveReport() {
        workspace
                .exports()
                .save(
                        "Export the Report",
                        "-report.html",
                        (inspection, file) -> Notice.done("Wrote " + file + ": "
                                + FindingPictures.writeReport(
                                        inspection, file, workspace.exports().inputs()) + "."));
    }

    private Optional<Finding> selectedFinding() {
        return selected.get().flatMap(results.get().diagnosis::of);
    }

    private static Location locate(Inspection inspection, Finding finding) {
        List<AtlasGlyph> glyphs = inspection.get(AtlasStages.DRAWN).atlas().glyphs();
        GlyphId worst = finding.glyphs().isEmpty() || finding.sample().equals(Finding.ANY_TEXT)
                ? null
                : GlyphId.of(glyphs.get(finding.glyphs().getFirst()));
        return switch (finding.evidence()) {
            case Evidence.OnPage(int page, List<Rect> marks) ->
                new Location(new Spotlight(ViewName.ATLAS, page, marks), worst);
            case Evidence.InGlyph(int number, List<Rect> marks) ->
                new Location(new Spotlight(ViewName.GLYPH, 0, marks), GlyphId.of(glyphs.get(number)));
            case Evidence.InText(List<Integer> records) ->
                new Location(
                        new Spotlight(ViewName.BATCH, 0, FindingPictures.inPicture(inspection, records)),
                        worst,
                        records.isEmpty() ? worstString(inspection, finding) : Optional.empty());
            case Evidence.InFile _ -> new Location(null, worst);
        };
    }

    private static Optional<StringName> worstString(Inspection inspection, Finding finding) {
        return finding.strings().stream().findFirst().flatMap(fault -> StringsTab.nameOf(inspection, fault.string()));
    }

    private void reveal(Location location) {
        if (location.sample.isPresent()) {
            workspace.set(TextSettings.KEY, location.sample);
        }
        if (location.glyph != null) {
            workspace.selectionProperty().set(location.glyph);
        }
        if (location.spotlight == null) {
            workspace.spotlightProperty().set(null);
        } else {
            workspace.reveal(location.spotlight);
        }
    }
}
