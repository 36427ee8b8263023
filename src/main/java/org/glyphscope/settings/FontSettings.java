package org.glyphscope.settings;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.Style;
import org.glyphscope.image.Argb;
import org.glyphscope.settings.ValueType.Custom;
import org.glyphscope.settings.ValueType.Decimal;
import org.glyphscope.settings.ValueType.Whole;
import org.glyphscope.text.script.HanRegion;

/** Which font, at what size, rasterized how and in what style. */
public final class FontSettings {
    public static final SettingGroup GROUP = new SettingGroup("Font");

    private static final int LARGEST_SIZE = (int) Limit.PIXEL_SIZE.most();
    static final Decimal DISTANCE = new Decimal(0.5, 256, 1, "px");
    private static final Decimal COORDINATE = new Decimal(Short.MIN_VALUE, Short.MAX_VALUE, 1, "");

    /** A font or a descriptor; absent for the bundled font. It is a command's SOURCE, so it is in no group. */
    public static final Setting<Optional<Path>> SOURCE = new Setting<>(
            "source", "Source", new ValueType.Maybe<>(new ValueType.File()), Optional.empty(), "The font or atlas.");

    public static final Setting<Optional<Path>> FONT = GROUP.optional(
            "font",
            "Source font",
            ValueType.File.FONT,
            "The font that an opened atlas was made from, to compare it with.");
    public static final Setting<Boolean> WIN32_NAMES = GROUP.flag(
            "win32-names",
            "Win32 names",
            "Show an opened atlas's metrics as GetGlyphOutline names and measures them, and not as its file does.");
    public static final Setting<Integer> FACE =
            GROUP.add("face", "Face", new Whole(0, 0xFFFF, ""), 0, "The member of a font collection.");
    public static final Setting<List<AxisValue>> AXIS = GROUP.list(
            "axis",
            "Axes",
            new Custom<>("TAG=N", AxisValue::read, axis -> axis.tag() + "=" + COORDINATE.write(axis.value())),
            "A variation axis, such as wght=700.");
    public static final Setting<Optional<String>> LANGUAGE = GROUP.optional(
                    "language",
                    "Letter forms",
                    new Custom<>("TAG", FontSettings::languageTag, tag -> tag, FontSettings::languageName),
                    "Take each character in the form that the font has for this language, such as ja, zh-Hans or sr.")
            .withPrompt("The font's own")
            .withTooltip(
                    "Take each character in the form that the font has for a language. Any language's tag can be typed, such as sr for Serbian.");
    public static final Setting<Double> SIZE = GROUP.add(
            "size", "Em size", new Decimal(1, LARGEST_SIZE, 1, "px"), 32.0, "Pixels per em: a negative lfHeight.");
    public static final Setting<Optional<Integer>> CELL_HEIGHT = GROUP.optional(
            "cell-height",
            "Cell height",
            new Whole(1, LARGEST_SIZE, "px"),
            "The size as ascent plus descent: a positive lfHeight.");
    public static final Setting<Optional<Double>> POINTS = GROUP.optional(
            "points", "Points", new Decimal(0.5, LARGEST_SIZE, 1, "pt"), "The size in points, at the given DPI.");
    public static final Setting<Double> DPI = GROUP.add(
            "dpi", "Resolution", new Decimal(1, 2400, 12, "dpi"), 96.0, "Pixels to the inch, for sizes in points.");
    public static final Setting<Rasterizer> RASTERIZER = GROUP.choice(
            "rasterizer",
            "Rasterizer",
            Rasterizer.FREETYPE,
            Map.of(Rasterizer.FREETYPE, "FreeType", Rasterizer.GDI, "Windows GDI"),
            "FreeType, which never clips ink, or the rules of Win32's GetGlyphOutline.");
    public static final Setting<Hinting> HINTING =
            GROUP.choice("hinting", "Hinting", Hinting.NORMAL, "How far FreeType fits outlines to the pixel grid.");
    public static final Setting<RasterName> RASTER = GROUP.add(
                    "raster",
                    "Render as",
                    ValueType.Choice.of(RasterName.class).labelled(RasterName::title),
                    RasterName.AUTO,
                    "The kind of bitmap; auto is gray, or color for a colour font.")
            .withTooltip(
                    "The kind of bitmap. Automatic is antialiased, or colour for a colour font. The 5, 17 and 65 gray levels are those of GetGlyphOutline. SDF, MSDF and MTSDF are distance fields, which stay sharp at any scale.");
    public static final Setting<Double> RANGE =
            GROUP.add("range", "Distance range", DISTANCE, 4.0, "The distance that a distance field's values span.");
    public static final Setting<Boolean> BOLD = GROUP.flag("bold", "Synthetic bold", "Embolden the outlines.");
    public static final Setting<Boolean> ITALIC = GROUP.flag("italic", "Synthetic italic", "Slant the outlines.");
    public static final Setting<Optional<List<Integer>>> FILL = GROUP.optional(
            "fill",
            "Fill",
            new Custom<>(
                    "COLOR[,COLOR...]",
                    word -> Stream.of(word.split(",", -1)).map(Argb::parse).toList(),
                    colors -> colors.stream().map(Argb::css).collect(Collectors.joining(","))),
            "The letters' colour in the pages. Several make a gradient from the top of the capitals down to the baseline.");

    public static final Setting<Double> EDGE =
            GROUP.add("edge", "Edge", new Decimal(0, 64, 0.5, "px"), 0.0, "The width of a stroke around each glyph.");

    public static final Setting<Integer> EDGE_COLOR =
            GROUP.add("edge-color", "Edge colour", new ValueType.Color(), Argb.BLACK, "The colour of the edge stroke.");

    public static final Setting<Optional<ShadowShape>> SHADOW = GROUP.optional(
                    "shadow",
                    "Shadow",
                    new Custom<>("X,Y[,BLUR]", ShadowShape::read, ShadowShape::spelled),
                    "A shadow, moved right and down and blurred as in CSS. One at 0,0 is a glow.")
            .withTooltip("A shadow, moved right and then down. One that is blurred and not moved is a glow.");

    public static final Setting<Integer> SHADOW_COLOR = GROUP.add(
            "shadow-color", "Shadow colour", new ValueType.Color(), 0xB3000000, "The colour of the shadow or glow.");

    public static final Setting<List<ImageGlyph>> IMAGE = GROUP.list(
                    "image",
                    "Pictures",
                    new ValueType.Picture(),
                    "A picture as a glyph, such as U+E000=coin.png. It is centred on the capitals, and shrunk to an em if it is taller than the line.")
            .withTooltip(
                    "A picture as a glyph, such as a coin or a button. It is centred on the capitals, and shrunk to an em if it is taller than the line.");

    public static final Setting<List<Path>> FALLBACK = GROUP.list(
            "fallback", "Fallback fonts", ValueType.File.FONT, "A font that fills in what the ones before it lack.");

    static {
        SettingGroup.alternatives(SIZE, CELL_HEIGHT, POINTS);
        SettingGroup.applyOnly(
                "to a font, and the source is an atlas",
                SIZE,
                CELL_HEIGHT,
                POINTS,
                RASTERIZER,
                RASTER,
                BOLD,
                ITALIC,
                FILL,
                IMAGE,
                FALLBACK);
        SettingGroup.applyOnly("where an opened atlas is compared with its font or fixed from it", FONT);
        SettingGroup.applyOnly("to an opened atlas's metrics, in the window or as text", WIN32_NAMES);
        SettingGroup.applyOnly("where a font is used", FACE, AXIS, LANGUAGE);
        SettingGroup.applyOnly("to a font's size in --points", DPI);
        SettingGroup.applyOnly(
                "to a font's outlines under --rasterizer freetype, and not to a distance field", HINTING);
        SettingGroup.applyOnly("to a font with --raster sdf, msdf or mtsdf", RANGE);
        SettingGroup.applyOnly(
                "to a font in a gray, mono or colour raster, and where a distance field is drawn or its shader is printed",
                EDGE,
                SHADOW);
        SettingGroup.applyOnly("where an edge stroke is baked or drawn", EDGE_COLOR);
        SettingGroup.applyOnly("where a --shadow is baked or drawn", SHADOW_COLOR);
    }

    /** The values of {@code --raster}: a {@link Raster} without its parameters, or the one that suits the fonts. */
    public enum RasterName {
        AUTO("Automatic"),
        GRAY("Antialiased"),
        MONO("1-bit"),
        GRAY2("5 gray levels"),
        GRAY4("17 gray levels"),
        GRAY8("65 gray levels"),
        LCD("LCD subpixel"),
        COLOR("Colour"),
        SDF("SDF"),
        MSDF("MSDF"),
        MTSDF("MTSDF");

        private final String title;

        RasterName(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public record AxisValue(String tag, double value) {
        /** A key's axes, by tag. */
        public static List<AxisValue> of(FontKey key) {
            return new TreeMap<>(key.axes())
                    .entrySet().stream()
                            .map(axis -> new AxisValue(axis.getKey(), axis.getValue()))
                            .toList();
        }

        private static AxisValue read(String word) {
            String[] parts = word.split("=", -1);
            if (parts.length != 2 || parts[0].isBlank()) {
                throw new BadInputException("'" + word + "' is not an axis and its value, such as wght=700.");
            }
            return new AxisValue(parts[0].strip(), COORDINATE.read(parts[1]));
        }
    }

    private FontSettings() {}

    /** The chosen face and axes of this file. */
    public static FontKey key(SettingValues settings, Path file) {
        Map<String, Double> axes = new HashMap<>();
        settings.get(AXIS).forEach(axis -> axes.put(axis.tag(), axis.value()));
        return new FontKey(file, settings.get(FACE), axes);
    }

    public static FontSize size(SettingValues settings) {
        return settings.get(CELL_HEIGHT)
                .<FontSize>map(FontSize.CellHeight::new)
                .or(() -> settings.get(POINTS).map(points -> new FontSize.Points(points, settings.get(DPI))))
                .orElseGet(() -> new FontSize.Em(settings.get(SIZE)));
    }

    /** How these fonts are rasterized together, before any effect. */
    public static Rendering rendering(SettingValues settings, List<Font> fonts) {
        boolean anyColor = fonts.stream().anyMatch(font -> font.info().hasColor());
        Raster raster = raster(settings, anyColor);
        Style style = new Style(settings.get(BOLD), settings.get(ITALIC), List.of());
        return hinted(
                settings,
                new Rendering(size(settings), settings.get(RASTERIZER), HINTING.defaultValue(), raster, style),
                fonts);
    }

    /** A rendering with the chosen hinting, if that can change anything in these fonts. */
    public static Rendering hinted(SettingValues settings, Rendering rendering, List<Font> fonts) {
        boolean outlines = fonts.stream().anyMatch(font -> font.info().scalable())
                && !(rendering.raster() instanceof Raster.Distance);
        // Hinting also rounds the em that fits a cell height.
        boolean em = rendering.size() instanceof FontSize.CellHeight
                && fonts.getFirst().info().unitsPerEm() > 0;
        return rendering.rasterizer() == Rasterizer.FREETYPE && (outlines || em)
                ? rendering.withHinting(settings.get(HINTING))
                : rendering;
    }

    private static String languageTag(String word) {
        String tag = word.strip().replace('_', '-');
        if (!tag.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")) {
            throw new BadInputException("'" + word + "' is not a language tag such as ja, zh-Hans or sr.");
        }
        return Locale.forLanguageTag(tag).toLanguageTag();
    }

    private static String languageName(String tag) {
        return Stream.of(HanRegion.values())
                .filter(region -> region.tag().equals(tag))
                .map(HanRegion::title)
                .findFirst()
                .orElse(tag);
    }

    private static Raster raster(SettingValues settings, boolean anyColor) {
        return switch (settings.get(RASTER)) {
            case AUTO -> anyColor ? new Raster.Color() : Raster.Coverage.GRAY;
            case GRAY -> Raster.Coverage.GRAY;
            case MONO -> Raster.Coverage.MONO;
            case GRAY2 -> Raster.Coverage.GRAY2;
            case GRAY4 -> Raster.Coverage.GRAY4;
            case GRAY8 -> Raster.Coverage.GRAY8;
            case LCD -> new Raster.Lcd();
            case COLOR -> new Raster.Color();
            case SDF -> new Raster.Distance(BitmapFormat.SDF, settings.get(RANGE));
            case MSDF -> new Raster.Distance(BitmapFormat.MSDF, settings.get(RANGE));
            case MTSDF -> new Raster.Distance(BitmapFormat.MTSDF, settings.get(RANGE));
        };
    }
}
