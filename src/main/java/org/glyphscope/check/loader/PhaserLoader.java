package org.glyphscope.check.loader;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.font.CharacterNames;
import org.glyphscope.work.Words;

/** ParseXMLBitmapFont of Phaser 3, which is handed one image by the game and never reads the page names. */
final class PhaserLoader {
    private PhaserLoader() {}

    static void judge(Trial trial) {
        BrowserDemands.xml(trial);
        trial.firstPair(
                pair -> trial.listed().numberOf(pair.second()) == Atlas.ABSENT,
                (pair, line) -> trial.refuses(
                        line,
                        "throws on kerning before " + CharacterNames.code(pair.second()) + ", which has no glyph",
                        "Remove the pairs of unlisted characters, or export it again from Glyphscope."));
        trial.firstGlyph(
                glyph -> glyph.page() != 0 && !glyph.isEmpty(),
                (glyph, line) -> trial.misreads(
                        line,
                        "has one page, and draws a glyph of page " + glyph.page() + " from it",
                        "Choose a page size that holds every glyph."));
        double size = trial.listed().info().size();
        if (size < 0) {
            trial.misreads(
                    trial.descriptor().lines().info(),
                    "keeps the sign of size=" + Words.number(size) + ", so text at any positive size is upside down",
                    "Set size=\"" + Words.number(-size) + "\".");
        }
        trial.firstGlyph(
                glyph -> glyph.codePoint() > Character.MAX_VALUE,
                (glyph, _) -> trial.caveat(
                        "draws by UTF-16 unit, and so never reaches " + CharacterNames.code(glyph.codePoint())));
        BrowserDemands.images(trial);
        PageDemands.distancesNeedAShader(trial);
    }
}
