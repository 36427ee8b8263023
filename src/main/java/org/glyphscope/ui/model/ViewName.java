package org.glyphscope.ui.model;

/** The four views. */
public enum ViewName {
    GLYPH("Glyph"),
    ATLAS("Atlas"),
    BATCH("Batch"),
    GAME("Game");

    private final String title;

    ViewName(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether it is about the font's glyphs and the sample, and so has the glyph grid, the sample and the tabs. */
    public boolean showsSample() {
        return this != GAME;
    }
}
