package org.glyphscope.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glyphscope.check.Rule;
import org.glyphscope.project.ShellCommand;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.system.OperatingSystem;
import org.glyphscope.ui.findings.FindingsModel;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.shell.ViewHost;
import org.glyphscope.words.Words;

/** Writes what the window shows as a {@code screenshot} command. The zoom, the theme and the window's size are left out. */
final class ViewCommand {
    private final Workspace workspace;
    private final ViewHost views;
    private final FindingsModel findings;

    ViewCommand(Workspace workspace, ViewHost views, FindingsModel findings) {
        this.workspace = workspace;
        this.views = views;
        this.findings = findings;
    }

    String commandLine() {
        return ShellCommand.spell(
                arguments(), views.view().settingsOnShow(workspace.settings()), OperatingSystem.CURRENT);
    }

    private List<String> arguments() {
        Subject subject = workspace.subjectProperty().get();
        String source = subject == null ? "SOURCE" : subject.path().toString();
        String view = Words.id(workspace.viewProperty().get());
        List<String> arguments = new ArrayList<>(List.of("screenshot", source, "-o", view + ".png", "--view", view));
        if (!workspace.viewProperty().get().showsSample()) {
            return arguments;
        }
        selection().ifPresent(glyph -> arguments.addAll(List.of("--select", glyph)));
        arguments.addAll(listOption("--tab", views.chosenTab().stream().toList()));
        arguments.addAll(listOption("--show", views.switches().turnedOn()));
        arguments.addAll(listOption("--hide", views.switches().turnedOff()));
        views.view()
                .examinedPixel()
                .map(pixel -> List.of("--pixel", pixel.x() + "," + pixel.y()))
                .or(() -> finding().map(rule -> List.of("--finding", rule)))
                .ifPresent(arguments::addAll);
        return arguments;
    }

    /** An atlas's fallback glyph, and an id outside Unicode, have no spelling. */
    private Optional<String> selection() {
        GlyphId glyph = workspace.selectionProperty().get();
        return GlyphId.parse(glyph.spelled()).filter(glyph::equals).map(GlyphId::spelled);
    }

    /** Selecting a finding chooses the view, so one counts only while its evidence is on show. */
    private Optional<String> finding() {
        Spotlight evidence = workspace.spotlightProperty().get();
        boolean shown =
                evidence != null && evidence.view() == workspace.viewProperty().get();
        return findings.selected().getValue().filter(_ -> shown).map(Rule::id);
    }

    private static List<String> listOption(String option, List<String> ids) {
        return ids.isEmpty() ? List.of() : List.of(option, String.join(",", ids));
    }
}
