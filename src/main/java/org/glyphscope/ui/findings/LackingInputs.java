package org.glyphscope.ui.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.NotChecked.Input;
import org.glyphscope.engine.Engine;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.strings.StringsTab;
import org.glyphscope.words.Words;

/** Says what to bring so that more is checked, in a sentence whose every noun is a link that asks for it. */
record LackingInputs(Workspace workspace, FindingsModel model, StringsTab strings) {
    Node sentence(List<Input> inputs) {
        List<Region> words = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            words.add(Controls.muted(i == 0 ? "Bring " : i < inputs.size() - 1 ? ", " : " and "));
            words.add(link(inputs.get(i)));
        }
        words.add(Controls.muted("."));
        words.stream().filter(Label.class::isInstance).forEach(word -> word.setMinWidth(Region.USE_PREF_SIZE));
        HBox sentence = new HBox(words.toArray(Node[]::new));
        sentence.setAlignment(Pos.CENTER_LEFT);
        return sentence;
    }

    private Hyperlink link(Input input) {
        Hyperlink link = new Hyperlink(input.noun());
        link.setId("bring-" + Words.id(input));
        link.setPadding(Insets.EMPTY);
        link.setOnAction(_ -> {
            link.setVisited(false);
            switch (input) {
                case SCREENSHOT -> Screenshots.choose(workspace);
                case STRINGS -> StringsTab.chooseFile(workspace);
                case BOX -> strings.askForBox();
                case FONT -> model.attachFont();
                case ENGINE -> engines().show(link, Side.BOTTOM, 0, 0);
            }
        });
        return link;
    }

    private ContextMenu engines() {
        ContextMenu menu = new ContextMenu();
        for (Engine engine : Engine.values()) {
            MenuItem item = new MenuItem(engine.title());
            item.setOnAction(_ -> workspace.set(CheckSettings.TARGET, Optional.of(engine)));
            menu.getItems().add(item);
        }
        return menu;
    }
}
