package org.glyphscope.ui.model;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.image.ImageFile;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.inspect.game.PastedPicture;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.picture.FxImages;

/** Takes a screenshot of the user's game from the clipboard, a drop or a file, and shows it in the Game view. */
public final class Screenshots {
    private Screenshots() {}

    public static void paste(Workspace workspace) {
        if (!take(workspace, Clipboard.getSystemClipboard())) {
            workspace
                    .noticeProperty()
                    .set(Notice.warning("The clipboard has no picture. Copy a screenshot of your game first."));
        }
    }

    public static void choose(Workspace workspace) {
        workspace.dialogs().chooseToOpen("Open a Screenshot of Your Game").ifPresent(file -> show(workspace, file));
    }

    /** Returns whether the clipboard, or the drag, holds a picture or a picture's file. */
    public static boolean take(Workspace workspace, Clipboard offered) {
        // Some systems offer a file's icon as the image.
        if (offered.hasFiles()) {
            Optional<Path> file = offered.getFiles().stream()
                    .map(File::toPath)
                    .filter(ImageFile::hasImageName)
                    .findFirst();
            file.ifPresent(picture -> show(workspace, picture));
            return file.isPresent();
        }
        Image image = offered.getImage();
        if (image != null) {
            workspace.run(_ -> PastedPicture.keep(FxImages.pixels(image)), kept -> show(workspace, kept));
        }
        return image != null;
    }

    /** Shows a line that was found in the Batch view, with the game's state in the settings. Past the end it is the last. */
    public static void openInBatch(Workspace workspace, int index) {
        Settings asked = workspace.settings();
        workspace.run(
                inspection -> inspection
                        .get(GameStages.FRAME)
                        .map(frame -> Math.min(index, frame.lines().size() - 1))
                        .filter(line -> line >= 0)
                        .map(line -> GameStages.inBatch(inspection, line)),
                carried -> carried.filter(_ -> asked.equals(workspace.settings()))
                        .ifPresent(settings -> {
                            workspace.change(null, _ -> settings);
                            workspace.reveal(new Spotlight(ViewName.BATCH, 0, List.of()));
                        }));
    }

    public static void close(Workspace workspace) {
        workspace.change(null, LineSettings::withoutScreenshot);
    }

    /** The file is read first, so that one which is no picture does not displace the last screenshot. */
    static void show(Workspace workspace, Path file) {
        workspace.run(_ -> ImageFile.read(file), _ -> {
            workspace.change(null, settings -> LineSettings.forScreenshot(settings, file));
            workspace.viewProperty().set(ViewName.GAME);
        });
    }
}
