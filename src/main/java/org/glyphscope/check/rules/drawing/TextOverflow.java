package org.glyphscope.check.rules.drawing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.UserStrings;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.error.Limit;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.strings.Boxes;
import org.glyphscope.strings.Boxes.KeyBox;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.StringFit;
import org.glyphscope.text.StringFit.Overflow;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** Strings that do not fit their boxes. */
public final class TextOverflow {
    /** A picture shows no more of a string than this many characters. */
    private static final int LONGEST_SHOWN = 600;

    private TextOverflow() {}

    public static RuleResult check(RuleContext context) {
        UserStrings strings = context.conditions().strings();
        if (strings.all().isEmpty()) {
            return new NotChecked(Rule.TEXT_OVERFLOW, NotChecked.NEEDS_TEXT);
        }
        if (strings.boxes().isEmpty()) {
            boolean keyed =
                    strings.all().stream().anyMatch(string -> !string.key().isEmpty());
            return keyed
                    ? new NotChecked(Rule.TEXT_OVERFLOW, NotChecked.NEEDS_BOX)
                    : new NotChecked(Rule.TEXT_OVERFLOW, "the sample is in no box");
        }
        List<StringFit> boxed =
                strings.fits().stream().filter(fit -> fit.box().isPresent()).toList();
        List<StringFit> overflowing = boxed.stream()
                .filter(StringFit::overflows)
                .sorted(StringFit.WORST_FIRST)
                .toList();
        List<String> doubts = doubts(boxed, strings.boxes());
        if (!overflowing.isEmpty()) {
            return finding(overflowing, boxed.size(), doubts).withFix(fix(overflowing, strings.boxes()));
        }
        return doubts.isEmpty()
                ? RuleResult.PASSED
                : new NotChecked(Rule.TEXT_OVERFLOW, NotChecked.Reason.doubt(String.join("; ", doubts)));
    }

    /** What a string that seems to fit does not prove, as clauses. */
    private static List<String> doubts(List<StringFit> boxed, Boxes boxes) {
        List<String> doubts = new ArrayList<>();
        long open = boxed.stream()
                .filter(fit -> !fit.overflows() && fit.string().message().hasPlaceholder())
                .count();
        if (open > 0) {
            doubts.add(Words.count(open, "string") + " may yet overflow, since a placeholder's width is unknown");
        }
        List<KeyBox> unused = boxes.byKey().stream()
                .filter(keyBox -> boxed.stream()
                        .noneMatch(fit -> keyBox.matches(fit.string().key())))
                .toList();
        if (!unused.isEmpty()) {
            doubts.add("no key matches " + RuleContext.list(unused, KeyBox::pattern));
        }
        return doubts;
    }

    private static Finding finding(List<StringFit> overflowing, int boxed, List<String> doubts) {
        StringFit worst = overflowing.getFirst();
        GameString string = worst.string();
        String subject = string.isTyped() ? "The sample" : "In " + string.file() + ", " + string.label();
        String count = overflowing.size() == 1
                ? ""
                : " " + Words.grouped(overflowing.size()) + " of " + Words.count(boxed, "string") + " do not fit.";
        String also = doubts.isEmpty() ? "" : " Besides, " + String.join("; ", doubts) + ".";
        return Finding.of(
                        Rule.TEXT_OVERFLOW,
                        Severity.WARNING,
                        subject + " " + worst.problem() + "." + count,
                        advice(worst) + also)
                .in(overflowing.stream()
                        .filter(fit -> !fit.string().isTyped())
                        .map(fit -> new StringFault(fit.string(), fit.problem(), measured(fit)))
                        .toList())
                .measuring("strings", overflowing.size())
                .measuring("width", worst.width())
                .measuring("height", worst.height())
                .seen(Evidence.InText.WHOLE)
                .shownBy(worst.drawn().substring(0, Math.min(worst.drawn().length(), LONGEST_SHOWN)));
    }

    private static String advice(StringFit worst) {
        if (worst.overflow() == Overflow.WORD) {
            return "Shorten the word, give it a place to break, or widen its box.";
        }
        return worst.overflow() == Overflow.TALL && worst.lines() == 1
                ? "The box is lower than one line: make it higher, or draw the text smaller."
                : "Shorten the text, enlarge its box, or draw it smaller.";
    }

    private static Map<String, Double> measured(StringFit fit) {
        Extent box = fit.box().orElseThrow();
        Map<String, Double> measured = new LinkedHashMap<>();
        measured.put("width", fit.width());
        measured.put("height", fit.height());
        measured.put("lines", (double) fit.lines());
        measured.put("boxWidth", (double) box.width());
        measured.put("boxHeight", (double) box.height());
        return measured;
    }

    /** Grows each box until its strings fit. The game's own layout must follow, so an export never applies it. */
    private static @Nullable Fix fix(List<StringFit> overflowing, Boxes boxes) {
        Map<Optional<KeyBox>, Extent> grown = new HashMap<>();
        for (StringFit fit : overflowing) {
            Extent box = fit.box().orElseThrow();
            grown.compute(ownerOf(fit, boxes), (_, least) -> fit.roomFrom(least == null ? box : least));
        }
        if (grown.values().stream().anyMatch(box -> Math.max(box.width(), box.height()) > Limit.IMAGE_SIDE.most())) {
            return null;
        }
        List<Fix.Value<?>> values = new ArrayList<>();
        Optional.ofNullable(grown.get(Optional.<KeyBox>empty()))
                .ifPresent(box -> values.add(new Fix.Value<>(LayoutSettings.BOX, Optional.of(box))));
        if (grown.size() > values.size()) {
            values.add(new Fix.Value<>(
                    TextSettings.KEY_BOX,
                    boxes.byKey().stream()
                            .map(own -> new KeyBox(own.pattern(), grown.getOrDefault(Optional.of(own), own.box())))
                            .toList()));
        }
        return new Fix.ChangeSettings(grown.size() == 1 ? "Enlarge the box" : "Enlarge the boxes", Effect.NONE, values);
    }

    /** The pattern that gave a string its box. A typed sample has no key, and may be in the box of a chosen string. */
    private static Optional<KeyBox> ownerOf(StringFit fit, Boxes boxes) {
        return fit.string().isTyped() && !fit.box().equals(boxes.others())
                ? boxes.byKey().stream()
                        .filter(own -> fit.box().equals(Optional.of(own.box())))
                        .findFirst()
                : boxes.matching(fit.string().key());
    }
}
