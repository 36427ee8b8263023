package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.font.Font;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.format.texture.ExpectedGlyph.Match;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/**
 * Finds where each character of a font is in a texture, at a known scale. A whole glyph is compared, so its parts stay
 * together, and the match that explains the most ink is taken first, so the dot of an i is never a full stop.
 */
final class GlyphNaming {
    /** How many characters are rendered large at a time. */
    private static final int BATCH = 128;
    /** Up to this share of the parts may be a renderer's own sprites, and is no sign of more characters. */
    private static final double SPRITE_SHARE = 0.05;
    /** How many places are kept for a character. A plain letter also fits inside each of its accented forms. */
    private static final int MOST_PLACES = 64;
    /** Bounds the search for glyphs that touch, in texels of the parts that it covers. */
    private static final int MOST_TOUCHING_AREA = 1 << 19;

    /** Two errors that differ by no more than this do not tell their characters apart. */
    private static final double NEARLY_AS_GOOD = 0.05;

    private final Pixels texture;
    private final List<InkPart> parts;
    private final NavigableMap<Double, List<InkPart>> byMass = new TreeMap<>();
    private final BoxIndex<InkPart> byPlace;
    private final TexelScale scale;
    private final ScaledFont large;
    /** The error up to which a match counts. It allows for stb_truetype's coarse curves at small sizes, and for hinting. */
    private final double tolerance;

    private final Job job;

    GlyphNaming(Pixels texture, List<InkPart> parts, Font font, ScaleSearch.Found found, Job job) {
        this.texture = texture;
        this.parts = parts;
        this.scale = found.scale();
        this.job = job;
        ExpectedGlyph.LEVELS.stream()
                .flatMap(level -> InkPart.allIn(texture, level, job).stream())
                .distinct()
                .forEach(part -> byMass.computeIfAbsent(part.mass(), _ -> new ArrayList<>())
                        .add(part));
        byPlace = new BoxIndex<>(parts, InkPart::box);
        large = MasterGlyph.unhinted(font, Math.clamp(6 * Math.max(scale.across(), scale.down()), 192, 768));
        tolerance = Math.min(0.3, 0.14 + 2 * found.error());
    }

    /** Looks for ASCII and for {@code wanted}. If more ink is left over, it looks for the other alphabets too. */
    List<Match> matches(String wanted) {
        int[] likely = IntStream.concat(IntStream.rangeClosed('!', '~'), wanted.codePoints())
                .distinct()
                .toArray();
        List<ExpectedGlyph> expected = expected(likely);
        List<Match> candidates = new ArrayList<>(onParts(expected, 0));
        List<Match> chosen = chosen(candidates);
        candidates.addAll(touching(expected, chosen));
        chosen = chosen(candidates);
        if (unexplained(chosen).size() > SPRITE_SHARE * parts.size()) {
            // Of characters that look the same, such as the Latin and the Greek A, the likelier is to win.
            candidates.addAll(onParts(expected(others(likely, 0xA0, 0xFF)), 0.003));
            candidates.addAll(onParts(expected(others(likely, 0x100, 0x52F)), 0.006));
            candidates.addAll(onParts(expected(others(likely, 0x2010, 0x20BF)), 0.006));
            candidates.addAll(onParts(expected(others(likely, 0x3000, 0x30FF)), 0.006));
            return withLikelyRestored(chosen(candidates), chosen);
        }
        return chosen;
    }

    /** A likely character that lost its only place to a lookalike of the same size, such as 3 to the Cyrillic З, gets it back. */
    private static List<Match> withLikelyRestored(List<Match> all, List<Match> likely) {
        Set<Integer> named =
                all.stream().map(match -> match.glyph().codePoint()).collect(Collectors.toSet());
        List<Match> lost = likely.stream()
                .filter(match -> !named.contains(match.glyph().codePoint()))
                .toList();
        return all.stream()
                .map(winner -> lost.stream()
                        .filter(match -> winner.glyph().codePoint() > 0xFF
                                && match.error() <= winner.error() + NEARLY_AS_GOOD
                                && match.box().grown(1).contains(winner.box())
                                && winner.box().grown(1).contains(match.box()))
                        .findFirst()
                        .orElse(winner))
                .toList();
    }

    /** The parts that are mostly outside every match. */
    List<InkPart> unexplained(List<Match> matches) {
        BoxIndex<Match> index = new BoxIndex<>(matches, Match::box);
        return parts.stream()
                .filter(part -> !isExplained(part, index.meeting(part.box())))
                .toList();
    }

    /** The box around a match's ink in the texture, which faint texels may make larger than expected. */
    Rect inkOf(Match match) {
        Rect expected = match.box().intersection(texture.bounds());
        List<Rect> own = byPlace.meeting(expected).stream()
                .map(InkPart::box)
                .filter(box -> 2 * box.intersection(expected).area() >= box.area() || box.contains(expected))
                .toList();
        Rect ink = own.stream().reduce(Rect.EMPTY, Rect::union);
        boolean alone = expected.grown(2).contains(ink) && ink.grown(2).contains(expected);
        return alone && !ink.isEmpty() ? ink : expected;
    }

    private static boolean isExplained(InkPart part, List<Match> over) {
        double ink = 0;
        for (Match match : over) {
            if (match.box().grown(2).contains(part.box())) {
                return true;
            }
            ink += match.glyph().mass();
        }
        return ink >= 0.7 * part.mass();
    }

    private static int[] others(int[] likely, int first, int last) {
        Set<Integer> known = new HashSet<>(Arrays.stream(likely).boxed().toList());
        return IntStream.rangeClosed(first, last)
                .filter(each -> !known.contains(each)
                        && Character.getType(each) != Character.NON_SPACING_MARK
                        && Character.getType(each) != Character.MODIFIER_LETTER)
                .toArray();
    }

    private List<ExpectedGlyph> expected(int[] codePoints) {
        List<ExpectedGlyph> expected = new ArrayList<>();
        for (int from = 0; from < codePoints.length; from += BATCH) {
            job.progress("Naming glyphs", from, codePoints.length);
            int[] batch = Arrays.copyOfRange(codePoints, from, Math.min(codePoints.length, from + BATCH));
            MasterGlyph.of(large, batch, job).forEach(master -> expected.add(master.at(scale)));
        }
        return expected;
    }

    /** Each glyph over the parts of about its body's size. {@code doubt} is added to every error. */
    private List<Match> onParts(List<ExpectedGlyph> glyphs, double doubt) {
        List<Match> matches = new ArrayList<>();
        for (ExpectedGlyph glyph : glyphs) {
            job.checkpoint();
            for (InkPart body : glyph.bodies()) {
                byMass.subMap(body.mass() / (1 + 2 * tolerance), body.mass() * (1 + 2 * tolerance)).values().stream()
                        .flatMap(List::stream)
                        .filter(part -> Math.abs(part.box().width() - body.box().width()) <= 2
                                && Math.abs(part.box().height() - body.box().height()) <= 2)
                        .map(part -> glyph.over(texture, part))
                        .filter(match -> match.error() <= tolerance)
                        .distinct()
                        .sorted(Comparator.comparingDouble(Match::error))
                        .limit(MOST_PLACES)
                        .forEach(match -> matches.add(new Match(glyph, match.x(), match.y(), match.error() + doubt)));
            }
        }
        return matches;
    }

    /** Glyphs that were packed with no gutter run together into one part, so each is slid over such parts. */
    private List<Match> touching(List<ExpectedGlyph> glyphs, List<Match> chosen) {
        List<InkPart> rest = unexplained(chosen);
        if (rest.stream().mapToLong(part -> part.box().area()).sum() > MOST_TOUCHING_AREA || glyphs.size() > 512) {
            return List.of();
        }
        List<Match> matches = new ArrayList<>();
        for (InkPart part : rest) {
            List<Match> found =
                    glyphs.stream().flatMap(glyph -> slid(glyph, part)).toList();
            // A stroke of some other shape may look like an l or a hyphen, but such strokes do not add up to the shape.
            if (isExplained(part, chosen(found))) {
                matches.addAll(found);
            }
        }
        return matches;
    }

    private Stream<Match> slid(ExpectedGlyph glyph, InkPart part) {
        job.checkpoint();
        List<Match> matches = new ArrayList<>();
        if (!glyph.bodies().isEmpty()) {
            InkPart body = glyph.bodies().getLast();
            Rect area = part.box().grown(1);
            for (int y = area.y(); y + body.box().height() <= area.bottom(); y++) {
                for (int x = area.x(); x + body.box().width() <= area.right(); x++) {
                    Match match =
                            glyph.at(texture, x - body.box().x(), y - body.box().y(), tolerance / 2);
                    if (match.error() <= tolerance / 2) {
                        matches.add(match);
                    }
                }
            }
        }
        return matches.stream().sorted(Comparator.comparingDouble(Match::error)).limit(MOST_PLACES);
    }

    /** At most one place for each character, and one character for each place. */
    private List<Match> chosen(List<Match> candidates) {
        List<Match> chosen = new ArrayList<>();
        BoxIndex<Match> taken = new BoxIndex<>(List.of(), Match::box);
        Set<Integer> named = new HashSet<>();
        candidates.stream()
                .sorted(Comparator.comparingDouble(match -> -worth(match)))
                .forEach(match -> {
                    boolean free = taken.meeting(match.box()).stream().noneMatch(other -> collide(match, other));
                    if (free && named.add(match.glyph().codePoint())) {
                        taken.add(match);
                        chosen.add(match);
                    }
                });
        return chosen;
    }

    /** The ink that a match explains, less a heavy share for what it gets wrong. */
    private double worth(Match match) {
        return match.glyph().mass() * Math.exp(-1.5 * match.error() / tolerance);
    }

    /** Neighbours may share an edge, where one of them is expected a texel too large. */
    private static boolean collide(Match first, Match second) {
        long shared = first.box().intersection(second.box()).area();
        return 3 * shared > Math.min(first.box().area(), second.box().area());
    }
}
