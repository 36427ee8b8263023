package org.glyphscope.check.fix;

import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.measure.Box;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.unicode.CharacterNames;
import org.jspecify.annotations.Nullable;

/** The one test that every fix must pass: its fault is gone, no other has come, and the text is otherwise the same. */
public final class FixProof {
    /** In pixels. A length that is written to a file and read again may differ in its last digits. */
    static final double SAME_LENGTH = 0.001;

    private static final int BATCH = 512;

    /** An atlas with what the rules found in it. */
    public record State(Atlas atlas, Diagnosis diagnosis) {}

    private final Effect effect;
    private final Atlas before;
    private final Atlas after;
    private final GlyphImages beforeImages;
    private final GlyphImages afterImages;

    /** The pages that the fix leaves as they are. */
    private final BitSet keptPages = new BitSet();

    private FixProof(Effect effect, Atlas before, Atlas after) {
        this.effect = effect;
        this.before = before;
        this.after = after;
        beforeImages = GlyphImages.cutFrom(before);
        afterImages = GlyphImages.cutFrom(after);
        for (int page = 0; page < Math.min(before.pages().size(), after.pages().size()); page++) {
            keptPages.set(
                    page, drawsAlike(before.pages().get(page), after.pages().get(page)));
        }
    }

    /** Why a finding's fix must not be offered, such as "would change the colour of 'A'"; empty when it is sound. */
    public static Optional<String> objection(Finding finding, State before, State after, Job job) {
        Effect effect = Objects.requireNonNull(finding.fix()).effect();
        return faultLeft(finding, before.diagnosis, after.diagnosis)
                .or(() -> before.atlas.equals(after.atlas)
                        ? Optional.empty()
                        : new FixProof(effect, before.atlas, after.atlas).difference(job));
    }

    /** A rule that could not be checked before may find what was there all along. */
    private static Optional<String> faultLeft(Finding finding, Diagnosis before, Diagnosis after) {
        if (after.of(finding.rule())
                .filter(left -> left.isFault() || !finding.isFault())
                .isPresent()) {
            return Optional.of("would leave the fault");
        }
        return after.findings().stream()
                .filter(Finding::isFault)
                .map(Finding::rule)
                .filter(rule -> before.passed().contains(rule)
                        || before.of(rule).filter(old -> !old.isFault()).isPresent())
                .findFirst()
                .map(rule -> "would cause " + rule.id());
    }

    private Optional<String> difference(Job job) {
        if (!effect.allows(Aspect.LINE)
                && !(isSame(before.lineHeight(), after.lineHeight()) && isSame(before.base(), after.base()))) {
            return Optional.of("would change the line");
        }
        return kerningDifference()
                .or(this::addedDifference)
                .or(() -> glyphDifference(job))
                .or(this::leavesTheLine);
    }

    private Optional<String> kerningDifference() {
        return Stream.concat(before.kerning().pairs().stream(), after.kerning().pairs().stream())
                .filter(pair -> !effect.allows(Aspect.KERNING) && isInBoth(pair.first()) && isInBoth(pair.second()))
                .filter(pair -> !isSame(
                        before.kerning().amount(pair.first(), pair.second()),
                        after.kerning().amount(pair.first(), pair.second())))
                .findFirst()
                .map(pair -> "would change the kerning of " + CharacterNames.quoted(pair.first()) + " and "
                        + CharacterNames.quoted(pair.second()));
    }

    private Optional<String> addedDifference() {
        for (int codePoint : after.codePoints()) {
            if (before.numberOf(codePoint) == Atlas.ABSENT) {
                if (!effect.allows(Aspect.CHARACTERS)) {
                    return Optional.of("would add " + CharacterNames.quoted(codePoint));
                }
                if (!looksAtHome(after.numberOf(codePoint))) {
                    return Optional.of("would draw " + CharacterNames.quoted(codePoint) + " in another colour");
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> glyphDifference(Job job) {
        int count = before.glyphs().size();
        @Nullable String[] found = new String[Math.ceilDiv(count, BATCH)];
        Parallel.forEach(found.length, batch -> {
            job.progress("Trying a fix", batch, found.length);
            for (int number = batch * BATCH;
                    found[batch] == null && number < Math.min(count, (batch + 1) * BATCH);
                    number++) {
                String change = change(number);
                found[batch] = change == null
                        ? null
                        : "would " + change + " " + before.glyphs().get(number).quoted();
            }
        });
        return Stream.of(found).filter(Objects::nonNull).findFirst();
    }

    /** What happens to a glyph that is not meant to, as a verb; null for nothing. */
    private @Nullable String change(int number) {
        AtlasGlyph glyph = before.glyphs().get(number);
        if (before.numberOf(glyph) != number) {
            return null; // No text reaches it.
        }
        int later = after.numberOf(glyph);
        if (later == Atlas.ABSENT) {
            return effect.allows(Aspect.CHARACTERS, number) ? null : "lose";
        }
        if (!effect.allows(Aspect.ADVANCE, number)
                && !isSame(glyph.advance(), after.glyphs().get(later).advance())) {
            return "change the advance of";
        }
        AtlasGlyph fixed = after.glyphs().get(later);
        if (hasTheSameTexels(glyph, fixed)
                && (effect.allows(Aspect.PLACE, number)
                        || (glyph.xOffset() == fixed.xOffset() && glyph.yOffset() == fixed.yOffset()))) {
            return null;
        }
        DrawnGlyph was = DrawnGlyph.of(before, beforeImages, number);
        DrawnGlyph is = DrawnGlyph.of(after, afterImages, later);
        if (!effect.allows(Aspect.INK, number) && !is.hasInkOf(was)) {
            return "change the ink of";
        }
        if (is.isBlank()) {
            return was.isBlank() || effect.allows(Aspect.COLOR, number) || Character.isSpaceChar(glyph.codePoint())
                    ? null
                    : "erase";
        }
        if (!effect.allows(Aspect.COLOR, number) && !(was.isBlank() ? looksAtHome(later) : is.hasColorOf(was))) {
            return "change the colour of";
        }
        return effect.allows(Aspect.PLACE, number) || is.hasPlaceOf(was) ? null : "move";
    }

    /** Most fixes edit only a few numbers, and this spares drawing every glyph twice to see that. */
    private boolean hasTheSameTexels(AtlasGlyph glyph, AtlasGlyph fixed) {
        return glyph.page() >= 0
                && keptPages.get(glyph.page())
                && glyph.page() == fixed.page()
                && glyph.channel() == fixed.channel()
                && Box.of(glyph).equals(Box.of(fixed));
    }

    private static boolean drawsAlike(Page page, Page other) {
        Pixels image = page.pixels();
        Pixels otherImage = other.pixels();
        return image != null
                && otherImage != null
                && page.kind() == other.kind()
                && page.alpha() == other.alpha()
                && page.range().equals(other.range())
                && !page.resized()
                && !other.resized()
                && image.sameAs(otherImage);
    }

    /** Whether a glyph that is new has the colour of the letters that were there. */
    private boolean looksAtHome(int later) {
        DrawnGlyph added = DrawnGlyph.of(after, afterImages, later);
        return added.isBlank()
                || after.glyphs().get(later).colored()
                || before.letters()
                        .mapToObj(number -> DrawnGlyph.of(before, beforeImages, number))
                        .filter(letter -> !letter.isBlank())
                        .limit(1)
                        .allMatch(added::hasColorOf);
    }

    /** Glyphs that are only moved must not end further outside their line than they were. */
    private Optional<String> leavesTheLine() {
        boolean onlyMoved = effect.allows(Aspect.PLACE) && !effect.allows(Aspect.INK);
        return onlyMoved && overhang(after, afterImages) > overhang(before, beforeImages) + 1
                ? Optional.of("would move letters out of their line")
                : Optional.empty();
    }

    private static double overhang(Atlas atlas, GlyphImages images) {
        return atlas.letters()
                .mapToDouble(number -> DrawnGlyph.of(atlas, images, number).overhang(atlas.lineHeight()))
                .max()
                .orElse(0);
    }

    private boolean isInBoth(int codePoint) {
        return before.numberOf(codePoint) != Atlas.ABSENT && after.numberOf(codePoint) != Atlas.ABSENT;
    }

    private static boolean isSame(double first, double second) {
        return Math.abs(first - second) < SAME_LENGTH;
    }
}
