package org.glyphscope.inspect;

import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.Shaping;

/**
 * The sample, set from the atlas. Nothing fills its run again.
 *
 * @param shaping how it was really set: an opened atlas is set simply, whatever is asked
 */
public record SetText(String text, ShownAtlas shown, GlyphRun run, LayoutOptions options, Shaping shaping) {}
