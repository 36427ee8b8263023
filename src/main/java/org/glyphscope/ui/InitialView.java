package org.glyphscope.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glyphscope.check.Rule;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.jspecify.annotations.Nullable;

/**
 * What a new window shows first.
 *
 * @param view null for the one that suits the settings
 * @param tab a tab's id or the start of it, in any letter case
 * @param show the modes and layers to switch on, named in the same way
 * @param hide the layers to switch off
 * @param finding the rule whose finding is selected, which overrides {@code view}
 * @param evidence what is zoomed to and marked, which also overrides {@code view}
 */
public record InitialView(
        @Nullable ViewName view,
        @Nullable GlyphId selection,
        @Nullable String tab,
        List<String> show,
        List<String> hide,
        @Nullable Rule finding,
        @Nullable Spotlight evidence) {

    public static InitialView of(ViewName view) {
        return new InitialView(view, null, null, List.of(), List.of(), null, null);
    }

    /** A screenshot opens in the Game view, unless something that only the other views have is asked for. */
    public ViewName viewFor(Settings settings) {
        boolean plain = selection == null && tab == null && show.isEmpty() && hide.isEmpty();
        return Objects.requireNonNullElse(
                view, plain && settings.has(CompareSettings.GAME_SCREENSHOT) ? ViewName.GAME : ViewName.GLYPH);
    }

    /** A sentence for a glyph or a finding that is not there, which a window would pass over in silence. */
    public List<String> absentFrom(Inspection inspection) {
        List<String> sentences = new ArrayList<>();
        if (selection != null && !inspection.get(SourceStages.SUBJECT).has(selection)) {
            sentences.add("--select: the source has no " + selection.label() + ".");
        }
        if (finding != null && inspection.get(CheckStages.DIAGNOSIS).of(finding).isEmpty()) {
            sentences.add("--finding: the source has no " + finding.id() + " finding.");
        }
        return sentences;
    }
}
