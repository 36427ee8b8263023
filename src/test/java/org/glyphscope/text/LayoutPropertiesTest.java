package org.glyphscope.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.glyphscope.Variants.withAlign;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.glyphscope.atlas.Atlas;

class LayoutPropertiesTest {
    private static final Atlas ATLAS = TestAtlas.create();

    @Property(seed = "5", tries = 500, edgeCases = EdgeCasesMode.NONE)
    void noCharacterIsLostOrRepeated(@ForAll("texts") String text, @ForAll("boxes") LayoutOptions options) {
        GlyphRun run = new TextLayout(ATLAS, options).layOut(text);
        String set = IntStream.range(0, run.count())
                .mapToObj(i -> text.substring(run.sourceStart(i), run.sourceEnd(i)))
                .collect(Collectors.joining());
        String spanned = run.lines().stream()
                .map(line -> text.substring(line.sourceStart(), line.sourceEnd()))
                .collect(Collectors.joining());
        assertThat(spanned + text.substring(run.overflowStart())).isEqualTo(text);
        assertThat(set).isEqualTo(spanned.replaceAll("\\R", ""));
    }

    @Property(seed = "6", tries = 500, edgeCases = EdgeCasesMode.NONE)
    void noLineCrossesTheBox(@ForAll("texts") String text, @ForAll("boxes") LayoutOptions options) {
        GlyphRun run = new TextLayout(ATLAS, options).layOut(text);
        assertThat((double) run.bottom()).isLessThanOrEqualTo(options.height());
        for (GlyphRun.Line line : run.lines()) {
            List<Integer> inked = inked(text, run, line);
            boolean lone = text.substring(line.sourceStart(), line.sourceEnd()).matches("\\X\\s*");
            if (!lone && !inked.isEmpty()) {
                assertThat(run.x(inked.getFirst())).isNotNegative();
                assertThat(right(run, inked.getLast())).isLessThanOrEqualTo(options.width() + 0.01);
            }
        }
    }

    @Property(seed = "7", tries = 500, edgeCases = EdgeCasesMode.NONE)
    void centredLinesAreCentred(@ForAll("texts") String text, @ForAll("boxes") LayoutOptions options) {
        GlyphRun run = new TextLayout(ATLAS, withAlign(options, Align.CENTER)).layOut(text);
        for (GlyphRun.Line line : run.lines()) {
            List<Integer> inked = inked(text, run, line);
            if (!inked.isEmpty()) {
                int last = options.wrap() == Wrap.WORD ? inked.getLast() : line.end() - 1;
                double middle = (run.x(line.first()) + right(run, last)) / 2;
                assertThat(middle).isCloseTo(options.width() / 2, within(options.snap() ? 1 : 0.01));
            }
        }
    }

    @Provide
    Arbitrary<String> texts() {
        List<String> pieces = List.of(
                "a",
                "bc",
                "AV",
                "i",
                "W",
                " ",
                " ",
                "-",
                "\t",
                "\n",
                "\r\n",
                "あい",
                "。",
                "z",
                TestAtlas.RARE_KANJI,
                "e" + TestAtlas.ACUTE);
        return Arbitraries.of(pieces).list().ofMaxSize(60).map(chosen -> String.join("", chosen));
    }

    @Provide
    Arbitrary<LayoutOptions> boxes() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 150),
                        Arbitraries.integers().between(1, 600),
                        Arbitraries.of(Align.class),
                        Arbitraries.of(Wrap.WORD, Wrap.CHARACTER),
                        Arbitraries.of(0.8, 1.0, 1.33),
                        Arbitraries.of(true, false))
                .as((width, height, align, wrap, spacing, snap) ->
                        new LayoutOptions(width, height, align, wrap, spacing, 4, snap, true));
    }

    private static List<Integer> inked(String text, GlyphRun run, GlyphRun.Line line) {
        return IntStream.range(line.first(), line.end())
                .filter(i -> !Character.isWhitespace(text.charAt(run.sourceStart(i))))
                .boxed()
                .toList();
    }

    private static double right(GlyphRun run, int record) {
        return run.x(record) + run.advance(record);
    }
}
