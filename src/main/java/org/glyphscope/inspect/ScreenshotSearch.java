package org.glyphscope.inspect;

import java.util.List;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.search.GameSearch;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.CharacterSet;

/** Looks for the source's glyphs in a screenshot. It reads no draw state, so that a change of one does not search again. */
final class ScreenshotSearch {
    /** An opened atlas as the game has it, before any fix. */
    private static final Stage<SpriteSheet> SHEET = Stage.of(
            "game's sheet",
            in -> in.get(SourceStages.OPENED)
                    .map(file -> new Subject.OfAtlas(file).sheet(file.atlas()))
                    .orElseGet(() -> SpriteSheet.premultiplying(in.get(AtlasStages.CACHE)
                            .kerned(
                                    CharacterSet.union(
                                            in.get(AtlasStages.CHARACTERS), in.get(AtlasStages.SAMPLE_CHARACTERS)),
                                    in.job()))));

    private ScreenshotSearch() {}

    /** @param text the lines to look for; empty to read whatever is there */
    static GameFrame find(Inputs in, Pixels screenshot, List<String> text, List<Rect> regions) {
        return GameSearch.find(in.get(SHEET), screenshot, text, regions, in.job());
    }
}
