package org.glyphscope.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.glyphscope.atlas.PixelKind;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.Texture;
import org.glyphscope.draw.batch.Encoding;
import org.glyphscope.draw.batch.Material;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Rect;
import org.glyphscope.io.BundledFile;
import org.lwjgl.opengl.GL33C;

/** The glyph shaders, compiled for one combination of switches, so that no fragment pays for a branch. */
final class Program implements AutoCloseable {
    /** How the shader reads a texel's colour. */
    enum Texels {
        STRAIGHT,
        PREMULTIPLIED,
        /** It is white. */
        COVERAGE,
        /** It is white, and one channel is its alpha. */
        PACKED;

        static Texels of(SpriteSheet sheet, Material material, Blend blend) {
            if (material.isPacked()) {
                return PACKED;
            }
            if (sheet.texture(material.page(), blend).pixels().format() == PixelFormat.COVERAGE) {
                return COVERAGE;
            }
            return sheet.readsPremultiplied(material, blend) ? PREMULTIPLIED : STRAIGHT;
        }
    }

    /** What the shaders are compiled for. */
    record Variant(
            Encoding encoding,
            PixelKind kind,
            Texels texels,
            Blend blend,
            AlphaUse alpha,
            BlendSpace blendSpace,
            Filter filter,
            boolean fieldEdge) {

        String header() {
            StringBuilder header = new StringBuilder("#version 330 core\n#define ENCODING " + encoding.bytes() + "\n");
            for (PixelKind each : PixelKind.values()) {
                header.append(define("KIND_" + each, each == kind));
            }
            for (Texels each : Texels.values()) {
                header.append(define("TEXELS_" + each, each == texels));
            }
            for (Filter each : Filter.values()) {
                header.append(define("FILTER_" + each, each == filter));
            }
            return header
                    + define("PREMULTIPLIES", alpha.inShader(blend))
                    + define("FIELD_EDGE", fieldEdge)
                    + define("SQUARES_ALPHA", alpha == AlphaUse.IN_LAYER)
                    + define("LINEAR_LIGHT", blendSpace == BlendSpace.LINEAR);
        }

        private static String define(String name, boolean on) {
            return "#define " + name + (on ? " 1\n" : " 0\n");
        }
    }

    private final Handle program = new Handle(glCreateProgram(), GL33C::glDeleteProgram);
    private final int callColor;

    Program(Variant variant) {
        String preamble = variant.header() + source("light.glsl");
        try (Handle vertex = attach(GL_VERTEX_SHADER, preamble + source("glyph.vert"));
                Handle fragment = attach(GL_FRAGMENT_SHADER, preamble + source("glyph.frag"))) {
            glLinkProgram(program.id);
            if (glGetProgrami(program.id, GL_LINK_STATUS) == GL_FALSE) {
                String log = glGetShaderInfoLog(vertex.id)
                        + glGetShaderInfoLog(fragment.id)
                        + glGetProgramInfoLog(program.id);
                program.close();
                throw new GlUnavailableException("the driver refused a shader (" + log.strip() + ")");
            }
        }
        glUseProgram(program.id);
        glUniform1i(uniform("records"), QuadBuffers.RECORDS_UNIT);
        glUniform1i(uniform("glyphs"), QuadBuffers.GLYPHS_UNIT);
        glUniform1i(uniform("colors"), QuadBuffers.COLORS_UNIT);
        callColor = uniform("callColor");
    }

    void use(Rect viewport, Material material, Texture page, DrawState state) {
        glUseProgram(program.id);
        glUniform4f(uniform("viewport"), viewport.x(), viewport.y(), viewport.width(), viewport.height());
        float texels = state.halfTexel() ? 0.5f : 0;
        glUniform2f(uniform("uvOffset"), texels / page.width(), texels / page.height());
        int channel = material.channel();
        glUniform4f(uniform("channel"), channel >> 2 & 1, channel >> 1 & 1, channel & 1, channel >> 3 & 1);
        int edge = state.edgeColor();
        glUniform4f(
                uniform("edgeColor"),
                Argb.red(edge) / 255f,
                Argb.green(edge) / 255f,
                Argb.blue(edge) / 255f,
                Argb.alpha(edge) / 255f);
        glUniform1f(uniform("distanceRange"), (float) material.range().width());
        glUniform1f(uniform("edgeWidth"), (float) state.field().edge());
        glUniform1f(uniform("edgeValue"), (float) material.range().edge());
    }

    void setCallColor(int value) {
        glUniform1ui(callColor, value);
    }

    /** -1, which GL ignores, for one that this variant lacks. */
    private int uniform(String name) {
        return glGetUniformLocation(program.id, name);
    }

    private Handle attach(int stage, String source) {
        Handle shader = new Handle(glCreateShader(stage), GL33C::glDeleteShader);
        glShaderSource(shader.id, source);
        glCompileShader(shader.id);
        glAttachShader(program.id, shader.id);
        return shader;
    }

    private static String source(String name) {
        return BundledFile.text("shaders/" + name);
    }

    @Override
    public void close() {
        program.close();
    }
}
