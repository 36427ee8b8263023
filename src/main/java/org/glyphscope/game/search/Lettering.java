package org.glyphscope.game.search;

import java.util.List;
import org.glyphscope.game.fit.Fitted;
import org.glyphscope.game.spot.Band;
import org.glyphscope.image.Rect;

/** What a band is held against: an atlas, or a font at any size. Any thread may use it. */
sealed interface Lettering permits AtlasLettering, FontLettering {
    /** The line, if this band is it. */
    List<Fitted> seek(String line, Band band);

    /** Whatever lines are in the band. */
    List<Fitted> read(Band band);

    /** How likely text of this height in pixels is, from 0 to 1. */
    double likelihood(int height);

    /** Whether it has so many glyphs that a band takes long to read. */
    boolean isLarge();

    /** The bands that looked much like its text, whether or not they proved to be. */
    List<Resemblance> resemblances();

    /** @param quality as {@link RoughReading#quality} */
    record Resemblance(Rect bounds, double quality) {}
}
