package org.glyphscope.ui.atlas;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.engine.Engine;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.text.script.HanRegion;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.sheet.SheetSection;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** The Atlas view's side panel: what the atlas comes to, the settings that build it, and its export. */
final class AtlasPanel {
    private static final List<String> PAGE_SIZES = List.of("auto", "trim", "256", "512", "1024", "2048", "4096");

    private final Workspace workspace;
    private final Map<String, Label> figures = new LinkedHashMap<>();
    private final List<Node> sections;

    AtlasPanel(Workspace workspace) {
        this.workspace = workspace;
        // A font and an opened atlas have controls for the same settings, so only one's are in the scene.
        VBox more = new VBox();
        Section atlas = new Section(workspace, "Atlas").add(figures());
        List<Node> ofFont = List.of(
                withBasics(new Section(workspace, "Build"), AtlasSettings.CHARSET.title()),
                moreCharacters(),
                packing());
        List<Node> ofAtlas =
                List.of(Controls.shownWhen(pages(), SheetSection.isDescriptorOpen(workspace)), repacking());
        workspace.isFontOpen().subscribe(font -> more.getChildren().setAll(font ? ofFont : ofAtlas));
        sections = List.of(SheetSection.of(workspace), atlas, more, exportOptions(), export());
    }

    List<Node> sections() {
        return sections;
    }

    String values() {
        return figures.entrySet().stream()
                .map(figure -> TextTable.tabSeparated(
                        List.of(figure.getKey(), figure.getValue().getText())))
                .collect(Collectors.joining("\n"));
    }

    private Node figures() {
        Label pages =
                figure(Controls.styled(new Label(), "strong"), "Pages", "How many textures, and their size in texels.");
        Label occupancy = figure(
                Controls.muted(""), "Occupancy", "The share of the pages that the glyphs and their spacing take.");
        Label glyphs = figure(
                Controls.note(""),
                "Glyphs",
                "Characters that only the sample uses are added after the others, as a game's glyph cache would.");
        Label memory = figure(Controls.note(""), "Memory", "Texture memory, without mipmaps.");
        VBox box = new VBox(2, Controls.row(pages, Controls.spacer(), occupancy), glyphs, memory);
        workspace.watch(box, AtlasReport.USAGE, usage -> {
            pages.setText(usage.pages());
            occupancy.setText(Words.percent(usage.occupancy()) + " full");
            String gray = usage.format() == PixelFormat.COVERAGE
                    ? ", or " + Words.bytes(usage.bytes(usage.format())) + " as gray"
                    : "";
            memory.setText(Words.bytes(usage.bytes(PixelFormat.RGBA)) + " as RGBA" + gray);
        });
        workspace.watch(
                box,
                AtlasReport.CACHE_USE,
                use -> glyphs.setText(Words.count(use.baked(), "glyph")
                        + (use.late() == 0 ? "" : ", and " + Words.grouped(use.late()) + " more for the sample")));
        return box;
    }

    private Label figure(Label label, String title, String help) {
        label.setId("atlas-" + title.toLowerCase(Locale.ROOT));
        figures.put(title, label);
        return Controls.explained(label, help);
    }

    private Section withBasics(Section section, String setLabel) {
        Node set = Section.labelled(setLabel, AtlasSettings.CHARSET.tooltip(), CharsetPicker.of(workspace));
        return section.add(set, AtlasSettings.CHARSET)
                .suggesting(AtlasSettings.PAGE_SIZE, PAGE_SIZES)
                .settings(AtlasSettings.SPACING);
    }

    /** The encoding shows even with no file, because a file is refused until it is right. */
    private static Section withFiles(Section section) {
        return section.settings(AtlasSettings.CHARSET_FILE)
                .suggesting(TextSettings.ENCODING, TextSettings.USUAL_ENCODINGS);
    }

    private Section moreCharacters() {
        return withFiles(new Section(workspace, "More characters"))
                .settings(AtlasSettings.GLYPHS, FontSettings.FALLBACK)
                .suggesting(
                        FontSettings.LANGUAGE,
                        Stream.of(HanRegion.values()).map(HanRegion::tag).toList())
                .folded();
    }

    private Section packing() {
        return new Section(workspace, "Packing")
                .settings(AtlasSettings.LAYOUT, AtlasSettings.PADDING)
                .folded();
    }

    private Section pages() {
        Label guess = Controls.note("");
        guess.setId("page-guess");
        Label origins = Controls.note("");
        origins.setId("page-origins");
        Section section = new Section(workspace, "Pages")
                .add(Controls.shownWhen(origins, origins.textProperty().isNotEmpty()))
                .settings(PageSettings.FILES)
                .add(Controls.shownWhen(guess, guess.textProperty().isNotEmpty()))
                .settings(PageSettings.KIND, PageSettings.ALPHA);
        BooleanProperty field = new SimpleBooleanProperty();
        workspace.watch(section, SourceStages.PAGE_ORIGINS, all -> origins.setText(String.join(" ", all)));
        workspace.watch(section, AtlasReport.GUESSES, guesses -> guess.setText(String.join(" ", guesses)));
        workspace.watch(section, AtlasReport.PLACED, atlas -> field.set(atlas.isDistanceField()));
        return section.settingWhen(PageSettings.RANGE, field);
    }

    private Section repacking() {
        Section section = new Section(workspace, "Repack on export")
                .add(Controls.note("An export keeps all the glyphs where they are, until you change one of these."));
        return withFiles(withBasics(section, "Keep")).folded();
    }

    private Section exportOptions() {
        return new Section(workspace, "Export options")
                .settings(
                        ExportSettings.FORMAT,
                        ExportSettings.PAGE_FORMAT,
                        TextSettings.NO_KERNING,
                        ExportSettings.PRE_SHAPE,
                        ExportSettings.COMPOSE)
                .folded();
    }

    /** It is pinned under the sections, so that it is in sight however far they scroll. */
    private Node export() {
        Button save = Controls.styled(
                Controls.button("Export Atlas…", Feather.DOWNLOAD, () -> AtlasSaving.saveAtlas(workspace)),
                Styles.ACCENT);
        save.setId("export-atlas");
        save.setMaxWidth(Double.MAX_VALUE);
        Region target = SettingControl.of(workspace, CheckSettings.TARGET);
        target.setId("export-target");
        Label needs = Controls.note("");
        needs.setId("target-needs");
        needs.textProperty()
                .bind(workspace
                        .valueOf(CheckSettings.TARGET)
                        .map(engine -> engine.map(Engine::needs).orElse("")));
        return Controls.styled(
                new VBox(
                        Section.labelled(CheckSettings.TARGET, target),
                        Controls.shownWhen(needs, needs.textProperty().isNotEmpty()),
                        save),
                "pinned");
    }
}
