package org.glyphscope.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.diff.DiffStages;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.report.DiffPage;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.subject.GlyphId;

/** The comparison of the open source with an earlier one, which every view shares. */
public final class Comparing {
    private final Workspace workspace;
    private final ReadOnlyObjectWrapper<Optional<SourceDiff>> diff = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<String>> refusal = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObservableValue<Optional<AtlasDiff>> atlases = diff.map(found -> found.map(SourceDiff::atlases));

    Comparing(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Keeps the comparison up to date while {@code owner} is in a scene. */
    public void watch(Node owner) {
        workspace.watch(owner, inspection -> Attempt.of(() -> inspection.get(DiffStages.DIFF)), attempt -> {
            refusal.set(Optional.ofNullable(attempt.refusal()));
            diff.set(Objects.requireNonNullElse(attempt.value(), Optional.empty()));
        });
    }

    /** Whether a second source is chosen, even if there is no result yet. */
    public ObservableValue<Boolean> isOn() {
        return workspace.valueOf(CompareSettings.COMPARE_WITH).map(Optional::isPresent);
    }

    public ObservableValue<Optional<SourceDiff>> diff() {
        return diff.getReadOnlyProperty();
    }

    /** Unlike {@link #diff()}, it stays the same while the sample is typed. */
    public ObservableValue<Optional<AtlasDiff>> atlases() {
        return atlases;
    }

    /** Why the chosen source cannot be compared. */
    public ObservableValue<Optional<String>> refusal() {
        return refusal.getReadOnlyProperty();
    }

    /** Asks for the second source. One that cannot be opened is refused, and changes nothing. */
    public void choose() {
        workspace
                .dialogs()
                .chooseToOpen("Compare With an Earlier Font, Atlas or Project")
                .ifPresent(file -> workspace.run(
                        inspection -> DiffStages.open(inspection.variant(
                                inspection.settings().with(CompareSettings.COMPARE_WITH, Optional.of(file)))),
                        _ -> workspace.change(
                                null, settings -> settings.with(CompareSettings.COMPARE_WITH, Optional.of(file)))));
    }

    public void stop() {
        workspace.change(null, settings -> settings.without(CompareSettings.COMPARE_WITH));
    }

    /** Selects the next glyph that differs, or with -1 the one before, and goes round at the end. */
    public void step(int direction) {
        List<GlyphId> glyphs = atlases.getValue().map(AtlasDiff::differing).orElse(List.of());
        if (!glyphs.isEmpty()) {
            int at = glyphs.indexOf(workspace.selectionProperty().get());
            workspace
                    .selectionProperty()
                    .set(glyphs.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, glyphs.size())));
        }
    }

    public ObservableValue<Boolean> noGlyphDiffers() {
        return atlases.map(
                found -> found.map(each -> each.differing().isEmpty()).orElse(true));
    }

    public void saveReport() {
        workspace.exports().save("Export the Changes", "-changes.html", (inspection, file) -> {
            SourceDiff found = inspection
                    .get(DiffStages.DIFF)
                    .orElseThrow(() -> new BadInputException("Nothing is being compared."));
            List<Path> inputs = Stream.concat(workspace.exports().inputs().stream(), inspection.files().stream())
                    .toList();
            DiffPage.write(
                    found, found.atlases().old().name(), found.atlases().now().name(), file, inputs, inspection.job());
            return Notice.done("Wrote " + file + ".");
        });
    }
}
