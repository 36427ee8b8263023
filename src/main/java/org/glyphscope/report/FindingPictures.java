package org.glyphscope.report;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.fix.MetricCures;
import org.glyphscope.check.measure.Box;
import org.glyphscope.draw.Transform;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.job.Job;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.script.PreShaper;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.unicode.Composition;
import org.jspecify.annotations.Nullable;

/** Pictures of an inspection's findings, for the window and the report. */
public final class FindingPictures {
    private FindingPictures() {}

    /** The picture of the fix is drawn from the fix really applied. */
    public static IllustratedFinding of(Inspection checked, Finding finding) {
        Inspection inspection = CheckStages.origin(checked, finding.rule());
        Illustrator illustrator = illustrator(inspection, finding.sample());
        String sample = illustrator.sample(finding);
        String excerpt = inspection
                .get(SourceStages.SUBJECT)
                .descriptor()
                .map(file -> IllustratedFinding.excerpt(finding, file))
                .orElse("");
        Figure before = sample.isEmpty() ? null : illustrator.symptom(finding.rule(), sample);
        Figure after = sample.isEmpty() ? null : cured(inspection, finding, sample);
        return new IllustratedFinding(finding, excerpt, illustrator.evidence(finding), before, after);
    }

    /** Adds a report on this inspection to a page, with the pictures of all its findings. */
    public static void addTo(HtmlReport page, Inspection inspection, Report report) {
        page.add(
                report,
                report.diagnosis().findings().stream()
                        .map(finding -> of(inspection, finding))
                        .toList());
    }

    /** Writes the page for this inspection alone, and returns its summary. */
    public static String writeReport(Inspection inspection, Path file, Collection<Path> otherInputs) {
        Report report =
                Report.of(inspection, inspection.get(SourceStages.SUBJECT).title());
        HtmlReport page = new HtmlReport();
        addTo(page, inspection, report);
        page.write(
                file,
                Stream.concat(inspection.files().stream(), otherInputs.stream()).toList());
        return report.diagnosis().summary();
    }

    /** Where records of the sample's run are in the drawn picture. */
    public static List<Rect> inPicture(Inspection inspection, List<Integer> records) {
        if (records.isEmpty()) {
            return List.of();
        }
        LaidOutText text = inspection.get(TextStages.RUN);
        Transform transform = inspection.get(DrawStages.SCENE).transform();
        return records.stream()
                .map(record -> Box.of(text.shown().atlas(), text.run(), record).pixelsThrough(transform))
                .toList();
    }

    /** Null when there is no cure to show. */
    private static @Nullable Figure cured(Inspection inspection, Finding finding, String sample) {
        if (finding.rule() == Rule.NEEDS_SHAPING) {
            return shaped(inspection, sample);
        }
        if (finding.rule() == Rule.DECOMPOSED_TEXT) {
            String composed = Composition.of(sample);
            Inspection typed = inspection.variant(inspection.settings().with(TextSettings.TEXT, Optional.of(composed)));
            return illustrator(typed, composed).symptom(finding.rule(), composed);
        }
        if (finding.fix() != null) {
            return fixed(inspection, finding, sample);
        }
        return MetricCures.proposed(finding, sheet(inspection, sample).atlas())
                .map(inspection.get(SourceStages.SUBJECT)::sheet)
                .map(proposal -> illustrator(inspection, proposal).symptom(finding.rule(), sample))
                .orElse(null);
    }

    /** The sample as a pre-shaped export draws it; null without a font. */
    private static @Nullable Figure shaped(Inspection inspection, String sample) {
        FontStack fonts = inspection
                .get(SourceStages.SUBJECT)
                .outlines()
                .or(() -> inspection.get(CheckStages.FONT_MATCH).map(match -> new FontStack(List.of(match.font()))))
                .orElse(null);
        if (fonts == null) {
            return null;
        }
        Job job = inspection.job();
        PreShaper shaper = PreShaper.of(fonts, CharacterSet.usedIn(sample), List.of(), job);
        String text = shaper.shape(List.of(GameString.typed(sample)), _ -> LayoutOptions.UNBOUNDED, job)
                .getFirst()
                .text();
        BakedAtlas baked = BakedAtlas.bake(
                fonts.withGlyphs(shaper.forms()::glyphsOf),
                CharacterSet.usedIn(text),
                new int[0],
                AtlasLayout.DEFAULT,
                job);
        SpriteSheet sheet = SpriteSheet.premultiplying(shaper.forms().placedIn(baked.atlas()));
        return illustrator(inspection, sheet).symptom(Rule.NEEDS_SHAPING, text);
    }

    private static Figure fixed(Inspection inspection, Finding finding, String sample) {
        Inspection fixed = inspection.variant(Fixes.applied(inspection.settings(), finding));
        return illustrator(fixed, sample).symptom(finding.rule(), sample);
    }

    private static Illustrator illustrator(Inspection inspection, String sample) {
        return illustrator(inspection, sheet(inspection, sample));
    }

    private static Illustrator illustrator(Inspection inspection, SpriteSheet sheet) {
        return new Illustrator(sheet, inspection.get(CheckStages.CONDITIONS), inspection.job());
    }

    /** An atlas that was built has only the kerning that is asked of it, so it is told the sample. */
    private static SpriteSheet sheet(Inspection inspection, String sample) {
        return inspection.get(SourceStages.SUBJECT).pixels().isPresent()
                ? inspection.get(DrawStages.SPRITES).sheet()
                : SpriteSheet.premultiplying(inspection
                        .get(AtlasStages.CORRECTIONS)
                        .applyTo(inspection
                                .get(AtlasStages.CACHE)
                                .kerned(CharacterSet.usedIn(sample), inspection.job())));
    }
}
