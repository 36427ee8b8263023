package org.glyphscope.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.OpenGlTest;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.cli.Run;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL;

/** A small game draws an export with the printed shader, doing only what the shader's comments say. */
class CopiedShaderTest {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 220;
    private static final int MARGIN = 32;

    /** Of 255. A driver filters in eight bits, and the shader magnifies that error by the range in pixels. */
    private static final int TOLERANCE = 6;

    private static final String TEXT = "Wag@R";
    private static final Pattern OFFSET = Pattern.compile("shadowOffset = vec2\\((\\S+), (\\S+)\\)");

    private static final String VERTEX = """
            #version 330 core
            uniform vec4 quad;
            uniform vec4 region;
            out vec2 uv;
            void main() {
                vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                uv = region.xy + corner * region.zw;
                gl_Position = vec4((quad.xy + corner * quad.zw) * 2.0 - 1.0, 0.0, 1.0);
            }
            """;

    @TempDir
    Path folder;

    @OpenGlTest
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --raster sdf                               | 1    | --color #fc0
            --raster sdf --page-format gray --range 8  | 2    | --edge 2 --edge-color #f00
            --raster msdf --range 8                    | 2.5  | --edge 1.5 --edge-color #0008 --shadow 2,3 --color #fffc
            --raster msdf                              | 0.5  | --edge 6 --shadow 0,0,9 --shadow-color #0ff
            --raster mtsdf --range 12                  | 3    | --edge 2 --shadow -2,2,3 --color #fc0
            --raster mtsdf --range 12                  | 1.25 | --shadow 0,0,5 --shadow-color #ff0 --blend premultiplied
            """)
    void theShaderDrawsWhatRenderDraws(String baking, double scale, String style) throws IOException {
        Path export = folder.resolve("field.fnt");
        run("atlas", TestFonts.SANS, baking + " --no-kerning --text " + TEXT, "-o", export);

        assertThat(run("shader", TestFonts.SANS, baking + " " + style)).isEqualTo(run("shader", export, style));
        assertMatchesRender(export, scale, style);
    }

    @OpenGlTest
    @Test
    void anUndeclaredFieldThatIsLowInsideIsReadAsItsFileHasIt() throws IOException {
        Path export = folder.resolve("field.fnt");
        run("atlas", TestFonts.SANS, "--raster msdf --no-kerning", "-o", export);
        Path page = folder.resolve("field_0.png");
        Files.write(page, Png.encode(ImageFile.read(page).pixels().map(PixelFormat.RGBA, argb -> argb ^ 0xFFFFFF)));
        Files.writeString(export, Files.readString(export).replaceFirst("distanceField.*\n", ""));

        assertMatchesRender(export, 0.5, "--edge 1 --edge-color #f00");
    }

    private void assertMatchesRender(Path export, double scale, String style) throws IOException {
        String glsl = run("shader", export, style);
        Path rendered = folder.resolve("rendered.png");
        run(
                "render",
                export,
                style + " --background #468 --no-snap --wrap none --picture gl",
                "--text",
                TEXT,
                "--scale",
                scale,
                "--offset",
                MARGIN + "," + MARGIN,
                "-o",
                rendered);

        Pixels expected = ImageFile.read(rendered).pixels();
        Pixels drawn = play(glsl, AtlasFile.read(export, Job.unwatched()).atlas(), (float) scale);

        assertThat(expected.width()).isBetween(60, WIDTH);
        int largest = 0;
        for (int y = 0; y < expected.height(); y++) {
            for (int x = 0; x < expected.width(); x++) {
                largest = Math.max(largest, Argb.difference(drawn.argb(x, y), expected.argb(x, y)));
            }
        }
        assertThat(largest).isLessThanOrEqualTo(TOLERANCE);
    }

    @Test
    void anAtlasThatIsNoDistanceFieldIsRefused() {
        assertThat(Run.of("shader", TestFonts.SANS).refused()).contains("not a distance field");
    }

    private static String run(String command, Path source, String options, Object... more) {
        Run run = Run.of(Stream.of(new Object[] {command, source}, options.split(" ", -1), more)
                .flatMap(Stream::of)
                .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }

    private Pixels play(String glsl, Atlas atlas, float scale) throws IOException {
        try (Context _ = Context.open()) {
            GL.createCapabilities();
            int program = link(glsl);
            glBindVertexArray(glGenVertexArrays());
            clearTarget();
            upload(ImageIO.read(folder.resolve("field_0.png").toFile()));
            glEnable(GL_BLEND);
            glBlendFuncSeparate(
                    glsl.contains("Blend with GL_ONE") ? GL_ONE : GL_SRC_ALPHA,
                    GL_ONE_MINUS_SRC_ALPHA,
                    GL_ZERO,
                    GL_ONE);
            Matcher offset = OFFSET.matcher(glsl);
            assertThat(offset.find()).isTrue();
            glUniform1i(glGetUniformLocation(program, "shadowPass"), 1);
            drawText(program, atlas, scale, Double.parseDouble(offset.group(1)), Double.parseDouble(offset.group(2)));
            glUniform1i(glGetUniformLocation(program, "shadowPass"), 0);
            drawText(program, atlas, scale, 0, 0);
            int[] argb = new int[WIDTH * HEIGHT];
            glReadPixels(0, 0, WIDTH, HEIGHT, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb);
            return Pixels.ofArgb(WIDTH, HEIGHT, argb);
        } finally {
            GL.setCapabilities(null);
        }
    }

    private static int link(String fragment) {
        int program = glCreateProgram();
        Map.of(GL_VERTEX_SHADER, VERTEX, GL_FRAGMENT_SHADER, fragment).forEach((stage, source) -> {
            int shader = glCreateShader(stage);
            glShaderSource(shader, source);
            glCompileShader(shader);
            assertThat(glGetShaderi(shader, GL_COMPILE_STATUS))
                    .as(glGetShaderInfoLog(shader))
                    .isEqualTo(GL_TRUE);
            glAttachShader(program, shader);
        });
        glLinkProgram(program);
        glUseProgram(program);
        return program;
    }

    private static void clearTarget() {
        int storage = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, storage);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, WIDTH, HEIGHT);
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
        glViewport(0, 0, WIDTH, HEIGHT);
        glClearColor(4 / 15f, 6 / 15f, 8 / 15f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** As the file has it: a gray one as GL_RED. */
    private static void upload(BufferedImage page) {
        int width = page.getWidth();
        int height = page.getHeight();
        glBindTexture(GL_TEXTURE_2D, glGenTextures());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        boolean gray = page.getType() == BufferedImage.TYPE_BYTE_GRAY;
        int[] texels = gray
                ? Arrays.stream(page.getRaster().getPixels(0, 0, width, height, (int[]) null))
                        .map(red -> red << 16)
                        .toArray()
                : page.getRGB(0, 0, width, height, null, 0, width);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                gray ? GL_R8 : GL_RGBA8,
                width,
                height,
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                texels);
    }

    private static void drawText(int program, Atlas atlas, float scale, double left, double top) {
        Page page = atlas.pages().getFirst();
        double pen = left;
        for (int letter : TEXT.codePoints().toArray()) {
            AtlasGlyph glyph = atlas.glyph(letter);
            setBox(
                    program,
                    "quad",
                    MARGIN + scale * (pen + glyph.xOffset()),
                    MARGIN + scale * (top + glyph.yOffset()),
                    scale * glyph.width(),
                    scale * glyph.height(),
                    new Rect(0, 0, WIDTH, HEIGHT));
            setBox(program, "region", glyph.x(), glyph.y(), glyph.width(), glyph.height(), page.bounds());
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            pen += glyph.advance();
        }
    }

    private static void setBox(
            int program, String uniform, double x, double y, double width, double height, Rect whole) {
        glUniform4f(
                glGetUniformLocation(program, uniform),
                (float) (x / whole.width()),
                (float) (y / whole.height()),
                (float) (width / whole.width()),
                (float) (height / whole.height()));
    }
}
