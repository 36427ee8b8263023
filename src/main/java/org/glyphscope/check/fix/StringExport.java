package org.glyphscope.check.fix;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.Fix;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Font;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.strings.Boxes;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.Wrap;
import org.glyphscope.text.script.PreShaper;
import org.glyphscope.text.script.RewrittenStrings;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/**
 * The user's strings, composed or pre-shaped, with the atlas that draws them.
 *
 * @param baked null for an opened atlas
 * @param characters those that were listed and those that the strings now need, ascending
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed.
public record StringExport(
        RewrittenStrings strings, Atlas atlas, @Nullable BakedAtlas baked, int[] characters) {
    /**
     * What is to be exported.
     *
     * @param listed the characters that were chosen besides the strings'
     * @param features switches as hb-shape takes them
     */
    public record Order(SettingValues settings, List<GameString> strings, int[] listed, List<String> features) {
        public Order {
            if (strings.isEmpty()) {
                throw new BadInputException(
                        "There are no strings to pre-shape or compose: give a sample or a localisation file.");
            }
        }

        private boolean preShapes() {
            return settings.get(ExportSettings.PRE_SHAPE);
        }

        private RewrittenStrings composed() {
            RewrittenStrings own = RewrittenStrings.of(strings);
            return settings.get(ExportSettings.COMPOSE) ? own.composed() : own;
        }

        private RewrittenStrings preShaped(RewrittenStrings given, PreShaper shaper, Job job) {
            Boxes boxes = TextSettings.boxes(settings);
            Map<Extent, Double> widths = new HashMap<>();
            return given.preShaped(
                    shaper,
                    string -> boxes.of(string.key())
                            .map(box -> widths.computeIfAbsent(box, this::wrapWidth))
                            .orElse(LayoutOptions.UNBOUNDED),
                    job);
        }

        private double wrapWidth(Extent box) {
            LayoutOptions layout = LayoutSettings.options(settings, Optional.of(box));
            return layout.wrap() == Wrap.NONE ? LayoutOptions.UNBOUNDED : layout.width();
        }

        private int[] withListed(RewrittenStrings rewritten) {
            return IntStream.of(CharacterSet.union(listed, rewritten.characters()))
                    .sorted()
                    .toArray();
        }
    }

    /** Whether glyphs from the font would look at home in the atlas that is checked. */
    public static boolean canPreShape(RuleContext context) {
        return context.hasOutlines() || Redraw.of(context, "", List.of(), List.of()) != null;
    }

    /** @param glyphIndices the glyphs that were chosen by index */
    public static StringExport fromFont(Order order, FontStack fonts, int[] glyphIndices, Job job) {
        RewrittenStrings given = order.composed();
        PreShaper shaper = order.preShapes() ? PreShaper.of(fonts, order.withListed(given), order.features, job) : null;
        RewrittenStrings strings = shaper == null ? given : order.preShaped(given, shaper, job);
        int[] characters = order.withListed(strings);
        BakedAtlas baked = BakedAtlas.bake(
                shaper == null ? fonts : fonts.withGlyphs(shaper.forms()::glyphsOf),
                characters,
                glyphIndices,
                AtlasSettings.layout(order.settings),
                job);
        Atlas atlas = order.settings.get(TextSettings.NO_KERNING)
                ? baked.atlas()
                : baked.kerned(shaper == null ? characters : shaper.forms().without(characters), job);
        return new StringExport(strings, shaper == null ? atlas : shaper.forms().placedIn(atlas), baked, characters);
    }

    /** The atlas keeps its own glyphs, and what the strings now need is drawn from the font that matches it. */
    public static StringExport fromAtlas(Order order, RuleContext context) {
        RewrittenStrings given = order.composed();
        if (!order.preShapes()) {
            return new StringExport(given, completed(context, given, Map.of()), null, order.withListed(given));
        }
        FontMatch match = context.match();
        if (match == null || !canPreShape(context)) {
            throw new BadInputException(
                    context.measurements().checked().attached() == null
                            ? Wording.of(
                                    "Pre-shaping needs the font that this atlas was made from: attach it",
                                    Wording.aside("--font"),
                                    ".")
                            : Wording.of(
                                    "The attached font's glyphs would not match this atlas's: pre-shape with the font as the source."));
        }
        PreShaper shaper = new PreShaper(List.of(match.font()), context.atlas(), order.features, given.characters());
        RewrittenStrings strings = order.preShaped(given, shaper, context.job());
        Atlas atlas = completed(context, strings, shaper.forms().glyphsOf(0));
        return new StringExport(strings, shaper.forms().placedIn(atlas), null, order.withListed(strings));
    }

    /** @param forms the glyph index behind each private character */
    private static Atlas completed(RuleContext context, RewrittenStrings strings, Map<Integer, Integer> forms) {
        Atlas own = context.measurements().checked().atlas();
        FontMatch match = context.match();
        if (match == null) {
            return own;
        }
        Font font = match.font().font().withGlyphs(forms);
        List<Integer> added = IntStream.of(strings.characters())
                .filter(each -> own.glyph(each) == null && font.glyphIndex(each) != 0)
                .boxed()
                .toList();
        Fix.EditAtlas redraw = added.isEmpty() ? null : Redraw.from(context, _ -> font, "", List.of(), added);
        return redraw == null ? own : redraw.result().apply(context.job());
    }
}
