package org.glyphscope.ui.model;

import java.util.List;
import org.glyphscope.image.Rect;

/**
 * Asks a view to zoom to the first of some areas and to mark them all.
 *
 * @param page the page, for the Atlas view
 * @param areas in that view's own texels: of the page, of the drawn picture, or from the pen and baseline, y-down
 */
public record Spotlight(ViewName view, int page, List<Rect> areas) {}
