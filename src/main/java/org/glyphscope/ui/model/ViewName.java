package org.glyphscope.ui.model;

/** The three views. */
public enum ViewName {
    GLYPH("Glyph"),
    ATLAS("Atlas"),
    BATCH("Batch");

    private final String title;

    ViewName(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
