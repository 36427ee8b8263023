package org.glyphscope.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.Rect;

class PackingTest {
    @Property(seed = "1", tries = 300)
    void rectanglesKeepTheirGutterAndStayOnThePage(
            @ForAll("rectangles") List<Extent> rectangles,
            @ForAll("packers") Packer packer,
            @ForAll("sizes") PageSize size,
            @ForAll @IntRange(max = 4) int gutter) {
        Packing packing = Packing.of(rectangles, packer, size, gutter);

        assertSound(rectangles, packing.spots(), packing.page(), gutter);
        assertThat(packing.spots()).allMatch(spot -> spot.page() < packing.pageCount());
    }

    @Property(seed = "2", tries = 200)
    void lateRectanglesKeepClearOfTheEarlyOnes(
            @ForAll("rectangles") List<Extent> early,
            @ForAll("rectangles") List<Extent> late,
            @ForAll("packers") Packer packer,
            @ForAll("sizes") PageSize size,
            @ForAll @IntRange(max = 4) int gutter) {
        Packing first = Packing.of(early, packer, size, gutter);
        Packing second = first.continued(late, size, gutter);

        Stream<Spot> moved =
                second.spots().stream().map(spot -> new Spot(spot.page() + first.pageCount() - 1, spot.x(), spot.y()));
        assertSound(
                Stream.concat(early.stream(), late.stream()).toList(),
                Stream.concat(first.spots().stream(), moved).toList(),
                second.page(),
                gutter);
    }

    @Example
    void smallRectanglesFillTheGapsBesideLargeOnes() {
        List<Extent> tiles = List.of(new Extent(2, 2), new Extent(6, 8), new Extent(2, 4), new Extent(2, 2));

        Packing packing = Packing.of(tiles, new TightPacker(), new PageSize.Fixed(new Extent(8, 8)), 0);

        assertThat(packing.spots())
                .containsExactly(new Spot(0, 6, 4), new Spot(0, 0, 0), new Spot(0, 6, 0), new Spot(0, 6, 6));
    }

    @Example
    void theFirstRectanglesShareTheFirstPageHoweverSmallTheyAre() {
        List<Extent> glyphs = Stream.concat(
                        Collections.nCopies(20, new Extent(4, 4)).stream(),
                        Collections.nCopies(40, new Extent(16, 16)).stream())
                .toList();

        Packing packing = Packing.tight(
                glyphs, () -> IntStream.range(0, 60).toArray(), new PageSize.Fixed(new Extent(64, 64)), 0);

        assertThat(packing.pageCount()).isEqualTo(3);
        assertThat(packing.spots().subList(0, 20)).allMatch(spot -> spot.page() == 0);
    }

    @Property(seed = "3", tries = 200)
    void keepingTheCommonestTogetherTakesNoMorePagesAndLeavesOnePageAlone(
            @ForAll("rectangles") List<Extent> rectangles,
            @ForAll("sizes") PageSize size,
            @ForAll @IntRange(max = 4) int gutter) {
        int count = rectangles.size();
        Packing byHeight = Packing.of(rectangles, new TightPacker(), size, gutter);

        Packing packing = Packing.tight(
                rectangles,
                () -> IntStream.range(0, count).map(i -> count - 1 - i).toArray(),
                size,
                gutter);

        assertSound(rectangles, packing.spots(), packing.page(), gutter);
        assertThat(packing.pageCount()).isLessThanOrEqualTo(byHeight.pageCount());
        if (byHeight.pageCount() == 1) {
            assertThat(packing).isEqualTo(byHeight);
        }
    }

    @Example
    void aClassicRowEndsWhenLessThanTheWidestCharacterIsLeft() {
        List<Extent> glyphs = Collections.nCopies(3, new Extent(10, 20));

        Packing packing = Packing.of(glyphs, new RowPacker(15), new PageSize.Fixed(new Extent(32, 64)), 0);

        assertThat(packing.spots()).containsExactly(new Spot(0, 0, 0), new Spot(0, 10, 0), new Spot(0, 0, 20));
    }

    @Example
    void automaticPagesAreAsSmallAsHoldEverything() {
        List<Extent> glyphs = Collections.nCopies(5, new Extent(32, 32));

        assertThat(Packing.of(glyphs, new TightPacker(), PageSize.Automatic.POWER_OF_TWO, 0)
                        .page())
                .isEqualTo(new Extent(128, 64));
        assertThat(Packing.of(glyphs.subList(0, 3), new TightPacker(), PageSize.Automatic.TRIMMED, 1)
                        .page())
                .isEqualTo(new Extent(128, 36));
    }

    @Example
    void aRectangleLargerThanThePageIsRefused() {
        assertThatThrownBy(() -> Packing.of(
                        List.of(new Extent(15, 4)), new TightPacker(), new PageSize.Fixed(new Extent(16, 16)), 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("15 x 4")
                .hasMessageContaining("16 x 16 page");
    }

    @Provide
    Arbitrary<List<Extent>> rectangles() {
        Arbitrary<Integer> side = Arbitraries.integers().between(1, 40);
        return Combinators.combine(side, side).as(Extent::new).list().ofMaxSize(80);
    }

    @Provide
    Arbitrary<Packer> packers() {
        return Arbitraries.of(new TightPacker(), new TightPacker(30), new RowPacker(0), new RowPacker(30));
    }

    @Provide
    Arbitrary<PageSize> sizes() {
        return Arbitraries.of(
                PageSize.Automatic.POWER_OF_TWO,
                PageSize.Automatic.TRIMMED,
                new PageSize.Fixed(new Extent(48, 48)),
                new PageSize.Fixed(new Extent(200, 70)));
    }

    private static void assertSound(List<Extent> rectangles, List<Spot> spots, Extent page, int gutter) {
        assertThat(spots).hasSameSizeAs(rectangles);
        List<Rect> placed = IntStream.range(0, spots.size())
                .mapToObj(i -> new Rect(
                        spots.get(i).x(),
                        spots.get(i).y(),
                        rectangles.get(i).width(),
                        rectangles.get(i).height()))
                .toList();
        for (int i = 0; i < placed.size(); i++) {
            Rect spaced = placed.get(i).grown(gutter);
            assertThat(spaced).matches(new Rect(0, 0, page.width(), page.height())::contains, "is on " + page);
            for (int other = 0; other < i; other++) {
                if (spots.get(other).page() == spots.get(i).page()) {
                    assertThat(spaced.intersection(placed.get(other))).isEqualTo(Rect.EMPTY);
                }
            }
        }
    }
}
