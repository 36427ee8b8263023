package org.glyphscope.settings;

import java.util.Map;
import java.util.Optional;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.ValueType.Decimal;
import org.glyphscope.settings.ValueType.Whole;
import org.glyphscope.text.Align;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.Shaping;
import org.glyphscope.text.Wrap;

/** How the sample is set in lines. */
public final class LayoutSettings {
    public static final SettingGroup GROUP = new SettingGroup("Layout");

    private static final LayoutOptions DEFAULT = LayoutOptions.DEFAULT;

    /** Each coordinate of a place in the picture. */
    public static final Decimal POSITION = new Decimal(0, Limit.IMAGE_SIDE.most(), 1, "px");

    public static final Setting<Optional<Extent>> BOX = GROUP.optional(
                    "box",
                    "Box",
                    AtlasSettings.EXTENT,
                    "The layout box, in the picture's pixels at any scale. The picture is then exactly this size.")
            .withPrompt("Such as 320x80");
    public static final Setting<Point> BOX_AT = GROUP.add(
            "box-at",
            "Box position",
            Point.type(POSITION),
            Point.ORIGIN,
            "Moves the box right and down, and enlarges the picture by as much, so that overhang is not cut off.");
    public static final Setting<Align> ALIGN = GROUP.choice(
            "align",
            "Align",
            DEFAULT.align(),
            Map.of(Align.CENTER, "Centre"),
            "Where each line sits in the box, or against the widest line.");
    public static final Setting<Wrap> WRAP = GROUP.choice(
            "wrap",
            "Wrap",
            DEFAULT.wrap(),
            Map.of(Wrap.WORD, "Between words", Wrap.CHARACTER, "Anywhere", Wrap.NONE, "Never"),
            "Where a line may break in a box: by Unicode's rules, or at any character.");
    public static final Setting<Double> LINE_SPACING = GROUP.add(
            "line-spacing",
            "Line spacing",
            new Decimal(0.1, 10, 0.05, "×"),
            DEFAULT.lineSpacing(),
            "From one line to the next, as a multiple of the line height.");
    public static final Setting<Double> LETTER_SPACING = GROUP.add(
            "letter-spacing",
            "Letter spacing",
            new Decimal(-256, 256, 0.5, "px"),
            DEFAULT.letterSpacing(),
            "Added to each advance, before the scale.");

    public static final Setting<Integer> TAB_SIZE = GROUP.add(
            "tab-size",
            "Tab size",
            new Whole(1, 32, "spaces"),
            DEFAULT.tabSize(),
            "The distance between tab stops, in spaces.");
    public static final Setting<Boolean> NO_SNAP = GROUP.flag(
            "no-snap", "Lines between pixels", "Let lines start between whole pixels, as naive centring does.");
    public static final Setting<Shaping> SHAPING = GROUP.choice(
            "shaping",
            "Shaping",
            Shaping.SIMPLE,
            Map.of(Shaping.SHAPED, "HarfBuzz"),
            "Advances and kerning pairs, as in most engines, or HarfBuzz with bidi. An opened atlas is always simple.");

    static {
        SettingGroup.applyOnly(
                "where the sample is set in lines", BOX, ALIGN, LINE_SPACING, LETTER_SPACING, TAB_SIZE, NO_SNAP);
        SettingGroup.applyOnly("where the sample is set in a --box", WRAP);
        SettingGroup.applyOnly("to the picture of a --box", BOX_AT);
        SettingGroup.applyOnly("where the sample is set from a font", SHAPING);
    }

    private LayoutSettings() {}

    /** For the sample. */
    public static LayoutOptions options(SettingValues settings) {
        return options(settings, TextSettings.sampleBox(settings));
    }

    /** In the atlas's pixels, so the box is divided by the scale. */
    public static LayoutOptions options(SettingValues settings, Optional<Extent> screenBox) {
        LayoutOptions unbounded = new LayoutOptions(
                LayoutOptions.UNBOUNDED,
                LayoutOptions.UNBOUNDED,
                settings.get(ALIGN),
                screenBox.isPresent() ? settings.get(WRAP) : DEFAULT.wrap(),
                settings.get(LINE_SPACING),
                settings.get(TAB_SIZE),
                !settings.get(NO_SNAP),
                !settings.get(TextSettings.NO_KERNING),
                settings.get(LETTER_SPACING));
        return screenBox
                .map(box -> {
                    Point scale = settings.get(DrawSettings.SCALE);
                    return unbounded.withBox(box.width() / scale.x(), box.height() / scale.y());
                })
                .orElse(unbounded);
    }

    /** The picture that a box asks for, measured from the box's top left. Empty when there is no box. */
    public static Optional<Rect> picture(SettingValues settings) {
        return TextSettings.sampleBox(settings).map(box -> {
            Point at = settings.get(BOX_AT);
            return Rect.covering(-at.x(), -at.y(), box.width(), box.height());
        });
    }
}
