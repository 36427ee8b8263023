package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.job.Job;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.Part;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.ShapedText;
import org.glyphscope.text.TextLayout;
import org.glyphscope.text.script.PreShapedString.Loss;

/**
 * Shapes, wraps and reorders strings ahead, and spells them in {@link PrivateForms}. The lines are set as those of
 * shaped text are, so an engine that only adds up advances draws the same picture.
 */
public final class PreShaper {
    /** Shaped text is large, so only this many strings are held in that state. */
    private static final int BATCH = 1024;

    /**
     * A string as whole passages. The text round a plural or a selection is copied into each branch, since a line is
     * reordered as a whole.
     *
     * @param syntax what comes before each passage, and after the last
     */
    private record Expansion(GameString string, List<Passage> passages, List<String> syntax) {}

    private final StackShaper shaper;
    private final PrivateForms forms;
    private final FormWriter writer;
    private final Atlas measuring;
    private final Map<Double, TextLayout> layouts = new HashMap<>();

    /**
     * @param plain has the glyphs that the game will draw for the space, the digit 0 and what the fonts lack
     * @param features switches as hb-shape takes them
     * @param used the characters of the strings and the set, which like the fonts' own cannot be ids
     */
    public PreShaper(List<ScaledFont> fonts, Atlas plain, List<String> features, int[] used) {
        shaper = new StackShaper(fonts, features);
        BitSet meant = new BitSet();
        IntStream.of(used).forEach(meant::set);
        forms = new PrivateForms(id -> meant.get(id) || plain.glyph(id) != null || hasGlyph(fonts, id));
        writer = new FormWriter(plain, shaper, forms);
        measuring = writer.measuringAtlas();
    }

    /** For an atlas that is yet to be baked, whose strings and set have these characters. */
    public static PreShaper of(FontStack fonts, int[] characters, List<String> features, Job job) {
        int[] plain = IntStream.concat(
                        IntStream.of(' ', Passage.STAND_IN),
                        IntStream.of(characters).filter(each -> !hasGlyph(fonts.fonts(), each)))
                .distinct()
                .toArray();
        Atlas atlas = BakedAtlas.bake(fonts, plain, new int[0], AtlasLayout.DEFAULT, job)
                .atlas();
        return new PreShaper(fonts.fonts(), atlas, features, characters);
    }

    /** The forms of all that has been shaped so far. */
    public PrivateForms forms() {
        return forms;
    }

    /**
     * The results are grouped by column.
     *
     * @param boxWidth in pixels, or {@link LayoutOptions#UNBOUNDED}
     */
    public List<PreShapedString> shape(List<GameString> strings, ToDoubleFunction<GameString> boxWidth, Job job) {
        List<PreShapedString> done = new ArrayList<>();
        for (List<GameString> column : strings.stream()
                .collect(Collectors.groupingBy(GameString::column, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            for (int from = 0; from < column.size(); from += BATCH) {
                job.progress("Shaping strings", done.size(), strings.size());
                List<Expansion> batch = column.subList(from, Math.min(column.size(), from + BATCH)).stream()
                        .map(PreShaper::expanded)
                        .toList();
                List<Passage> passages =
                        batch.stream().flatMap(each -> each.passages.stream()).toList();
                Iterator<ShapedText> shaped = shaper.shape(
                                passages, column.getFirst().language(), job)
                        .iterator();
                batch.forEach(each -> done.add(write(each, shaped, boxWidth.applyAsDouble(each.string))));
            }
        }
        return done;
    }

    private PreShapedString write(Expansion expansion, Iterator<ShapedText> shaped, double width) {
        if (expansion.passages.isEmpty()) {
            return new PreShapedString(expansion.string, expansion.string.text(), Set.of(Loss.NOT_SHAPED));
        }
        LayoutOptions options =
                LayoutOptions.DEFAULT.withBox(width, LayoutOptions.UNBOUNDED).withKerning(false);
        TextLayout layout = layouts.computeIfAbsent(width, _ -> new TextLayout(measuring, options));
        Set<Loss> losses = EnumSet.noneOf(Loss.class);
        Iterator<String> syntax = expansion.syntax.iterator();
        StringBuilder text = new StringBuilder(syntax.next());
        for (Passage passage : expansion.passages) {
            ShapedText next = shaped.next();
            text.append(writer.write(passage, next, layout.layOut(next), options.hasBox(), losses))
                    .append(syntax.next());
        }
        return new PreShapedString(expansion.string, text.toString(), losses);
    }

    /** With no passages if it has several choices: copied into each other, their counts would be confused. */
    private static Expansion expanded(GameString string) {
        List<List<Part>> between = new ArrayList<>(List.of(new ArrayList<>()));
        List<String> syntax = new ArrayList<>();
        for (Part part : string.parts()) {
            switch (part.kind()) {
                case TEXT, PLACEHOLDER, MARKUP -> between.getLast().add(part);
                case FIRST_BRANCH, NEXT_BRANCH, END_OF_BRANCHES -> {
                    if (part.kind() == Part.Kind.FIRST_BRANCH && !syntax.isEmpty()) {
                        return new Expansion(string, List.of(), List.of());
                    }
                    syntax.add(part.written());
                    between.add(new ArrayList<>());
                }
            }
        }
        if (syntax.isEmpty()) {
            return new Expansion(string, List.of(Passage.of(string.parts())), List.of("", ""));
        }
        return new Expansion(
                string,
                between.subList(1, between.size() - 1).stream()
                        .map(branch -> Passage.of(Stream.of(between.getFirst(), branch, between.getLast())
                                .flatMap(List::stream)
                                .toList()))
                        .toList(),
                syntax);
    }

    private static boolean hasGlyph(List<ScaledFont> fonts, int codePoint) {
        return fonts.stream().anyMatch(font -> font.glyphIndex(codePoint) != 0);
    }
}
