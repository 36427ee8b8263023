package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.format.texture.ExpectedGlyph.Match;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.words.Words;

/**
 * The glyphs of a texture that a renderer packed for itself. Every length is in texels, however it was oversampled.
 *
 * @param glyphs the named ones by character, and then the others, which are numbered from the top
 * @param size texels per em downwards where that was found, and otherwise the line's height
 * @param findings what was worked out, in sentences
 */
public record BareTexture(List<AtlasGlyph> glyphs, double size, double lineHeight, double base, List<String> findings) {
    /** The error above which the texels are not simply the font's outlines. */
    private static final double EXACT = 0.04;

    /**
     * @param noise the alpha up to which a texel is blank
     * @param wanted characters to look for, besides the alphabets
     */
    public static BareTexture of(Pixels texture, int noise, Optional<Font> font, String wanted, Job job) {
        List<InkPart> parts = InkPart.allIn(texture, noise, job);
        if (parts.isEmpty()) {
            return new BareTexture(List.of(), 0, 0, 0, List.of());
        }
        if (font.isEmpty()) {
            return unnamed(
                    parts,
                    "The source font would name them. If it is an atlas's page, open the descriptor instead.",
                    job);
        }
        return ScaleSearch.find(texture, parts, font.get(), job)
                // Glyphs that were packed with no gutter touch, but mostly at their faint edges.
                .or(() -> ScaleSearch.find(texture, InkPart.allIn(texture, 96, job), font.get(), job))
                .map(found -> named(
                        new GlyphNaming(texture, parts, font.get(), found, job), font.get(), found, wanted, parts, job))
                .orElseGet(() -> unnamed(
                        parts,
                        "None is named, since the letters and digits of "
                                + font.get().info().name() + " are not among them at any size.",
                        job));
    }

    private static BareTexture unnamed(List<InkPart> parts, String why, Job job) {
        List<Rect> boxes = PartGrouping.glyphBoxes(parts, parts, job);
        int tallest = boxes.stream().mapToInt(Rect::height).max().orElseThrow();
        return new BareTexture(
                numbered(boxes, tallest),
                tallest,
                tallest,
                tallest,
                List.of("Guessed from the picture: a bare texture of " + Words.count(boxes.size(), "glyph") + ". "
                        + why));
    }

    private static BareTexture named(
            GlyphNaming naming, Font font, ScaleSearch.Found found, String wanted, List<InkPart> parts, Job job) {
        TexelScale scale = found.scale();
        ScaledFont sized = MasterGlyph.unhinted(font, scale.down());
        int base = sized.line().ascent();
        List<Match> matches = naming.matches(wanted);
        List<AtlasGlyph> glyphs = new ArrayList<>();
        if (font.glyphIndex(' ') != 0) {
            double advance = sized.glyph(font.glyphIndex(' ')).advance() * scale.across() / scale.down();
            glyphs.add(glyph(' ', AtlasGlyph.NO_INDEX, Rect.EMPTY, 0, 0, advance));
        }
        matches.forEach(match -> glyphs.add(placed(match, naming.inkOf(match), scale, base)));
        glyphs.sort(Comparator.comparingInt(AtlasGlyph::codePoint));
        List<Rect> rest = PartGrouping.glyphBoxes(naming.unexplained(matches), parts, job);
        glyphs.addAll(numbered(rest, base));
        return new BareTexture(
                glyphs,
                Math.round(100 * scale.down()) / 100.0,
                sized.line().height(),
                base,
                sentences(font.info(), found, matches.size(), rest.size()));
    }

    /** The filter of oversampling moves ink right and down, and the offsets take that back as stb_truetype's do. */
    private static AtlasGlyph placed(Match match, Rect ink, TexelScale scale, int base) {
        ExpectedGlyph glyph = match.glyph();
        return glyph(
                glyph.codePoint(),
                AtlasGlyph.NO_INDEX,
                ink,
                glyph.left() + ink.x() - match.x() - (scale.oversampleX() - 1) / 2.0,
                base + glyph.top() + ink.y() - match.y() - (scale.oversampleY() - 1) / 2.0,
                glyph.advance());
    }

    private static List<AtlasGlyph> numbered(List<Rect> boxes, int base) {
        List<AtlasGlyph> glyphs = new ArrayList<>();
        for (Rect box : boxes) {
            glyphs.add(glyph(AtlasGlyph.NO_CHARACTER, glyphs.size() + 1, box, 0, base - box.height(), box.width()));
        }
        return glyphs;
    }

    private static AtlasGlyph glyph(int codePoint, int number, Rect box, double left, double top, double advance) {
        return new AtlasGlyph(
                codePoint,
                number,
                0,
                box.x(),
                box.y(),
                box.width(),
                box.height(),
                left,
                top,
                Math.round(100 * advance) / 100.0,
                AtlasGlyph.ALL_CHANNELS,
                false);
    }

    private static List<String> sentences(FontInfo font, ScaleSearch.Found found, int named, int others) {
        TexelScale scale = found.scale();
        String height = font.vertical("hhea")
                .map(line -> ", which is a pixel height of "
                        + Words.number(scale.em() * line.height() / font.unitsPerEm(), 1)
                        + " to stb_truetype and Dear ImGui")
                .orElse("");
        List<String> sentences = new ArrayList<>();
        sentences.add("Matched with %s: %s named%s, at an em of %s px%s, with %d x %d oversampling."
                .formatted(
                        font.name(),
                        Words.count(named, "glyph"),
                        others == 0 ? "" : " and " + Words.grouped(others) + " not",
                        Words.number(scale.em(), 1),
                        height,
                        scale.oversampleX(),
                        scale.oversampleY()));
        if (found.error() > EXACT) {
            sentences.add("The match is loose, so the texture was hinted or filtered, or is of a similar font.");
        }
        if (scale.oversampleX() * scale.oversampleY() > 1) {
            sentences.add("Lengths are in texels: a scale of " + Words.number(1.0 / scale.oversampleX(), 4) + ","
                    + Words.number(1.0 / scale.oversampleY(), 4) + " draws the text at its true size.");
        }
        return sentences;
    }
}
