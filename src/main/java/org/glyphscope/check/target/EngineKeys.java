package org.glyphscope.check.target;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.Page;
import org.glyphscope.engine.Engine;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/**
 * An atlas with the values in its descriptor that an engine would trip on put right, or left out. Every glyph that is
 * left is drawn as before.
 *
 * @param notes a sentence for each change that the game may notice
 */
record EngineKeys(Atlas atlas, List<String> notes) {
    /** So that the line which holds the face fits raylib's buffer of 255 bytes, in any script. */
    private static final int LONGEST_FACE_BYTES = 96;

    static EngineKeys of(Engine engine, Atlas atlas) {
        List<String> notes = new ArrayList<>();
        Atlas drawable = withGlyphs(engine, atlas, notes)
                .withPages(atlas.pages().stream().map(EngineKeys::ofOneSize).toList());
        return new EngineKeys(
                withKerning(engine, drawable, notes).withInfo(info(engine, atlas, notes)), List.copyOf(notes));
    }

    /** An image that was trimmed or extended, and its scaleW and scaleH, both get the larger of their two sizes. */
    private static Page ofOneSize(Page page) {
        Pixels image = page.pixels();
        if (image == null || page.resized() || image.bounds().equals(page.declaredBounds())) {
            return page;
        }
        Rect size = image.bounds().union(page.declaredBounds());
        return new Page(
                page.file(),
                size.width(),
                size.height(),
                image.crop(size),
                page.kind(),
                page.alpha(),
                page.range(),
                false);
    }

    /** Of two glyphs with one id only the one that counts stays, and a glyph with no ink has no rectangle and no channel. */
    private static Atlas withGlyphs(Engine engine, Atlas atlas, List<String> notes) {
        List<AtlasGlyph> kept = new ArrayList<>();
        List<AtlasGlyph> lost = new ArrayList<>();
        for (int number = 0; number < atlas.glyphs().size(); number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            if (engine.cannotDraw(glyph).isPresent()) {
                lost.add(glyph);
            } else if (atlas.numberOf(glyph) == number) {
                kept.add(glyph.isEmpty() ? blank(glyph) : glyph);
            }
        }
        if (lost.isEmpty()) {
            return atlas.withGlyphs(kept);
        }
        notes.add("Left out " + Words.count(lost.size(), "glyph") + ", such as "
                + CharacterNames.label(lost.getFirst().codePoint()) + ", because " + engine.title() + " cannot draw "
                + engine.cannotDraw(lost.getFirst()).orElseThrow() + ".");
        return atlas.withGlyphs(kept).withoutOrphanKerning();
    }

    private static AtlasGlyph blank(AtlasGlyph glyph) {
        return new AtlasGlyph(
                glyph.codePoint(),
                glyph.glyphIndex(),
                0,
                0,
                0,
                0,
                0,
                glyph.xOffset(),
                glyph.yOffset(),
                glyph.advance(),
                AtlasGlyph.ALL_CHANNELS,
                glyph.colored());
    }

    private static Atlas withKerning(Engine engine, Atlas atlas, List<String> notes) {
        List<Kerning.Pair> held =
                atlas.kerning().pairs().stream().filter(engine::holds).toList();
        if (held.size() == atlas.kerning().size()) {
            return atlas;
        }
        notes.add("Left out " + Words.count(atlas.kerning().size() - held.size(), "kerning pair")
                + " above U+FFFF, which " + engine.title() + " would give to other characters.");
        return atlas.withKerning(Kerning.of(held));
    }

    private static AtlasInfo info(Engine engine, Atlas atlas, List<String> notes) {
        AtlasInfo info = atlas.info();
        if (engine.scalesBySize() && !(info.size() >= 1)) {
            info = info.withSize(info.size() <= -1 ? -info.size() : atlas.lineHeight());
            notes.add("Set the size to " + Words.number(info.size()) + ", because " + engine.title()
                    + " scales text by it.");
        }
        String face = face(engine, info.face());
        if (face.equals(info.face())) {
            return info;
        }
        notes.add("Named the face '" + face + "', which " + engine.title() + " can read.");
        return new AtlasInfo(
                face,
                info.size(),
                info.bold(),
                info.italic(),
                info.charset(),
                info.unicode(),
                info.stretchH(),
                info.smooth(),
                info.supersampling(),
                info.padding(),
                info.spacingX(),
                info.spacingY(),
                info.outline());
    }

    private static String face(Engine engine, String own) {
        return switch (engine) {
            case PIXI -> own.isEmpty() ? "Font" : own;
            // It splits the line at spaces, quoted or not, and takes this word for a key.
            case JMONKEY -> own.replaceAll("\\bsize\\b", "Size");
            case RAYLIB, COCOS2D ->
                own.getBytes(StandardCharsets.UTF_8).length > LONGEST_FACE_BYTES
                        ? Words.shortened(own, LONGEST_FACE_BYTES / 4)
                        : own;
            case LIBGDX, GODOT, PHASER, LOVE -> own;
        };
    }
}
