package org.glyphscope.ui.game;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.glyphscope.check.game.GameVerdict.Outcome;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** How each outcome is marked, in the banner, the list of lines and the screenshot: by a shape as well as a colour. */
enum Badge {
    FAULT(Feather.ALERT_TRIANGLE, "!", Role.WARNING),
    GOOD(Feather.CHECK_CIRCLE, "✓", Role.SUCCESS),
    DOUBT(Feather.HELP_CIRCLE, "?", Role.TEXT),
    SEARCH(Feather.SEARCH, "", Role.TEXT),
    ERROR(Feather.ALERT_OCTAGON, "", Role.DANGER);

    final Feather icon;
    final String sign;
    final Role role;

    Badge(Feather icon, String sign, Role role) {
        this.icon = icon;
        this.sign = sign;
        this.role = role;
    }

    static Badge of(Outcome outcome) {
        return switch (outcome) {
            case FAULTY -> FAULT;
            case FIXED, SOUND -> GOOD;
            case UNEXPLAINED -> DOUBT;
            case NOT_FOUND -> SEARCH;
        };
    }

    /** Gives a node, and the icons in it, this badge's colours. */
    void tint(Node node) {
        for (Badge badge : values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(Words.id(badge)), badge == this);
        }
    }
}
