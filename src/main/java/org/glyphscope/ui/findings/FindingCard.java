package org.glyphscope.ui.findings;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.StringFault;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.IllustratedFinding;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.strings.StringsTab;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected finding in full, for the top of the side panel: its sentence, its pictures and its fix. */
final class FindingCard extends VBox {
    private static final int MOST_STRINGS = 3;
    /** The rules whose fix draws glyphs again, and so needs the atlas's font. */
    private static final Set<Rule> FIXED_FROM_THE_FONT = Set.of(Rule.MISSING_GLYPH, Rule.NEEDS_SHAPING, Rule.MAGNIFIED);

    private final FindingsModel model;
    private final StringsTab strings;
    private final Label title = Controls.styled(new Label(), "strong");
    private final Label kind = Controls.styled(Controls.note(""), "kind");
    private final Label message = paragraph("finding-message", new Label());
    private final Label advice = paragraph("finding-advice", Controls.muted(""));
    private final Label excerpt = paragraph("finding-excerpt", Controls.digits(""));
    private final VBox links = new VBox(2);
    private final HBox actions = Controls.row();
    private final VBox pictures = new VBox(8);
    private @Nullable Finding shown;

    /** @param toList gives the keyboard's focus back to the list of findings */
    FindingCard(Workspace workspace, FindingsModel model, StringsTab strings, Runnable toList) {
        this.strings = strings;
        this.model = model;
        setId("finding");
        title.setWrapText(true);
        title.setMinHeight(USE_PREF_SIZE);
        links.setId("finding-strings");
        getChildren()
                .addAll(
                        Controls.row(
                                title,
                                Controls.spacer(),
                                Controls.iconButton("Close the finding", Feather.X, model::deselect)),
                        kind,
                        message,
                        advice,
                        Controls.shownWhen(excerpt, excerpt.textProperty().isNotEmpty()),
                        Controls.shownWhen(links, Bindings.isNotEmpty(links.getChildren())),
                        actions,
                        Controls.shownWhen(pictures, Bindings.isNotEmpty(pictures.getChildren())));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.deselect();
                event.consume();
            }
        });
        model.selected().subscribe((_, rule) -> {
            if (rule.isEmpty() && isFocusWithin()) {
                toList.run();
            }
        });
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

    /** Gives the keyboard's focus to the card's main button. */
    void focusAction() {
        if (isVisible()) {
            actions.getChildren().getFirst().requestFocus();
        }
    }

    /** The buttons are replaced only with the finding, so that one keeps the focus while the pictures arrive. */
    private void show(IllustratedFinding illustrated) {
        Finding finding = illustrated.finding();
        if (!finding.equals(shown)) {
            boolean focused = actions.isFocusWithin() || links.isFocusWithin();
            shown = finding;
            title.setText(finding.rule().title());
            title.setGraphic(FindingList.icon(finding.severity()));
            kind.setText(finding.severity().title() + " · " + finding.rule().id());
            message.setText(finding.message());
            advice.setText(finding.advice());
            showLinks(finding.strings());
            actions.getChildren().setAll(actions(finding));
            if (focused) {
                focusAction();
            }
        }
        excerpt.setText(illustrated.excerpt());
        // The view itself shows the evidence.
        pictures.getChildren()
                .setAll(illustrated.symptoms().stream()
                        .map(panel -> new VBox(3, Controls.note(panel.caption()), new FigureView(panel)))
                        .toList());
    }

    /** The worst strings, each of which can be made the sample, and the way to the rest. */
    private void showLinks(List<StringFault> faults) {
        links.getChildren().clear();
        faults.stream()
                .limit(MOST_STRINGS)
                .map(fault -> Controls.explained(
                        link(fault.string().place(), () -> strings.choose(fault.string())), fault.line()))
                .forEach(links.getChildren()::add);
        if (faults.size() > MOST_STRINGS) {
            links.getChildren()
                    .add(link("and " + Words.grouped(faults.size() - MOST_STRINGS) + " more", strings::show));
        }
    }

    private static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setPadding(Insets.EMPTY);
        link.setOnAction(_ -> action.run());
        return link;
    }

    private List<Button> actions(Finding finding) {
        Button ignore = Controls.explained(
                Controls.button("Ignore", () -> model.ignore(finding.rule())), "Leave this rule out of the check");
        Fix fix = finding.fix();
        if (fix == null) {
            boolean wantsFont = FIXED_FROM_THE_FONT.contains(finding.rule())
                    && model.results().getValue().diagnosis().lacking().contains(NotChecked.Input.FONT);
            return wantsFont
                    ? List.of(
                            prominent(Controls.explained(
                                    model.attachButton("finding-attach"),
                                    "With the font that the atlas was made from, Glyphscope can fix this")),
                            ignore)
                    : List.of(ignore);
        }
        Button apply = Controls.button(fix.title(), Feather.TOOL, () -> model.fix(finding));
        apply.setId("fix");
        return List.of(prominent(apply), ignore);
    }

    private static Button prominent(Button button) {
        button.setWrapText(true);
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return Controls.styled(button, Styles.ACCENT);
    }

    private static Label paragraph(String id, Label label) {
        label.setId(id);
        return Controls.wrapped(label);
    }
}
