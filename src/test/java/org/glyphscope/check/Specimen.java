package org.glyphscope.check;

import static org.glyphscope.Variants.spacedBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.glyphscope.TestEngine;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.font.Rendering;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.export.AtlasExport;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.freetype.EditedFont;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.job.Job;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;

/** A sound atlas of one font at one size, to plant faults in, and the options that it is then checked with. */
public final class Specimen {
    private static final int[] CHARACTERS = IntStream.concat(IntStream.rangeClosed(' ', '~'), "éñü".codePoints())
            .toArray();

    private final int size;
    private final Path folder;
    private final Map<String, String> options = new LinkedHashMap<>();
    private Path font;
    private Atlas atlas;
    private UnaryOperator<String> edit = text -> text;
    private UnaryOperator<Pixels> repaint = page -> page;

    public Specimen(Path font, int size, Path folder) {
        this.font = font;
        this.size = size;
        this.folder = folder;
        this.atlas = baked(Rendering.gray(size), spacedBy(2));
    }

    Atlas atlas() {
        return atlas;
    }

    AtlasGlyph glyph(int codePoint) {
        return atlas.glyph(codePoint);
    }

    Pixels page() {
        return atlas.pages().getFirst().pixels();
    }

    int size() {
        return size;
    }

    public Specimen rebuilt(UnaryOperator<Rendering> rendering, AtlasLayout layout) {
        atlas = baked(rendering.apply(Rendering.gray(size)), layout);
        return this;
    }

    /** Makes one font from another. */
    interface FontEdit {
        EditedFont of(Path original) throws IOException;
    }

    /** Bakes the atlas again, from an edited copy of its font, and attaches that. */
    Specimen ofEditedFont(FontEdit change) {
        try {
            font = change.of(font).save(Files.createTempFile(Files.createDirectories(folder), "edited", ".ttf"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rebuilt(same -> same, spacedBy(2)).withFont();
    }

    Path font() {
        return font;
    }

    Specimen changed(UnaryOperator<Atlas> change) {
        atlas = change.apply(atlas);
        return this;
    }

    Specimen eachGlyph(UnaryOperator<AtlasGlyph> change) {
        return changed(old -> old.withGlyphs(old.glyphs().stream().map(change).toList()));
    }

    Specimen oneGlyph(int codePoint, UnaryOperator<AtlasGlyph> change) {
        return eachGlyph(glyph -> glyph.codePoint() == codePoint ? change.apply(glyph) : glyph);
    }

    /** Replaces the first match in the descriptor once it is written, since our writer makes no faults. */
    public Specimen edited(String pattern, String replacement) {
        edit = text -> text.replaceFirst(pattern, replacement);
        return this;
    }

    /** Likewise for the first page, which {@code change} may paint on. */
    public Specimen repainted(UnaryOperator<Pixels> change) {
        repaint = change;
        return this;
    }

    public Specimen recolored(IntUnaryOperator change) {
        return repainted(page -> page.map(PixelFormat.RGBA, change));
    }

    public Specimen with(String option, String value) {
        options.put(option, value);
        return this;
    }

    public Specimen withFont() {
        return options.containsKey("font") ? this : with("font", font.toString());
    }

    /** Writes the files, and returns the settings that open them. */
    public Settings save() {
        Path descriptor = folder.resolve("specimen.fnt");
        try {
            Files.deleteIfExists(descriptor);
            try (DirectoryStream<Path> pages =
                    Files.newDirectoryStream(Files.createDirectories(folder), "specimen_*.png")) {
                for (Path page : pages) {
                    Files.delete(page);
                }
            }
            List<Path> files = new AtlasExport(atlas, DescriptorFormat.TEXT, PageFormat.RGBA)
                    .write(descriptor, List.of(), Job.unwatched())
                    .files();
            Files.writeString(descriptor, edit.apply(Files.readString(descriptor)));
            Files.write(files.get(1), Png.encode(repaint.apply(page().map(PixelFormat.RGBA, argb -> argb))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Checks.settings(descriptor, options);
    }

    /** Writes the files, and returns the descriptor. */
    public Path file() {
        return save().get(FontSettings.SOURCE).orElseThrow();
    }

    private Atlas baked(Rendering rendering, AtlasLayout layout) {
        FontStack fonts = new FontStack(List.of(TestEngine.open(font).scaled(rendering)));
        return BakedAtlas.bake(fonts, CHARACTERS, new int[0], layout, Job.unwatched())
                .kerned(CHARACTERS, Job.unwatched());
    }
}
