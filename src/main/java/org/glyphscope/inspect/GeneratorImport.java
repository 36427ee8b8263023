package org.glyphscope.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.generator.GeneratorSettings;
import org.glyphscope.format.generator.GeneratorSettings.FontChoice;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.freetype.FontEngine;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.pack.PageSize;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.FontSettings.RasterName;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.words.Wording;

/** Opens BMFont's or Hiero's settings as a build of our own. */
final class GeneratorImport {
    private final Path file;
    private final GeneratorSettings asked;
    private final List<String> notes = new ArrayList<>();
    private Settings settings = Settings.DEFAULTS;

    private GeneratorImport(Path file) {
        this.file = file;
        this.asked = GeneratorSettings.read(file);
    }

    /** @param current gives the font when the user has named one, or when the file's own is not here */
    static Source open(Path file, Settings current) {
        GeneratorImport imported = new GeneratorImport(file);
        imported.chooseFont(current);
        try {
            imported.mapRendering();
            imported.mapAtlas();
        } catch (BadInputException e) {
            throw new BadInputException(Wording.of("In ", file, ", ", e.wording()), e);
        }
        List<String> ignored = imported.asked.notHonored();
        if (!ignored.isEmpty()) {
            imported.notes.add("Not honoured from " + file.getFileName() + ": " + String.join(", ", ignored) + ".");
        }
        return new Source(imported.settings, file, false, List.copyOf(imported.notes));
    }

    private void chooseFont(Settings current) {
        FontChoice wanted = asked.font();
        Optional<FontKey> given =
                current.get(FontSettings.FONT).map(FontKey::of).map(SourceStages::fileOrFamily);
        FontKey font = given.or(() -> Optional.ofNullable(wanted.file()).map(FontKey::of))
                .or(() -> installed(wanted))
                .orElseGet(() -> standIn(current));
        settings = Source.installed(font, settings).settings();
        if (wanted.bold() || wanted.italic()) {
            // Both generators make up a style that the font lacks.
            try (FontEngine engine = new FontEngine()) {
                FontInfo face = engine.open(font).info();
                set(FontSettings.BOLD, wanted.bold() && !face.isBold());
                set(FontSettings.ITALIC, wanted.italic() && !face.isItalic());
            }
        }
    }

    private static Optional<FontKey> installed(FontChoice wanted) {
        return InstalledFonts.scan()
                .describedAs(wanted.family(), wanted.bold(), wanted.italic())
                .map(InstalledFont::key);
    }

    private FontKey standIn(Settings current) {
        String missing = file.getFileName() + " needs the font '" + asked.font().family() + "', which is not installed";
        Path open = current.get(FontSettings.SOURCE)
                .filter(source -> !AtlasFile.isDescriptor(source))
                .orElseThrow(() -> new BadInputException(Wording.of(
                        missing,
                        new Wording(": open a font first.", ": open a font first, or name one with --font."))));
        notes.add(missing + ", so " + open.getFileName() + " stands in for it.");
        return FontSettings.key(current, open);
    }

    private void mapRendering() {
        switch (asked.size()) {
            case FontSize.CellHeight(int pixels) -> set(FontSettings.CELL_HEIGHT, Optional.of(pixels));
            case FontSize.Em(double pixels) -> set(FontSettings.SIZE, pixels);
            case FontSize.Points size -> set(FontSettings.POINTS, Optional.of(size.points()));
        }
        set(FontSettings.RASTERIZER, asked.rasterizer());
        set(FontSettings.HINTING, asked.hinting());
        if (asked.distanceRange() > 0) {
            set(FontSettings.RASTER, RasterName.SDF);
            set(FontSettings.RANGE, asked.distanceRange());
        } else {
            set(FontSettings.RASTER, asked.smooth() ? RasterName.GRAY : RasterName.MONO);
            set(FontSettings.EDGE, asked.outline());
        }
    }

    private void mapAtlas() {
        set(AtlasSettings.CHARSET, Optional.of(asked.characters()));
        set(TextSettings.NO_KERNING, !asked.kerning());
        set(AtlasSettings.PADDING, asked.padding());
        set(AtlasSettings.SPACING, asked.spacing());
        set(AtlasSettings.PAGE_SIZE, new PageSize.Fixed(asked.pageSize()));
        set(AtlasSettings.LAYOUT, asked.fixedHeight() ? AtlasLayout.Arrangement.ROWS : AtlasLayout.Arrangement.TIGHT);
        set(ExportSettings.PAGE_FORMAT, Optional.of(asked.pageFormat()).filter(format -> format != PageFormat.RGBA));
        // Text is what an output's name gives unless it asks for something else.
        set(ExportSettings.FORMAT, Optional.of(asked.format()).filter(format -> format != DescriptorFormat.TEXT));
    }

    /** Leaves a default unset, so that a saved project or a copied command holds only what matters. */
    private <T> void set(Setting<T> setting, T value) {
        if (!value.equals(setting.defaultValue())) {
            settings = settings.with(setting, value);
        }
    }
}
