package org.glyphscope.ui.atlas;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.engine.Engine;
import org.glyphscope.format.descriptor.DescriptorFormat;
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
import org.glyphscope.unicode.CharacterPreset;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** The Atlas view's side panel: the figures, and the settings that build and export. */
final class AtlasPanel {
    private static final List<String> PAGE_SIZES = List.of("auto", "trim", "256", "512", "1024", "2048", "4096");

    private final Workspace workspace;
    private final Map<String, StringProperty> figures = new LinkedHashMap<>();
    private final List<Node> sections;

    AtlasPanel(Workspace workspace) {
        this.workspace = workspace;
        ObservableValue<Boolean> font = workspace.isFontOpen();
        Section characters = withCharacters(new Section(workspace, "Characters"))
                .settings(AtlasSettings.GLYPHS, FontSettings.FALLBACK)
                .suggesting(
                        FontSettings.LANGUAGE,
                        Stream.of(HanRegion.values()).map(HanRegion::tag).toList());
        Section layout = new Section(workspace, "Layout")
                .settings(AtlasSettings.LAYOUT)
                .suggesting(AtlasSettings.PAGE_SIZE, PAGE_SIZES)
                .settings(AtlasSettings.SPACING, AtlasSettings.PADDING);
        sections = List.of(
                SheetSection.of(workspace),
                figures(),
                Controls.shownWhen(characters, font),
                Controls.shownWhen(layout, font),
                Controls.shownWhen(pages(), SheetSection.isDescriptorOpen(workspace)),
                Controls.shownWhen(repacking(), font.map(open -> !open)),
                export());
    }

    List<Node> sections() {
        return sections;
    }

    String values() {
        return figures.entrySet().stream()
                .map(figure -> TextTable.tabSeparated(
                        List.of(figure.getKey(), figure.getValue().get())))
                .collect(Collectors.joining("\n"));
    }

    private Section figures() {
        Section section = new Section(workspace, "Atlas");
        StringProperty pages = figure(section, "atlas-pages", "Pages", "How many textures, and their size in texels.");
        StringProperty occupancy = figure(
                section,
                "atlas-occupancy",
                "Occupancy",
                "The share of all pages that rectangles and their spacing take, then the same of only the rows in use.");
        StringProperty memory = figure(
                section,
                "atlas-memory",
                "Memory",
                "Texture memory without mipmaps, at four bytes a texel and, where that holds the pages, at one.");
        StringProperty glyphs = figure(
                section,
                "atlas-glyphs",
                "Glyphs",
                "Those in the set, and those added late because the sample needs them.");
        StringProperty cache = figure(
                section,
                "atlas-sample",
                "Sample",
                "A miss is the first use of a character that was not baked ahead. Every other use is a hit.");
        workspace.watch(section, AtlasReport.USAGE, usage -> {
            pages.set(usage.pages());
            occupancy.set(Words.percent(usage.occupancy()) + "\n" + Words.percent(usage.density()) + " of used rows");
            String gray = usage.format() == PixelFormat.COVERAGE
                    ? "\n" + Words.bytes(usage.bytes(usage.format())) + " as gray"
                    : "";
            memory.set(Words.bytes(usage.bytes(PixelFormat.RGBA)) + " as RGBA" + gray);
        });
        workspace.watch(section, AtlasReport.CACHE_USE, use -> {
            glyphs.set(
                    Words.grouped(use.baked()) + (use.late() == 0 ? "" : " + " + Words.grouped(use.late()) + " late"));
            cache.set(Words.count(use.hits(), "hit") + ", " + Words.grouped(use.misses())
                    + (use.misses() == 1 ? " miss" : " misses"));
        });
        return section;
    }

    private StringProperty figure(Section section, String id, String title, String help) {
        StringProperty text = new SimpleStringProperty("");
        figures.put(title, text);
        section.value(id, title, help, text);
        return text;
    }

    /** The encoding always shows, because a file is refused until it is right. */
    private Section withCharacters(Section section) {
        Stream<String> presets = Stream.of(CharacterPreset.values())
                .map(preset -> preset.hasAscii() ? Words.id(preset) : "ascii," + Words.id(preset));
        ComboBox<String> set = SettingControl.suggesting(
                workspace,
                AtlasSettings.CHARSET,
                Stream.concat(presets, Stream.of("text", CharacterSet.ALL)).toList());
        // The default set gives way to any choice, so a localisation file alone gives no ASCII.
        ObservableValue<String> defaultSet = workspace.isFontOpen().map(font -> font ? "ascii" : CharacterSet.ALL);
        set.promptTextProperty()
                .bind(defaultSet.flatMap(name -> workspace
                        .settingsProperty()
                        .map(settings -> AtlasSettings.isSetGiven(settings) ? "only those below" : name)));
        return section.row(AtlasSettings.CHARSET, set)
                .settings(AtlasSettings.CHARSET_FILE)
                .suggesting(TextSettings.ENCODING, TextSettings.USUAL_ENCODINGS);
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
        return withCharacters(section)
                .suggesting(AtlasSettings.PAGE_SIZE, PAGE_SIZES)
                .settings(AtlasSettings.SPACING)
                .folded();
    }

    private Section export() {
        Region format = SettingControl.optional(
                workspace, ExportSettings.FORMAT, DescriptorFormat.writable(), DescriptorFormat::title, "by file name");
        Button save = Controls.styled(
                Controls.button("Export Atlas…", Feather.DOWNLOAD, () -> AtlasSaving.saveAtlas(workspace)),
                Styles.ACCENT);
        save.setId("export-atlas");
        save.setMaxWidth(Double.MAX_VALUE);
        Region target = SettingControl.optional(
                workspace, CheckSettings.TARGET, List.of(Engine.values()), Engine::title, "none");
        target.setId("export-target");
        Label needs = Controls.note("");
        needs.setId("target-needs");
        needs.textProperty()
                .bind(workspace
                        .valueOf(CheckSettings.TARGET)
                        .map(engine -> engine.map(Engine::needs).orElse("")));
        return new Section(workspace, "Export")
                .row(CheckSettings.TARGET, target)
                .add(Controls.shownWhen(needs, needs.textProperty().isNotEmpty()))
                .row(ExportSettings.FORMAT, format)
                .settings(
                        ExportSettings.PAGE_FORMAT,
                        TextSettings.NO_KERNING,
                        ExportSettings.PRE_SHAPE,
                        ExportSettings.COMPOSE)
                .add(save);
    }
}
