package org.glyphscope.inspect.example;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PictureFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Source;
import org.glyphscope.io.BundledFile;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.system.UserFolders;

/**
 * A game with two common faults: it draws a 20 px atlas at 1.5 times its size, and the atlas has no gap between its
 * glyphs. The text is drawn on the CPU, so the example needs no OpenGL.
 */
public final class Example {
    private static final String FONT = "fonts/inter/Inter-SemiBold.otf";
    private static final String ATLAS = "dialogue.fnt";
    private static final String FRAME = "frame.png";
    private static final double SIZE = 20;
    private static final double SCALE = 1.5;
    private static final int GOLD = 0xFFFFD75E;

    private record Caption(String text, int color, int x, int y) {}

    private static final List<Caption> CAPTIONS = List.of(
            new Caption("Wave 17", Argb.WHITE, 580, 34),
            new Caption("2450 gold", GOLD, 1072, 34),
            new Caption("The watchtower has fallen, traveller.", Argb.WHITE, 280, 572),
            new Caption("Take the west road before dawn.", Argb.WHITE, 280, 626));

    private Example() {}

    /** Where the window keeps it. That is outside the cache, since a saved project may refer to it. */
    public static Path usualFolder() {
        return UserFolders.data().resolve("example").toAbsolutePath();
    }

    /** Writes the atlas and the frame into a folder, and returns the source that opens both, with the font attached. */
    public static Source write(Inspection inspection, Path folder) {
        Path font = BundledFile.unpacked(FONT);
        Path atlas = folder.resolve(ATLAS);
        Settings packed = Settings.DEFAULTS
                .with(FontSettings.SOURCE, Optional.of(font))
                .with(FontSettings.SIZE, SIZE)
                .with(AtlasSettings.SPACING, 0);
        AtlasOutput.write(inspection.variant(packed), atlas, List.of());

        Settings opened = Settings.DEFAULTS.with(FontSettings.SOURCE, Optional.of(atlas));
        Inspection game = inspection.variant(opened);
        DuskScene scenery = new DuskScene();
        CAPTIONS.forEach(caption -> scenery.lay(draw(game, caption), caption.x, caption.y));
        Path frame = folder.resolve(FRAME);
        PictureFile.write(scenery.pixels(), frame, List.of());
        return Source.BUNDLED.withSettings(
                LineSettings.forScreenshot(opened.with(FontSettings.FONT, Optional.of(font)), frame));
    }

    /** Whether these settings show the atlas in the usual folder. */
    public static boolean isOpenIn(Settings settings) {
        return settings.get(FontSettings.SOURCE)
                .equals(Optional.of(usualFolder().resolve(ATLAS)));
    }

    /** A screenshot stays when another font or atlas is opened, but the example's says nothing of the user's own. */
    public static Settings leftBehind(Settings settings) {
        boolean stray = !isOpenIn(settings)
                && settings.get(CompareSettings.GAME_SCREENSHOT)
                        .equals(Optional.of(usualFolder().resolve(FRAME)));
        return stray ? LineSettings.withoutScreenshot(settings) : settings;
    }

    private static Pixels draw(Inspection game, Caption caption) {
        Settings drawn = game.settings()
                .with(TextSettings.TEXT, Optional.of(caption.text))
                .with(DrawSettings.SCALE, Point.both(SCALE))
                .with(DrawSettings.COLOR, caption.color)
                .with(DrawSettings.BACKGROUND, 0);
        // From the pages, as a GPU reads them. The reference reads each glyph alone, and so cannot bleed.
        QuadIndex quads =
                DrawStages.referenceOnly(game.variant(drawn), Integer.MAX_VALUE).coverage();
        return new CpuRenderer(quads, TexelSource.PAGES).render(game.job());
    }
}
