package org.glyphscope.error;

import java.util.Locale;
import org.glyphscope.words.Wording;

/** The stated limits. Each is above real use and is checked before the memory is taken. docs/command-line.md lists them. */
public enum Limit {
    FONT_BYTES(256L << 20, "bytes in a font file"),
    DESCRIPTOR_BYTES(128L << 20, "bytes in a descriptor"),
    DESCRIPTOR_GLYPHS(1L << 20, "glyphs"),
    DESCRIPTOR_PAIRS(1L << 22, "kerning pairs"),
    IMAGE_BYTES(512L << 20, "bytes in an image file"),
    TEXT_FILE_BYTES(64L << 20, "bytes in a text file"),
    FILE_STRINGS(1L << 22, "strings in a file"),
    WORKBOOK_BYTES(256L << 20, "bytes in an unpacked workbook"),
    YAML_LINE(1L << 20, "characters in a line of YAML"),
    XML_ELEMENTS(1L << 21, "elements in an XML file"),
    XML_ENTITIES(1L << 20, "uses of the entities that an XML file defines"),
    PROJECT_BYTES(16L << 20, "bytes in a project or settings file"),
    NESTING(64, "levels of nesting"),
    PIXEL_SIZE(2048, "pixels of font size"),
    OVERLAP_STEPS(1L << 21, "steps to merge its overlapping contours"),
    IMAGE_SIDE(16_384, "pixels along a side"),
    PAGE_COUNT(256, "pages"),
    ATLAS_TEXELS(1L << 29, "texels in an atlas"),
    KERNING_PAIRS(1L << 23, "kerning pairs"),
    TEXTURE_PARTS(1L << 17, "separate pieces of ink in a bare texture"),
    PICTURE_PIXELS(1L << 26, "pixels in a picture"),
    TEXT_LENGTH(1_000_000, "UTF-16 units of sample text");

    private final long most;
    private final String unit;

    Limit(long most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    public long most() {
        return most;
    }

    /** Refuses an amount past the limit; {@code subject} names what needs it, as the start of a sentence. */
    public void check(long amount, Object subject) {
        if (amount > most) {
            throw new BadInputException(Wording.of(
                    subject, String.format(Locale.ROOT, " needs %,d %s, and the limit is %,d.", amount, unit, most)));
        }
    }

    /** The refusal of an amount that was counted only as far as the limit. */
    public BadInputException exceededBy(Object subject) {
        return new BadInputException(
                String.format(Locale.ROOT, "%s needs more than the limit of %,d %s.", subject, most, unit));
    }
}
