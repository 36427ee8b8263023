package org.glyphscope.freetype.shape;

import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_face;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_layout_collect_lookups;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_layout_lookup_collect_glyphs;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.font.feature.FeatureSwitch;
import org.glyphscope.font.feature.FontFeature;
import org.glyphscope.freetype.face.CharacterMap;
import org.glyphscope.freetype.face.Face;
import org.glyphscope.words.Words;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.OpenType;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;

/** The glyphs that a language and OpenType features put in place of single characters. */
public final class Substitutions {
    private static final int GSUB = Face.tag("GSUB");
    private static final int GPOS = Face.tag("GPOS");
    private static final int MOST_NAME_BYTES = 256;

    /** Many fonts have the vertical forms of their punctuation only under these scripts. */
    private static final List<Integer> VERTICAL_SCRIPTS = List.of(Face.tag("Hani"), Face.tag("Hira"));

    private final Face face;
    private final CharacterMap characters;
    private final String language;

    /** @param language a BCP 47 tag, or empty for the font's default forms */
    public Substitutions(Face face, CharacterMap characters, String language) {
        this.face = face;
        this.characters = characters;
        this.language = language;
    }

    /** The glyph index of each character that the language and these switches draw otherwise than the default does. */
    public Map<Integer, Integer> glyphs(List<String> switches) {
        return changes(characters.codePoints(), switches, "");
    }

    /** Those of these switches that are on, and that give some character another glyph. */
    public List<String> baked(List<String> switches) {
        var _ = ShapeBuffer.features(switches); // Refuses one that is misspelled.
        return switches.stream()
                .filter(each -> FeatureSwitch.of(each).on()
                        && FeatureSwitch.isOn(FeatureSwitch.of(each).tag(), switches))
                .filter(this::bakes)
                .toList();
    }

    /** The features of the font's GSUB and GPOS tables, by tag. */
    public List<FontFeature> features() {
        Map<String, FontFeature> features = new TreeMap<>();
        for (int table : new int[] {GSUB, GPOS}) {
            List<String> tags = tags(table);
            for (int i = 0; i < tags.size(); i++) {
                int index = i;
                features.computeIfAbsent(
                        tags.get(i), tag -> new FontFeature(tag, name(table, index, tag), table == GSUB && bakes(tag)));
            }
        }
        features.remove("");
        return List.copyOf(features.values());
    }

    /** Only the characters whose own glyphs the feature's lookups take are tried. */
    private boolean bakes(String word) {
        BitSet taken = new BitSet();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer feature = stack.ints(Face.tag(FeatureSwitch.of(word).tag()), 0);
            GlyphPairs.collect(set -> hb_ot_layout_collect_lookups(layout(), GSUB, null, null, feature, set)).stream()
                    .forEach(lookup -> taken.or(GlyphPairs.collect(
                            set -> hb_ot_layout_lookup_collect_glyphs(layout(), GSUB, lookup, 0, set, 0, 0))));
        }
        int[] tried = IntStream.of(characters.codePoints())
                .filter(each -> taken.get(characters.glyphIndex(each)))
                .toArray();
        return tried.length > 0 && !changes(tried, List.of(word), language).isEmpty();
    }

    private Map<Integer, Integer> changes(int[] codePoints, List<String> switches, String usualLanguage) {
        Map<Integer, Integer> forms = new HashMap<>();
        if (face.unitsPerEm() == 0 || (switches.isEmpty() && language.equals(usualLanguage))) {
            return forms;
        }
        boolean vertical = FeatureSwitch.isOn("vert", switches) || FeatureSwitch.isOn("vrt2", switches);
        try (ShapeBuffer chosen = new ShapeBuffer(face, ShapeBuffer.features(switches));
                ShapeBuffer usual = new ShapeBuffer(face, ShapeBuffer.features(List.of()))) {
            chosen.setLanguage(language);
            usual.setLanguage(usualLanguage);
            long glyphCount = face.handle().num_glyphs();
            for (int codePoint : codePoints) {
                for (int script : scriptsOf(codePoint, vertical)) {
                    int glyph = glyphAlone(chosen, script, codePoint);
                    if (glyph > 0
                            && glyph < glyphCount
                            && glyph != characters.glyphIndex(codePoint)
                            && glyph != glyphAlone(usual, script, codePoint)) {
                        forms.putIfAbsent(codePoint, glyph);
                    }
                }
            }
        }
        return forms;
    }

    private static List<Integer> scriptsOf(int codePoint, boolean vertical) {
        int own = Scripts.of(codePoint, Scripts.UNDECIDED);
        return own == Scripts.UNDECIDED && vertical
                ? Stream.concat(Stream.of(Scripts.orLatin(own)), VERTICAL_SCRIPTS.stream())
                        .toList()
                : List.of(Scripts.orLatin(own));
    }

    /** 0 for a character that shaping makes several glyphs of. */
    private static int glyphAlone(ShapeBuffer buffer, int script, int codePoint) {
        buffer.begin(script, false);
        buffer.add(codePoint, 0);
        buffer.shape();
        hb_glyph_info_t.Buffer glyphs = buffer.glyphs();
        return glyphs.limit() == 1 ? glyphs.get(0).codepoint() : 0;
    }

    /** By feature index. A damaged tag is the empty string. */
    private List<String> tags(int table) {
        IntBuffer tags = BufferUtils.createIntBuffer(
                OpenType.hb_ot_layout_table_get_feature_tags(layout(), table, 0, null, null));
        IntBuffer count = BufferUtils.createIntBuffer(1).put(0, tags.capacity());
        OpenType.hb_ot_layout_table_get_feature_tags(layout(), table, 0, count, tags);
        return IntStream.range(0, count.get(0))
                .mapToObj(i ->
                        new String(ByteBuffer.allocate(4).putInt(tags.get(i)).array(), StandardCharsets.ISO_8859_1))
                .map(tag -> tag.matches("\\w+ *") ? tag.strip() : "")
                .toList();
    }

    private String name(int table, int index, String tag) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer label = stack.ints(OpenType.HB_OT_NAME_ID_INVALID);
            OpenType.hb_ot_layout_feature_get_name_ids(layout(), table, index, label, null, null, null, null);
            ByteBuffer text = stack.calloc(MOST_NAME_BYTES);
            IntBuffer length = stack.ints(MOST_NAME_BYTES);
            OpenType.hb_ot_name_get_utf8(layout(), label.get(0), hb_language_from_string("en"), length, text);
            String own = Words.oneLine(MemoryUtil.memUTF8(text, length.get(0))).strip();
            return own.isEmpty() ? FontFeature.usualName(tag) : own;
        }
    }

    /** The hb_face_t. */
    private long layout() {
        return hb_font_get_face(face.harfBuzzFont());
    }
}
