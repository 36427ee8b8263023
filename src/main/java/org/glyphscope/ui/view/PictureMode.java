package org.glyphscope.ui.view;

import java.util.function.Supplier;

/**
 * A picture that takes the place of a view's usual one, with tools, sections and tabs of its own. The window offers it
 * at the left of the strip above the picture, and makes it when it is first chosen. {@code --tab} takes its id too.
 */
public record PictureMode(String id, String title, Supplier<View> maker) implements Tool {}
