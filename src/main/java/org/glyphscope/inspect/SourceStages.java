package org.glyphscope.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.atlas.bake.PictureGlyphs;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.GlyphSource;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.sheet.SheetFile;
import org.glyphscope.freetype.FontEngine;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.io.BundledFile;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.Styling;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.SampleText;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.UnicodeBlock;

/** The stages that open the font or the atlas, and read the sample. */
public final class SourceStages {
    static final Stage<FontEngine> ENGINE = Stage.resource("font engine", FontEngine::new);

    /** The source file. */
    static final Stage<Path> FILE =
            Stage.of("source file", in -> in.get(FontSettings.SOURCE).orElseGet(SourceStages::bundledFont));

    /** The atlas as it is on disk; empty when the source is a font. */
    static final Stage<Optional<AtlasFile>> OPENED = Stage.of("opened atlas", SourceStages::atlasFile);

    /** A sentence for each page of an opened atlas that is not simply the image which its descriptor names. */
    public static final Stage<List<String>> PAGE_ORIGINS = Stage.of(
            "page origins", in -> in.get(OPENED).map(AtlasFile::pageOrigins).orElse(List.of()));

    /** The source font, or the one attached to an opened atlas. */
    public static final Stage<Optional<Font>> FONT = Stage.of("font", SourceStages::font);

    private static final Stage<List<Font>> FALLBACKS = Stage.of(
            "fallbacks",
            in -> in.get(FontSettings.FALLBACK).stream()
                    .map(file -> open(in, fileOrFamily(FontKey.of(file))))
                    .toList());

    private static final Stage<List<PictureGlyphs.Picture>> PICTURES = Stage.of("pictures", SourceStages::pictures);

    /** The font at its size, or the opened atlas after any fixes that the settings apply to it. */
    public static final Stage<Subject> SUBJECT = Stage.of("subject", SourceStages::subject);

    /** The characters that a font's pictures stand for, ascending. */
    static final Stage<int[]> PICTURED = Stage.of(
            "pictured characters",
            in -> in.get(SUBJECT).outlines().map(FontStack::pictured).orElse(new int[0]));

    /** Every character that the font or the atlas has, ascending. */
    public static final Stage<int[]> CHARACTERS = Stage.of(
            "source characters",
            in -> in.get(SUBJECT)
                    .pixels()
                    .map(Atlas::codePoints)
                    .orElseGet(() -> IntStream.concat(
                                    Arrays.stream(in.get(FONT).orElseThrow().codePoints()),
                                    Arrays.stream(in.get(PICTURED)))
                            .sorted()
                            .distinct()
                            .toArray()));

    /** The Unicode blocks that the font or the atlas has characters in. */
    public static final Stage<List<UnicodeBlock.Usage>> COVERAGE = Stage.of(
            "coverage",
            in -> UnicodeBlock.coverage(Arrays.stream(in.get(CHARACTERS))
                    .filter(Character::isValidCodePoint)
                    .toArray()));

    /** The sample: the user's, or else one that the subject covers. It may be longer than can be drawn. */
    public static final Stage<String> TEXT = Stage.of("text", in -> {
        if (in.has(TextSettings.TEXT_FILE) && !in.has(TextSettings.TEXT)) {
            return StringStages.sample(in);
        }
        return in.get(TextSettings.TEXT).orElseGet(() -> SampleText.of(in.get(CHARACTERS)));
    });

    public static final Stage<InstalledFonts> INSTALLED = Stage.of("installed fonts", _ -> InstalledFonts.scan());

    /** The installed font that an opened atlas's descriptor names; empty once any font is attached. */
    public static final Stage<Optional<InstalledFont>> NAMED_FONT = Stage.of(
            "named font",
            in -> in.get(OPENED)
                    .filter(file -> file.slicing().isEmpty() && !in.has(FontSettings.FONT))
                    .map(file -> file.atlas().info())
                    .filter(info -> !info.face().isBlank())
                    .flatMap(info -> in.get(INSTALLED).describedAs(info.face(), info.bold(), info.italic())));

    private SourceStages() {}

    /** The font that the window shows when it is given none. */
    public static Path bundledFont() {
        return BundledFile.unpacked("fonts/dejavu/DejaVuSans.ttf");
    }

    /** Opens a font that is no part of the source, and whose file is not watched. */
    public static Font openAside(Inspection inspection, FontKey key) {
        return inspection.get(ENGINE).open(key);
    }

    private static Optional<AtlasFile> atlasFile(Inputs in) {
        Path file = in.file(in.get(FILE));
        if (ImageFile.hasImageName(file)) {
            return Optional.of(SheetFile.read(file, PageSettings.override(in), () -> attachedFont(in), in.job()));
        }
        if (FontEngine.isPlainlyAFont(file) || !AtlasFile.isDescriptor(file)) {
            return Optional.empty();
        }
        return Optional.of(AtlasFile.read(file, PageSettings.override(in), in.job(), in::file));
    }

    private static Optional<Font> font(Inputs in) {
        if (in.get(OPENED).isEmpty()) {
            return Optional.of(open(in, FontSettings.key(in, in.get(FILE))));
        }
        return attachedFont(in);
    }

    private static Optional<Font> attachedFont(Inputs in) {
        return in.get(FontSettings.FONT).map(file -> open(in, fileOrFamily(FontSettings.key(in, file))));
    }

    private static Subject subject(Inputs in) {
        Optional<AtlasFile> opened = in.get(OPENED);
        if (opened.isPresent()) {
            return new Subject.OfAtlas(
                    in.has(CheckSettings.APPLY) ? in.get(Fixes.FIXED).file() : opened.get());
        }
        List<Font> fonts =
                Stream.concat(in.get(FONT).stream(), in.get(FALLBACKS).stream()).toList();
        Rendering rendering = Styling.applied(in, fonts);
        ScaledFont first = fonts.getFirst().scaled(rendering);
        // A cell height is a different em in each font, and the letters must be as large as the first font's.
        Rendering sameEm = rendering.withSize(new FontSize.Em(Math.max(1, first.emPixels())));
        List<GlyphSource> sources = new ArrayList<>();
        if (!in.get(FontSettings.IMAGE).isEmpty()) {
            sources.add(PictureGlyphs.beside(first, in.get(PICTURES)));
        }
        sources.add(first);
        fonts.stream().skip(1).forEach(font -> sources.add(font.scaled(sameEm)));
        return new Subject.OfFont(new FontStack(sources));
    }

    private static List<PictureGlyphs.Picture> pictures(Inputs in) {
        return in.get(FontSettings.IMAGE).stream()
                .map(glyph -> new PictureGlyphs.Picture(
                        glyph.codePoint(), picture(in.file(glyph.file())), glyph.height(), glyph.bottom()))
                .toList();
    }

    private static Pixels picture(Path file) {
        return ImageFile.read(file, pixels -> Limit.PICTURE_PIXELS.check(pixels, file))
                .colors();
    }

    /** The key of a file, or of the family that it names in a file's place. Axes that were given go over the family's. */
    static FontKey fileOrFamily(FontKey key) {
        if (!ValueType.File.isFamily(key.file())) {
            return key;
        }
        FontKey installed = Source.findFamily(key.file().toString());
        Map<String, Double> axes = new HashMap<>(installed.axes());
        axes.putAll(key.axes());
        return new FontKey(installed.file(), installed.faceIndex(), axes);
    }

    private static Font open(Inputs in, FontKey key) {
        in.file(key.file());
        Font font = in.get(ENGINE).open(key);
        return in.get(FontSettings.LANGUAGE)
                .map(font::inLanguage)
                .orElse(font)
                .withFeatures(CorrectionSettings.features(in));
    }
}
