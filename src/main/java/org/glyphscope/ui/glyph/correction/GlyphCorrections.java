package org.glyphscope.ui.glyph.correction;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Correction.Kind;
import org.glyphscope.inspect.glyph.SamplePair;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.NumberField;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;

/** The fields that correct the selected glyph, and the pairs that the sample has it in. */
public final class GlyphCorrections extends VBox {
    private static final String PAIR_HELP =
            "The pairs that the sample has this glyph in, each with its kerning, and what is added to the chosen one.";

    private static final SamplePair NO_PAIR = new SamplePair(AtlasGlyph.NO_CHARACTER, AtlasGlyph.NO_CHARACTER, 0);

    private final Workspace workspace;
    private final ComboBox<SamplePair> pairs;
    private final NumberField kerning;

    /** The pair whose kerning the field corrects. */
    private final ObjectProperty<SamplePair> pair = new SimpleObjectProperty<>(NO_PAIR);

    public GlyphCorrections(Workspace workspace) {
        super(6);
        this.workspace = workspace;
        NumberField right = CorrectionField.ofAmount(
                workspace,
                "correct-right",
                "Move right",
                "How far the glyph is moved right.",
                () -> selected(Kind.OFFSET));
        NumberField down = CorrectionField.of(
                workspace,
                "correct-down",
                "Move down",
                "How far the glyph is moved down.",
                () -> selected(Kind.OFFSET),
                Correction::down,
                (offset, pixels) -> offset.by(offset.amount(), pixels));
        NumberField advance = CorrectionField.ofAmount(
                workspace,
                "correct-advance",
                "Add to the advance",
                "What is added to this glyph's advance.",
                () -> selected(Kind.ADVANCE));
        kerning = CorrectionField.ofAmount(
                workspace, "correct-kerning", "Add to the kerning", PAIR_HELP, this::chosenPair);
        kerning.disableProperty().bind(pair.isEqualTo(NO_PAIR));
        pairs = Controls.named(
                Controls.chooser(List.of(), each -> each.equals(NO_PAIR) ? "None" : each.label(), pair, pair::set),
                "Pair",
                PAIR_HELP);
        pairs.setId("correct-pair");

        getChildren()
                .addAll(
                        Section.labelled(
                                "Move by",
                                "Corrects where the glyph is drawn: right, then down. The pen stays.",
                                Controls.row(right, down)),
                        Section.labelled("Widen by", "Corrects the glyph's advance.", advance),
                        Section.labelled("Pair", PAIR_HELP, pairs),
                        Section.labelled("Kern it by", "What is added to this pair's kerning.", kerning));

        disableProperty().bind(workspace.selectionProperty().map(glyph -> glyph.codePoint() < 0));
        workspace
                .selectionProperty()
                .subscribe((_, _) -> Stream.of(right, down, advance).forEach(NumberField::showValue));
        // The chosen pair's amount changes with each key that is typed, and the text must stay until it is another
        // pair.
        pair.map(SamplePair::target).subscribe((_, _) -> kerning.showValue());
        workspace.watch(this, workspace.selectionProperty(), SamplePair::with, this::showPairs);
    }

    private void showPairs(List<SamplePair> found) {
        Correction chosen = chosenPair();
        int own = workspace.selectionProperty().get().codePoint();
        SamplePair next = Stream.of(
                        found.stream().filter(each -> each.target().equals(chosen)),
                        found.stream().filter(each -> each.first() == own),
                        found.stream())
                .flatMap(Function.identity())
                .findFirst()
                .orElse(NO_PAIR);
        pair.set(next);
        pairs.getItems().setAll(found.isEmpty() ? List.of(NO_PAIR) : found);
        pairs.setValue(next);
    }

    private Correction selected(Kind kind) {
        return kind.of(workspace.selectionProperty().get().codePoint());
    }

    private Correction chosenPair() {
        return pair.get().target();
    }
}
