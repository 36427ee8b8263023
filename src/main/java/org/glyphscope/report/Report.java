package org.glyphscope.report;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.engine.Verdict;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.EngineStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LinePictures;
import org.glyphscope.stage.Inspection;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * All that is told about one source.
 *
 * @param source its name as the user gave it
 * @param engines every engine's verdict, whether or not it is the target
 * @param fixed the titles of the fixes that were applied before it was checked
 * @param guesses a sentence for each thing about its pages that was guessed
 * @param namedFont the installed font that the descriptor names, while none is attached
 * @param game null when no screenshot is given
 * @param linePictures draws a line of the screenshot, by its index, when that is asked for
 */
public record Report(
        String source,
        Atlas atlas,
        Diagnosis diagnosis,
        List<Verdict> engines,
        List<String> fixed,
        List<String> guesses,
        Optional<InstalledFont> namedFont,
        @Nullable GameReport game,
        IntFunction<LinePictures> linePictures) {
    public Report after(List<String> fixes) {
        return new Report(
                source, atlas, diagnosis, engines, List.copyOf(fixes), guesses, namedFont, game, linePictures);
    }

    /** Such as "98 glyphs on 1 page", with the font and size where those were worked out. */
    public String description() {
        String contents = Words.count(atlas.glyphs().size(), "glyph") + " on "
                + Words.count(atlas.pages().size(), "page");
        return diagnosis.origin().isEmpty() ? contents : contents + ", from " + diagnosis.origin();
    }

    /** All that there is to tell of an inspection's source, which the user calls {@code name}. */
    public static Report of(Inspection inspection, String name) {
        return new Report(
                name,
                inspection.get(AtlasReport.PLACED),
                inspection.get(CheckStages.DIAGNOSIS),
                inspection.get(EngineStages.ALL),
                Fixes.appliedTitles(inspection),
                inspection.get(SourceStages.SUBJECT).descriptor().stream()
                        .flatMap(file -> file.guessWordings().stream())
                        .map(Wording::withOptions)
                        .toList(),
                inspection.get(SourceStages.NAMED_FONT),
                inspection.get(GameReport.STAGE).orElse(null),
                index -> LinePictures.of(inspection, index));
    }
}
