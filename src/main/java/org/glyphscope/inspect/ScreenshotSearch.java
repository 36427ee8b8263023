package org.glyphscope.inspect;

import java.util.List;
import java.util.Map;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.Typeface;
import org.glyphscope.game.search.GameSearch;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Styling;
import org.glyphscope.stage.Inputs;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.CharacterPreset;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Words;

/** Looks for the source's glyphs in a screenshot. It reads no draw state, so that a change of one does not search again. */
final class ScreenshotSearch {
    /** The search finds these, and a fix may change them. */
    private static final List<Setting<?>> FOUND =
            List.of(FontSettings.SIZE, FontSettings.CELL_HEIGHT, FontSettings.POINTS, FontSettings.HINTING);

    private ScreenshotSearch() {}

    /** @param text the lines to look for; empty to read whatever is there */
    static GameFrame find(Inputs in, Pixels screenshot, List<String> text, List<Rect> regions) {
        GameSearch.Query query = new GameSearch.Query(screenshot, text, regions);
        AtlasFile file = in.get(SourceStages.OPENED).orElse(null);
        if (file != null) {
            // As the game has it, before any fix.
            return GameSearch.find(new Subject.OfAtlas(file).sheet(file.atlas()), query, in.job());
        }
        Font font = in.get(SourceStages.FONT).orElseThrow();
        int[] chosen = AtlasSettings.isSetGiven(in)
                ? in.get(AtlasStages.CHARACTERS)
                : CharacterSet.characters(Words.id(CharacterPreset.ASCII), Map.of());
        int[] characters = CharacterSet.union(chosen, CharacterSet.usedIn(String.join("", text)));
        Rendering style = Styling.applied(in.withDefaults(FOUND), List.of(font));
        Job job = in.job();
        // A distance field is scaled by design, and a bitmap font has the size that it has.
        if (style.raster() instanceof Raster.Distance || !font.info().scalable()) {
            return GameSearch.find(bake(font, style.withSize(FontSettings.size(in)), characters, job), query, job);
        }
        Typeface typeface = (how, some) ->
                bake(font, style.withSize(new FontSize.Em(how.size())).withHinting(how.hinting()), some, job);
        return GameSearch.find(typeface, characters, query, job);
    }

    private static SpriteSheet bake(Font font, Rendering rendering, int[] characters, Job job) {
        FontStack stack = new FontStack(List.of(font.scaled(rendering)));
        return SpriteSheet.premultiplying(BakedAtlas.bake(stack, characters, new int[0], AtlasLayout.DEFAULT, job)
                .kerned(characters, job));
    }
}
