package org.glyphscope.inspect.batch;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glyphscope.check.Finding;
import org.glyphscope.check.game.Backdrop;
import org.glyphscope.draw.compare.Cause;
import org.glyphscope.draw.compare.Culprit;
import org.glyphscope.draw.compare.Difference;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.DriverTolerance;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.settings.CompareSettings.Against;
import org.glyphscope.stage.Inspection;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * GL's picture against the one that it is compared with, and the verdict in plain words.
 *
 * @param difference null when either picture is lacking
 * @param fixed whether GL draws under fixes that the screenshot lacks, so that the two are meant to differ
 * @param finding the worst error or warning, when the pictures are as they should be in spite of it
 */
public record RenderVerdict(
        Drawing drawing,
        ComparedPicture compared,
        @Nullable Difference difference,
        boolean fixed,
        @Nullable Finding finding) {
    /** The most glyphs that a sentence names. */
    private static final int NAMED = 4;

    /** Of 255. A game's colour is only estimated, and its engine rounds in its own way. */
    private static final int GAME_TOLERANCE = 8;

    /** The verdict in a word. */
    public enum Outcome {
        MATCHES,
        DIFFERS,
        NOT_COMPARED
    }

    /** Against whatever the settings name, and with any finding that stands. */
    public static RenderVerdict of(Inspection inspection, Drawing drawing, ToolkitText toolkit) {
        return ofPictures(inspection, drawing, toolkit).checkedBy(inspection);
    }

    /** The same, without running the rules. */
    public static RenderVerdict ofPictures(Inspection inspection, Drawing drawing, ToolkitText toolkit) {
        ComparedPicture compared = ComparedPicture.of(inspection, drawing, toolkit);
        if (compared.against() == Against.REFERENCE) {
            return againstReference(drawing);
        }
        Pixels other = compared.picture();
        Drawing.Gl.Drew drew = drawing.drawn().orElse(null);
        if (other == null || drew == null) {
            return new RenderVerdict(drawing, compared, null, false, null);
        }
        int tolerance = drawing.scene().state().filter().tolerance();
        Difference difference = inspection
                .get(GameStages.OVERLAY)
                .map(overlay -> fromGame(drawing, drew, overlay.backdrop()))
                .orElseGet(() -> Difference.between(premultiplied(drew.picture()), premultiplied(other), tolerance));
        boolean fixed = compared.against() == Against.SCREENSHOT
                && !difference.matches()
                && drew.comparison().difference().matches()
                && !Fixes.appliedTitles(inspection).isEmpty();
        return new RenderVerdict(drawing, compared, difference, fixed, null);
    }

    public static RenderVerdict againstReference(Drawing drawing) {
        return new RenderVerdict(
                drawing,
                new ComparedPicture(Against.REFERENCE, drawing.reference(), ""),
                drawing.drawn().map(drew -> drew.comparison().difference()).orElse(null),
                false,
                null);
    }

    /** Two pictures can match and both be bad, so a match is told together with the worst finding. */
    public RenderVerdict checkedBy(Inspection inspection) {
        return isAsMeant()
                ? new RenderVerdict(
                        drawing,
                        compared,
                        difference,
                        fixed,
                        inspection.get(CheckStages.WORST).orElse(null))
                : this;
    }

    /** The error or warning that stands although the pictures match. */
    public Optional<Finding> standing() {
        return Optional.ofNullable(finding);
    }

    /** Whether the pictures match, or differ only by a fix, and no finding stands. */
    public boolean isSound() {
        return isAsMeant() && finding == null;
    }

    private boolean isAsMeant() {
        return fixed || outcome() == Outcome.MATCHES;
    }

    public Outcome outcome() {
        if (difference == null) {
            return Outcome.NOT_COMPARED;
        }
        return difference.matches() ? Outcome.MATCHES : Outcome.DIFFERS;
    }

    /** The glyphs to blame, the worst first. They are known only against the reference. */
    public List<Culprit> culprits() {
        return compared.against() == Against.REFERENCE ? drawing.culprits() : List.of();
    }

    /** The verdict in a few words, with no full stop. */
    public String headline() {
        String pictures =
                switch (outcome()) {
                    case MATCHES -> "GL matches " + compared.against().phrase();
                    case DIFFERS ->
                        fixed
                                ? "GL draws the fix, which the screenshot lacks"
                                : "GL differs from " + compared.against().phrase();
                    case NOT_COMPARED -> "Not compared";
                };
        return pictures
                + standing()
                        .map(stands -> ", but " + uncapitalized(stands.rule().title()))
                        .orElse("");
    }

    /** The headline and the explanation. */
    public String sentences() {
        return headline() + ". " + explanation();
    }

    /** The measured values and the cause, or why there are none. */
    public String explanation() {
        if (difference == null) {
            return compared.picture() != null && drawing.gl() instanceof Drawing.Gl.Absent(String reason)
                    ? "There is no picture from OpenGL: " + reason + "."
                    : compared.remark();
        }
        if (finding != null) {
            return (finding.message() + " " + finding.advice() + " " + compared.remark()).strip();
        }
        String measured = difference.matches()
                ? "The largest error is " + difference.largestError() + " of 255; the tolerance is "
                        + difference.tolerance() + "."
                : Words.count(difference.pixels(), "pixel") + (difference.pixels() == 1 ? " differs" : " differ")
                        + ", by up to " + difference.largestError() + " of 255.";
        return (measured + " " + (compared.against() == Against.REFERENCE ? cause() : compared.remark())).strip();
    }

    /** Names the cause that accounts for the most pixels. */
    private String cause() {
        Map<Cause, Integer> pixels = new EnumMap<>(Cause.class);
        drawing.culprits().forEach(culprit -> pixels.merge(culprit.cause(), culprit.pixels(), Integer::sum));
        if (pixels.isEmpty()) {
            return "";
        }
        Cause main =
                Collections.max(pixels.entrySet(), Map.Entry.comparingByValue()).getKey();
        List<Integer> glyphs = drawing.culprits().stream()
                .filter(culprit -> culprit.cause() == main)
                .map(Culprit::glyph)
                .toList();
        return "At " + drawing.names(glyphs, NAMED) + ", " + main.phrase() + ".";
    }

    /**
     * The scenery under the ink is an estimate, and a JPEG has noise. So a pixel also matches if it has the value of the
     * replay, which the search accepted as proof, or if only a driver's rounding can part the two.
     */
    private static Difference fromGame(Drawing drawing, Drawing.Gl.Drew drew, Backdrop backdrop) {
        Rect area = backdrop.areaOf(drawing.scene(), drawing.transform());
        Rect seen = backdrop.screenshot().bounds().moved(-area.x(), -area.y());
        Pixels game = backdrop.game(area);
        Pixels replay = backdrop.replay(area);
        DriverTolerance driver = new DriverTolerance(new CpuRenderer(drawing.coverage(), TexelSource.PAGES));
        return Difference.measured(game.bounds(), GAME_TOLERANCE, (x, y) -> {
            int drawn = drew.picture().argb(x, y);
            int error = Math.min(Argb.difference(drawn, game.argb(x, y)), Argb.difference(drawn, replay.argb(x, y)));
            return !seen.contains(x, y) || (error > GAME_TOLERANCE && driver.allows(x, y, replay.argb(x, y), drawn))
                    ? 0
                    : error;
        });
    }

    private static String uncapitalized(String title) {
        return Character.toLowerCase(title.charAt(0)) + title.substring(1);
    }

    /** So that a colour under little or no alpha counts for as little as it shows. */
    private static Pixels premultiplied(Pixels picture) {
        return picture.map(PixelFormat.RGBA, Argb::premultiplied);
    }
}
