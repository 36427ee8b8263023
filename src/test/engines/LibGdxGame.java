import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.ByteBuffer;

/** Draws each label with libGDX's BitmapFont, which comes from a Skin where there is a skin.json. */
final class LibGdxGame {
    public static void main(String[] arguments) {
        run(() -> {
            SpriteBatch batch = new SpriteBatch();
            Label.drawEach(arguments[0], label -> draw(label, batch));
        });
    }

    /** Opens a window, plays the game in its first frame, and ends the process. */
    static void run(Runnable game) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(Label.WIDTH, Label.HEIGHT);
        window.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void render() {
                        game.run();
                        Runtime.getRuntime().halt(0);
                    }
                },
                window);
    }

    private static ByteBuffer draw(Label label, SpriteBatch batch) {
        FileHandle file = Gdx.files.local(label.descriptor());
        FileHandle skin = file.sibling("skin.json");
        BitmapFont font = skin.exists() ? new Skin(skin).getFont("font") : new BitmapFont(file);
        font.setColor(label.gray(), label.gray(), label.gray(), 1);
        font.getRegions().forEach(page -> page.getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear));
        batch.getTransformMatrix()
                .setToTranslation(label.x(), Label.HEIGHT - label.y(), 0)
                .scale(label.zoom(), label.zoom(), 1);
        ScreenUtils.clear(new Color(Label.BACKGROUND));
        batch.begin();
        try {
            // Its y runs up, and is that of the top of the capitals.
            font.draw(batch, label.text(), 0, -font.getAscent());
        } finally {
            batch.end();
        }
        return ByteBuffer.wrap(ScreenUtils.getFrameBufferPixels(false));
    }
}
