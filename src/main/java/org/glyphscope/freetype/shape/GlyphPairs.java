package org.glyphscope.freetype.shape;

import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_face;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_next_range;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_layout_collect_lookups;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_layout_lookup_collect_glyphs;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.glyphscope.freetype.face.Face;
import org.lwjgl.system.MemoryStack;

/** The pairs among some glyphs that a font may kern. It errs towards too many, which shaping then weeds out. */
public final class GlyphPairs {
    private static final int GPOS = Face.tag("GPOS");

    private final BitSet wanted;
    private final Map<Integer, BitSet> seconds = new HashMap<>();

    private GlyphPairs(BitSet wanted) {
        this.wanted = wanted;
    }

    /** @param alphabetic the wanted glyphs to pair each with each when a table, such as kerx, lists no pairs */
    public static GlyphPairs find(Face face, BitSet wanted, BitSet alphabetic) {
        GlyphPairs pairs = new GlyphPairs(wanted);
        boolean listed;
        try {
            if (face.tableLength("GPOS") > 0) {
                pairs.readGpos(face);
            }
            ByteBuffer kern = face.table("kern");
            listed = !kern.hasRemaining() || new PairTables(kern, pairs).readKern();
        } catch (IndexOutOfBoundsException _) {
            listed = false; // HarfBuzz may yet make sense of part of a damaged table.
        }
        if (!listed || face.tableLength("kerx") > 0) {
            pairs.addProduct(alphabetic, alphabetic);
        }
        return pairs;
    }

    BitSet wanted() {
        return wanted;
    }

    /** By first glyph. */
    public Map<Integer, BitSet> seconds() {
        return seconds;
    }

    void add(int first, int second) {
        if (wanted.get(first) && wanted.get(second)) {
            seconds.computeIfAbsent(first, _ -> new BitSet()).set(second);
        }
    }

    /** All these glyphs are wanted ones. */
    void addAll(int first, BitSet following) {
        seconds.computeIfAbsent(first, _ -> new BitSet()).or(following);
    }

    private void addProduct(BitSet firsts, BitSet following) {
        firsts.stream().forEach(first -> addAll(first, following));
    }

    private void readGpos(Face face) {
        long layout = hb_font_get_face(face.harfBuzzFont());
        PairTables table = new PairTables(face.table("GPOS"), this);
        BitSet lookups;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer features = stack.ints(Face.tag("kern"), Face.tag("dist"), 0);
            lookups = collect(set -> hb_ot_layout_collect_lookups(layout, GPOS, null, null, features, set));
        }
        lookups.stream().filter(table::readLookup).forEach(lookup -> {
            BitSet before = glyphs(set -> hb_ot_layout_lookup_collect_glyphs(layout, GPOS, lookup, set, set, 0, 0));
            BitSet after = glyphs(set -> hb_ot_layout_lookup_collect_glyphs(layout, GPOS, lookup, 0, set, set, 0));
            addProduct(before, after);
        });
    }

    private BitSet glyphs(LongConsumer fill) {
        BitSet glyphs = collect(fill);
        glyphs.and(wanted);
        return glyphs;
    }

    /** What {@code fill} puts into an hb_set_t. */
    static BitSet collect(LongConsumer fill) {
        long set = hb_set_create();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            fill.accept(set);
            BitSet members = new BitSet();
            IntBuffer first = stack.ints(-1);
            IntBuffer last = stack.ints(-1);
            while (hb_set_next_range(set, first, last)) {
                members.set(first.get(0), last.get(0) + 1);
            }
            return members;
        } finally {
            hb_set_destroy(set);
        }
    }
}
