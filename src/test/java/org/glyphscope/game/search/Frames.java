package org.glyphscope.game.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.glyphscope.TestEngine;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.font.Rendering;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.TextLayout;
import org.glyphscope.unicode.CharacterSet;

/** Frames that the CPU renderer draws in known states, for the search to explain. */
final class Frames {
    static final int GOLD = 0xFFFFD75E;

    private Frames() {}

    static SpriteSheet sheet(Path font, Rendering rendering, String characters) {
        int[] wanted = CharacterSet.union(IntStream.range(' ', 127).toArray(), CharacterSet.usedIn(characters));
        return bake(font, rendering, wanted);
    }

    static SpriteSheet bake(Path font, Rendering rendering, int[] characters) {
        FontStack stack = new FontStack(List.of(TestEngine.open(font).scaled(rendering)));
        Job job = Job.unwatched();
        return SpriteSheet.premultiplying(BakedAtlas.bake(stack, characters, new int[0], AtlasLayout.DEFAULT, job)
                .kerned(characters, job));
    }

    /** Dark rectangles with hard edges, and grain. */
    static Pixels scenery(int width, int height, long seed) {
        Random random = new Random(seed);
        Pixels picture = Pixels.filled(width, height, 0xFF283044);
        for (int shape = 0; shape < 25; shape++) {
            int color = Argb.of(255, 10 + random.nextInt(90), 10 + random.nextInt(90), 10 + random.nextInt(90));
            fill(
                    picture,
                    new Rect(
                            random.nextInt(width),
                            random.nextInt(height),
                            20 + random.nextInt(150),
                            20 + random.nextInt(80)),
                    color);
        }
        return picture.map(PixelFormat.RGBA, argb -> argb + 0x010101 * random.nextInt(4));
    }

    static void fill(Pixels picture, Rect area, int color) {
        Rect inside = area.intersection(picture.bounds());
        picture.paste(Pixels.filled(inside.width(), inside.height(), color), inside.x(), inside.y());
    }

    static GameState at(double x, double y, double scale, Filter filter, Habit... habits) {
        return new GameState(x, y, scale, scale, filter, GOLD, 0, Set.of(habits));
    }

    static GameState plain(int x, int y, int color) {
        return new GameState(x, y, 1, 1, Filter.LINEAR, color, 0, Set.of());
    }

    static Pixels drawn(Pixels scenery, SpriteSheet sheet, String text, GameState state) {
        GlyphRun run = new TextLayout(sheet.atlas(), state.layout()).layOut(text);
        Scene scene = TextScene.within(
                        scenery.bounds(),
                        sheet,
                        run,
                        state.placement(),
                        BatchOptions.DEFAULT.withColor(state.color()),
                        state.drawState(sheet.atlas()))
                .over(scenery)
                .scene();
        return new CpuRenderer(new QuadIndex(scene), TexelSource.PAGES).render(Job.unwatched());
    }
}
