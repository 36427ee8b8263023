package org.glyphscope.engine;

import static org.glyphscope.format.descriptor.DescriptorFormat.BINARY;
import static org.glyphscope.format.descriptor.DescriptorFormat.TEXT;
import static org.glyphscope.format.descriptor.DescriptorFormat.XML;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.words.Wording;

/** The engines whose loaders are known. */
public enum Engine {
    LIBGDX("libGDX", TEXT),
    GODOT("Godot", TEXT, BINARY),
    PIXI("PixiJS", XML, TEXT),
    PHASER("Phaser", XML),
    LOVE("LÖVE", TEXT),
    RAYLIB("raylib", TEXT),
    COCOS2D("Cocos2d-x", TEXT, BINARY),
    JMONKEY("jMonkeyEngine", TEXT);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<DescriptorFormat> formats;

    Engine(String title, DescriptorFormat... formats) {
        this.title = title;
        this.formats = List.of(formats);
    }

    public String title() {
        return title;
    }

    /** The format to export for this engine. */
    public DescriptorFormat bestFormat() {
        return formats.getFirst();
    }

    /** The formats that it reads, best first. */
    public List<DescriptorFormat> formats() {
        return formats;
    }

    /** Whether all of a font's glyphs must be on one page. */
    public boolean takesOnePage() {
        return this == PHASER || this == RAYLIB || this == COCOS2D;
    }

    /** "Phaser takes BMFont XML, on one page." */
    public String needs() {
        return title + " takes " + formats.stream().map(DescriptorFormat::title).collect(Collectors.joining(" or "))
                + (takesOnePage() ? ", on one page." : ".");
    }

    public boolean kerns() {
        return this != RAYLIB;
    }

    /** Whether it can tell a kerning pair from every other. */
    public boolean holds(Kerning.Pair pair) {
        return this != COCOS2D || Math.max(pair.first(), pair.second()) <= Character.MAX_VALUE;
    }

    /** The kind of character that this glyph is, if no descriptor makes the engine draw that kind right. */
    public Optional<String> cannotDraw(AtlasGlyph glyph) {
        if (glyph.codePoint() > Character.MAX_VALUE && (this == LIBGDX || this == PHASER || this == JMONKEY)) {
            return Optional.of("characters above U+FFFF");
        }
        return this == RAYLIB && glyph.advance() == 0 && glyph.width() > 0 && glyph.codePoint() >= ' '
                ? Optional.of("marks with no advance")
                : Optional.empty();
    }

    /** Whether its verdicts are held against the real engine's pixels. The others rest on reading its source. */
    public boolean isRunInTests() {
        return this != GODOT && this != COCOS2D;
    }

    /** Whether it copies the glyphs to a texture of its own, with gutters, so that the page's gutters never show. */
    public boolean repacksGlyphs() {
        return this == LOVE;
    }

    /** Whether it multiplies a page's colour by its alpha as it loads, so that the colour under alpha 0 never shows. */
    public boolean premultipliesOnLoad() {
        return this == PIXI || this == PHASER || this == COCOS2D;
    }

    /** Whether {@code base} moves its text. The others place each glyph from the line's top. */
    public boolean placesTextByBase() {
        return this == LIBGDX || this == GODOT || this == PIXI;
    }

    /** Whether it scales the glyphs by the size that a game asks for over the descriptor's {@code size}. */
    public boolean scalesBySize() {
        return this == GODOT || this == PIXI || this == PHASER || this == JMONKEY;
    }

    /** Whether it puts any font's text through bidi and HarfBuzz. The others draw a bitmap font one character at a time. */
    public boolean shapesText() {
        return this == GODOT;
    }

    /** Whether it makes mipmaps only for a texture whose sides are powers of two. */
    public boolean mipmapsOnlyPowersOfTwo() {
        return this == PHASER || this == COCOS2D;
    }

    /** Whether its usual way to load a font lets the game pass the image. */
    boolean takesImages() {
        return this == LIBGDX || this == LOVE || this == PHASER;
    }

    /** Whether this flaw, as the file has it, makes the engine refuse the file or draw it wrongly. */
    public boolean tripsOn(DescriptorFlaw flaw, AtlasFile file) {
        return attempt(file, Usage.UNKNOWN).trippedOn(flaw);
    }

    public Verdict judge(AtlasFile file) {
        return judge(file, Usage.UNKNOWN);
    }

    public Verdict judge(AtlasFile file, Usage usage) {
        return attempt(file, usage).verdict();
    }

    /** The verdict on a Windows raster font, which shares the extension .fnt with BMFont and nothing else. */
    public Verdict judgeWindowsFont() {
        return new Verdict(
                this,
                Verdict.Kind.REFUSES,
                false,
                0,
                title + " reads BMFont descriptors, and this .fnt is a Windows raster font.",
                Wording.of(
                        "Convert it to ",
                        bestFormat().title(),
                        ": export its atlas",
                        new Wording(
                                "",
                                ", or run glyphscope atlas FILE -o converted."
                                        + bestFormat().extension()),
                        "."),
                null,
                Usage.UNKNOWN);
    }

    private LoadAttempt attempt(AtlasFile file, Usage usage) {
        LoadAttempt attempt = new LoadAttempt(this, file, usage);
        if (!formats.contains(file.format())) {
            attempt.refuses(
                    0,
                    "does not read " + file.format().title(),
                    "Export it as " + bestFormat().title() + ".");
        } else if (this != PHASER && file.format() != BINARY && file.source().lastIndexOf('\0', 3) >= 0) {
            attempt.refuses(1, "does not read UTF-16", "Save it as UTF-8 without a byte-order mark.");
        } else {
            loader().accept(attempt);
        }
        return attempt;
    }

    private Consumer<LoadAttempt> loader() {
        return switch (this) {
            case LIBGDX -> LibGdxLoader::judge;
            case GODOT -> GodotLoader::judge;
            case PIXI -> PixiLoader::judge;
            case PHASER -> PhaserLoader::judge;
            case LOVE -> LoveLoader::judge;
            case RAYLIB -> RaylibLoader::judge;
            case COCOS2D -> CocosLoader::judge;
            case JMONKEY -> JMonkeyLoader::judge;
        };
    }
}
