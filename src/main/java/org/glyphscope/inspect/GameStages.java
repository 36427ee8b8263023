package org.glyphscope.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.game.Backdrop;
import org.glyphscope.check.game.GameFindings;
import org.glyphscope.check.game.LineCheck;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.error.BadInputException;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.words.Wording;

/** The stages that find text in a screenshot of the user's game, and take over the state that it was drawn under. */
public final class GameStages {
    /** A file of more strings than this is a game's whole text, of which a frame shows a few. So the frame is read. */
    private static final int MOST_WANTED = 16;

    /** Opaque RGBA; empty when none is given. */
    public static final Stage<Optional<Pixels>> SCREENSHOT = Stage.of(
            "screenshot",
            in -> in.get(CompareSettings.GAME_SCREENSHOT)
                    .map(file -> opaque(ImageFile.read(in.file(file)).pixels())));

    /** The lines to look for; empty when the screenshot is to be read. */
    private static final Stage<List<String>> WANTED = Stage.of(
            "lines to look for",
            in -> wanted(in)
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .distinct()
                    .toList());

    /** The text in the screenshot, and how each line was drawn; empty when no screenshot is given. */
    public static final Stage<Optional<GameFrame>> FRAME =
            Stage.of("game's frame", in -> in.get(SCREENSHOT).map(screenshot -> frame(in, screenshot)));

    /** What the rules make of each line that was replayed, with fixes that are not proved yet. */
    public static final Stage<List<LineCheck>> CHECKS = Stage.of(
            "line checks", in -> in.get(FRAME).map(frame -> checks(in, frame)).orElse(List.of()));

    /** Empty unless the drawing is compared with a screenshot in which text was found. */
    public static final Stage<Optional<Overlay>> OVERLAY = Stage.of(
            "overlay",
            in -> CompareSettings.against(in) == CompareSettings.Against.SCREENSHOT
                    ? in.get(FRAME).filter(frame -> !frame.lines().isEmpty()).map(frame -> overlay(in, frame))
                    : Optional.empty());

    /** The settings that draw our text in the game's place: the game's state, except for what the user set. */
    public record Overlay(Settings settings, Backdrop backdrop) {}

    private GameStages() {}

    /** The user's settings with the state of a line of the frame, so that the Batch view draws that line. */
    public static Settings inBatch(Inspection inspection, int index) {
        GameLine line = inspection.get(FRAME).orElseThrow().lines().get(index);
        return LineSettings.carriedOver(
                settingsOf(line, inspection.get(CHECKS), inspection.settings()), index, inspection.settings());
    }

    /** The settings that draw one line alone, after the fixes in force. */
    public static Settings settingsOf(GameLine line, List<LineCheck> checks, Settings settings) {
        Settings state = checks.stream()
                .filter(check -> check.line().equals(line))
                .map(LineCheck::settings)
                .findFirst()
                .orElseGet(() -> LineSettings.observed(line, settings));
        return LineSettings.withText(state, line.text());
    }

    /** The state that an opened atlas is edited for: that of the first line that was replayed, except for what the user set. */
    static SettingValues editingState(Inputs in) {
        return in.get(FRAME)
                .flatMap(frame ->
                        frame.lines().stream().filter(GameLine::replayed).findFirst())
                .map(line -> in.over(LineSettings.observed(line, Settings.DEFAULTS)))
                .orElse(in);
    }

    /** Lines that are drawn alike are checked together. */
    private static List<LineCheck> checks(Inputs in, GameFrame frame) {
        // Read here, these are made once for every line, and their files are watched.
        in.get(CheckStages.MEASUREMENTS);
        in.get(StringStages.STRINGS);
        Inspection typed = in.variant(settings -> settings);
        Map<Settings, List<GameLine>> alike = frame.lines().stream()
                .filter(GameLine::replayed)
                .collect(Collectors.groupingBy(LineSettings::likeness, LinkedHashMap::new, Collectors.toList()));
        List<LineCheck> checks = new ArrayList<>();
        Inspection last = typed;
        for (List<GameLine> lines : alike.values()) {
            String text = lines.stream().map(GameLine::text).collect(Collectors.joining("\n"));
            last = last.variant(LineSettings.withText(LineSettings.observed(lines.getFirst(), typed.settings()), text));
            List<Finding> cured = new ArrayList<>();
            for (Rule rule : typed.settings().get(CheckSettings.APPLY)) {
                Finding finding = last.get(CheckStages.DIAGNOSIS).of(rule).orElse(null);
                if (finding != null
                        && finding.fix() instanceof Fix.ChangeSettings change
                        && GameFindings.isPerLine(rule)) {
                    cured.add(finding);
                    last = last.variant(change.applyTo(last.settings()));
                }
            }
            Diagnosis diagnosis = last.get(CheckStages.FINDINGS);
            boolean doubtful = diagnosis.findings().stream().anyMatch(GameFindings::needsShowing);
            for (GameLine line : lines) {
                Diagnosis seen = doubtful && !showsGutters(last, frame, line)
                        ? GameFindings.withCleanGutters(diagnosis)
                        : diagnosis;
                checks.add(new LineCheck(line, last.settings(), seen, List.copyOf(cured)));
            }
        }
        checks.sort(Comparator.comparingInt(check -> frame.lines().indexOf(check.line())));
        return List.copyOf(checks);
    }

    /** Whether a line's pixels are nearer to a drawing from the pages than to one of each glyph alone. */
    private static boolean showsGutters(Inspection alike, GameFrame frame, GameLine line) {
        Inspection alone = alike.variant(LineSettings.withText(alike.settings(), line.text()));
        Backdrop backdrop = Backdrop.of(frame, line);
        TextScene text = backdrop.under(alone.get(DrawStages.SCENE));
        QuadIndex quads = new QuadIndex(text.scene());
        return backdrop.favors(
                backdrop.areaOf(text.scene(), text.transform()),
                new CpuRenderer(quads, TexelSource.PAGES).render(alone.job()),
                new CpuRenderer(quads, alone.get(DrawStages.SPRITES).alone()).render(alone.job()));
    }

    /** The user's sample as a whole if the screenshot has it so, and otherwise one line. */
    private static Overlay overlay(Inputs in, GameFrame frame) {
        in.get(DrawStages.SPRITES); // Read here, its files are watched.
        Inspection typed = in.variant(settings -> settings);
        int number = in.get(CompareSettings.GAME_LINE).orElse(1);
        GameLine line = frame.lines().get(Math.min(number, frame.lines().size()) - 1);
        boolean fixed = in.has(CheckSettings.APPLY);
        if (!fixed
                && !in.get(WANTED).isEmpty()
                && !in.has(CompareSettings.GAME_TEXT)
                && !in.has(CompareSettings.GAME_LINE)) {
            Settings found = LineSettings.observed(line, typed.settings());
            LaidOutText sample = typed.variant(LineSettings.typedOver(found, typed.settings()))
                    .get(TextStages.RUN);
            Backdrop whole =
                    Backdrop.ofParagraph(frame, sample.text(), sample.run()).orElse(null);
            if (whole != null) {
                Settings placed = found.with(DrawSettings.OFFSET, LineSettings.fractionOf(whole.origin()));
                return new Overlay(LineSettings.typedOver(placed, typed.settings()), whole);
            }
        }
        Settings found = settingsOf(line, fixed ? in.get(CHECKS) : List.of(), typed.settings());
        return new Overlay(LineSettings.typedOver(found, typed.settings()), Backdrop.of(frame, line));
    }

    /** A gray file is read as coverage, which here is brightness. So it is laid over black, as a translucent one is. */
    private static Pixels opaque(Pixels image) {
        return image.map(
                PixelFormat.RGBA,
                argb -> Argb.alpha(argb) == 255 ? argb : Argb.withAlpha(Argb.premultiplied(argb), 255));
    }

    private static List<Rect> regions(Inputs in, Pixels screenshot) {
        List<Rect> inside = in.get(CompareSettings.GAME_REGION).stream()
                .map(screenshot.bounds()::intersection)
                .toList();
        if (inside.stream().anyMatch(Rect::isEmpty)) {
            throw new BadInputException(Wording.of(
                    CompareSettings.GAME_REGION.mention(),
                    ": a box is outside the screenshot, which is " + screenshot.width() + " x " + screenshot.height()
                            + "."));
        }
        return inside;
    }

    private static Stream<String> wanted(Inputs in) {
        if (in.has(CompareSettings.GAME_TEXT) || !TextSettings.isGiven(in)) {
            return in.get(CompareSettings.GAME_TEXT).orElse("").lines();
        }
        if (!in.has(TextSettings.TEXT)
                && !in.has(TextSettings.KEY)
                && in.get(StringStages.TABLE).size() > MOST_WANTED) {
            return Stream.empty();
        }
        String text = in.get(SourceStages.TEXT);
        if (TextSettings.sampleBox(in).isEmpty()) {
            return text.lines();
        }
        // An opened atlas is taken before its fixes, which may depend on what the search finds.
        Atlas atlas = in.get(SourceStages.OPENED)
                .map(AtlasFile::atlas)
                .orElseGet(() -> in.get(AtlasStages.DRAWN).atlas());
        return CheckStages.drawablePart(in, atlas, text).lines().stream()
                .map(line -> text.substring(line.sourceStart(), line.sourceEnd()));
    }

    /** A box that holds none of the lines that were corrected by hand is read. */
    private static GameFrame frame(Inputs in, Pixels screenshot) {
        List<Rect> regions = regions(in, screenshot);
        List<String> wanted = in.get(WANTED);
        GameFrame frame = ScreenshotSearch.find(in, screenshot, wanted, regions);
        List<Rect> unread = regions.stream()
                .filter(box -> frame.lines().stream()
                        .map(GameLine::bounds)
                        .noneMatch(line -> box.contains(line.x() + line.width() / 2, line.y() + line.height() / 2)))
                .toList();
        if (unread.isEmpty() || wanted.isEmpty() || !in.has(CompareSettings.GAME_TEXT)) {
            return frame;
        }
        List<GameLine> lines = new ArrayList<>(frame.lines());
        lines.addAll(ScreenshotSearch.find(in, screenshot, List.of(), unread).lines());
        lines.sort(Comparator.comparingInt(line -> line.bounds().y()));
        return new GameFrame(screenshot, List.copyOf(lines), frame.miss());
    }
}
