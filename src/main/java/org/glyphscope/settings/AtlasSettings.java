package org.glyphscope.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.PageSize;
import org.glyphscope.settings.ValueType.Custom;
import org.glyphscope.settings.ValueType.Whole;
import org.glyphscope.unicode.CharacterPreset;

/** Which glyphs an atlas holds, and how they are laid out. */
public final class AtlasSettings {
    public static final SettingGroup GROUP = new SettingGroup("Atlas");

    private static final Whole MARGIN = new Whole(0, 255, "px");
    private static final Whole SIDE = new Whole(1, (int) Limit.IMAGE_SIDE.most(), "px");
    private static final String POWER_OF_TWO = "auto";
    private static final String TRIMMED = "trim";

    public static final Setting<Optional<String>> CHARSET = GROUP.optional(
                    "charset",
                    "Characters",
                    new ValueType.Items("NAME|RANGES"),
                    "A list of ranges such as U+0020-U+007E, Unicode block names, all, text (the sample) and these sets: "
                            + CharacterPreset.ids() + ".")
            .withTooltip("The languages, scripts and ranges that the atlas holds.");
    public static final Setting<List<Path>> CHARSET_FILE = GROUP.list(
            "charset-file",
            "From files",
            new ValueType.File(),
            "Take every character that a text or localisation file uses.");
    public static final Setting<Optional<String>> GLYPHS = GROUP.optional(
                    "glyphs", "Glyph indices", new ValueType.Items("0,36-61"), "Glyphs by their index in the font.")
            .withPrompt("Such as 0, 36-61");
    public static final Setting<AtlasLayout.Arrangement> LAYOUT = GROUP.choice(
            "layout",
            "Layout",
            AtlasLayout.DEFAULT.arrangement(),
            "Black boxes packed tightly, or the classic rows one line tall.");
    public static final Setting<PageSize> PAGE_SIZE = GROUP.add(
                    "page-size",
                    "Page size",
                    new Custom<>(
                            "PX|WxH|auto|trim", AtlasSettings::pageSize, AtlasSettings::spell, AtlasSettings::label),
                    AtlasLayout.DEFAULT.pageSize(),
                    "A fixed size; auto for the smallest power of two up to 4096; or trim to cut that to the rows in use.")
            .withTooltip(
                    "Automatic is the smallest power of two up to 4096, and Trimmed cuts that to the rows in use. Any size can be typed.");
    public static final Setting<Integer> SPACING = GROUP.add(
            "spacing",
            "Spacing",
            MARGIN,
            AtlasLayout.DEFAULT.spacing(),
            "Blank texels between rectangles. Linear filtering needs 1.");
    public static final Setting<Padding> PADDING = GROUP.add(
            "padding",
            "Padding",
            new Custom<>("PX", AtlasSettings::padding, AtlasSettings::spell),
            AtlasLayout.DEFAULT.padding(),
            "Blank texels inside each rectangle: one number, or up,right,down,left.");

    /** A size such as 640x480, or one number for a square. */
    public static final Custom<Extent> EXTENT =
            new Custom<>("WxH", AtlasSettings::extent, size -> size.width() + "x" + size.height());

    static {
        SettingGroup.applyOnly("where glyphs are listed, baked or exported", CHARSET, CHARSET_FILE, GLYPHS);
        SettingGroup.applyOnly("where an atlas is built from a font", LAYOUT, PADDING);
        SettingGroup.applyOnly("where an atlas's pages are packed", PAGE_SIZE, SPACING);
    }

    private AtlasSettings() {}

    /** Whether the user chose the glyphs. */
    public static boolean isSetGiven(SettingValues settings) {
        return settings.has(CHARSET) || settings.has(CHARSET_FILE) || settings.has(GLYPHS);
    }

    public static Settings withDefaultSet(Settings settings) {
        return settings.without(CHARSET, CHARSET_FILE, GLYPHS);
    }

    public static AtlasLayout layout(SettingValues settings) {
        return new AtlasLayout(
                settings.get(LAYOUT), settings.get(PAGE_SIZE), settings.get(SPACING), settings.get(PADDING));
    }

    private static Extent extent(String word) {
        String[] sides = word.split("[xX×]", 2);
        return new Extent(SIDE.read(sides[0]), SIDE.read(sides[sides.length - 1]));
    }

    private static PageSize pageSize(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case POWER_OF_TWO -> PageSize.Automatic.POWER_OF_TWO;
            case TRIMMED -> PageSize.Automatic.TRIMMED;
            default -> new PageSize.Fixed(extent(word));
        };
    }

    private static String spell(PageSize size) {
        return switch (size) {
            case PageSize.Automatic.POWER_OF_TWO -> POWER_OF_TWO;
            case PageSize.Automatic.TRIMMED -> TRIMMED;
            case PageSize.Fixed(Extent page) ->
                page.width() == page.height() ? String.valueOf(page.width()) : EXTENT.write(page);
        };
    }

    private static String label(PageSize size) {
        return switch (size) {
            case PageSize.Automatic.POWER_OF_TWO -> "Automatic";
            case PageSize.Automatic.TRIMMED -> "Trimmed";
            case PageSize.Fixed(Extent page) -> page.width() + " x " + page.height();
        };
    }

    private static Padding padding(String word) {
        int[] sides = Stream.of(word.split(",", -1)).mapToInt(MARGIN::read).toArray();
        return switch (sides.length) {
            case 1 -> Padding.of(sides[0]);
            case 4 -> new Padding(sides[0], sides[1], sides[2], sides[3]);
            default -> throw new BadInputException("'" + word + "' is not one number, or four as up,right,down,left.");
        };
    }

    private static String spell(Padding padding) {
        return padding.equals(Padding.of(padding.up()))
                ? String.valueOf(padding.up())
                : padding.up() + "," + padding.right() + "," + padding.down() + "," + padding.left();
    }
}
