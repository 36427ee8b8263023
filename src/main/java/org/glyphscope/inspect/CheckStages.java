package org.glyphscope.inspect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.check.AttachedFont;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.CheckedAtlas;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.UserStrings;
import org.glyphscope.check.context.Measurements;
import org.glyphscope.check.correction.CorrectedCheck;
import org.glyphscope.check.game.GameFindings;
import org.glyphscope.check.game.LineCheck;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.WrongMatch;
import org.glyphscope.check.rules.Checker;
import org.glyphscope.engine.Verdict;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.game.GameFrame;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.Shaping;
import org.glyphscope.text.TextLayout;
import org.jspecify.annotations.Nullable;

/** The stages that diagnose the atlas. */
public final class CheckStages {
    private static final Stage<CheckedAtlas> AS_GIVEN =
            Stage.of("atlas as its source gives it", in -> checked(in, in.get(SourceStages.SUBJECT)));

    static final Stage<CheckedAtlas> CHECKED = Stage.of(
            "checked atlas", in -> CorrectedCheck.corrected(in.get(AS_GIVEN), in.get(AtlasStages.CORRECTIONS)));

    /** Of the atlas before the user's corrections, which is what a font is matched with and what a fix edits. */
    static final Stage<Measurements> UNCORRECTED =
            Stage.of("uncorrected measurements", in -> Measurements.of(in.get(AS_GIVEN), in.job()));

    static final Stage<Measurements> MEASUREMENTS = Stage.of(
            "measurements",
            in -> CorrectedCheck.corrected(in.get(UNCORRECTED), in.get(AtlasStages.CORRECTIONS), in.job()));

    /** How an opened atlas was made from the attached font; empty without one, or when it was made from another. */
    public static final Stage<Optional<FontMatch>> FONT_MATCH = Stage.of(
            "font match",
            in -> in.get(SourceStages.SUBJECT)
                    .pixels()
                    .filter(_ -> in.has(FontSettings.FONT))
                    .map(_ -> in.get(UNCORRECTED).match()));

    public static final Stage<DrawConditions> CONDITIONS = Stage.of("draw conditions", in -> {
        CheckedAtlas checked = in.get(CHECKED);
        String text = in.get(SourceStages.TEXT);
        GlyphRun run = text.length() <= Limit.TEXT_LENGTH.most()
                ? in.get(TextStages.RUN).run()
                : drawablePart(in, checked.atlas(), text);
        return conditions(
                in,
                checked,
                in.get(StringStages.MEASURED),
                StringStages.neededCharacters(in),
                text,
                run,
                in.get(EngineStages.TARGET).orElse(null));
    });

    /** What the rules find, with fixes that are not proved yet. */
    static final Stage<Diagnosis> FINDINGS = Stage.of("findings", in -> {
        Function<Stage<Measurements>, Diagnosis> check =
                measured -> Checker.check(in.get(measured), in.get(CONDITIONS), in.get(CheckSettings.IGNORE), in.job());
        Diagnosis found = check.apply(MEASUREMENTS);
        return in.get(AtlasStages.CORRECTIONS).isEmpty()
                ? found
                : CorrectedCheck.merged(check.apply(UNCORRECTED), found);
    });

    /** The findings, each with its fix only if that has proved itself. With a screenshot, they are those of the game's state. */
    public static final Stage<Diagnosis> DIAGNOSIS = Stage.of(
            "diagnosis",
            in -> in.get(GameStages.FRAME).map(frame -> inGame(in, frame)).orElseGet(() -> asTyped(in)));

    /** The worst error or warning. */
    public static final Stage<Optional<Finding>> WORST = Stage.of(
            "worst finding",
            in -> in.get(in.has(CompareSettings.GAME_SCREENSHOT) ? DIAGNOSIS : FINDINGS).findings().stream()
                    .filter(Finding::fails)
                    .findFirst());

    private CheckStages() {}

    /** The inspection that a rule's finding was made in. With a screenshot, that has a line's state and no screenshot. */
    public static Inspection origin(Inspection inspection, Rule rule) {
        List<LineCheck> lines = inspection.get(GameStages.CHECKS);
        return lines.isEmpty()
                ? inspection
                : inspection.variant(GameFindings.worst(lines, rule)
                        .map(LineCheck::settings)
                        .orElseGet(() -> withOwnText(lines, inspection.settings())));
    }

    private static Diagnosis asTyped(Inputs in) {
        Diagnosis found = in.get(FINDINGS);
        return found.withFindings(found.findings().stream()
                .map(finding -> FixVerifier.proved(in, finding))
                .toList());
    }

    private static Diagnosis inGame(Inputs in, GameFrame frame) {
        List<LineCheck> lines = in.get(GameStages.CHECKS);
        Inspection whole = in.variant(settings -> withOwnText(lines, settings));
        Diagnosis ofWhole = whole.get(DIAGNOSIS);
        Map<Settings, Inspection> proofs = new HashMap<>(Map.of(whole.settings(), whole));
        Atlas shown = in.get(CHECKED).atlas();
        return GameFindings.merged(ofWhole, lines, frame.lines().size(), (line, finding) -> {
            Inspection own = proofs.computeIfAbsent(line.settings(), whole::variant);
            Finding proved = own.get(DIAGNOSIS).of(finding.rule()).orElseThrow();
            // A font is baked with each line's own characters, so the glyphs' numbers may differ.
            List<AtlasGlyph> glyphs = own.get(CHECKED).atlas().glyphs();
            return (finding.severity() == proved.severity() ? proved : finding.withFix(proved.fix()))
                    .about(finding.glyphs().stream()
                            .map(number -> shown.numberOf(glyphs.get(number)))
                            .filter(number -> number != Atlas.ABSENT)
                            .toList());
        });
    }

    /** The settings for the rules that do not differ from line to line. */
    private static Settings withOwnText(List<LineCheck> lines, Settings settings) {
        return lines.isEmpty()
                ? settings.without(CompareSettings.GAME_SCREENSHOT)
                : LineSettings.observed(lines.getFirst().line(), settings)
                        // Kerning that the game ignores is not lost from the atlas.
                        .without(TextSettings.NO_KERNING);
    }

    static CheckedAtlas checked(Inputs in, Subject subject) {
        Atlas own = subject.pixels().orElse(null);
        if (own != null) {
            return new CheckedAtlas(
                    subject,
                    own,
                    in.get(SourceStages.FONT).map(font -> attached(in, font)).orElse(null),
                    null);
        }
        BakedAtlas baked = in.get(AtlasStages.CACHE);
        CheckedAtlas.ChosenSet set = AtlasSettings.isSetGiven(in)
                ? new CheckedAtlas.ChosenSet(in.get(AtlasSettings.CHARSET).orElse(""), baked.bakedCount())
                : null;
        return new CheckedAtlas(subject, baked.atlas(), null, set);
    }

    private static AttachedFont attached(Inputs in, Font font) {
        return new AttachedFont(
                font,
                in.has(FontSettings.FACE) || in.has(FontSettings.AXIS),
                in.get(SourceStages.ENGINE)::open,
                () -> InstalledFonts.scan().all());
    }

    static DrawConditions conditions(
            SettingValues in,
            CheckedAtlas checked,
            UserStrings strings,
            List<Integer> characters,
            String text,
            GlyphRun run,
            @Nullable Verdict verdict) {
        return new DrawConditions(
                strings,
                characters,
                text,
                run,
                LayoutSettings.options(in),
                DrawSettings.placement(in),
                DrawSettings.state(in, checked.atlas()),
                in.get(DrawSettings.COLOR),
                verdict,
                in.get(CheckSettings.MAX_TEXTURE),
                checked.subject().outlines().isPresent() && in.get(LayoutSettings.SHAPING) == Shaping.SHAPED,
                in.get(CompareSettings.OBSERVED));
    }

    /** As much of a text as can be drawn, simply set. A localisation may be longer, and all its characters count. */
    static GlyphRun drawablePart(Inputs in, Atlas atlas, String text) {
        int length = (int) Math.min(text.length(), Limit.TEXT_LENGTH.most());
        return new TextLayout(atlas, LayoutSettings.options(in)).layOut(text.substring(0, length));
    }

    /** The installed relative of a font that reproduces the open atlas, or else that font itself. */
    public static FontKey bestStyle(Inspection inspection, FontKey font) {
        return Optional.ofNullable(inspection
                        .variant(Source.withAttached(inspection.settings(), font))
                        .get(UNCORRECTED)
                        .wrongFont())
                .map(WrongMatch::better)
                .map(Font::key)
                .orElse(font);
    }
}
