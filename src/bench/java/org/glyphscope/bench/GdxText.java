package org.glyphscope.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.ScreenUtils;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import org.glyphscope.gl.PeerContext;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.stress.StressLoad;

/** libGDX's BitmapFont and SpriteBatch, drawing a stress load off screen on the thread that made them. */
final class GdxText implements AutoCloseable {
    private static final int LARGEST_BATCH = 8191;

    private final PeerContext context = new PeerContext();
    private final BitmapFont font;
    private final SpriteBatch batch;
    private final FrameBuffer target;

    /** @param drawing false to drop the vertices where they would go to the driver */
    GdxText(Path descriptor, Path page, int width, int height, boolean drawing) throws ReflectiveOperationException {
        startWithNoWindow();
        Texture texture = new Texture(new FileHandle(page.toFile()));
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        font = new BitmapFont(new FileHandle(descriptor.toFile()), new TextureRegion(texture), true);
        for (BitmapFont.Glyph glyph : font.getData().glyphs[0]) {
            if (glyph != null) {
                glyph.fixedWidth = true; // Otherwise the first glyph of each call loses its offset.
            }
        }
        batch = drawing ? new SpriteBatch(LARGEST_BATCH) : new DroppingBatch();
        batch.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
        batch.setBlendFunctionSeparate(
                GL30.GL_SRC_ALPHA, GL30.GL_ONE_MINUS_SRC_ALPHA, GL30.GL_ONE, GL30.GL_ONE_MINUS_SRC_ALPHA);
        target = new FrameBuffer(Pixmap.Format.RGBA8888, width, height, false);
        target.begin();
    }

    /** Lays out and records the load's current frame, in one colour. */
    void record(StressLoad load) {
        batch.begin();
        for (int row = 0; row < StressLoad.ROWS; row++) {
            String line = load.line(row);
            float y = row * load.lineHeight() - font.getAscent();
            if (load.variant().callPerCharacter()) {
                for (int column = 0; column < StressLoad.COLUMNS; column++) {
                    font.draw(
                            batch,
                            line,
                            column * load.cellWidth(),
                            y,
                            column,
                            column + 1,
                            0,
                            com.badlogic.gdx.utils.Align.left,
                            false);
                }
            } else {
                font.draw(batch, line, 0, y);
            }
        }
        batch.end();
    }

    /** Clears, draws, and waits for the driver. */
    void draw(StressLoad load) {
        ScreenUtils.clear(0, 0, 0, 1);
        record(load);
        Gdx.gl.glFinish();
    }

    Pixels picture() {
        byte[] rgba = ScreenUtils.getFrameBufferPixels(0, 0, target.getWidth(), target.getHeight(), false);
        return new Pixels(target.getWidth(), target.getHeight(), PixelFormat.RGBA, rgba);
    }

    @Override
    public void close() {
        context.close();
    }

    /** The desktop backend's GL classes are not public, and its application would open a window. */
    private static void startWithNoWindow() throws ReflectiveOperationException {
        GdxNativesLoader.load();
        Constructor<?> bindings =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
        bindings.setAccessible(true);
        Gdx.gl30 = (GL30) bindings.newInstance();
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        Gdx.app = inert(Application.class);
        Gdx.graphics = inert(Graphics.class);
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 150\n#define varying in\n#define texture2D texture\n#define gl_FragColor color\nout vec4 color;\n";
    }

    private static <T> T inert(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (_, method, _) -> switch (method.getReturnType()
                        .getName()) {
                    case "int" -> 1;
                    case "boolean" -> false;
                    default -> null;
                }));
    }

    private static final class DroppingBatch extends SpriteBatch {
        private final Field floatsUsed = SpriteBatch.class.getDeclaredField("idx");

        DroppingBatch() throws NoSuchFieldException {
            super(LARGEST_BATCH);
            floatsUsed.setAccessible(true);
        }

        @Override
        public void flush() {
            try {
                floatsUsed.setInt(this, 0);
            } catch (IllegalAccessException e) {
                throw new LinkageError("SpriteBatch has changed", e);
            }
        }
    }
}
