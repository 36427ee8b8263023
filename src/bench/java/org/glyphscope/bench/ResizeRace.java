package org.glyphscope.bench;

import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_BITMAP;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_RENDER;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Char;
import static org.lwjgl.util.freetype.FreeType.FT_New_Face;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Pixel_Sizes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.glyphscope.atlas.CharacterSet;
import org.glyphscope.inspect.Inspector;
import org.glyphscope.inspect.Source;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.MainWindow;
import org.glyphscope.ui.Opening;
import org.glyphscope.ui.Preferences;
import org.glyphscope.ui.ScriptedDialogs;
import org.glyphscope.ui.Theme;
import org.glyphscope.ui.Toolkit;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.work.Natives;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.freetype.FT_Face;

/** A change of size in the real window with JIS X 0208 loaded, against FreeType alone rendering it on one thread. */
final class ResizeRace {
    private static final String CHARSET = "jis-x-0208";
    private static final int WARM_UPS = 10;
    private static final int ROUNDS = 30;

    private ResizeRace() {}

    static void run(Path font) throws Exception {
        Toolkit.startHeadless();
        Source source =
                Source.named(font.toString(), Settings.DEFAULTS.with(AtlasSettings.CHARSET, Optional.of(CHARSET)));
        Natives.prepare();
        PointerBuffer library = BufferUtils.createPointerBuffer(1);
        PointerBuffer opened = BufferUtils.createPointerBuffer(1);
        if (FT_Init_FreeType(library) != 0 || FT_New_Face(library.get(0), font.toString(), 0, opened) != 0) {
            throw new IOException("FreeType cannot open " + font);
        }
        FT_Face face = FT_Face.create(opened.get(0));
        int[] characters = CharacterSet.characters(CHARSET, Map.of());
        Stage stage = Toolkit.onFxThread(Stage::new);
        try (Inspector inspector = new Inspector()) {
            Workspace workspace = Toolkit.onFxThread(() -> show(stage, inspector, source));
            Race.run(
                            WARM_UPS,
                            ROUNDS,
                            Race.timed(() -> resize(workspace).join()),
                            Race.timed(() -> render(face, characters)))
                    .print("From a new size until the Atlas view has no work left", "FreeType alone");
            Platform.runLater(stage::hide);
            workspace.awaitEnd();
        } finally {
            FT_Done_FreeType(library.get(0));
        }
    }

    private static Workspace show(Stage stage, Inspector inspector, Source source) {
        Preferences preferences = Preferences.forOneUse(new Extent(1440, 900), Theme.LIGHT);
        MainWindow window = new MainWindow(
                stage, inspector, new ScriptedDialogs(), preferences, source, Opening.of(ViewName.ATLAS));
        stage.show();
        return window.workspace();
    }

    /** Goes from 32 px to 31 px or back. */
    private static CompletableFuture<Boolean> resize(Workspace workspace) {
        CompletableFuture<Boolean> idle = new CompletableFuture<>();
        Platform.runLater(() -> {
            workspace.set(
                    FontSettings.SIZE,
                    2 * AtlasRace.EM - 1 - workspace.settings().get(FontSettings.SIZE));
            Subscription watch = workspace.background().busy().subscribe(busy -> {
                if (!busy) {
                    idle.complete(true);
                }
            });
            var _ = idle.thenRunAsync(watch::unsubscribe, Platform::runLater);
        });
        return idle;
    }

    private static void render(FT_Face face, int[] characters) {
        FT_Set_Pixel_Sizes(face, 0, AtlasRace.EM);
        for (int codePoint : characters) {
            FT_Load_Char(face, codePoint, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP);
        }
    }
}
