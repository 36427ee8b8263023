package org.glyphscope.settings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.PixelOrder;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.TextureWrap;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Encoding;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.error.Limit;
import org.glyphscope.settings.ValueType.Choice;
import org.glyphscope.settings.ValueType.Decimal;
import org.glyphscope.settings.ValueType.Whole;

/** How the sample is batched and drawn. */
public final class DrawSettings {
    public static final SettingGroup GROUP = new SettingGroup("Drawing");

    private static final DrawState DEFAULT = DrawState.DEFAULT;
    private static final double FARTHEST = Limit.IMAGE_SIDE.most();

    /** Each coordinate of {@link #OFFSET}. */
    public static final Decimal SHIFT = new Decimal(-FARTHEST, FARTHEST, 0.25, "px");

    /** Each axis of {@link #SCALE}. */
    public static final Decimal MAGNIFICATION = new Decimal(0.01, 256, 0.25, "×");

    public static final Setting<Integer> COLOR = GROUP.add(
            "color", "Text colour", new ValueType.Color(), BatchOptions.DEFAULT.color(), "The text's colour.");
    public static final Setting<Integer> BACKGROUND = GROUP.add(
                    "background",
                    "Background",
                    new ValueType.Color(),
                    DEFAULT.background(),
                    "The background; #0000 is transparent.")
            .withTooltip("The colour behind the text. It may be transparent.");
    public static final Setting<Boolean> COLOR_PER_GLYPH =
            GROUP.flag("color-per-glyph", "A colour per glyph", "Give each glyph a hue of its own.");

    public static final Setting<Point> SCALE = GROUP.add(
                    "scale",
                    "Scale",
                    Point.typeOrOne(MAGNIFICATION),
                    Point.both(1),
                    "The picture's pixels to one texel, on both axes or on each.")
            .withTooltip("How many screen pixels one texel covers.");
    public static final Setting<Double> ROTATE = GROUP.add(
            "rotate", "Rotate", new Decimal(-360, 360, 5, "°"), 0.0, "Degrees clockwise, about the text's top left.");
    public static final Setting<Point> OFFSET = GROUP.add(
                    "offset",
                    "Offset",
                    Point.type(SHIFT),
                    Point.ORIGIN,
                    "Moves the text, in the picture's pixels. Fractions are kept.")
            .withTooltip("Moves the text right, then down, in screen pixels. Fractions are kept.");

    public static final Setting<Snap> SNAP_GLYPHS = GROUP.choice(
            "snap-glyphs",
            "Snap glyphs",
            Snap.NONE,
            Map.of(
                    Snap.NONE,
                    "Off",
                    Snap.ORIGIN,
                    "Top left",
                    Snap.CORNERS,
                    "All corners",
                    Snap.SIZE,
                    "Corner and size"),
            "Round each upright quad to whole pixels: its top left, all its corners, or its bottom left and its size.");

    public static final Setting<Boolean> PAD_QUADS = GROUP.flag(
            "pad-quads",
            "Padded quads",
            "Grow each quad by half a texel, so that its edge does not cut the filter's fade.");

    public static final Setting<Filter> FILTER = GROUP.choice(
                    "filter",
                    "Filter",
                    DEFAULT.filter(),
                    Map.of(Filter.MIPMAP, "Mipmaps"),
                    "How pages are sampled; mipmap is trilinear.")
            .withTooltip("How the pages are sampled. Mipmaps is trilinear filtering.");
    public static final Setting<Optional<Blend>> BLEND = GROUP.add(
                    "blend",
                    "Blend",
                    Choice.of(Blend.class)
                            .labelled(Map.of(Blend.STRAIGHT, "Straight alpha"))
                            .orAuto(),
                    Optional.empty(),
                    "The blend function; auto takes the one that suits the pages.")
            .withTooltip("The blend function. Automatic takes the one that suits the pages.");
    public static final Setting<AlphaUse> ALPHA_MULTIPLIED = GROUP.choice(
            "alpha-multiplied",
            "Alpha applied",
            DEFAULT.alpha(),
            Map.of(AlphaUse.IN_LAYER, "Twice, in a layer"),
            "How often the shader and the blend multiply the colour by its alpha.");

    public static final Setting<Boolean> FIELD_AS_SRGB = GROUP.flag(
            "field-as-srgb",
            "Read the field as sRGB",
            "Upload a distance field as an sRGB texture, which bends its values.");

    public static final Setting<BlendSpace> LIGHT = GROUP.choice(
            "light",
            "Blend in",
            DEFAULT.blendSpace(),
            Map.of(BlendSpace.SRGB, "sRGB"),
            "Blend sRGB values as they are, or in linear light.");
    public static final Setting<TextureWrap> TEXTURE_WRAP =
            GROUP.choice("texture-wrap", "Page edges", DEFAULT.wrap(), "What a sample reads past a page's edge.");
    public static final Setting<Boolean> HALF_TEXEL = GROUP.flag(
            "half-texel",
            "Half-texel offset",
            "Add half a texel to every coordinate, as code ported from Direct3D 9 does.");

    public static final Setting<Optional<Encoding>> QUAD_BYTES = GROUP.add(
                    "quad-bytes",
                    "Quad size",
                    new Choice<>(List.of(Encoding.values()), encoding -> String.valueOf(encoding.bytes()))
                            .labelled(encoding -> encoding.bytes() + " bytes")
                            .orAuto(),
                    Optional.empty(),
                    "The encoding; auto takes the smallest that is exact. One that is not exact gives way to a larger, with a warning.")
            .withTooltip("How much data the GPU is sent for each glyph. Automatic takes the smallest that is exact.");
    public static final Setting<Integer> CAPACITY = GROUP.add(
            "capacity",
            "Capacity",
            new Whole(1, 1 << 20, "quads"),
            BatchOptions.DEFAULT.capacity(),
            "The most quads in one draw call.");
    public static final Setting<Integer> RECORD_THREADS = GROUP.add(
            "record-threads",
            "Threads",
            new Whole(1, 64, ""),
            BatchOptions.DEFAULT.threads(),
            "Record the text as this many draw lists at once.");
    public static final Setting<PixelOrder> PIXEL_ORDER = GROUP.add(
            "pixel-order",
            "Pixel order",
            Choice.of(PixelOrder.class).labelled(order -> order == PixelOrder.STORED ? "As stored" : order.name()),
            DEFAULT.pixelOrder(),
            "Upload pages as they are stored, or as 32-bit words in this order.");

    static {
        SettingGroup.applyOnly(
                "where text is drawn, or is checked without a --game-screenshot",
                COLOR,
                SCALE,
                OFFSET,
                SNAP_GLYPHS,
                PAD_QUADS,
                FILTER,
                ALPHA_MULTIPLIED,
                LIGHT);
        SettingGroup.applyOnly("where a distance field is drawn", FIELD_AS_SRGB);
        SettingGroup.applyOnly("where OpenGL draws", PIXEL_ORDER);
    }

    private DrawSettings() {}

    /** For the rules and the CPU renderer, which upload no page. */
    public static DrawState state(SettingValues settings, Atlas atlas) {
        return state(settings, atlas, DEFAULT.pixelOrder());
    }

    /** For a picture that the user sees, where a distance field has its edge. */
    public static DrawState glState(SettingValues settings, Atlas atlas) {
        return Styling.drawn(settings, atlas, state(settings, atlas, settings.get(PIXEL_ORDER)));
    }

    /** The chosen colour of an edge stroke, if this atlas has one. */
    public static int chosenEdgeColor(SettingValues settings, Atlas atlas) {
        return atlas.hasEdge() ? settings.get(FontSettings.EDGE_COLOR) : DEFAULT.edgeColor();
    }

    private static DrawState state(SettingValues settings, Atlas atlas, PixelOrder order) {
        return new DrawState(
                settings.get(FILTER),
                settings.get(BLEND).orElseGet(() -> Blend.suiting(atlas)),
                settings.get(LIGHT),
                settings.get(TEXTURE_WRAP),
                settings.get(HALF_TEXEL),
                order,
                settings.get(BACKGROUND),
                chosenEdgeColor(settings, atlas),
                settings.get(ALPHA_MULTIPLIED),
                atlas.isDistanceField() && settings.get(FIELD_AS_SRGB));
    }

    public static Placement placement(SettingValues settings) {
        Point offset = settings.get(OFFSET);
        Point scale = settings.get(SCALE);
        return new Placement(
                scale.x(),
                scale.y(),
                settings.get(ROTATE),
                offset.x(),
                offset.y(),
                settings.get(SNAP_GLYPHS),
                settings.get(PAD_QUADS));
    }

    public static BatchOptions batch(SettingValues settings) {
        return new BatchOptions(
                settings.get(QUAD_BYTES).orElse(Encoding.INDEXED),
                settings.get(CAPACITY),
                settings.get(RECORD_THREADS),
                settings.get(COLOR),
                settings.get(COLOR_PER_GLYPH));
    }
}
