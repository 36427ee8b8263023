package org.glyphscope.ui.batch;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.glyphscope.draw.cpu.PixelHistory;
import org.glyphscope.draw.cpu.PixelHistory.Step;
import org.glyphscope.draw.cpu.TexelRead;
import org.glyphscope.image.Argb;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.PixelStory;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** How the picked pixel was drawn: a sentence, its values, and a card for each quad. Each texel links to the atlas. */
final class HistoryPanel {
    /** The last quads on a pixel. Those before them are summed up in one value. */
    private static final int MOST_STEPS = 12;

    private static final double SWATCH = 11;

    private final BatchModel model;
    private final Workspace workspace;
    private final VBox rows = Controls.styled(new VBox(), "pixel-history");
    private final ScrollPane scroll = new ScrollPane(rows);
    private List<String> lines = List.of();

    HistoryPanel(BatchModel model) {
        this.model = model;
        workspace = model.workspace;
        scroll.setId("pixel-history");
        scroll.setFitToWidth(true);
        scroll.setAccessibleText("Pixel history");
        show(Optional.empty());
        model.derive(
                scroll,
                Bindings.createObjectBinding(() -> Optional.ofNullable(model.picked.get()), model.picked),
                HistoryPanel::story,
                this::show);
    }

    Node node() {
        return scroll;
    }

    /** The history as text; empty while no pixel is picked. */
    List<String> lines() {
        return lines;
    }

    private static Optional<PixelStory> story(Drawing drawing, Optional<Texel> picked) {
        return picked.filter(pixel -> pixel.isIn(drawing.scene().bounds()))
                .map(pixel -> drawing.story(pixel.x(), pixel.y()));
    }

    private void show(Optional<PixelStory> story) {
        lines = story.stream()
                .flatMap(told -> Stream.concat(told.lines().stream(), inScreenshot(told).stream()))
                .toList();
        rows.getChildren()
                .setAll(story.map(this::rowsOf)
                        .orElse(List.of(Controls.note(
                                "Click a pixel of the picture to see how it was drawn, and from which texels."))));
    }

    private List<Node> rowsOf(PixelStory story) {
        PixelHistory history = story.history();
        Label summary = Controls.wrapped(Controls.styled(
                new Label("At " + history.x() + ", " + history.y() + ". " + story.summary()), "strong"));
        summary.setId("pixel-summary");

        List<Node> values = new ArrayList<>(List.of(value("Background", history.background())));
        int skipped = Math.max(0, history.steps().size() - MOST_STEPS);
        if (skipped > 0) {
            values.add(value(
                    "After " + Words.count(skipped, "quad"),
                    history.steps().get(skipped - 1).after()));
        }
        story.glValue().ifPresent(value -> values.add(value("GL gave", value)));
        values.add(value("Reference", history.reference()));
        inScreenshot(story).map(Controls::muted).ifPresent(values::add);
        FlowPane cards = Controls.styled(new FlowPane(), "cards");
        history.steps().stream()
                .skip(skipped)
                .forEach(step -> cards.getChildren().addAll(step(story, step)));
        cards.setRowValignment(VPos.TOP);
        FlowPane heading = Controls.styled(new FlowPane(), "values");
        heading.getChildren().addAll(values);
        return List.of(summary, heading, cards);
    }

    private Optional<String> inScreenshot(PixelStory story) {
        return Optional.ofNullable(model.content.get())
                .filter(content -> content.drawing().equals(story.drawing()))
                .flatMap(content -> content.verdict()
                        .compared()
                        .inScreenshot(story.history().x(), story.history().y()));
    }

    private List<Node> step(PixelStory story, Step step) {
        GridPane texels = Controls.styled(new GridPane(), "texels");
        for (TexelRead read : step.texels()) {
            Label owner = Controls.digits(story.ownerName(step, read));
            if (story.isStray(step, read)) {
                owner.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
                Controls.explained(
                        Controls.styled(owner, Styles.WARNING, "stray"), "Ink from outside the quad's own rectangle");
            }
            texels.addRow(
                    texels.getRowCount(),
                    link(story, step, read),
                    Controls.explained(
                            Controls.digits(brief(read.argb())), "The texel's value: " + Argb.css(read.argb())),
                    Controls.explained(
                            Controls.digits(Math.round(100 * read.weight()) + "%"), "Its weight in the sample"),
                    owner);
        }
        Label arithmetic = Controls.explained(
                Controls.styled(Controls.digits(String.join("\n", story.arithmetic(step))), Styles.TEXT_MUTED),
                "The filtered sample, then source × factor + destination × factor, and the byte that is stored");
        arithmetic.setMinHeight(Region.USE_PREF_SIZE);
        // The two halves are cards of their own, so that a narrow tab puts one under the other.
        return Stream.of(
                        new VBox(Controls.styled(new Label(story.title(step)), "strong"), texels), new VBox(arithmetic))
                .<Node>map(half -> Controls.styled(half, "step"))
                .toList();
    }

    private Node link(PixelStory story, Step step, TexelRead read) {
        Hyperlink link = Controls.styled(new Hyperlink(PixelStory.place(read)), "digits");
        link.setMinWidth(Region.USE_PREF_SIZE);
        link.setOnAction(_ -> {
            story.owner(step, read).ifPresent(workspace.selectionProperty()::set);
            workspace.reveal(new Spotlight(ViewName.ATLAS, read.page(), List.of(read.area())));
        });
        return Controls.named(link, "Texel " + link.getText(), "Show this texel in the atlas");
    }

    /** One number for a coverage texel, and a CSS colour for any other. */
    private static String brief(int argb) {
        boolean coverage = argb == Argb.alpha(argb) * 0x01010101;
        return coverage ? String.valueOf(Argb.alpha(argb)) : Argb.css(argb);
    }

    private static Node value(String name, int stored) {
        Label value = Controls.digits(Argb.css(stored));
        value.setGraphic(
                Controls.styled(new Rectangle(SWATCH, SWATCH, FxImages.color(Argb.straight(stored))), "swatch"));
        return Controls.explained(
                Controls.row(Controls.muted(name), value), "The framebuffer's value, with colour multiplied by alpha");
    }
}
