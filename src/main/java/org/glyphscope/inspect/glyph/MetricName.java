package org.glyphscope.inspect.glyph;

/**
 * What one number is called.
 *
 * @param key in JSON and TSV
 * @param title in a label
 * @param win32 the field of TEXTMETRIC or GLYPHMETRICS
 * @param help what it means, in a sentence or two
 */
public record MetricName(String key, String title, String win32, String help) {}
