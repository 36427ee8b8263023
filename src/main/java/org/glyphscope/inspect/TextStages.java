package org.glyphscope.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.error.Limit;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.text.CorrectedShaping;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.ShapedText;
import org.glyphscope.text.Shaping;
import org.glyphscope.text.ShapingDifference;
import org.glyphscope.text.TextLayout;

/** The stages that shape the sample and set it in lines. */
public final class TextStages {
    /** The sample, once it is known to be short enough to draw. */
    private static final Stage<String> DRAWABLE = Stage.of("drawable text", in -> {
        String text = in.get(SourceStages.TEXT);
        Limit.TEXT_LENGTH.check(text.length(), "Drawing this sample");
        return text;
    });

    /** Only for a font. */
    private static final Stage<ShapedText> SHAPED =
            Stage.of("shaped text", in -> shaping(in).apply(in.get(DRAWABLE)));

    /** The glyphs that the atlas must hold by index. While they stay the same, so do the pages. */
    public static final Stage<int[]> SHAPED_GLYPHS =
            Stage.of("shaped glyphs", in -> isShaped(in) ? in.get(SHAPED).glyphIndices() : new int[0]);

    public static final Stage<LaidOutText> RUN = Stage.of("glyph run", in -> {
        String text = in.get(DRAWABLE);
        ShownAtlas shown = in.get(AtlasStages.DRAWN);
        LayoutOptions options = LayoutSettings.options(in);
        TextLayout layout = new TextLayout(shown.atlas(), options);
        return isShaped(in)
                ? new LaidOutText(text, shown, layout.layOut(in.get(SHAPED)), options, Shaping.SHAPED)
                : new LaidOutText(text, shown, layout.layOut(text), options, Shaping.SIMPLE);
    });

    /** Where simple and shaped text differ, whichever is on show. Absent for an opened atlas, which cannot be shaped. */
    public static final Stage<Optional<List<ShapingDifference>>> DIFFERENCES = Stage.of(
            "shaping differences",
            in -> in.get(SourceStages.SUBJECT)
                    .outlines()
                    .map(fonts -> ShapingDifference.find(
                            in.get(SHAPED),
                            fonts.first().font(),
                            in.get(AtlasStages.DRAWN).atlas())));

    private TextStages() {}

    /** Shapes any text as the sample is shaped, on any thread. Empty where the sample is not. */
    static Optional<Function<String, ShapedText>> shaper(Inputs in) {
        return isShaped(in) ? Optional.of(shaping(in)) : Optional.empty();
    }

    /** The OpenType switches that text is shaped with. */
    static List<String> features(Inputs in) {
        List<String> features = new ArrayList<>(CorrectionSettings.features(in));
        if (in.get(TextSettings.NO_KERNING)) {
            features.add("-kern");
        }
        return features;
    }

    private static Function<String, ShapedText> shaping(Inputs in) {
        List<String> features = features(in);
        FontStack fonts = AtlasStages.fonts(in);
        Corrections corrections = in.get(AtlasStages.CORRECTIONS);
        return text -> CorrectedShaping.of(
                ShapedText.of(text, fonts.first(), features, in.job()).settingSimply(fonts::isPicture),
                fonts.first(),
                corrections);
    }

    private static boolean isShaped(Inputs in) {
        return in.get(SourceStages.SUBJECT).outlines().isPresent() && in.get(LayoutSettings.SHAPING) == Shaping.SHAPED;
    }
}
