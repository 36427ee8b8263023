package org.glyphscope.ui.glyph;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.inspect.glyph.FontFacts;
import org.glyphscope.inspect.glyph.GlyphNumbers;
import org.glyphscope.inspect.glyph.GlyphStages;
import org.glyphscope.inspect.glyph.LineField;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.glyph.correction.CorrectionsSection;
import org.glyphscope.ui.glyph.correction.FeaturesSection;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.style.StyleSection;
import org.glyphscope.words.Words;

/** The Glyph view's side panel: the font's settings and style, what its size comes to, and the line's numbers. */
final class GlyphPanel {
    private final NumberGrid line =
            new NumberGrid(Stream.of(LineField.values()).map(LineField::names).toList(), false);
    private final ObjectProperty<Optional<FontFacts>> facts = new SimpleObjectProperty<>(Optional.empty());
    private final List<Node> sections;

    GlyphPanel(Workspace workspace) {
        Section font = fontSection(workspace);
        workspace.watch(font, GlyphStages.FACTS, facts::set);
        Section size = new Section(workspace, "Size in other units")
                .value(
                        "size-em",
                        "Em",
                        FontSettings.SIZE.tooltip(),
                        fact(each -> Words.number(each.emPixels()) + " px"))
                .value(
                        "size-cell",
                        "Cell height",
                        FontSettings.CELL_HEIGHT.tooltip(),
                        fact(each -> each.cellHeight() + " px"))
                .value(
                        "size-points",
                        "Points",
                        FontSettings.POINTS.tooltip(),
                        fact(each -> Words.number(each.points()) + " pt"))
                .settings(FontSettings.DPI)
                .folded();
        sections = List.of(
                font,
                new Section(workspace, "Line").add(line),
                StyleSection.of(workspace),
                CorrectionsSection.of(workspace),
                FeaturesSection.of(workspace),
                Controls.shownWhen(size, facts.map(Optional::isPresent)));
    }

    List<Node> sections() {
        return sections;
    }

    void show(GlyphNumbers numbers) {
        line.show(numbers, numbers.lineRows());
    }

    /** A setting is shown only while it has an effect. */
    private Section fontSection(Workspace workspace) {
        ObservableValue<Boolean> isFont = workspace.isFontOpen();
        Function<Predicate<ScaledFont>, ObservableValue<Boolean>> when = test -> workspace
                .subjectProperty()
                .map(subject -> Objects.requireNonNull(subject)
                        .outlines()
                        .map(FontStack::first)
                        .filter(test)
                        .isPresent())
                .orElse(false);
        return new Section(workspace, "Font")
                .settingWhen(FontSettings.FONT, isFont.map(open -> !open))
                .add(new FaceControls(workspace, facts))
                .settingWhen(FontSettings.RASTER, isFont)
                .settingWhen(
                        FontSettings.RANGE, when.apply(font -> font.rendering().raster() instanceof Raster.Distance))
                .settingWhen(FontSettings.RASTERIZER, isFont)
                .settingWhen(FontSettings.HINTING, when.apply(GlyphPanel::isHintable));
    }

    private static boolean isHintable(ScaledFont font) {
        Rendering rendering = font.rendering();
        return font.font().info().scalable()
                && rendering.rasterizer() == Rasterizer.FREETYPE
                && !(rendering.raster() instanceof Raster.Distance);
    }

    private ObservableValue<String> fact(Function<FontFacts, String> spelling) {
        return facts.map(current -> current.map(spelling).orElse(""));
    }
}
