package org.glyphscope.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.Repacker;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.correction.CorrectionNotes;
import org.glyphscope.check.fix.StringExport;
import org.glyphscope.check.target.EngineExport;
import org.glyphscope.engine.Engine;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.export.AtlasExport;
import org.glyphscope.format.export.ExportedStrings;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.script.RewrittenStrings;
import org.glyphscope.text.script.Typesetter;
import org.glyphscope.text.script.UnshapedString;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/**
 * An atlas that was written.
 *
 * @param files the descriptor, then its pages
 * @param strings a sentence on the table that was written with it; empty if none was
 * @param missing the chosen characters that no font has, or that the opened atlas lacks
 * @param failures a sentence for each glyph that the font could not draw, and for all that the export warns of
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed.
public record AtlasOutput(
        Atlas atlas, DescriptorFormat format, List<Path> files, String strings, int[] missing, List<Wording> failures) {
    /** Empty unless the settings ask for the strings in another form. */
    private static final Stage<Optional<StringExport>> REWRITTEN = Stage.of("string export", in -> {
        if (!rewritesStrings(in)) {
            return Optional.empty();
        }
        StringExport.Order order = new StringExport.Order(
                in, in.get(StringStages.STRINGS).all(), AtlasStages.charactersBesidesText(in), TextStages.features(in));
        return Optional.of(in.get(SourceStages.SUBJECT)
                .outlines()
                .map(fonts -> StringExport.fromFont(order, fonts, in.get(AtlasStages.GLYPH_INDICES), in.job()))
                .orElseGet(() -> StringExport.fromAtlas(
                        order,
                        new RuleContext(in.get(CheckStages.UNCORRECTED), in.get(CheckStages.CONDITIONS), in.job()))));
    });

    /** What the game is known to draw from the export. Rewritten strings are other text than the user's own. */
    private static final Stage<String> DRAWN_TEXT =
            Stage.of("text for the engine", in -> rewritesStrings(in) ? "" : StringStages.ownText(in));

    /** The atlas to write. An opened one keeps its pages, unless the user chose a set or a layout for it. */
    private static final Stage<Atlas> EXPORTED = Stage.of("exported atlas", in -> {
        Optional<StringExport> rewritten = in.get(REWRITTEN);
        Atlas atlas = rewritten
                .map(export -> in.get(AtlasStages.CORRECTIONS).applyTo(export.atlas()))
                .orElseGet(() -> in.get(AtlasStages.COMPLETE).atlas());
        if (in.get(SourceStages.SUBJECT).outlines().isPresent()) {
            return atlas;
        }
        if (in.get(TextSettings.NO_KERNING)) {
            atlas = atlas.withKerning(Kerning.NONE);
        }
        if (AtlasSettings.isSetGiven(in)) {
            int[] chosen = rewritten.map(StringExport::characters).orElseGet(() -> in.get(AtlasStages.CHARACTERS));
            atlas = atlas.subset(chosen, in.get(AtlasStages.GLYPH_INDICES));
        } else if (!in.has(AtlasSettings.SPACING) && !in.has(AtlasSettings.PAGE_SIZE)) {
            return atlas;
        }
        if (atlas.pages().stream().anyMatch(page -> page.pixels() == null)) {
            throw new BadInputException("This atlas cannot be laid out afresh, because a page's image is missing.");
        }
        return Repacker.repack(atlas, in.get(AtlasSettings.PAGE_SIZE), in.get(AtlasSettings.SPACING));
    });

    /**
     * Writes the descriptor, its pages and any rewritten strings, all or none, in the form that any target engine needs.
     *
     * @param otherInputs kept safe, like the inspection's own
     */
    public static AtlasOutput write(Inspection inspection, Path file, Collection<Path> otherInputs) {
        AtlasOutput written = write(
                inspection,
                file,
                otherInputs,
                () -> inspection
                        .settings()
                        .get(CheckSettings.TARGET)
                        .map(engine -> forEngine(inspection, engine, file))
                        .orElseGet(() -> asAsked(inspection, file, true)));
        return new AtlasOutput(
                written.atlas,
                written.format,
                written.files,
                written.strings,
                written.missing,
                Stream.concat(written.failures.stream(), reminder(inspection).stream())
                        .toList());
    }

    /** @param portable as {@link AtlasExport#portable()} */
    static AtlasOutput write(Inspection inspection, Path file, Collection<Path> otherInputs, boolean portable) {
        return write(inspection, file, otherInputs, () -> asAsked(inspection, file, portable));
    }

    private static EngineExport.Plan asAsked(Inspection inspection, Path file, boolean portable) {
        Settings settings = inspection.settings();
        return new EngineExport.Plan(
                new AtlasExport(
                        inspection.get(EXPORTED),
                        settings.get(ExportSettings.FORMAT).orElseGet(() -> DescriptorFormat.suggestedBy(file)),
                        settings.get(ExportSettings.PAGE_FORMAT).orElse(null),
                        inspection.get(SourceStages.SUBJECT).descriptor().orElse(null),
                        portable),
                List.of());
    }

    private static EngineExport.Plan forEngine(Inspection inspection, Engine engine, Path file) {
        return new EngineExport(
                        engine,
                        inspection.settings(),
                        inspection.get(SourceStages.SUBJECT).descriptor().orElse(null),
                        inspection.get(DRAWN_TEXT),
                        settings -> inspection.variant(settings).get(EXPORTED))
                .plan(file);
    }

    private static AtlasOutput write(
            Inspection inspection, Path file, Collection<Path> otherInputs, Supplier<EngineExport.Plan> planner) {
        Atlas atlas = inspection.get(EXPORTED);
        if (atlas.glyphs().isEmpty()) {
            throw new BadInputException("There is nothing to write: the source has none of the chosen characters.");
        }
        Optional<StringExport> rewritten = inspection.get(REWRITTEN);
        Optional<RewrittenStrings.Table> table =
                rewritten.map(export -> export.strings().table());
        int[] missing = Arrays.stream(
                        rewritten.map(StringExport::characters).orElseGet(() -> inspection.get(AtlasStages.CHARACTERS)))
                .filter(codePoint -> atlas.numberOf(codePoint) == Atlas.ABSENT)
                .sorted()
                .toArray();
        EngineExport.Plan plan = planner.get();
        List<Path> inputs =
                Stream.concat(inspection.files().stream(), otherInputs.stream()).toList();
        AtlasExport.Written written = plan.export()
                .write(file, table.map(RewrittenStrings.Table::strings).orElse(null), inputs, inspection.job());
        return new AtlasOutput(
                plan.export().atlas(),
                plan.export().format(),
                written.files(),
                table.map(each -> "Wrote " + ExportedStrings.beside(file) + ": " + each.summary() + ".")
                        .orElse(""),
                missing,
                Stream.of(
                                failures(inspection),
                                correctionNotes(inspection, atlas),
                                plan.notes(),
                                written.warnings(),
                                table.map(RewrittenStrings.Table::warnings).orElse(List.of()))
                        .flatMap(List::stream)
                        .map(Wording::of)
                        .toList());
    }

    /** The settings of an export that rewrites the strings in every way that one of these findings offers. */
    public static Settings withStringFixes(Settings settings, List<Finding> findings) {
        Settings fixed = settings;
        for (Finding finding : findings) {
            fixed = finding.fix() instanceof Fix.RewriteStrings ? Fixes.applied(fixed, finding) : fixed;
        }
        return fixed;
    }

    /** The settings that read the strings which an export under {@code settings} wrote, in place of the user's own. */
    static Settings withWrittenStrings(Settings settings, Path descriptor) {
        return rewritesStrings(settings)
                ? TextSettings.withTables(
                        settings.without(ExportSettings.PRE_SHAPE, ExportSettings.COMPOSE, AtlasSettings.CHARSET_FILE),
                        List.of(ExportedStrings.beside(descriptor)))
                : settings;
    }

    /** "Wrote font.fnt: 95 glyphs and 220 kerning pairs on 1 page of 256 x 256." */
    public String summary() {
        Page page = atlas.pages().getFirst();
        return "Wrote " + files.getFirst() + ": " + Words.count(atlas.glyphs().size(), "glyph") + " and "
                + Words.count(atlas.kerning().size(), "kerning pair") + " on "
                + Words.count(atlas.pages().size(), "page")
                + " of " + page.width() + " x " + page.height() + "." + (strings.isEmpty() ? "" : " " + strings);
    }

    /** What is not in the files although it was asked for. */
    public List<String> warnings() {
        return warningWordings().stream().map(Wording::plain).toList();
    }

    public List<Wording> warningWordings() {
        List<Wording> warnings = new ArrayList<>(failures);
        if (missing.length > 0) {
            warnings.add(Wording.of("Left out " + Words.count(missing.length, "character") + " that the source lacks: "
                    + CharacterSet.spell(missing) + "."));
        }
        if (atlas.pages().stream().anyMatch(page -> page.pixels() == null)) {
            warnings.add(Wording.of("A page's image could not be read, so the descriptor still names the old file."));
        }
        return warnings;
    }

    private static boolean rewritesStrings(SettingValues settings) {
        return settings.get(ExportSettings.PRE_SHAPE) || settings.get(ExportSettings.COMPOSE);
    }

    /** A sentence for an export of text that needs shaping and gets none. */
    private static Optional<Wording> reminder(Inspection inspection) {
        Settings settings = inspection.settings();
        if (settings.get(ExportSettings.PRE_SHAPE) || !AtlasStages.isTextInSet(settings)) {
            return Optional.empty();
        }
        List<UnshapedString> unshaped =
                UnshapedString.among(inspection.get(StringStages.STRINGS).all(), Typesetter.PLAIN, inspection.job());
        return unshaped.isEmpty() || settings.get(CheckSettings.IGNORE).contains(Rule.NEEDS_SHAPING)
                ? Optional.empty()
                : Optional.of(Wording.of(
                        "The atlas alone cannot draw " + Words.count(unshaped.size(), "string")
                                + " in need of shaping, such as "
                                + unshaped.getFirst().string().label() + ": export with ",
                        ExportSettings.PRE_SHAPE.mention(),
                        "."));
    }

    private static List<String> correctionNotes(Inspection inspection, Atlas exported) {
        Corrections made = inspection.get(AtlasStages.CORRECTIONS);
        List<String> notes = new ArrayList<>(inspection.get(AtlasStages.CORRECTION_NOTES));
        notes.addAll(CorrectionNotes.leftOut(made, inspection.get(SourceStages.SUBJECT), exported));
        if (inspection.settings().get(ExportSettings.PRE_SHAPE)) {
            notes.addAll(CorrectionNotes.whenPreShaped(made));
        }
        return notes;
    }

    private static List<String> failures(Inspection inspection) {
        if (inspection.get(SourceStages.SUBJECT).outlines().isEmpty()) {
            return List.of();
        }
        BakedAtlas baked =
                inspection.get(REWRITTEN).map(StringExport::baked).orElseGet(() -> inspection.get(AtlasStages.BAKED));
        List<String> failures = new ArrayList<>();
        for (int number = 0; number < baked.bakedCount(); number++) {
            String reason = baked.bitmap(number).failure();
            if (reason != null) {
                failures.add("The font could not draw "
                        + GlyphId.of(baked.atlas().glyphs().get(number)).label() + ", which is blank: " + reason);
            }
        }
        return failures;
    }
}
