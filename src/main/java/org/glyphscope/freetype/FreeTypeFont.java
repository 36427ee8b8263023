package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.FT_Get_Glyph_Name;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.feature.FontFeature;
import org.glyphscope.freetype.face.CharacterMap;
import org.glyphscope.freetype.face.Face;
import org.glyphscope.freetype.face.FaceDescription;
import org.glyphscope.freetype.face.FaceSource;
import org.glyphscope.freetype.face.Workers;
import org.glyphscope.freetype.shape.Substitutions;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A font that holds no native handle: each worker opens its own face from {@link #source()}. */
final class FreeTypeFont implements Font {
    private static final int MOST_NAME_BYTES = 128;

    private final FaceSource source;
    private final Workers workers;
    private final FontInfo info;
    private final CharacterMap characters;
    private final String language;
    private final List<String> bakedFeatures;
    /** Glyph indices by character, which come before the font's own map. */
    private final Map<Integer, Integer> remapped;

    private final FontKerning kerning = new FontKerning();
    private final Map<Integer, FreeTypeFont> faces = new ConcurrentHashMap<>();
    private final Map<String, FreeTypeFont> languages = new ConcurrentHashMap<>();

    private FreeTypeFont(Face face, Workers workers) {
        this.source = face.source();
        this.workers = workers;
        this.characters = CharacterMap.of(face.handle());
        this.info = FaceDescription.of(face, characters);
        this.language = "";
        this.bakedFeatures = List.of();
        this.remapped = Map.of();
    }

    private FreeTypeFont(
            FreeTypeFont original, String language, List<String> bakedFeatures, Map<Integer, Integer> remapped) {
        this.source = original.source;
        this.workers = original.workers;
        this.characters = original.characters;
        this.info = original.info;
        this.language = language;
        this.bakedFeatures = bakedFeatures;
        this.remapped = Map.copyOf(remapped);
    }

    static FreeTypeFont open(FaceSource source, Workers workers) {
        return workers.call(faces -> new FreeTypeFont(faces.get(source, Rasterizer.FREETYPE), workers));
    }

    FaceSource source() {
        return source;
    }

    FontKerning kerning() {
        return kerning;
    }

    Workers workers() {
        return workers;
    }

    /** The BCP 47 tag that text is shaped for; empty for the font's default forms. */
    String language() {
        return language;
    }

    @Override
    public FontKey key() {
        return source.key();
    }

    @Override
    public FontInfo info() {
        return info;
    }

    @Override
    public int glyphIndex(int codePoint) {
        Integer other = remapped.isEmpty() ? null : remapped.get(codePoint);
        return other == null ? characters.glyphIndex(codePoint) : other;
    }

    @Override
    public int[] codePoints() {
        return characters.codePoints();
    }

    @Override
    public String[] glyphNames() {
        return workers.call(faces -> {
            Face face = faces.get(source, Rasterizer.FREETYPE);
            String[] names = new String[info.glyphCount()];
            try (MemoryStack stack = MemoryStack.stackPush()) {
                ByteBuffer name = stack.malloc(MOST_NAME_BYTES);
                for (int i = 0; i < names.length; i++) {
                    boolean named = FT_Get_Glyph_Name(face.handle(), i, name) == 0;
                    names[i] = named ? MemoryUtil.memASCII(MemoryUtil.memAddress(name)) : "";
                }
            }
            return names;
        });
    }

    @Override
    public ScaledFont scaled(Rendering rendering) {
        return FreeTypeScaledFont.of(this, rendering);
    }

    @Override
    public Font face(int faceIndex) {
        return faces.computeIfAbsent(
                faceIndex,
                _ -> open(new FaceSource(source.file(), new FontKey(key().file(), faceIndex, key().axes())), workers));
    }

    @Override
    public Font inLanguage(String tag) {
        return languages.computeIfAbsent(tag, _ -> substituted(tag, List.of()));
    }

    @Override
    public List<FontFeature> features() {
        return substituting(language, Substitutions::features);
    }

    @Override
    public Font withFeatures(List<String> switches) {
        List<String> baked = switches.isEmpty() ? switches : substituting(language, each -> each.baked(switches));
        return baked.isEmpty() ? this : substituted(language, baked);
    }

    @Override
    public List<String> bakedFeatures() {
        return bakedFeatures;
    }

    @Override
    public Font withGlyphs(Map<Integer, Integer> glyphIndices) {
        Map<Integer, Integer> all = new HashMap<>(remapped);
        all.putAll(glyphIndices);
        return new FreeTypeFont(this, language, bakedFeatures, all);
    }

    private FreeTypeFont substituted(String tag, List<String> baked) {
        return new FreeTypeFont(this, tag, baked, substituting(tag, each -> each.glyphs(baked)));
    }

    private <T> T substituting(String tag, Function<Substitutions, T> task) {
        return workers.call(
                open -> task.apply(new Substitutions(open.get(source, Rasterizer.FREETYPE), characters, tag)));
    }
}
