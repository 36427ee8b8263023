package org.glyphscope.text;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.font.GlyphSource;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.text.ShapedText.Cluster;

/** Carries corrections into shaped text, whose advances and kerning come from the font and not from the atlas. */
public final class CorrectedShaping {
    private CorrectedShaping() {}

    /** A character's corrections count where it is set in its own glyph. A ligature or a joined form takes only tracking. */
    public static ShapedText of(ShapedText shaped, GlyphSource font, Corrections corrections) {
        if (corrections.isEmpty()) {
            return shaped;
        }
        List<Cluster> clusters = shaped.clusters();
        int[] characters = clusters.stream()
                .mapToInt(each -> characterOf(shaped.text(), each, font))
                .toArray();
        List<Cluster> corrected = new ArrayList<>(clusters.size());
        for (int i = 0; i < characters.length; i++) {
            Cluster cluster = clusters.get(i);
            int character = characters[i];
            int right = cluster.level() % 2 == 0 ? i + 1 : i - 1;
            double kerning = right >= 0 && right < characters.length && touch(cluster, clusters.get(right))
                    ? corrections
                            .get(Correction.Kind.KERNING, character, characters[right])
                            .amount()
                    : 0;
            List<ShapedGlyph> glyphs = new ArrayList<>();
            for (ShapedGlyph glyph : cluster.glyphs()) {
                double advance = glyphs.isEmpty()
                        ? corrections.advance(character, glyph.advance()) + kerning
                        : corrections.advance(AtlasGlyph.NO_CHARACTER, glyph.advance());
                glyphs.add(new ShapedGlyph(
                        glyph.glyphIndex(), glyph.cluster(), advance, glyph.xOffset(), glyph.yOffset()));
            }
            corrected.add(new Cluster(cluster.start(), cluster.end(), cluster.level(), List.copyOf(glyphs)));
        }
        return new ShapedText(shaped.text(), List.copyOf(corrected));
    }

    private static int characterOf(String text, Cluster cluster, GlyphSource font) {
        int codePoint = text.codePointAt(cluster.start());
        boolean own =
                !cluster.glyphs().isEmpty() && cluster.glyphs().getFirst().glyphIndex() == font.glyphIndex(codePoint);
        return own ? codePoint : AtlasGlyph.NO_CHARACTER;
    }

    private static boolean touch(Cluster one, Cluster other) {
        return one.level() == other.level() && (one.end() == other.start() || other.end() == one.start());
    }
}
