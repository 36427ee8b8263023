package org.glyphscope.ui.findings;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.StringFault;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.IllustratedFinding;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.strings.StringsTab;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** The selected finding in full, for the top of the side panel: its sentence, its pictures and its fix. */
final class FindingCard extends VBox {
    private static final int MOST_STRINGS = 3;

    private final FindingsModel model;
    private final StringsTab strings;

    FindingCard(Workspace workspace, FindingsModel model, StringsTab strings) {
        this.strings = strings;
        this.model = model;
        setId("finding");
        workspace.watch(
                this,
                model.selected(),
                (inspection, rule) -> rule.flatMap(
                                each -> inspection.get(CheckStages.DIAGNOSIS).of(each))
                        .map(finding -> FindingPictures.of(inspection, finding)),
                illustrated -> illustrated.ifPresent(this::show));
        // The words show at once, and the pictures when they are drawn.
        model.selected()
                .subscribe(rule -> rule.flatMap(model.results().getValue().diagnosis()::of)
                        .ifPresent(finding -> show(new IllustratedFinding(finding, "", null, null, null))));
        Controls.shownWhen(this, model.selected().map(Optional::isPresent));
    }

    private void show(IllustratedFinding illustrated) {
        Finding finding = illustrated.finding();
        Label title =
                Controls.styled(new Label(finding.rule().title(), FindingList.icon(finding.severity())), "strong");
        getChildren()
                .setAll(
                        Controls.row(
                                title,
                                Controls.spacer(),
                                Controls.iconButton("Close the finding", Feather.X, model::deselect)),
                        Controls.styled(
                                Controls.note(finding.severity().title() + " · "
                                        + finding.rule().id()),
                                "kind"),
                        paragraph("finding-message", new Label(finding.message())),
                        paragraph("finding-advice", Controls.muted(finding.advice())));
        if (!illustrated.excerpt().isEmpty()) {
            getChildren().add(paragraph("finding-excerpt", Controls.digits(illustrated.excerpt())));
        }
        if (!finding.strings().isEmpty()) {
            getChildren().add(links(finding.strings()));
        }
        getChildren().add(actions(finding));
        // The view itself shows the evidence.
        illustrated
                .symptoms()
                .forEach(
                        panel -> getChildren().add(new VBox(3, Controls.note(panel.caption()), new FigureView(panel))));
    }

    /** The worst strings, each of which can be made the sample, and the way to the rest. */
    private Node links(List<StringFault> faults) {
        VBox links = new VBox(2);
        links.setId("finding-strings");
        faults.stream()
                .limit(MOST_STRINGS)
                .map(fault -> Controls.explained(
                        link(fault.string().place(), () -> strings.choose(fault.string())), fault.line()))
                .forEach(links.getChildren()::add);
        if (faults.size() > MOST_STRINGS) {
            links.getChildren()
                    .add(link("and " + Words.grouped(faults.size() - MOST_STRINGS) + " more", strings::show));
        }
        return links;
    }

    private static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setPadding(Insets.EMPTY);
        link.setOnAction(_ -> action.run());
        return link;
    }

    private Node actions(Finding finding) {
        Button ignore = Controls.explained(
                Controls.button("Ignore", () -> model.ignore(finding.rule())), "Leave this rule out of the check");
        Fix fix = finding.fix();
        if (fix == null) {
            return Controls.row(ignore);
        }
        Button apply =
                Controls.styled(Controls.button(fix.title(), Feather.TOOL, () -> model.fix(finding)), Styles.ACCENT);
        apply.setId("fix");
        apply.setWrapText(true);
        apply.setMinWidth(0);
        apply.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(apply, Priority.ALWAYS);
        return Controls.row(apply, ignore);
    }

    private static Label paragraph(String id, Label label) {
        label.setId(id);
        return Controls.wrapped(label);
    }
}
