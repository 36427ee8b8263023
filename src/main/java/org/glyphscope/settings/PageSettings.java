package org.glyphscope.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.error.Limit;
import org.glyphscope.format.descriptor.PictureKind;
import org.glyphscope.format.descriptor.Slicing;
import org.glyphscope.format.sheet.SheetOptions;
import org.glyphscope.pack.Extent;
import org.glyphscope.words.Words;

/** What an opened atlas's pages are and hold, and where a picture's glyphs are, for when its files do not say and the guess is wrong. */
public final class PageSettings {
    public static final SettingGroup GROUP = new SettingGroup("Opened pages and pictures");

    private static final ValueType.Custom<Point> TEXELS =
            Point.typeOrOne(new ValueType.Decimal(0, Limit.IMAGE_SIDE.most(), 1, "px"));

    public static final Setting<List<Path>> FILES = GROUP.list(
                    "page",
                    "Images",
                    new ValueType.File(),
                    "An opened atlas's page, where the game supplies it in code: an image or a libGDX .atlas. Repeat it in page order.")
            .withTooltip(
                    "The atlas's pages in order, where the game supplies them in code: images or a libGDX .atlas.");
    public static final Setting<Optional<PixelKind>> KIND = GROUP.add(
                    "page-kind",
                    "Texels hold",
                    ValueType.Choice.of(PixelKind.class)
                            .labelled(PageSettings::label)
                            .orAuto(),
                    Optional.empty(),
                    "What an opened atlas's texels mean; auto takes the files' word, and otherwise guesses.")
            .withTooltip("What the atlas's texels mean. Automatic takes the files' word, and otherwise guesses.");
    public static final Setting<Optional<AlphaConvention>> ALPHA = GROUP.add(
                    "page-alpha",
                    "Alpha",
                    new ValueType.Choice<>(List.of(AlphaConvention.STRAIGHT, AlphaConvention.PREMULTIPLIED), Words::id)
                            .orAuto(),
                    Optional.empty(),
                    "Whether an opened atlas's colour is multiplied by its alpha; auto tells it from the texels.")
            .withTooltip("Whether the pages' colour is multiplied by their alpha. Automatic tells it from the texels.");
    public static final Setting<Optional<Double>> RANGE = GROUP.optional(
                    "page-range",
                    "Distance range",
                    FontSettings.DISTANCE,
                    "The distance that an opened field's values span, if not the declared or measured one.")
            .withPrompt("Automatic");

    public static final Setting<Optional<PictureKind>> LAYOUT = GROUP.add(
            "picture-kind",
            "Glyphs lie in",
            ValueType.Choice.of(PictureKind.class)
                    .labelled(Map.of(
                            PictureKind.GRID,
                            "A grid",
                            PictureKind.STRIP,
                            "A strip",
                            PictureKind.TEXTURE,
                            "A packed texture"))
                    .orAuto(),
            Optional.empty(),
            "What a picture that is the source is: a grid, a strip with a key colour, or a bare texture.");
    public static final Setting<Optional<Extent>> CELL = GROUP.optional(
                    "cell",
                    "Cell size",
                    AtlasSettings.EXTENT,
                    "The size of a grid picture's cells. Without it, they are guessed.")
            .withPrompt("Such as 16x16");
    public static final Setting<Point> CELL_MARGIN = GROUP.add(
            "cell-margin",
            "Margin",
            TEXELS,
            Point.ORIGIN,
            "The pixels to the left of a grid's first cell, and above it.");
    public static final Setting<Point> CELL_GAP =
            GROUP.add("cell-gap", "Gap", TEXELS, Point.ORIGIN, "The pixels between a grid's cells, across and down.");
    public static final Setting<Optional<String>> CHARACTERS = GROUP.optional(
                    "characters",
                    "Characters",
                    new ValueType.Text(),
                    "The characters of a picture's cells, row by row. In a bare texture, more characters to look for.")
            .withPrompt("Row by row");
    public static final Setting<Boolean> PROPORTIONAL = GROUP.flag(
            "proportional", "Trim to proportional widths", "Make each glyph of a picture as wide as its ink.");
    public static final Setting<Optional<Integer>> KEY_COLOR = GROUP.optional(
                    "key-color",
                    "Key colour",
                    new ValueType.Color(),
                    "The colour of a picture that is transparent. Without it, an opaque picture's background is.")
            .withPrompt("Such as #ff00ff");

    /** Those that say how a picture is cut into glyphs. */
    public static final List<Setting<?>> OF_A_PICTURE =
            List.of(LAYOUT, CELL, CELL_MARGIN, CELL_GAP, CHARACTERS, PROPORTIONAL, KEY_COLOR);

    static {
        SettingGroup.applyOnly("to a picture that is the source", LAYOUT, KEY_COLOR);
        SettingGroup.applyOnly("to a picture that is a grid", CELL);
        SettingGroup.applyOnly("together with --cell", CELL_MARGIN, CELL_GAP);
        SettingGroup.applyOnly("to a picture that is a grid or a strip, or a bare texture with --font", CHARACTERS);
        SettingGroup.applyOnly("to a picture that is a grid or a strip", PROPORTIONAL);
        SettingGroup.applyOnly("to an opened atlas", FILES, KIND);
        SettingGroup.applyOnly("to an opened atlas whose pages have colour and alpha", ALPHA);
        SettingGroup.applyOnly("to an opened distance field", RANGE);
    }

    private PageSettings() {}

    public static SheetOptions override(SettingValues settings) {
        return new SheetOptions() {
            @Override
            public List<Path> files() {
                return settings.get(FILES);
            }

            @Override
            public Optional<PixelKind> kind() {
                return settings.get(KIND);
            }

            @Override
            public Optional<AlphaConvention> alpha() {
                return settings.get(ALPHA);
            }

            @Override
            public Optional<Double> range() {
                return settings.get(RANGE);
            }

            @Override
            public Optional<PictureKind> layout() {
                return settings.get(LAYOUT);
            }

            @Override
            public Optional<Extent> cell() {
                return settings.get(CELL);
            }

            @Override
            public Extent margin() {
                return whole(settings.get(CELL_MARGIN));
            }

            @Override
            public Extent gap() {
                return whole(settings.get(CELL_GAP));
            }

            @Override
            public Optional<String> characters() {
                return settings.get(CHARACTERS);
            }

            @Override
            public boolean proportional() {
                return settings.get(PROPORTIONAL);
            }

            @Override
            public Optional<Integer> keyColor() {
                return settings.get(KEY_COLOR);
            }
        };
    }

    /** The settings that state what was guessed of a grid or a strip. */
    public static Settings stating(Settings settings, Slicing slicing) {
        Settings named = settings.with(CHARACTERS, Optional.of(slicing.characters()));
        return slicing.cell() == null
                ? named.with(LAYOUT, Optional.of(slicing.kind()))
                : named.with(CELL, Optional.of(slicing.cell()));
    }

    private static String label(PixelKind kind) {
        return switch (kind) {
            case PLAIN -> "Plain glyphs";
            case EDGED -> "Glyph and edge";
            case EDGED_CHANNEL -> "Edge in one channel";
            case LCD -> "LCD subpixels";
            case SDF, MSDF, MTSDF -> kind.name();
        };
    }

    private static Extent whole(Point texels) {
        return new Extent((int) Math.round(texels.x()), (int) Math.round(texels.y()));
    }
}
