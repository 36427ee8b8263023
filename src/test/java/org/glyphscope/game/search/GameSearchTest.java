package org.glyphscope.game.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.game.Typeface;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.unicode.CharacterSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameSearchTest {
    private static final String TEXT = "To Valhalla, Wave 17";
    private static final SpriteSheet SANS = Frames.sheet(TestFonts.SANS, Rendering.gray(26), "");
    private static final Pixels SCENERY = Frames.scenery(640, 200, 1);

    static Stream<GameState> states() {
        return Stream.of(
                Frames.at(31, 40, 1, Filter.LINEAR),
                Frames.at(31.3, 40, 1, Filter.LINEAR),
                Frames.at(31, 40, 1.25, Filter.LINEAR, Habit.PADDED_QUADS),
                Frames.at(31, 40, 2, Filter.NEAREST),
                Frames.at(31, 40, 1.37, Filter.NEAREST),
                Frames.at(31, 40, 0.42, Filter.LINEAR),
                Frames.at(31, 40, 0.42, Filter.MIPMAP),
                Frames.at(31, 40, 1, Filter.LINEAR, Habit.NO_KERNING),
                Frames.at(31, 40, 1, Filter.LINEAR, Habit.LINEAR_LIGHT),
                Frames.at(31, 40, 1, Filter.LINEAR, Habit.ALPHA_TWICE),
                Frames.at(31, 40, 1, Filter.LINEAR, Habit.ALPHA_IN_LAYER),
                Frames.at(31, 40, 1.3, Filter.LINEAR, Habit.SNAPPED_GLYPHS),
                Frames.at(31, 40, 1.3, Filter.LINEAR, Habit.SNAPPED_CORNERS),
                Frames.at(31, 40, 1.3, Filter.LINEAR, Habit.SNAPPED_SIZES),
                new GameState(31, 40, 1.2, 1, Filter.LINEAR, Frames.GOLD, 0, Set.of()),
                new GameState(31, 40, 1, 1, Filter.LINEAR, Frames.GOLD, 3, Set.of()));
    }

    @ParameterizedTest
    @MethodSource("states")
    void findsTheStateWithTheTextAndWithout(GameState drawn) {
        Pixels frame = Frames.drawn(SCENERY, SANS, TEXT, drawn);
        for (GameFrame found : List.of(find(SANS, frame, TEXT), find(SANS, frame))) {
            assertThat(texts(found)).containsExactly(TEXT);
            GameLine line = found.lines().getFirst();
            GameState state = line.state();
            double reach = drawn.filter() == Filter.NEAREST || drawn.snap() != Snap.NONE ? 1 : 0.1;
            assertThat(line.replayed()).isTrue();
            assertThat(state.x()).isCloseTo(drawn.x(), within(reach));
            assertThat(state.y()).isCloseTo(drawn.y(), within(reach));
            assertThat(state.scaleX()).isCloseTo(drawn.scaleX(), within(0.005));
            assertThat(state.scaleY()).isCloseTo(drawn.scaleY(), within(0.005));
            assertThat(state.filter()).isEqualTo(drawn.filter());
            assertThat(state.letterSpacing()).isEqualTo(drawn.letterSpacing());
            assertThat(state.habits()).containsExactlyInAnyOrderElementsOf(drawn.habits());
            assertThat(Argb.difference(state.color(), drawn.color())).isLessThan(12);
        }
    }

    @Test
    void findsTheOpacityWhereTheSceneryChanges() {
        Pixels ramp = Pixels.blank(400, 100, PixelFormat.RGBA);
        IntStream.range(0, 400)
                .forEach(x -> Frames.fill(ramp, new Rect(x, 0, 1, 100), 0xFF000000 + 0x010101 * (x / 3)));
        int color = find(SANS, Frames.drawn(ramp, SANS, TEXT, Frames.plain(20, 20, 0x99FFE080)))
                .lines()
                .getFirst()
                .state()
                .color();
        assertThat(Argb.difference(color, 0x99FFE080)).isLessThan(6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7})
    void findsAPixelFontAtAWholeScale(int scale) {
        SpriteSheet mono = Frames.sheet(TestFonts.MONO, Rendering.gray(12).withRaster(Raster.Coverage.MONO), "");
        Pixels frame = Frames.drawn(SCENERY, mono, "HP 75/120", Frames.at(20, 30, scale, Filter.NEAREST));
        for (GameFrame found : List.of(find(mono, frame, "HP 75/120"), find(mono, frame))) {
            assertThat(texts(found)).containsExactly("HP 75/120");
            GameState state = found.lines().getFirst().state();
            assertThat(state)
                    .isEqualTo(new GameState(
                            20,
                            30,
                            scale,
                            scale,
                            scale == 1 ? Filter.LINEAR : Filter.NEAREST,
                            Frames.GOLD,
                            0,
                            Set.of()));
        }
    }

    /** Its gutters are transparent black, which darkens the rows on a quad's edge. */
    @Test
    void findsTheScaleOfGlyphsThatLovePackedAgain() {
        Page page = SANS.atlas().pages().getFirst();
        Pixels packed = Pixels.blank(page.bounds().width(), page.bounds().height(), PixelFormat.RGBA);
        Pixels white = page.pixels().as(PixelFormat.RGBA);
        SANS.atlas().glyphs().stream()
                .map(AtlasGlyph::texels)
                .forEach(area -> packed.paste(white.crop(area), area.x(), area.y()));
        SpriteSheet game = SpriteSheet.asStored(
                SANS.atlas().withPages(List.of(page.withPixels(packed, AlphaConvention.STRAIGHT))));
        GameState drawn = Frames.at(31, 40, 2, Filter.LINEAR, Habit.PADDED_QUADS);
        GameLine line = find(SANS, Frames.drawn(SCENERY, game, "THE FIELD", drawn), "THE FIELD")
                .lines()
                .getFirst();
        assertThat(line.state())
                .usingRecursiveComparison()
                .ignoringFields("color", "habits")
                .isEqualTo(drawn);
        assertThat(line.explained()).isGreaterThan(0.99);
    }

    @Test
    void saysWhatThePictureCannotTell() {
        Pixels frame =
                Frames.drawn(Pixels.filled(400, 100, 0xFF404040), SANS, "menu", Frames.plain(20, 20, 0xFFC0C0C0));
        assertThat(String.join(" ", find(SANS, frame).lines().getFirst().doubts()))
                .contains("nearest and the linear", "no kerned pair", "partly transparent");
    }

    @Test
    void findsAFieldThatWasReadAsSrgb() {
        SpriteSheet field = Frames.sheet(
                TestFonts.SANS, Rendering.gray(32).withRaster(new Raster.Distance(BitmapFormat.MSDF, 3)), "");
        for (Set<Habit> habits : List.of(Set.<Habit>of(), Set.of(Habit.FIELD_IN_SRGB))) {
            Pixels frame = Frames.drawn(
                    SCENERY, field, "Wavy text", new GameState(20, 30, 3, 3, Filter.LINEAR, Argb.WHITE, 0, habits));
            assertThat(find(field, frame).lines())
                    .singleElement()
                    .satisfies(line -> assertThat(line.state().habits()).isEqualTo(habits));
        }
    }

    @Test
    void readsEveryLabelAndNotTheCheckBoxBesideOne() {
        Pixels frame = Frames.drawn(SCENERY, SANS, "Sound on", Frames.plain(50, 10, Argb.WHITE));
        Frames.fill(frame, new Rect(28, 17, 18, 18), Argb.WHITE);
        Frames.fill(frame, new Rect(31, 20, 12, 12), 0xFF202020);
        frame = Frames.drawn(frame, SANS, "Back", Frames.plain(260, 10, Argb.WHITE));
        frame = Frames.drawn(frame, SANS, "Quit game", Frames.plain(50, 38, Argb.WHITE));
        frame = Frames.drawn(frame, SANS, "250", Frames.at(300, 90, 2.5, Filter.LINEAR));
        assertThat(texts(find(SANS, frame))).containsExactly("Sound on", "Back", "Quit game", "250");
    }

    @Test
    void readsKanjiAmongThousands() {
        String text = "第三章　深い森の迷宮";
        int[] characters = CharacterSet.union(
                IntStream.concat(IntStream.range(' ', 127), IntStream.range(0x4E00, 0x5E00))
                        .toArray(),
                CharacterSet.usedIn(text));
        SpriteSheet sheet = Frames.bake(TestFonts.CJK, Rendering.gray(24), characters);
        assertThat(texts(find(sheet, Frames.drawn(SCENERY, sheet, text, Frames.at(20, 50, 1.5, Filter.LINEAR)))))
                .containsExactly(text);
    }

    @Test
    void findsTextThatDiffersFromItsSceneryOnlyInColor() {
        Pixels frame = Frames.drawn(Pixels.filled(400, 100, 0xFF4C4C4C), SANS, TEXT, Frames.plain(20, 20, 0xFFFF0000));
        assertThat(texts(find(SANS, frame))).containsExactly(TEXT);
    }

    @Test
    void takesAShadowAsSceneryAndNotAsAFault() {
        Pixels shadowed =
                Frames.drawn(Pixels.filled(400, 100, 0xFF607890), SANS, TEXT, Frames.plain(22, 22, Argb.BLACK));
        GameLine line = find(SANS, Frames.drawn(shadowed, SANS, TEXT, Frames.plain(20, 20, Argb.WHITE)))
                .lines()
                .getFirst();
        assertThat(line.state()).isEqualTo(Frames.plain(20, 20, Argb.WHITE));
        assertThat(line.doubts()).anyMatch(doubt -> doubt.contains("shadow"));
    }

    @Test
    void findsThePartsOfALineThatTheGameWrapped() {
        Pixels frame =
                Frames.drawn(SCENERY, SANS, "The gate is\nlocked tonight\nPress X", Frames.plain(20, 20, Argb.WHITE));
        GameFrame found = find(SANS, frame, "The gate is locked tonight");
        assertThat(texts(found)).containsExactly("The gate is", "locked tonight");
        assertThat(found.miss()).isEmpty();
    }

    @Test
    void saysWhatIsThereInPlaceOfTheGivenText() {
        GameFrame found =
                find(SANS, Frames.drawn(SCENERY, SANS, "Game over", Frames.plain(20, 20, Argb.WHITE)), "Victory");
        assertThat(found.lines()).isEmpty();
        assertThat(found.miss()).contains("\"Victory\" was not found", "\"Game over\"");
    }

    @Test
    void findsNothingInAnotherFontAndSaysSo() {
        Pixels frame = Frames.drawn(
                SCENERY, Frames.sheet(TestFonts.CJK, Rendering.gray(28), ""), TEXT, Frames.plain(20, 20, Argb.WHITE));
        for (GameFrame found : List.of(find(SANS, frame, TEXT), find(SANS, frame), findInFont(frame, TEXT))) {
            assertThat(found.lines()).isEmpty();
            assertThat(found.miss()).contains("another font");
        }
    }

    @ParameterizedTest
    @CsvSource({"17, NORMAL, 1", "23, NONE, 1", "18.75, NONE, 1", "15, LIGHT, 1", "16, NORMAL, 1.5"})
    void findsTheSizeAndHintingOfAFont(double size, Hinting hinting, double scale) {
        SpriteSheet sheet = Frames.sheet(TestFonts.SANS, Rendering.gray(size).withHinting(hinting), "");
        Pixels frame = Frames.drawn(SCENERY, sheet, TEXT, Frames.at(31, 40, scale, Filter.LINEAR));
        for (GameFrame found : List.of(findInFont(frame, TEXT), findInFont(frame))) {
            assertThat(texts(found)).containsExactly(TEXT);
            GameLine line = found.lines().getFirst();
            assertThat(line.rasterized().size()).isCloseTo(size, within(0.13));
            assertThat(line.rasterized().hinting()).isEqualTo(hinting);
            assertThat(line.state().scaleX()).isEqualTo(scale);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 18, 28, 33})
    void provesNothingOfTheSameTypefaceAtAnotherSize(int size) {
        Pixels frame = Frames.drawn(
                Pixels.filled(500, 100, 0xFF283044),
                Frames.sheet(TestFonts.SANS, Rendering.gray(size), ""),
                TEXT,
                Frames.plain(20, 20, Argb.WHITE));
        assertThat(find(SANS, frame, TEXT).lines()).noneMatch(GameLine::replayed);
    }

    @Test
    void takesACorrectionAmongManyLines() {
        List<String> lines = new ArrayList<>(
                IntStream.range(10, 19).mapToObj(number -> "Room " + number).toList());
        Pixels frame = Frames.drawn(
                Frames.scenery(300, 360, 3),
                SANS,
                String.join("\n", lines) + "\nExit",
                Frames.plain(20, 20, Argb.WHITE));
        lines.add("Lobby");
        GameFrame found = find(SANS, frame, lines.toArray(String[]::new));
        assertThat(texts(found)).isEqualTo(lines.subList(0, 9));
        assertThat(found.miss()).contains("\"Lobby\" was not found", "\"Exit\"");
    }

    @Test
    void looksOnlyInTheGivenBoxes() {
        Pixels frame = Frames.drawn(SCENERY, SANS, "Upper line\n\nLower line", Frames.plain(20, 20, Argb.WHITE));
        GameSearch.Query query = new GameSearch.Query(frame, List.of(), List.of(new Rect(10, 75, 300, 45)));
        assertThat(texts(GameSearch.find(SANS, query, Job.unwatched()))).containsExactly("Lower line");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 300", "300, 2", "12, 12", "640, 200"})
    void findsNothingInAPictureWithoutText(int width, int height) {
        Pixels bars = Frames.scenery(width, height, 2);
        for (int x = 0; x < width; x += 9) {
            Frames.fill(bars, new Rect(x, height / 3, 3, 19), Argb.WHITE);
        }
        assertThat(find(SANS, bars).lines()).isEmpty();
        assertThat(find(SANS, bars, TEXT, "...", "森").lines()).isEmpty();
    }

    @Test
    void stopsWhenItIsCancelled() {
        Job job = Job.unwatched();
        job.cancel();
        assertThatThrownBy(() -> GameSearch.find(SANS, new GameSearch.Query(SCENERY, List.of(), List.of()), job))
                .isInstanceOf(CancellationException.class);
    }

    private static GameFrame find(SpriteSheet sheet, Pixels frame, String... text) {
        return GameSearch.find(sheet, new GameSearch.Query(frame, List.of(text), List.of()), Job.unwatched());
    }

    private static GameFrame findInFont(Pixels frame, String... text) {
        Typeface typeface = (how, characters) ->
                Frames.bake(TestFonts.SANS, Rendering.gray(how.size()).withHinting(how.hinting()), characters);
        return GameSearch.find(
                typeface,
                IntStream.range(' ', 127).toArray(),
                new GameSearch.Query(frame, List.of(text), List.of()),
                Job.unwatched());
    }

    private static List<String> texts(GameFrame frame) {
        return frame.lines().stream().map(GameLine::text).toList();
    }
}
