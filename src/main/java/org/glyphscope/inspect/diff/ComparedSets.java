package org.glyphscope.inspect.diff;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.diff.Edition;
import org.glyphscope.font.Kerning;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.ShownAtlas;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.CharacterSet;

/**
 * The glyphs of two sources that are compared, as atlases. A font with no chosen set is asked for the other source's
 * characters, and two such fonts for all that they have.
 */
record ComparedSets(Edition old, Edition now) {
    /** A source's chosen glyphs, with their kerning. It stays the same object while they do. */
    private static final Stage<Edition> CHOSEN = Stage.of("compared set", ComparedSets::chosen);

    /** The same without a fallback glyph, to set against a font, whose own is baked only for a missing character. */
    private static final Stage<Edition> WITHOUT_FALLBACK = Stage.of("compared set without fallback", in -> {
        Edition whole = in.get(CHOSEN);
        List<AtlasGlyph> glyphs = whole.atlas().glyphs();
        int[] kept = IntStream.range(0, glyphs.size())
                .filter(number -> glyphs.get(number).codePoint() != AtlasGlyph.FALLBACK)
                .toArray();
        Atlas atlas = whole.atlas()
                .withGlyphs(Arrays.stream(kept).mapToObj(glyphs::get).toList());
        return new Edition(whole.name(), atlas, number -> whole.images().alone(kept[number]));
    });

    static ComparedSets of(Inspection old, Inspection now) {
        Stage<Edition> stage = isFont(old) || isFont(now) ? WITHOUT_FALLBACK : CHOSEN;
        return new ComparedSets(
                withSet(old, now, "old set").get(stage),
                withSet(now, old, "new set").get(stage));
    }

    static boolean isFont(Inspection source) {
        return source.get(SourceStages.SUBJECT).outlines().isPresent();
    }

    private static boolean hasNoSet(Inspection source) {
        return isFont(source) && !AtlasSettings.isSetGiven(source.settings());
    }

    private static Inspection withSet(Inspection source, Inspection other, String cacheName) {
        if (!hasNoSet(source)) {
            return source;
        }
        if (hasNoSet(other)) {
            return source.beside(
                    cacheName, source.settings().with(AtlasSettings.CHARSET, Optional.of(CharacterSet.ALL)));
        }
        Atlas wanted = other.get(CHOSEN).atlas();
        int glyphCount = source.get(SourceStages.FONT).orElseThrow().info().glyphCount();
        String indices = wanted.glyphs().stream()
                .filter(glyph -> glyph.codePoint() == AtlasGlyph.NO_CHARACTER)
                .map(AtlasGlyph::glyphIndex)
                .filter(index -> index >= 0 && index < glyphCount)
                .map(String::valueOf)
                .collect(Collectors.joining(","));
        return source.beside(
                cacheName,
                source.settings()
                        .with(AtlasSettings.CHARSET, Optional.of(CharacterSet.spell(wanted.codePoints())))
                        .with(AtlasSettings.GLYPHS, Optional.of(indices)));
    }

    private static Edition chosen(Inputs in) {
        Subject subject = in.get(SourceStages.SUBJECT);
        String name = String.valueOf(subject.path().getFileName());
        ShownAtlas whole = in.get(AtlasStages.COMPLETE);
        Atlas atlas = in.get(TextSettings.NO_KERNING) ? whole.atlas().withKerning(Kerning.NONE) : whole.atlas();
        if (subject.outlines().isPresent() || !AtlasSettings.isSetGiven(in)) {
            return new Edition(name, atlas, whole.images());
        }
        Atlas part = atlas.subset(in.get(AtlasStages.CHARACTERS), in.get(AtlasStages.GLYPH_INDICES));
        return new Edition(name, part, GlyphImages.cutFrom(part));
    }
}
