import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFont.BitmapFontData;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;
import java.util.Objects;

/** Draws each scene's captions over its scenery with libGDX's BitmapFont. RealEngine describes the list. */
final class LibGdxScenes {
    /** libGDX has no shader for an MSDF, so games bring this one, which takes the median of the three channels. */
    private static final String FIELD_SHADER = """
            varying vec4 v_color;
            varying vec2 v_texCoords;
            uniform sampler2D u_texture;
            uniform float u_range;
            void main() {
                vec3 field = texture2D(u_texture, v_texCoords).rgb;
                float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
                gl_FragColor = vec4(v_color.rgb, v_color.a * clamp(u_range * (median - 0.5) + 0.5, 0.0, 1.0));
            }""";

    private final SpriteBatch batch = new SpriteBatch();
    private final ShaderProgram fieldShader =
            new ShaderProgram(batch.getShader().getVertexShaderSource(), FIELD_SHADER);

    public static void main(String[] arguments) {
        LibGdxGame.run(() -> {
            LibGdxScenes game = new LibGdxScenes();
            for (String line : new FileHandle(arguments[0]).readString("UTF-8").split("\n")) {
                String[] cells = line.split("\t");
                Gdx.files.local(cells[0]).writeBytes(game.draw(new JsonReader().parse(cells[1])), false);
            }
        });
    }

    private byte[] draw(JsonValue scene) {
        int width = scene.getInt("width");
        int height = scene.getInt("height");
        batch.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
        Pixmap pixels = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        pixels.getPixels().put(0, Gdx.files.local(scene.getString("scenery")).readBytes());
        Texture scenery = new Texture(pixels);
        FrameBuffer frame = new FrameBuffer(Pixmap.Format.RGBA8888, width, height, false);
        into(frame, () -> batch.draw(scenery, 0, 0));
        for (JsonValue caption : scene.get("captions")) {
            if (caption.getString("layer").equals("none")) {
                into(frame, () -> write(caption, height));
            } else {
                writeThroughLayer(caption, frame);
            }
        }
        frame.begin();
        byte[] answer = ScreenUtils.getFrameBufferPixels(0, 0, width, height, false);
        frame.end();
        frame.dispose();
        scenery.dispose();
        pixels.dispose();
        return answer;
    }

    /** A layer holds premultiplied colour, which the default blend multiplies by alpha again. */
    private void writeThroughLayer(JsonValue caption, FrameBuffer frame) {
        FrameBuffer layer = new FrameBuffer(Pixmap.Format.RGBA8888, frame.getWidth(), frame.getHeight(), false);
        into(layer, () -> {
            ScreenUtils.clear(Color.CLEAR);
            if (caption.getString("layer").equals("true-alpha")) {
                batch.setBlendFunctionSeparate(
                        GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
            }
            write(caption, frame.getHeight());
            batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        });
        TextureRegion upright = new TextureRegion(layer.getColorBufferTexture());
        upright.flip(false, true);
        into(frame, () -> batch.draw(upright, 0, 0));
        layer.dispose();
    }

    private void into(FrameBuffer target, Runnable drawing) {
        target.begin();
        batch.begin();
        drawing.run();
        batch.end();
        target.end();
    }

    private void write(JsonValue caption, int frameHeight) {
        BitmapFont font = load(caption);
        font.getData().setScale(caption.getFloat("scaleX"), caption.getFloat("scaleY"));
        font.setColor(Color.valueOf(caption.getString("color")));
        font.getColor().a = caption.getFloat("opacity");
        if (caption.getFloat("range") > 0) {
            batch.setShader(fieldShader);
            fieldShader.setUniformf("u_range", caption.getFloat("range") * caption.getFloat("scaleX"));
        }
        // Its y runs up, and is that of the top of the capitals.
        float y = frameHeight - caption.getFloat("y") - font.getAscent();
        font.draw(batch, caption.getString("text"), caption.getFloat("x"), y);
        batch.flush();
        batch.setShader(null);
        font.getRegions().forEach(page -> page.getTexture().dispose());
    }

    private static BitmapFont load(JsonValue caption) {
        BitmapFontData data = new BitmapFontData(Gdx.files.local(caption.getString("descriptor")), false);
        Arrays.stream(data.glyphs)
                .filter(Objects::nonNull)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .forEach(glyph -> {
                    glyph.xadvance += caption.getInt("letterSpacing");
                    glyph.kerning = caption.getBoolean("kerned") ? glyph.kerning : null;
                });
        String filter = caption.getString("filter");
        TextureFilter magnifying = filter.equals("nearest") ? TextureFilter.Nearest : TextureFilter.Linear;
        Array<TextureRegion> pages = new Array<>();
        for (String path : data.imagePaths) {
            Texture page = new Texture(Gdx.files.local(path), filter.equals("mipmap"));
            page.setFilter(filter.equals("mipmap") ? TextureFilter.MipMapLinearLinear : magnifying, magnifying);
            pages.add(new TextureRegion(page));
        }
        return new BitmapFont(data, pages, caption.getBoolean("snapped"));
    }
}
