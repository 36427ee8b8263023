package org.glyphscope.gl;

/**
 * The bytes that went to the GPU for one frame.
 *
 * @param records the quads
 * @param tables the colour tables, the glyph table when the atlas is new, and the index buffer when it grew
 * @param texels the regions of pages that the GPU did not have yet
 */
public record Uploads(long records, long tables, long texels) {
    static final Uploads NONE = new Uploads(0, 0, 0);

    Uploads plus(Uploads other) {
        return new Uploads(records + other.records, tables + other.tables, texels + other.texels);
    }

    public long total() {
        return records + tables + texels;
    }
}
