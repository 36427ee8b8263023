package org.glyphscope.inspect.field;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.effect.DropShadow;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.format.page.PageStorage;
import org.glyphscope.image.Argb;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.Styling;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;
import org.glyphscope.words.Words;

/** A fragment shader for a game to draw one distance field with, as Glyphscope draws it. It needs no other file. */
public final class FieldShader {
    /** GLSL 3.30, for an opened atlas's files or for the export of a built one. Any other atlas is refused. */
    public static final Stage<String> GLSL = Stage.of("field shader", FieldShader::glsl);

    /** What to say when the shader's edge or blur needs more range than the field has. */
    public static final Stage<Optional<String>> WARNING =
            Stage.of("field shader's warning", in -> Styling.rangeWarning(in, in.get(FieldShader.FIELD)));

    private static final Stage<Atlas> FIELD = Stage.of("field for a shader", FieldShader::field);

    private static final Pattern BLANK = Pattern.compile("@([A-Z_]+)@");
    private static final String MEDIAN = "clamp(texel.b, min(texel.r, texel.g), max(texel.r, texel.g))";

    private FieldShader() {}

    private static Atlas field(Inputs in) {
        Subject subject = in.get(SourceStages.SUBJECT);
        Atlas atlas =
                subject.pixels().orElseGet(() -> smallest(subject.outlines().orElseThrow(), in.job()));
        if (!atlas.isDistanceField()) {
            throw new BadInputException("This is not a distance field, so it needs no shader of its own. "
                    + "A font makes one with the sdf, msdf or mtsdf raster.");
        }
        return atlas;
    }

    private static String glsl(Inputs in) {
        Atlas atlas = in.get(FIELD);
        Map<String, String> blanks = new HashMap<>();
        sampling(
                blanks,
                atlas,
                in.get(SourceStages.SUBJECT)
                        .descriptor()
                        .map(AtlasFile::storage)
                        .orElseGet(() -> exported(in)));
        style(blanks, in, atlas);
        return BLANK.matcher(BundledFile.text("shaders/copied-field.frag"))
                .replaceAll(blank -> Objects.requireNonNull(blanks.get(blank.group(1))));
    }

    /** An atlas of one glyph, whose page is of the same kind as any set's. */
    private static Atlas smallest(FontStack fonts, Job job) {
        return BakedAtlas.bake(fonts, new int[0], new int[] {0}, AtlasLayout.DEFAULT, job)
                .atlas();
    }

    private static PageStorage exported(Inputs in) {
        boolean gray = in.get(ExportSettings.PAGE_FORMAT).equals(Optional.of(PageFormat.GRAY));
        return gray
                ? new PageStorage(PageStorage.Basis.DESCRIPTOR, false, false, PageStorage.Plane.GRAY)
                : PageStorage.USUAL;
    }

    private static void sampling(Map<String, String> blanks, Atlas atlas, PageStorage storage) {
        Page page = atlas.pages().getFirst();
        boolean packed = atlas.isChannelPacked();
        String single =
                switch (storage.plane()) {
                    case ALPHA, ALL -> "texel.a";
                    case GRAY, COLOR -> "texel.r";
                };
        blanks.put("KIND", Words.id(page.kind()));
        blanks.put("RANGE", number(page.range().width()));
        blanks.put("EDGE_VALUE", number(page.range().edge()));
        blanks.put(
                "CHANNEL", packed ? "uniform vec4 channel; // 1 for the channel that holds the glyph: its chnl\n" : "");
        blanks.put("TEXEL", (storage.negated() ? "1.0 - " : "") + "texture(page, uv)");
        blanks.put("INNER", page.kind().isMultiChannelField() ? MEDIAN : packed ? "dot(texel, channel)" : single);
        blanks.put("OUTER", page.kind() == PixelKind.MTSDF ? "texel.a - EDGE_VALUE" : "inner");
    }

    private static void style(Map<String, String> blanks, Inputs in, Atlas atlas) {
        BlendSpace light = in.get(DrawSettings.LIGHT);
        boolean premultiplies = in.get(DrawSettings.BLEND).orElseGet(() -> Blend.suiting(atlas)) == Blend.PREMULTIPLIED;
        DrawState state = Styling.drawn(in, atlas, DrawState.DEFAULT);
        DropShadow shadow = Styling.drawnShadow(in, atlas).orElse(new DropShadow(0, 0, 0, 0));
        blanks.put("BLEND", (premultiplies ? "GL_ONE" : "GL_SRC_ALPHA") + " and GL_ONE_MINUS_SRC_ALPHA");
        blanks.put("OUTPUT", premultiplies ? "vec4(color.rgb * color.a, color.a)" : "color");
        blanks.put(
                "LIGHT",
                light == BlendSpace.LINEAR ? "// The colours are in linear light: enable GL_FRAMEBUFFER_SRGB.\n" : "");
        blanks.put("COLOR", color(in.get(DrawSettings.COLOR), light));
        blanks.put("EDGE", number(state.field().edge()));
        blanks.put("EDGE_COLOR", color(state.edgeColor(), light));
        blanks.put("SHADOW_X", number(shadow.x()));
        blanks.put("SHADOW_Y", number(shadow.y()));
        blanks.put("BLUR", number(shadow.blur()));
        blanks.put("SHADOW_COLOR", color(shadow.color(), light));
    }

    private static String color(int argb, BlendSpace light) {
        return DoubleStream.of(
                        light.load(Argb.red(argb)),
                        light.load(Argb.green(argb)),
                        light.load(Argb.blue(argb)),
                        Argb.alpha(argb) / 255.0)
                .mapToObj(FieldShader::number)
                .collect(Collectors.joining(", ", "vec4(", ")"));
    }

    private static String number(double value) {
        String digits = Words.number(value, 5);
        return digits.contains(".") ? digits : digits + ".0";
    }
}
