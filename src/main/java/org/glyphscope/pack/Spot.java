package org.glyphscope.pack;

/** Where a rectangle's top left corner went. */
public record Spot(int page, int x, int y) {}
