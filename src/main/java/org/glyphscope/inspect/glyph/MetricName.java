package org.glyphscope.inspect.glyph;

/**
 * What one number is called.
 *
 * @param key in JSON and TSV, and as a column's heading
 * @param title in a label
 * @param field its name in a descriptor, or in TEXTMETRIC or GLYPHMETRICS
 * @param help what it means, in a sentence or two
 */
public record MetricName(String key, String title, String field, String help) {
    /** The field's name where the title does not already say it, and otherwise empty. */
    public String detail() {
        return field.equals(title) ? "" : field;
    }
}
