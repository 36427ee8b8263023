package org.glyphscope.inspect.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.DiffSummary;
import org.glyphscope.diff.LineAnchor;
import org.glyphscope.diff.WidthChange;
import org.glyphscope.engine.Engine;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.StringStages;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.strings.Boxes;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.BulkSetter;
import org.glyphscope.text.StringFit;
import org.glyphscope.text.StringFitter;
import org.glyphscope.words.Words;

/**
 * All that is told of two sources.
 *
 * @param strings the user's strings whose width changed, the worst first
 * @param summary one sentence
 * @param notes a sentence for each thing that is no difference, and yet is worth knowing
 */
public record SourceDiff(AtlasDiff atlases, List<WidthChange> strings, String summary, List<String> notes) {
    /**
     * Compares two sources, each under its own settings. The engine and the strings are those of the new.
     *
     * @param inspection lends its job, and learns of every file that is read
     */
    public static SourceDiff between(Source oldSource, Source newSource, Inspection inspection) {
        Inspection openedOld = inspection.beside("old", oldSource.settings());
        Inspection openedNew = inspection.beside("new", newSource.settings());
        Inspection old = inspection.beside("old", Counterpart.of(oldSource, openedOld, openedNew));
        Inspection now = inspection.beside("new", Counterpart.of(newSource, openedNew, openedOld));
        ComparedSets sets = ComparedSets.of(old, now);
        AtlasDiff atlases = new AtlasDiff(sets.old(), sets.now(), anchor(now.settings()), now.job());
        return of(atlases, now.get(StringStages.STRINGS).all(), now.settings(), now.job());
    }

    static SourceDiff of(AtlasDiff atlases, List<GameString> strings, SettingValues settings, Job job) {
        List<WidthChange> widths = strings.isEmpty() ? List.of() : widths(atlases, strings, settings, job);
        return new SourceDiff(atlases, widths, DiffSummary.of(atlases, widths), notes(atlases));
    }

    static LineAnchor anchor(SettingValues settings) {
        return settings.get(CheckSettings.TARGET)
                .map(engine -> engine.placesTextByBase() ? LineAnchor.BASELINE : LineAnchor.TOP)
                .orElse(LineAnchor.EITHER);
    }

    private static List<WidthChange> widths(AtlasDiff diff, List<GameString> strings, SettingValues settings, Job job) {
        Function<GameString, StringFit> old = fitting(diff.old().atlas(), settings);
        Function<GameString, StringFit> now = fitting(diff.now().atlas(), settings);
        List<WidthChange> changes = new ArrayList<>();
        for (GameString string : strings) {
            job.checkpoint();
            WidthChange.of(old.apply(string), now.apply(string)).ifPresent(changes::add);
        }
        return changes.stream().sorted(WidthChange.WORST_FIRST).toList();
    }

    /** An atlas that is to have no kerning has none by now, so the setting is not applied to the other as well. */
    private static Function<GameString, StringFit> fitting(Atlas atlas, SettingValues settings) {
        Boxes boxes = TextSettings.boxes(settings);
        double scale = settings.get(DrawSettings.SCALE).x();
        BulkSetter setter = new BulkSetter(Optional.empty(), List.of());
        Map<Optional<Extent>, StringFitter> byBox = new HashMap<>();
        return string -> byBox.computeIfAbsent(
                        boxes.of(string.key()),
                        box -> new StringFitter(
                                atlas,
                                box,
                                LayoutSettings.options(settings, box).withKerning(true),
                                scale))
                .fit(string, setter);
    }

    private static List<String> notes(AtlasDiff diff) {
        Atlas old = diff.old().atlas();
        Atlas now = diff.now().atlas();
        List<String> notes = new ArrayList<>();
        if (old.isPremultiplied() != now.isPremultiplied()) {
            notes.add("Only the " + (now.isPremultiplied() ? "new" : "old")
                    + " pages are premultiplied, so the game's blend function must change with them.");
        }
        if (old.isDistanceField() && now.isDistanceField() && !field(old).equals(field(now))) {
            notes.add("The field was " + field(old) + " and is " + field(now) + ", so the game's shader must follow.");
        }
        if (diff.ascent().isPresent() && diff.changed().isEmpty()) {
            boolean followed = diff.lineShift() != 0;
            List<String> unmoved = Stream.of(Engine.values())
                    .filter(engine -> engine.placesTextByBase() == followed)
                    .map(Engine::title)
                    .toList();
            notes.add("The new base moves no pixel in " + Words.list(unmoved)
                    + ". With one of them as the target engine, it is no difference.");
        }
        return notes;
    }

    /** "an msdf with a range of 4 px". */
    private static String field(Atlas atlas) {
        Page page = atlas.pages().getFirst();
        return "an " + Words.id(page.kind()) + " with a range of "
                + Words.number(page.range().width()) + " px";
    }
}
