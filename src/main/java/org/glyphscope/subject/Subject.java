package org.glyphscope.subject;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.font.Font;
import org.glyphscope.font.Raster;
import org.glyphscope.format.file.AtlasFile;

/**
 * What is being inspected. Stages and rules ask it for what they need: outlines, pixels or a descriptor. None of these
 * methods waits, so the FX thread may call them.
 */
public sealed interface Subject {
    /** A font at the chosen size, with its fallbacks. */
    record OfFont(FontStack fonts) implements Subject {
        public Font font() {
            return fonts.first().font();
        }
    }

    /** An opened atlas. */
    record OfAtlas(AtlasFile file) implements Subject {}

    /** The fonts that its glyphs are rasterized from. A subject has either these or {@link #pixels()}. */
    default Optional<FontStack> outlines() {
        return this instanceof OfFont(FontStack fonts) ? Optional.of(fonts) : Optional.empty();
    }

    /** The atlas that it brings. Glyphscope did not make these pixels, and shows them as they are. */
    default Optional<Atlas> pixels() {
        return descriptor().map(AtlasFile::atlas);
    }

    /** The file that describes those pixels, as an engine's loader meets it. */
    default Optional<AtlasFile> descriptor() {
        return this instanceof OfAtlas(AtlasFile file) ? Optional.of(file) : Optional.empty();
    }

    /** Whether its atlas's lengths may be fractions of a pixel, as a distance field's are. */
    default boolean holdsFractions() {
        return switch (this) {
            case OfFont open -> open.fonts().first().rendering().raster() instanceof Raster.Distance;
            case OfAtlas open ->
                open.file().atlas().isDistanceField() || open.file().atlas().hasFractions();
        };
    }

    /** Its own pages are uploaded as they are, unless they are gray and so have no colour to premultiply. */
    default SpriteSheet sheet(Atlas atlas) {
        boolean gray = descriptor().filter(AtlasFile::isGray).isPresent();
        return pixels().isPresent() && !gray ? SpriteSheet.asStored(atlas) : SpriteSheet.premultiplying(atlas);
    }

    /** "DejaVu Sans Book", or a descriptor's file name. */
    default String title() {
        return switch (this) {
            case OfFont open -> open.font().info().name();
            case OfAtlas open -> String.valueOf(open.file().path().getFileName());
        };
    }

    default Path path() {
        return switch (this) {
            case OfFont open -> open.font().key().file();
            case OfAtlas open -> open.file().path();
        };
    }

    default boolean has(GlyphId glyph) {
        return switch (this) {
            case OfFont open ->
                glyph.indexIn(glyph.supplierIn(open.fonts).font()) != 0
                        || open.fonts.isPicture(glyph.codePoint())
                        || glyph.glyphIndex() == 0
                        || glyph.codePoint() == AtlasGlyph.FALLBACK;
            case OfAtlas open -> glyph.numberIn(open.file().atlas()) != Atlas.ABSENT;
        };
    }

    /** A glyph with something to show, to select when the last one is gone. */
    default GlyphId firstGlyph() {
        Stream<GlyphId> usual = "jAa".chars().mapToObj(GlyphId::ofCharacter).filter(this::has);
        Stream<GlyphId> own =
                switch (this) {
                    case OfFont open ->
                        SampleText.visible(open.font().codePoints()).mapToObj(GlyphId::ofCharacter);
                    case OfAtlas open ->
                        open.file().atlas().glyphs().stream()
                                .filter(glyph -> !glyph.isEmpty())
                                .map(GlyphId::of);
                };
        return Stream.concat(usual, own).findFirst().orElse(GlyphId.ofIndex(0));
    }
}
