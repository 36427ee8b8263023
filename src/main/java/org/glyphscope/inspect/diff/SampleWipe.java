package org.glyphscope.inspect.diff;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.InkPictures;
import org.glyphscope.diff.PlacedInk;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.project.AllSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;

/**
 * The sample as each source draws it under the open one's layout and draw state. The pictures are equally large, and
 * their text starts at the same place.
 *
 * @param overlay as {@link InkPictures#overlay()}
 * @param pixelCount how many pixels differ
 */
public record SampleWipe(Pixels old, Pixels now, Pixels overlay, int pixelCount) {
    /** How both draw the sample. The blend is left out, since it must suit each one's pages. */
    private static final List<Setting<?>> SHARED = Stream.of(LayoutSettings.GROUP, DrawSettings.GROUP)
            .flatMap(group -> group.members().stream())
            .filter(setting -> setting != DrawSettings.BLEND)
            .toList();

    /** Empty while nothing is compared. */
    public static Optional<SampleWipe> of(Inspection now) {
        return DiffStages.old(now)
                .map(old -> of(
                        withSampleOf(now, old), now, now.get(DiffStages.ATLASES).orElseThrow()));
    }

    private static SampleWipe of(Inspection old, Inspection now, AtlasDiff diff) {
        // An engine that places text by its baseline takes the line's shift out again.
        double lowered = diff.ascent().isEmpty()
                ? diff.lineShift() * now.settings().get(DrawSettings.SCALE).y()
                : 0;
        int background = now.settings().get(DrawSettings.BACKGROUND);
        InkPictures ink = InkPictures.of(drawn(old, 0).lowered(lowered), drawn(now, 0), Rect.EMPTY);
        return new SampleWipe(
                framed(drawn(old, background).lowered(lowered), ink.area(), background),
                framed(drawn(now, background), ink.area(), background),
                ink.overlay(),
                ink.pixelCount());
    }

    private static Inspection withSampleOf(Inspection now, Inspection old) {
        Settings open = now.settings();
        Map<Setting<?>, List<String>> shared = new HashMap<>(AllSettings.wordsOf(open));
        shared.keySet().retainAll(SHARED);
        Settings settings = old.settings()
                .without(SHARED)
                .without(TextSettings.TEXT_FILE, TextSettings.KEY, CompareSettings.GAME_SCREENSHOT)
                .withWords(shared)
                .with(LayoutSettings.BOX, TextSettings.sampleBox(open))
                .with(TextSettings.TEXT, Optional.of(now.get(SourceStages.TEXT)));
        // A font's set may be its own sample, and must stay baked for the comparison.
        return now.beside(ComparedSets.isFont(old) ? "old sample" : Counterpart.AS_SAVED, settings);
    }

    private static PlacedInk drawn(Inspection source, int background) {
        return SamplePictures.drawn(
                source.get(DrawStages.SCENE), source.get(DrawStages.SPRITES).alone(), background, source.job());
    }

    private static Pixels framed(PlacedInk picture, Rect frame, int background) {
        Pixels framed = Pixels.filled(frame.width(), frame.height(), background);
        framed.paste(
                picture.image(),
                picture.bounds().x() - frame.x(),
                picture.bounds().y() - frame.y());
        return framed;
    }
}
