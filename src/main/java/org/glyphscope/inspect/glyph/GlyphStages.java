package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Font;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.feature.FontFeature;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;

/** The stages behind the Glyph view and the {@code metrics} command. */
public final class GlyphStages {
    /** The open font, or the one attached to an opened atlas at the size that the atlas was made at. */
    static final Stage<Optional<FontStack>> FONT = Stage.of(
            "scaled font",
            in -> in.get(SourceStages.SUBJECT)
                    .outlines()
                    .or(() -> attached(in).map(font -> new FontStack(List.of(font)))));

    /** What the numbers are compared with: for a font the other rasterizer, and for an atlas its font. */
    static final Stage<Optional<FontStack>> COMPARED = Stage.of(
            "compared font",
            in -> in.get(SourceStages.SUBJECT)
                    .outlines()
                    .map(own -> own.withFonts(font -> withOtherRasterizer(in, font)))
                    .or(() -> hasTexelLengths(in) ? Optional.empty() : in.get(FONT)));

    public static final Stage<Optional<FontFacts>> FACTS = Stage.of(
            "font facts", in -> in.get(FONT).map(fonts -> new FontFacts(fonts.first(), in.get(FontSettings.DPI))));

    /** The open font's features that an atlas can hold, and tnum in any case, since digits can be made one width. */
    public static final Stage<List<FontFeature>> FEATURES = Stage.of("bakeable features", in -> {
        List<FontFeature> own = in.get(SourceStages.FONT).map(Font::features).orElse(List.of()).stream()
                .filter(FontFeature::bakes)
                .toList();
        FontFeature tabular = own.stream()
                .filter(feature -> feature.tag().equals(CorrectionSettings.TABULAR))
                .findFirst()
                .orElse(new FontFeature(CorrectionSettings.TABULAR, "Digits of one width", true));
        return Stream.concat(Stream.of(tabular), own.stream()).distinct().toList();
    });

    private GlyphStages() {}

    private static ScaledFont withOtherRasterizer(Inputs in, ScaledFont font) {
        Rendering rendering = font.rendering();
        Rendering other = rendering.withRasterizer(
                rendering.rasterizer() == Rasterizer.GDI ? Rasterizer.FREETYPE : Rasterizer.GDI);
        return font.font().scaled(FontSettings.hinted(in, other, List.of(font.font())));
    }

    /** A font that matches the atlas at no size is taken at the size that the descriptor declares. */
    private static Optional<ScaledFont> attached(Inputs in) {
        double declared = Math.abs(
                in.get(SourceStages.SUBJECT).pixels().orElseThrow().info().size());
        double em = declared >= 1 && declared <= Limit.PIXEL_SIZE.most() ? declared : FontSettings.SIZE.defaultValue();
        return in.get(CheckStages.FONT_MATCH)
                .map(FontMatch::font)
                .or(() -> in.get(SourceStages.FONT).map(font -> font.scaled(Rendering.gray(em))));
    }

    /** A bare texture's lengths are oversampled texels, which cannot be held against a font's pixels. */
    private static boolean hasTexelLengths(Inputs in) {
        return in.get(SourceStages.SUBJECT)
                .descriptor()
                .filter(AtlasFile::isBareTexture)
                .isPresent();
    }
}
