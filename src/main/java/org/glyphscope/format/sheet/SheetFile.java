package org.glyphscope.format.sheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Font;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.descriptor.Listing;
import org.glyphscope.format.descriptor.PictureKind;
import org.glyphscope.format.descriptor.Slicing;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.OpenedPages;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.format.texture.BareTexture;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.io.FileNames;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** Opens a picture as an atlas. Whatever the options leave open is guessed, and each guess gets a sentence. */
public final class SheetFile {
    /** Even the tightest atlas has this much background. A photograph or a scene has less. */
    private static final double LEAST_BLANK = 0.15;

    /** The alpha up to which a cell is blank when its character is guessed. */
    private static final int FAINT = 63;

    private final Path file;
    private final ImageFile stored;
    private final SheetOptions options;
    private final KeyStrip strip;
    private final boolean evidentStrip;
    private final List<Wording> guesses = new ArrayList<>();

    private SheetFile(Path file, ImageFile stored, SheetOptions options) {
        this.file = file;
        this.stored = stored;
        this.options = options;
        Pixels colors = stored.colors();
        strip = KeyStrip.in(colors);
        evidentStrip = strip.isEvident(colors);
    }

    /** @param font the font that a bare texture was packed from; it is asked for only if the picture is one */
    public static AtlasFile read(Path file, SheetOptions options, Supplier<Optional<Font>> font, Job job) {
        ImageFile image = ImageFile.read(file, pixels -> Limit.PICTURE_PIXELS.check(pixels, file));
        return new SheetFile(file, image, options).open(font, job);
    }

    /** Whether a picture is more likely a font than a screenshot: it has transparency, cells, or only one channel. */
    public static boolean looksLikeAFont(Path file, ImageFile image) {
        Pixels pixels = image.pixels();
        if (pixels.bounds().area() > Limit.PICTURE_PIXELS.most()) {
            return false;
        }
        if (SheetInk.blankShare(pixels, 0) >= LEAST_BLANK
                || new SheetFile(file, image, SheetOptions.GUESS).evidentStrip) {
            return true;
        }
        // Sheets are small, and lifting the background of a whole screen would be felt.
        return pixels.bounds().area() <= 1 << 20
                && CellGrid.guess(SheetInk.lifted(image).pixels(), SheetInk.noise(image))
                        .isPresent();
    }

    private AtlasFile open(Supplier<Optional<Font>> font, Job job) {
        Optional<PictureKind> kind = options.layout();
        if (kind.equals(Optional.of(PictureKind.STRIP))) {
            return strip();
        }
        if (kind.equals(Optional.of(PictureKind.TEXTURE))) {
            return texture(ink(), font.get(), job);
        }
        Optional<Extent> given = options.cell();
        if (given.isPresent()) {
            return grid(ink(), given.get(), options.margin(), options.gap());
        }
        if (kind.isEmpty() && evidentStrip) {
            guesses.add(Wording.of(
                    "Guessed from the picture: " + Words.count(strip.cells().size(), "cell") + " between lines of "
                            + Argb.css(strip.key()) + ", as " + strip.engine() + " reads them."));
            return strip();
        }
        ImageFile ink = ink();
        Extent cell = CellGrid.guess(ink.pixels(), SheetInk.noise(stored)).orElse(null);
        if (cell != null) {
            guesses.add(Wording.of(
                    "Guessed from the picture: a grid with cells of " + size(cell), Wording.aside("--cell"), "."));
            return grid(ink, cell, new Extent(0, 0), new Extent(0, 0));
        }
        if (kind.isPresent() || (options.characters().isPresent() && font.get().isEmpty())) {
            throw new BadInputException(Wording.of(
                    "The cells of ", file, " cannot be guessed: give their size", Wording.aside("--cell WxH"), "."));
        }
        return texture(ink, font.get(), job);
    }

    private ImageFile ink() {
        return options.keyColor()
                .map(key -> SheetInk.keyed(stored, key))
                .orElseGet(() -> evidentStrip ? SheetInk.keyed(stored, strip.key()) : SheetInk.lifted(stored));
    }

    private AtlasFile strip() {
        if (strip.cells().isEmpty()) {
            throw new BadInputException(file + " has no cells between lines of its top left pixel's colour, "
                    + Argb.css(strip.key()) + ".");
        }
        ImageFile ink = SheetInk.keyed(stored, strip.key());
        return inCells(options.keyColor().map(key -> SheetInk.keyed(ink, key)).orElse(ink), strip.cells(), null);
    }

    private AtlasFile grid(ImageFile ink, Extent cell, Extent margin, Extent gap) {
        Rect picture = ink.pixels().bounds();
        List<Rect> cells = CellGrid.cells(picture, cell, margin, gap);
        if (cells.isEmpty()) {
            throw new BadInputException("No cell of " + size(cell) + " fits in " + file + ", which is "
                    + size(new Extent(picture.width(), picture.height())) + ".");
        }
        return inCells(ink, cells, cell);
    }

    /** @param cell null for a strip */
    private AtlasFile inCells(ImageFile ink, List<Rect> areas, @Nullable Extent cell) {
        Limit.DESCRIPTOR_GLYPHS.check(areas.size(), file);
        List<SheetCell> cells = areas.stream()
                .map(area -> SheetCell.of(area, ink.pixels(), SheetInk.noise(stored)))
                .toList();
        // The characters may be typed in rows, as the picture has them.
        Optional<String> given = options.characters().map(text -> text.replaceAll("[\r\n]", ""));
        String characters = given.orElseGet(() -> guessedCharacters(areas, ink.pixels()));
        int[] codePoints = characters.codePoints().toArray();
        if (codePoints.length > cells.size()) {
            String surplus = file.getFileName() + " has " + Words.count(cells.size(), "cell")
                    + (cell == null ? "" : " of " + size(cell)) + " for "
                    + Words.count(codePoints.length, "character");
            if (cell != null) {
                throw new BadInputException(surplus + ": give fewer characters, or a smaller cell.");
            }
            guesses.add(Wording.of(
                    surplus + ", so the last " + Words.grouped(codePoints.length - cells.size()) + " are left out."));
        }
        CellFont font =
                new CellFont(cells, codePoints, given.isPresent(), ink.pixels().bounds());
        return atlasFile(
                ink,
                options.proportional() ? font.trimmed() : font.wholeCells(),
                new Line(font.lineHeight(), font.lineHeight(), font.base()),
                new Slicing(
                        cell == null ? PictureKind.STRIP : PictureKind.GRID, cell, characters, List.copyOf(guesses)));
    }

    private String guessedCharacters(List<Rect> areas, Pixels ink) {
        // A speck, or a neighbour's soft edge, does not keep a cell from being the space.
        CharacterOrder order = CharacterOrder.guess(
                areas.stream().map(area -> SheetCell.of(area, ink, FAINT)).toList());
        guesses.add(Wording.of(
                "Guessed from the blank cells: the characters are " + order.description(),
                Wording.aside("--characters"),
                "."));
        return order.characters();
    }

    private AtlasFile texture(ImageFile ink, Optional<Font> font, Job job) {
        int noise = SheetInk.noise(stored);
        if (SheetInk.blankShare(ink.pixels(), noise) < LEAST_BLANK) {
            throw new BadInputException(Wording.of(
                    file,
                    " is an image with no plain background, so it is no font. If it is a screenshot, open your font and ",
                    new Wording("drop this on the Game view.", "give this after --game-screenshot.")));
        }
        String wanted = font.flatMap(_ -> options.characters()).orElse("");
        BareTexture texture = BareTexture.of(ink.pixels(), noise, font, wanted, job);
        texture.findings().stream().map(Wording::of).forEach(guesses::add);
        guesses.add(Wording.of("With no descriptor, only the rules about texels can be checked."));
        String named = texture.glyphs().stream()
                .filter(glyph -> glyph.codePoint() != AtlasGlyph.NO_CHARACTER)
                .map(glyph -> Character.toString(glyph.codePoint()))
                .collect(Collectors.joining());
        return atlasFile(
                ink,
                texture.glyphs(),
                new Line(texture.size(), texture.lineHeight(), texture.base()),
                new Slicing(PictureKind.TEXTURE, null, named, List.copyOf(guesses)));
    }

    private record Line(double size, double height, double base) {}

    private AtlasFile atlasFile(ImageFile ink, List<AtlasGlyph> glyphs, Line line, Slicing slicing) {
        if (glyphs.stream().allMatch(AtlasGlyph::isEmpty)) {
            throw new BadInputException(file + " is an image with no glyphs"
                    + (slicing.kind() == PictureKind.TEXTURE ? " in it." : " in the cells of its characters."));
        }
        Pixels pixels = ink.pixels();
        Page page =
                Listing.page(String.valueOf(file.getFileName()), pixels.width(), pixels.height(), "", FieldRange.NONE);
        AtlasInfo info = AtlasInfo.of(FileNames.stem(file), line.size, Padding.of(0), 0);
        Atlas atlas = new Atlas(info, line.height, line.base, List.of(page), glyphs, Kerning.NONE);
        OpenedPages pages = new OpenedPages(
                Collections.singletonList(ink),
                List.of(new PageFile.Found(file, ink.storage(), PageFile.Origin.NAMED)));
        return AtlasFile.of(file, new byte[0], Descriptor.ofPicture(atlas, slicing), pages, options);
    }

    private static String size(Extent extent) {
        return extent.width() + "x" + extent.height();
    }
}
