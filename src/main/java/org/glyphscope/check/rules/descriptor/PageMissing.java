package org.glyphscope.check.rules.descriptor;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.engine.Verdict;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** A page whose image cannot be read, is blank or is found only by luck, or a glyph on a page that is not declared. */
public final class PageMissing {
    private static final Wording HAND_IT_OVER = new Wording("drop it on the window.", "give it with --page.");

    private PageMissing() {}

    public static RuleResult check(RuleContext context, AtlasFile file) {
        List<Integer> lost = context.numbers()
                .filter(number -> {
                    Page page = context.atlas().pageOf(context.glyph(number));
                    return !context.glyph(number).isEmpty() && (page == null || page.pixels() == null);
                })
                .boxed()
                .toList();
        String consequence = Words.count(lost.size(), "glyph") + " cannot be drawn: ";
        for (int page = 0; page < file.pages().size(); page++) {
            if (file.pages().get(page) instanceof PageFile.Missing missing) {
                return error(
                                consequence + missing.reason(),
                                Wording.of(
                                        "Put the image where the descriptor says, or correct its name there. If the game supplies it in code, ",
                                        HAND_IT_OVER),
                                lost)
                        .measuring("missingPages", (double) file.pages().stream()
                                .filter(PageFile.Missing.class::isInstance)
                                .count())
                        .seen(line(file, page));
            }
        }
        if (!lost.isEmpty()) {
            String message = "%s%s is on page %d, and the descriptor has %s."
                    .formatted(
                            consequence,
                            context.name(lost.getFirst()),
                            context.glyph(lost.getFirst()).page(),
                            Words.count(file.pages().size(), "page"));
            return error(message, Wording.of("Add the page, or correct the glyphs' page numbers."), lost)
                    .seen(context.line(lost.getFirst()));
        }
        return context.survey().planes().stream()
                .filter(plane -> plane.peak() == 0 && hasLetters(context, plane))
                .findFirst()
                .<RuleResult>map(plane -> blank(context, plane))
                .orElseGet(() -> misnamed(context, file));
    }

    private static boolean hasLetters(RuleContext context, InkPlane plane) {
        return Arrays.stream(plane.numbers())
                .anyMatch(number ->
                        Character.isLetterOrDigit(context.glyph(number).codePoint()));
    }

    private static Finding blank(RuleContext context, InkPlane plane) {
        List<Integer> lost = Arrays.stream(plane.numbers()).boxed().toList();
        String message = Words.count(lost.size(), "glyph") + " cannot be seen: "
                + plane.page().file() + " has no ink.";
        return error(message, Wording.of("Export the page again, with the glyphs in its alpha."), lost)
                .seen(context.rectangles(lost));
    }

    private static RuleResult misnamed(RuleContext context, AtlasFile file) {
        for (int page = 0; page < file.pages().size(); page++) {
            if (file.pages().get(page) instanceof PageFile.Found found && found.origin() == PageFile.Origin.MISNAMED) {
                String message =
                        "The descriptor names %s but the image is %s, which an engine will not find on every system."
                                .formatted(
                                        context.atlas().pages().get(page).file(),
                                        found.path().getFileName());
                Finding finding = Finding.of(
                                Rule.PAGE_MISSING, Severity.WARNING, message, "Spell the name as the file has it.")
                        .seen(line(file, page))
                        .withFix(new Fix.EditAtlas("Correct the name", Effect.NONE, _ -> context.atlas()));
                return context.inEngines(engine -> engine.judge(file).outcome() == Verdict.Kind.REFUSES, finding);
            }
        }
        return namesake(file);
    }

    private static RuleResult namesake(AtlasFile file) {
        for (int page = 0; page < file.pages().size(); page++) {
            if (file.pages().get(page) instanceof PageFile.Found found && found.origin() == PageFile.Origin.SAME_NAME) {
                String name = file.descriptor().atlas().pages().get(page).file();
                String message = "The descriptor names %s, and %s is used because of its name."
                        .formatted(
                                name.isBlank() ? "no image" : name, found.path().getFileName());
                return Finding.of(
                                Rule.PAGE_MISSING,
                                Severity.NOTE,
                                message,
                                Wording.of(
                                        "Nothing needs to change if the game loads that image itself. If it loads another, ",
                                        HAND_IT_OVER))
                        .seen(line(file, page));
            }
        }
        return RuleResult.PASSED;
    }

    private static Finding error(String message, Wording advice, List<Integer> lost) {
        return Finding.of(Rule.PAGE_MISSING, Severity.ERROR, message, advice).about(lost);
    }

    private static Evidence line(AtlasFile file, int page) {
        List<Integer> lines = file.descriptor().lines().pages();
        return new Evidence.InFile(page < lines.size() ? lines.get(page) : 0);
    }
}
