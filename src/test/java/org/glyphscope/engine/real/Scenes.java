package org.glyphscope.engine.real;

import static org.glyphscope.draw.Filter.LINEAR;
import static org.glyphscope.draw.Filter.MIPMAP;
import static org.glyphscope.draw.Filter.NEAREST;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.engine.real.Caption.Layer;
import org.glyphscope.engine.real.SceneFonts.Baked;
import org.glyphscope.engine.real.Scenery.Style;
import org.glyphscope.image.Rect;
import org.glyphscope.words.Words;

/** Plans scenes from a seed. Each kind has one cause, or none, and the engines take turns at it. */
final class Scenes {
    enum Kind {
        SOUND,
        SOUND_DOUBLED,
        BETWEEN_PIXELS,
        MAGNIFIED,
        HUGE,
        SHRUNK,
        MINIFIED,
        MIPMAPPED,
        UNEVEN,
        STRETCHED,
        DOUBLE_ALPHA,
        UNKERNED,
        SNAPPED,
        SNAPPED_UNEVEN,
        SPACED,
        FADED,
        OUTLINED,
        OUTLINED_MAGNIFIED,
        MSDF,
        PIXEL_TRIPLED,
        PIXEL_BLURRED,
        JAPANESE,
        JAPANESE_MAGNIFIED,
        SEVERAL,
        SEVERAL_MAGNIFIED,
        PANEL,
        FRAMEBUFFER
    }

    private static final List<String> OPENINGS = List.of(
            "Your Turn", "WAVE 12", "To Avalon", "Level 48", "Tavern", "PAY 90 gems", "Quick Save", "Boss Fight");
    private static final List<String> ENDINGS =
            List.of("Try Again", "You Win!", "Valley of Yew", "x3 Combo", "HP 75/120", "awaits, Toby", "(paused)");
    private static final List<String> JAPANESE =
            List.of("勇者は伝説の剣を手に入れた", "魔王の城へ向かいますか？", "経験値を120獲得した！", "セーブデータを読み込み中", "第三章　深い森の迷宮");
    private static final List<String> LIGHT = List.of("ffffff", "ffd75e", "9fe8ff", "ffb0c8");
    private static final List<String> DARK = List.of("101010", "3a1f0b", "14204a");
    private static final int MARGIN = 24;

    private final Random random;
    private final SceneFonts fonts;

    Scenes(SceneFonts fonts, long seed) {
        this.fonts = fonts;
        random = new Random(seed);
    }

    Scene withText(int number) {
        Kind kind = Kind.values()[number % Kind.values().length];
        int turn = kind.ordinal() + number / Kind.values().length;
        RealEngine engine = turn % 2 == 0 || kind == Kind.FRAMEBUFFER ? RealEngine.LIBGDX : RealEngine.PIXI;
        List<Caption> captions = captions(kind, engine, fonts.plain(random.nextInt(6)));
        // Alpha that is multiplied twice hardly changes dark text, and an outline is black.
        boolean light = random.nextDouble() < 0.7
                || kind == Kind.PANEL
                || captions.getFirst().layer != Layer.NONE
                || kind == Kind.OUTLINED
                || kind == Kind.OUTLINED_MAGNIFIED;
        Rect frame = frame();
        Rectangle2D block = arrange(captions, frame, light);
        Scenery scenery = kind == Kind.PANEL
                ? new Scenery(Style.BUSY, frame.width(), frame.height(), false, block, random.nextLong())
                : new Scenery(Style.values()[turn % 3], frame.width(), frame.height(), light, null, random.nextLong());
        Rect crop = random.nextInt(5) > 0
                ? frame
                : Rect.covering(block.getMinX(), block.getMinY(), block.getMaxX(), block.getMaxY())
                        .grown(random.nextInt(6, 60))
                        .intersection(frame);
        String name = "%02d-%s-%s-%s".formatted(number, Words.id(engine), Words.id(kind), Words.id(scenery.style()));
        return new Scene(name, Words.id(kind), engine, captions.getFirst().font, scenery, captions, crop, quality());
    }

    /** Scenery alone, or text in another typeface, at the atlas's size and beyond. */
    Scene without(int number) {
        Rect frame = frame();
        boolean written = number % 2 == 1;
        boolean light = random.nextBoolean();
        List<Caption> captions = written
                ? IntStream.range(0, random.nextInt(1, 4))
                        .mapToObj(_ -> phrase(fonts.lookalike(number / 2)).scaled(oneOf(1.0, 1.0, 1.25, 0.75), LINEAR))
                        .toList()
                : List.of();
        if (written) {
            arrange(captions, frame, light);
        }
        Style style = Style.values()[written ? number / 2 % 3 : 2 + number / 2 % 5];
        Baked font = written
                ? fonts.plain(0)
                : oneOf(fonts.plain(number), fonts.outlined(), fonts.pixel(), fonts.japanese());
        Scenery scenery = new Scenery(style, frame.width(), frame.height(), light, null, random.nextLong());
        String name = "none-%02d-%s".formatted(number, written ? "other-font" : Words.id(style));
        return new Scene(name, Scene.NONE, RealEngine.LIBGDX, font, scenery, captions, frame, quality());
    }

    private List<Caption> captions(Kind kind, RealEngine engine, Baked plain) {
        return switch (kind) {
            case SEVERAL ->
                several(
                        plain,
                        word(plain).scaled(2, NEAREST),
                        phrase(plain),
                        word(plain).scaled(3, NEAREST));
            case SEVERAL_MAGNIFIED ->
                several(plain, magnified(word(plain)), magnified(word(plain)), magnified(phrase(plain)));
            default -> List.of(caption(kind, engine, plain));
        };
    }

    private Caption caption(Kind kind, RealEngine engine, Baked plain) {
        Caption caption = phrase(plain);
        switch (kind) {
            case SOUND, SEVERAL, SEVERAL_MAGNIFIED -> {}
            case SOUND_DOUBLED -> caption.scaled(2, NEAREST);
            case BETWEEN_PIXELS -> {
                caption.blamed("fractional-position").x = oneOf(0.3, 0.5, 0.5, 0.6);
                caption.y = oneOf(0.0, 0.5);
            }
            case MAGNIFIED -> magnified(caption);
            case HUGE ->
                caption = word(plain).scaled(oneOf(3.5, 5.0, 8.0), LINEAR).blamed("magnified");
            case SHRUNK -> caption.scaled(oneOf(0.75, random.nextDouble(0.6, 0.9)), LINEAR);
            case MINIFIED ->
                caption.scaled(oneOf(0.3, random.nextDouble(0.3, 0.45)), LINEAR).blamed("minified");
            case MIPMAPPED -> caption = phrase(fonts.roomy()).scaled(random.nextDouble(0.3, 0.45), MIPMAP);
            case UNEVEN -> uneven(caption);
            case STRETCHED -> caption.blamed("stretched").scaleX = oneOf(1.333, 1.125, 1.2);
            case DOUBLE_ALPHA -> caption.blamed("alpha-mismatch").layer = Layer.TRUE_ALPHA;
            case FRAMEBUFFER -> caption.blamed("alpha-mismatch").layer = Layer.SQUARED_ALPHA;
            case UNKERNED -> {
                caption = Stream.generate(() -> phrase(plain))
                        .limit(1000)
                        .filter(Scenes::isKerned)
                        .findFirst()
                        .orElseThrow();
                caption.blamed("kerning-ignored").kerned = false;
            }
            case SNAPPED -> magnified(caption).snapped = true;
            case SNAPPED_UNEVEN -> uneven(caption).snapped = true;
            case SPACED -> caption.letterSpacing = random.nextInt(1, 5);
            case FADED -> caption.opacity = oneOf(0.5, 0.6, 0.75);
            case OUTLINED -> caption = phrase(fonts.outlined());
            case OUTLINED_MAGNIFIED -> caption = magnified(phrase(fonts.outlined()));
            case MSDF -> caption = phrase(fonts.field(engine)).scaled(oneOf(1.0, 1.5, 2.4), LINEAR);
            case PIXEL_TRIPLED -> caption = phrase(fonts.pixel()).scaled(3, NEAREST);
            case PIXEL_BLURRED ->
                caption = phrase(fonts.pixel()).scaled(3, LINEAR).blamed("magnified");
            case JAPANESE -> caption = new Caption(fonts.japanese(), pick(JAPANESE));
            case JAPANESE_MAGNIFIED -> caption = magnified(new Caption(fonts.japanese(), pick(JAPANESE)));
            case PANEL -> caption = random.nextBoolean() ? caption : magnified(caption);
        }
        return caption;
    }

    /** Those three, and a sound one of two lines. No line's text is part of another's. */
    private List<Caption> several(Baked font, Caption... three) {
        List<String> words = random.ints(0, OPENINGS.size())
                .distinct()
                .limit(4)
                .mapToObj(OPENINGS::get)
                .toList();
        for (int i = 0; i < three.length; i++) {
            three[i].text = words.get(i);
        }
        return List.of(three[0], three[1], three[2], new Caption(font, words.getLast() + "\n" + pick(ENDINGS)));
    }

    /** Colours the captions and sets them one under another, or the first two of four on one row. Returns their bounds. */
    private Rectangle2D arrange(List<Caption> captions, Rect frame, boolean light) {
        Rectangle2D block = null;
        for (Caption caption : captions) {
            caption.color = pick(light ? LIGHT : DARK);
            if (captions.size() == 4 && caption == captions.get(1)) {
                caption.x += Math.ceil(block.getMaxX()) + random.nextInt(60, 160);
            } else if (block != null) {
                caption.x += random.nextInt(200);
                caption.y += Math.ceil(block.getMaxY()) + random.nextInt(10, 90);
            }
            while (caption.box().getMaxX() > frame.width() - 2 * MARGIN) {
                caption.text =
                        caption.text.substring(0, caption.text.length() - 1).strip();
            }
            block = block == null ? caption.box() : block.createUnion(caption.box());
        }
        int right = MARGIN + random.nextInt(frame.width() - 2 * MARGIN - (int) block.getMaxX() + 1);
        int down = MARGIN + random.nextInt(frame.height() - 2 * MARGIN - (int) block.getMaxY() + 1);
        for (Caption caption : captions) {
            caption.x += right;
            caption.y += down;
        }
        return new Rectangle2D.Double(block.getX() + right, block.getY() + down, block.getWidth(), block.getHeight());
    }

    private static boolean isKerned(Caption caption) {
        Atlas atlas = caption.font.atlas();
        String text = caption.text;
        return IntStream.range(1, text.length())
                        .mapToDouble(i -> Math.abs(atlas.kerning().amount(text.charAt(i - 1), text.charAt(i))))
                        .sum()
                >= 3;
    }

    private Caption magnified(Caption caption) {
        return caption.scaled(oneOf(1.25, 1.5, 1.75, 2.0, random.nextDouble(1.2, 2.2)), LINEAR)
                .blamed("magnified");
    }

    private Caption uneven(Caption caption) {
        return caption.scaled(oneOf(1.25, 1.5, random.nextDouble(1.1, 1.8)), NEAREST)
                .blamed("uneven-scale");
    }

    private Caption word(Baked font) {
        return new Caption(font, pick(OPENINGS));
    }

    private Caption phrase(Baked font) {
        return new Caption(font, pick(OPENINGS) + " " + pick(ENDINGS));
    }

    private Rect frame() {
        return random.nextInt(6) == 0 ? new Rect(0, 0, 1920, 1080) : new Rect(0, 0, 1280, 720);
    }

    private int quality() {
        return random.nextInt(5) == 0 ? oneOf(85, 92) : 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
