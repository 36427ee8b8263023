package org.glyphscope.ui.game;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.findings.FindingsModel;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** A screenshot of the user's game under the verdict on its text, and over the replay that proves the verdict. */
public final class GameView implements View {
    /** The close-ups' share of the view's height. */
    private static final double CLOSEUP_SHARE = 0.28;
    /** Their least height, in layout pixels, at which a line of common size is still magnified. */
    private static final double LEAST_CLOSEUP = 156;

    private final GameModel model;
    private final ToolStrip tools = new ToolStrip();
    private final StackPane picture = new StackPane();
    private final FoundPanel panel;
    private final List<Node> sections;

    public GameView(GameModel model, Document document, FindingsModel findings) {
        this.model = model;
        Workspace workspace = model.workspace;
        Node screenshot = new ScreenshotPane(model).node();
        VBox.setVgrow(screenshot, Priority.ALWAYS);
        Closeups closeups = Controls.shownWhen(new Closeups(model), model.selected.isNotNull());
        closeups.prefHeightProperty()
                .bind(Bindings.max(LEAST_CLOSEUP, picture.heightProperty().multiply(CLOSEUP_SHARE)));
        closeups.setMinHeight(Region.USE_PREF_SIZE);
        VBox explained = new VBox(new VerdictBanner(model, document, findings), screenshot, closeups);
        explained.setMinSize(0, 0);
        Node invitation = new Invitation(workspace, document);
        picture.setMinSize(0, 0);
        model.hasScreenshot.subscribe(has -> picture.getChildren().setAll(has ? explained : invitation));
        addTools(workspace);
        panel = new FoundPanel(model);
        sections = panel.sections();
        model.watch(picture);
    }

    @Override
    public ToolStrip tools() {
        return tools;
    }

    @Override
    public Node picture() {
        return picture;
    }

    @Override
    public Camera camera() {
        return model.camera;
    }

    @Override
    public ObservableValue<Boolean> hasPicture() {
        return model.hasScreenshot;
    }

    @Override
    public Settings settingsOnShow(Settings settings) {
        GameModel.Line line = model.selected.get();
        return line == null || model.lines.get().size() == 1
                ? settings
                : settings.with(CompareSettings.GAME_LINE, Optional.of(line.index() + 1));
    }

    @Override
    public List<Node> sections() {
        return sections;
    }

    @Override
    public List<DetailTab> tabs() {
        return List.of();
    }

    @Override
    public String values() {
        Stream<String> verdict = model.verdict().stream().flatMap(said -> Stream.of(said.cause(), said.cure()));
        return Stream.concat(verdict, panel.values())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private void addTools(Workspace workspace) {
        Button again = tool(
                "game-read-again",
                "Read Again",
                Feather.ROTATE_CCW,
                "Forget the boxes and the text that you gave, and read the whole screenshot",
                model::readAgain);
        Label hint = Controls.muted("");
        hint.setId("game-tally");
        hint.textProperty().bind(model.lines.map(this::tally));
        hint.setPadding(new Insets(0, 0, 0, 8));
        hint.setWrapText(true);
        tools.add(
                tool(
                        "game-paste",
                        "Paste",
                        Feather.CLIPBOARD,
                        "Take another screenshot from the clipboard",
                        () -> Screenshots.paste(workspace)),
                tool("game-close", "Close", Feather.X, "Close the screenshot", () -> Screenshots.close(workspace)),
                Controls.shownWhen(again, model.nothingToForget().map(nothing -> !nothing)),
                hint);
    }

    private String tally(List<GameModel.Line> lines) {
        long faulty = model.faultyLines();
        return lines.isEmpty()
                ? "Drag a box around the text to search there."
                : Words.count(lines.size(), "line") + " found"
                        + (lines.size() > 1 && faulty > 0 ? ", " + faulty + " with a fault" : "")
                        + ". Drag a box around any other.";
    }

    private static Button tool(String id, String text, Feather icon, String help, Runnable action) {
        Button button = Controls.styled(Controls.button(text, icon, action), Styles.FLAT);
        button.setId(id);
        return Controls.explained(button, help);
    }
}
