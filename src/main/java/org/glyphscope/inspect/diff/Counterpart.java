package org.glyphscope.inspect.diff;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.Limit;
import org.glyphscope.font.FontInfo;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.unicode.CharacterPreset;
import org.glyphscope.words.Words;

/** The settings under which a source is opened to be compared with another, and the cache of its results. */
record Counterpart(Settings settings, String cacheName) {
    /** Holds a source as it is saved. A font under other settings needs another, or each would displace the other. */
    static final String AS_SAVED = "old file";

    private static final List<Setting<?>> SIZES =
            List.of(FontSettings.SIZE, FontSettings.CELL_HEIGHT, FontSettings.POINTS);

    /**
     * A project, or another generator's settings, stands for the atlas that it exports. A font alone says nothing of a
     * size or a raster, so against an opened atlas it takes those of the atlas that were not given.
     */
    static Settings of(Source source, Inspection opened, Inspection other) {
        Settings settings = source.settings();
        if (!ComparedSets.isFont(opened)) {
            return settings;
        }
        if (source.definition() != null) {
            return AtlasSettings.isSetGiven(settings)
                    ? settings
                    : settings.with(AtlasSettings.CHARSET, Optional.of(Words.id(CharacterPreset.ASCII)));
        }
        return other.get(SourceStages.SUBJECT)
                .pixels()
                .map(atlas -> withRaster(withSize(settings, atlas), atlas))
                .orElse(settings);
    }

    /** The source that {@code --compare-with} names. A font is set up as the open one is, and anything else as it was saved. */
    static Counterpart named(Path name, Inspection now) {
        Source source = Source.named(fileOrFamily(name), Settings.DEFAULTS);
        Inspection opened = now.beside(AS_SAVED, source.settings());
        if (!ComparedSets.isFont(opened)) {
            return new Counterpart(source.settings(), AS_SAVED);
        }
        Settings settings = source.definition() == null && ComparedSets.isFont(now)
                ? likeOpenFont(
                        source.settings(),
                        opened.get(SourceStages.FONT).orElseThrow().info(),
                        now.settings())
                : of(source, opened, now);
        return new Counterpart(settings, "old font");
    }

    /** A project holds a family as if it were a file in the project's folder. */
    private static String fileOrFamily(Path name) {
        String last = String.valueOf(name.getFileName());
        return Files.exists(name) || last.contains(".") ? name.toString() : last;
    }

    /** The open font's face and axes carry over where this font has them and names none of its own. */
    private static Settings likeOpenFont(Settings own, FontInfo font, Settings open) {
        Settings settings = Source.withoutFile(open)
                .with(FontSettings.SOURCE, own.get(FontSettings.SOURCE))
                .with(AtlasSettings.GLYPHS, open.get(AtlasSettings.GLYPHS));
        int face = own.has(FontSettings.FACE) ? own.get(FontSettings.FACE) : open.get(FontSettings.FACE);
        List<FontSettings.AxisValue> axes = (own.has(FontSettings.AXIS) ? own : open)
                .get(FontSettings.AXIS).stream()
                        .filter(axis ->
                                font.axes().stream().anyMatch(each -> each.tag().equals(axis.tag())))
                        .toList();
        return settings.with(FontSettings.FACE, face < font.faces().size() ? face : 0)
                .with(FontSettings.AXIS, axes);
    }

    /** BMFont's own positive size is the line's height. Every other tool's is the em. */
    private static Settings withSize(Settings settings, Atlas atlas) {
        double size = atlas.info().size();
        if (SIZES.stream().anyMatch(settings::has) || Math.abs(size) < 1 || Math.abs(size) > Limit.PIXEL_SIZE.most()) {
            return settings;
        }
        return size == atlas.lineHeight()
                ? settings.with(FontSettings.CELL_HEIGHT, Optional.of((int) size))
                : settings.with(FontSettings.SIZE, Math.abs(size));
    }

    private static Settings withRaster(Settings settings, Atlas atlas) {
        if (settings.has(FontSettings.RASTER) || !atlas.isDistanceField()) {
            return settings;
        }
        Page page = atlas.pages().getFirst();
        Settings field = settings.withWords(FontSettings.RASTER, List.of(Words.id(page.kind())));
        return settings.has(FontSettings.RANGE)
                ? field
                : field.with(FontSettings.RANGE, page.range().width());
    }
}
