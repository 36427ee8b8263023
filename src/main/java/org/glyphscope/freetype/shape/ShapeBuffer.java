package org.glyphscope.freetype.shape;

import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_clear_contents;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_content_type;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_flags;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.glyphscope.error.BadInputException;
import org.glyphscope.freetype.face.Face;
import org.glyphscope.system.Natives;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** An hb_buffer_t with the font and the features that it is shaped with. Its results are in font units. */
final class ShapeBuffer implements AutoCloseable {
    private final long font;
    private final hb_feature_t.Buffer features;
    private final long handle;
    /** An hb_language_t, or 0 for the font's default forms. */
    private long language;

    ShapeBuffer(Face face, hb_feature_t.Buffer features) {
        this.font = face.harfBuzzFont();
        this.features = features;
        this.handle = hb_buffer_create();
        Natives.opened();
    }

    /** Reads switches as hb-shape does: "-liga", "smcp", "aalt=2". The collector frees the result. */
    static hb_feature_t.Buffer features(List<String> switches) {
        hb_feature_t.Buffer features = hb_feature_t.create(switches.size());
        for (int i = 0; i < switches.size(); i++) {
            if (!hb_feature_from_string(switches.get(i), features.get(i))) {
                throw new BadInputException(
                        "'" + switches.get(i) + "' is not an OpenType feature switch such as -liga, smcp or aalt=2.");
            }
        }
        return features;
    }

    /** From now on a vowel sign with no letter before it stays bare, where it would get a dotted circle. */
    void omitDottedCircles() {
        hb_buffer_set_flags(handle, HarfBuzz.HB_BUFFER_FLAG_DO_NOT_INSERT_DOTTED_CIRCLE);
    }

    /** From now on runs take the forms of this language, a BCP 47 tag. An empty one gives the font's default forms. */
    void setLanguage(String tag) {
        language = HarfBuzz.hb_language_from_string(tag);
    }

    /** Empties the buffer for a run in one direction and script, which is an hb_script_t. */
    void begin(int script, boolean rightToLeft) {
        hb_buffer_clear_contents(handle);
        hb_buffer_set_content_type(handle, HarfBuzz.HB_BUFFER_CONTENT_TYPE_UNICODE);
        hb_buffer_set_script(handle, script);
        if (language != 0) {
            HarfBuzz.hb_buffer_set_language(handle, language);
        }
        hb_buffer_set_direction(handle, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
    }

    void add(int codePoint, int cluster) {
        hb_buffer_add(handle, codePoint, cluster);
    }

    /** Adds part of a text, whose other characters are its context. Clusters are then indices into the text. */
    void add(ByteBuffer utf16, int start, int end) {
        hb_buffer_add_utf16(handle, utf16, start, end - start);
    }

    /** Turns the characters into glyphs, and returns their positions from left to right. */
    hb_glyph_position_t.Buffer shape() {
        hb_shape(font, handle, features);
        return Objects.requireNonNull(hb_buffer_get_glyph_positions(handle));
    }

    /** The glyph index and cluster of each position. */
    hb_glyph_info_t.Buffer glyphs() {
        return Objects.requireNonNull(hb_buffer_get_glyph_infos(handle));
    }

    @Override
    public void close() {
        hb_buffer_destroy(handle);
        Natives.closed();
    }
}
