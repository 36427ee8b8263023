package org.glyphscope.ui.batch;

/** What the Batch view can draw over GL's picture. */
enum Overlay {
    LINES("Line boxes"),
    CELLS("Character cells"),
    SHAPING("Shaping differences"),
    WIREFRAME("Wireframe"),
    CALLS("Draw call colours"),
    OVERDRAW("Overdraw");

    final String title;

    Overlay(String title) {
        this.title = title;
    }
}
