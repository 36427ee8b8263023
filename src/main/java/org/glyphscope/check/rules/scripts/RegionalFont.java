package org.glyphscope.check.rules.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Rendering;
import org.glyphscope.job.Job;
import org.glyphscope.text.script.HanRegion;

/**
 * A font as one region writes it.
 *
 * @param isFace whether it is a face of the collection, and not the {@code locl} forms of one
 */
record RegionalFont(HanRegion region, Font font, boolean isFace) {
    /** Large enough to show a stroke that is turned or joined otherwise. */
    private static final Rendering COMPARED = Rendering.gray(32);

    /** The face that is named as this one is, but for the region; failing that, this face's forms for the language. */
    static RegionalFont of(Font font, HanRegion region) {
        List<String> faces = font.info().faces();
        int own = font.key().faceIndex();
        return IntStream.range(0, faces.size())
                .filter(face -> regionOf(faces.get(face)).equals(Optional.of(region))
                        && withoutRegion(faces.get(face)).equals(withoutRegion(faces.get(own))))
                .mapToObj(face -> new RegionalFont(region, font.face(face), true))
                .findFirst()
                .orElseGet(() -> new RegionalFont(region, font.face(own).inLanguage(region.tag()), false));
    }

    /** The region that a font's name claims. */
    static Optional<HanRegion> regionOf(String name) {
        return Stream.of(name.split(" "))
                .flatMap(word -> HanRegion.ofWord(word).stream())
                .findFirst();
    }

    /** Such as "Noto Sans CJK JP Regular", or "the Japanese forms of Noto Sans CJK SC Regular". */
    String name() {
        return isFace
                ? font.info().name()
                : "the " + region.title() + " forms of " + font.info().name();
    }

    /** Those of these characters that both fonts have, and draw differently. */
    List<Integer> differencesFrom(Font other, List<Integer> characters, Job job) {
        boolean sameFace = font.key().equals(other.key());
        List<Integer> suspects = characters.stream()
                .filter(each -> font.glyphIndex(each) != 0 && other.glyphIndex(each) != 0)
                .filter(each -> !sameFace || font.glyphIndex(each) != other.glyphIndex(each))
                .toList();
        List<GlyphBitmap> ours = bitmaps(font, suspects, job);
        List<GlyphBitmap> theirs = bitmaps(other, suspects, job);
        List<Integer> different = new ArrayList<>();
        for (int i = 0; i < suspects.size(); i++) {
            if (!ours.get(i).texels().sameAs(theirs.get(i).texels())) {
                different.add(suspects.get(i));
            }
        }
        return different;
    }

    private static List<GlyphBitmap> bitmaps(Font font, List<Integer> characters, Job job) {
        return font.scaled(COMPARED)
                .glyphs(characters.stream().mapToInt(font::glyphIndex).toArray(), job);
    }

    private static List<String> withoutRegion(String name) {
        return Stream.of(name.split(" "))
                .filter(word -> HanRegion.ofWord(word).isEmpty())
                .toList();
    }
}
