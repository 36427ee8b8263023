package org.glyphscope.draw.batch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Texture;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/** An atlas made ready to draw: its glyphs in flat tables and its pages as textures. Any thread may use it. */
public final class SpriteSheet {
    /** The floats of one glyph in {@link #table()}: u, v, uw, vh, then width, height, x offset, y offset. */
    static final int STRIDE = 8;

    static final int UV = 0;
    static final int SIZE = 4;
    static final int OFFSET = 6;
    /** The material of a glyph that has no quad. */
    static final int NOTHING = -1;

    /** Magenta, where an engine would draw nothing or black, so that a missing page cannot pass for a match. */
    private static final Texture MISSING_PAGE = new Texture(Pixels.filled(1, 1, 0xFFFF00FF));

    // By glyph number. The batch reads these in its inner loop.
    final float[] table;
    final int[] materialNumbers;
    /** The bits that are set in a glyph's colour: all but alpha for one with colours of its own. */
    final int[] colorMasks;
    /** The material again, for a glyph that takes the text's colour and that an 8-byte record can name. */
    final int[] plainMaterials;

    private final Atlas atlas;
    private final boolean premultiplies;
    private final List<Material> materials = new ArrayList<>();
    private final Map<Integer, Texture> textures;
    private final Map<Integer, Texture> whitened;

    private final Map<Integer, Texture> decoded;
    private volatile @Nullable SpriteSheet padded;

    /** @param other a sheet of the same atlas whose textures are shared; null for none */
    private SpriteSheet(Atlas atlas, boolean premultiplies, double margin, @Nullable SpriteSheet other) {
        textures = other == null ? new ConcurrentHashMap<>() : other.textures;
        whitened = other == null ? new ConcurrentHashMap<>() : other.whitened;
        decoded = other == null ? new ConcurrentHashMap<>() : other.decoded;
        this.atlas = atlas;
        this.premultiplies = premultiplies;
        int count = atlas.glyphs().size();
        table = new float[STRIDE * count];
        materialNumbers = new int[count];
        colorMasks = new int[count];
        plainMaterials = new int[count];
        Map<Material, Integer> numbered = new HashMap<>();
        for (int number = 0; number < count; number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            materialNumbers[number] =
                    glyph.isEmpty() ? NOTHING : numbered.computeIfAbsent(materialFor(glyph), this::register);
            colorMasks[number] = glyph.colored() ? Argb.CLEAR_WHITE : 0;
            boolean plain = !glyph.colored() && number <= SpriteBatch.LAST_GLYPH_NUMBER;
            plainMaterials[number] = plain ? materialNumbers[number] : NOTHING;
            tabulate(glyph, margin, STRIDE * number);
        }
    }

    /** Its pages are premultiplied on upload, and so are right under either blend. */
    public static SpriteSheet premultiplying(Atlas atlas) {
        return new SpriteSheet(atlas, true, 0, null);
    }

    /** Its pages are uploaded as they are, so that a mismatch with the blend shows. */
    public static SpriteSheet asStored(Atlas atlas) {
        return new SpriteSheet(atlas, false, 0, null);
    }

    /** This sheet with each quad and its rectangle grown by half a texel, which is as far as a linear filter spreads ink. */
    public SpriteSheet padded() {
        SpriteSheet made = padded;
        if (made == null) {
            made = new SpriteSheet(atlas, premultiplies, 0.5, this);
            padded = made;
        }
        return made;
    }

    public Atlas atlas() {
        return atlas;
    }

    /** The glyph table that {@link Encoding#INDEXED} reads on the GPU; the array itself, not a copy. */
    public float[] table() {
        return table;
    }

    /** The material of a glyph that is not empty. */
    public Material materialOf(int glyph) {
        return materials.get(materialNumbers[glyph]);
    }

    boolean hasQuad(int glyph) {
        return glyph != Atlas.ABSENT && materialNumbers[glyph] != NOTHING;
    }

    Material material(int materialNumber) {
        return materials.get(materialNumber);
    }

    /** A page's texels as GL's sampler reads them. An sRGB texture is decoded before it is filtered. */
    public Texture texture(int page, DrawState state) {
        Texture stored = texture(page, state.blend());
        if (!state.fieldAsSrgb()
                || image(page) == null
                || !atlas.pages().get(page).kind().isDistance()) {
            return stored;
        }
        return decoded.computeIfAbsent(
                page, _ -> new Texture(stored.pixels().map(stored.pixels().format(), SpriteSheet::fromSrgb)));
    }

    private static int fromSrgb(int argb) {
        int linear = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            linear |= BlendSpace.SRGB.store(BlendSpace.LINEAR.load(argb >> shift & 0xFF)) << shift;
        }
        return linear;
    }

    /** A page's texels as GL is given them. */
    public Texture texture(int page, Blend blend) {
        Pixels image = image(page);
        if (image == null) {
            return MISSING_PAGE;
        }
        Page described = atlas.pages().get(page);
        // A white page is held as coverage alone, which suits either blend. The file's white suits only one.
        boolean white = image.format() == PixelFormat.COVERAGE && described.kind() == PixelKind.PLAIN;
        if (!premultiplies && white && blend == Blend.PREMULTIPLIED) {
            return whitened.computeIfAbsent(page, _ -> new Texture(image.as(PixelFormat.RGBA)));
        }
        boolean converted = premultiplies && described.alpha() == AlphaConvention.STRAIGHT;
        return textures.computeIfAbsent(
                page, _ -> new Texture(converted ? premultiplied(image, described.kind()) : image));
    }

    /** Whether the shader takes a material's texels as premultiplied. For a page as stored, the blend alone decides. */
    public boolean readsPremultiplied(Material material, Blend blend) {
        return premultiplies
                || blend == Blend.PREMULTIPLIED
                || material.isPacked()
                || texture(material.page(), blend).pixels().format() == PixelFormat.COVERAGE;
    }

    /** Whether a page that is there has premultiplied texels once it is uploaded. */
    public boolean isPremultiplied(int page) {
        return premultiplies || atlas.pages().get(page).alpha() == AlphaConvention.PREMULTIPLIED;
    }

    /** Null for a page that is missing or that the descriptor lacks. */
    public @Nullable Pixels image(int page) {
        return page >= 0 && page < atlas.pages().size()
                ? atlas.pages().get(page).pixels()
                : null;
    }

    /** The size by which a page's rectangles are divided: its image's, unless the image was resized. */
    public Rect bounds(int page) {
        return image(page) == null
                ? MISSING_PAGE.pixels().bounds()
                : atlas.pages().get(page).bounds();
    }

    /** Leaves alone the kinds whose channels are not colour. */
    public static Pixels premultiplied(Pixels straight, PixelKind kind) {
        boolean hasColor = straight.format() == PixelFormat.RGBA && kind.isColor();
        return hasColor ? straight.map(PixelFormat.RGBA, Argb::premultiplied) : straight;
    }

    private int register(Material material) {
        materials.add(material);
        return materials.size() - 1;
    }

    private Material materialFor(AtlasGlyph glyph) {
        Pixels image = image(glyph.page());
        if (image == null) {
            return new Material(glyph.page(), AtlasGlyph.ALL_CHANNELS, PixelKind.PLAIN, FieldRange.NONE);
        }
        Page page = atlas.pages().get(glyph.page());
        boolean packed = image.format() == PixelFormat.RGBA && glyph.isPacked();
        return new Material(
                glyph.page(),
                packed ? glyph.channel() : AtlasGlyph.ALL_CHANNELS,
                glyph.colored() ? PixelKind.PLAIN : page.kind(),
                page.range());
    }

    private void tabulate(AtlasGlyph glyph, double margin, int at) {
        if (image(glyph.page()) == null) {
            // The middle of the stand-in's one texel, whatever the filter and wrap.
            table[at + UV] = 0.5f;
            table[at + UV + 1] = 0.5f;
        } else {
            Rect page = bounds(glyph.page());
            table[at + UV] = (float) ((glyph.x() - margin) / page.width());
            table[at + UV + 1] = (float) ((glyph.y() - margin) / page.height());
            table[at + UV + 2] = (float) ((glyph.width() + 2 * margin) / page.width());
            table[at + UV + 3] = (float) ((glyph.height() + 2 * margin) / page.height());
        }
        table[at + SIZE] = (float) (glyph.width() + 2 * margin);
        table[at + SIZE + 1] = (float) (glyph.height() + 2 * margin);
        table[at + OFFSET] = (float) (glyph.xOffset() - margin);
        table[at + OFFSET + 1] = (float) (glyph.yOffset() - margin);
    }
}
