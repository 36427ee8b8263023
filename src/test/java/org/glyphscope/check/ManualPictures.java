package org.glyphscope.check;

import static org.glyphscope.Variants.scaledBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.job.Job;
import org.glyphscope.report.Figure;
import org.glyphscope.report.Illustrator;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;

/**
 * Draws the pictures of docs/findings.md: each rule's fault beside sound text. Where the symptom is an engine's doing,
 * the picture imitates it.
 */
final class ManualPictures {
    private static final int SIZE = 24;
    private static final int WIDTH = 360;
    private static final int GAP = 8;
    private static final int[] PAGE_COLORS = {0xFFFFB454, 0xFF6CB6FF, 0xFF7EE787, 0xFFFF7B9C, 0xFFD2A8FF};

    private final Checks checks;
    private final Path folder;

    /** The faulty atlases are written into {@code folder}. */
    ManualPictures(Checks checks, Path folder) {
        this.checks = checks;
        this.folder = folder;
    }

    void save(Rule rule, Path file) {
        Fault fault = Stream.of(Fault.values())
                .filter(each -> each.rule() == rule)
                .findFirst()
                .orElseThrow();
        Settings faulty = fault.plantIn(specimen("faulty", SIZE)).withFont().save();
        Finding finding = checks.diagnose(faulty).of(rule).orElseThrow();
        Settings sound = rule == Rule.PIXEL_GRID
                ? onItsGrid(faulty)
                : finding.fix() == null || rule == Rule.DUPLICATE_GLYPH || rule == Rule.WRONG_FONT
                        ? specimen("sound", SIZE).save()
                        : Fixes.applied(faulty, finding);

        Figure wrong = draw(rule, faulty, asEngineHasIt(rule, atlas(faulty)), text(rule, true));
        Figure right = draw(
                rule, sound, rule == Rule.SPLIT_SURROGATE ? grown(text(rule, false)) : atlas(sound), text(rule, false));

        OutputFiles.write(file, List.of(), out -> Png.write(pair(wrong, right), out));
    }

    private static String text(Rule rule, boolean wrong) {
        return switch (rule) {
            case LOADER_MISREADS, KERNING_LOST -> "AVATAR To";
            case COUNT_MISMATCH -> "Menü";
            case MISSING_GLYPH -> "Größe";
            case RECT_OUTSIDE_PAGE, RECT_OVERLAP -> "Wild Bees";
            case CLIPPED_INK -> "jolly fjord";
            case BLEED, STRAY_INK -> "HNmw";
            case LINE_HEIGHT, VERTICAL_METRICS -> "Happy\nhillock";
            case PROPORTIONAL_DIGITS -> "11:11\n20:48";
            case OFF_CENTRE -> "START";
            case OUTLINE_OVERLAP -> "thrift";
            case SPLIT_SURROGATE -> wrong ? "x = \uE000\uE000" : "x = \uD835\uDC34";
            default -> Finding.ANY_TEXT;
        };
    }

    /** Glyphscope reads these files as they were meant, so what an engine makes of them is imitated. */
    private Atlas asEngineHasIt(Rule rule, Atlas atlas) {
        List<AtlasGlyph> glyphs = atlas.glyphs();
        return switch (rule) {
            case LOADER_REFUSES, KERNING_ORPHAN -> atlas.withGlyphs(List.of());
            case LOADER_MISREADS -> atlas.withKerning(Kerning.NONE);
            case COUNT_MISMATCH -> atlas.withGlyphs(glyphs.subList(0, glyphs.size() - 1));
            case SPLIT_SURROGATE -> grown(text(rule, true));
            case WRONG_FONT -> new Specimen(TestFonts.unpacked("DejaVuSansMono-Bold.ttf"), SIZE, folder).atlas();
            case VERTICAL_METRICS -> AtlasEdits.withLine(atlas, 2 * SIZE, atlas.base());
            case SIZE_MEANING -> specimen("larger", 28).atlas();
            case TEXTURE_TOO_LARGE -> tinted(atlas, (_, _) -> 0xFF444444);
            case BATCH_BREAKS -> tinted(atlas, (page, argb) -> argb & PAGE_COLORS[page % PAGE_COLORS.length]);
            default -> atlas;
        };
    }

    private static Atlas tinted(Atlas atlas, IntBinaryOperator color) {
        return atlas.withPages(IntStream.range(0, atlas.pages().size())
                .mapToObj(index -> {
                    Page page = atlas.pages().get(index);
                    return page.withPixels(
                            page.pixels().map(PixelFormat.RGBA, argb -> color.applyAsInt(index, argb)), page.alpha());
                })
                .toList());
    }

    /** An atlas of just this text, with the font's box for what it lacks. */
    private Atlas grown(String text) {
        Settings settings = Checks.settings(TestFonts.SERIF_ITALIC, Map.of("size", String.valueOf(SIZE), "text", text));
        return atlas(settings);
    }

    private static Settings onItsGrid(Settings faulty) {
        return Checks.settings(
                faulty.get(FontSettings.FONT).orElseThrow(), Map.of("size", String.valueOf(2 * Fault.GRID)));
    }

    private Specimen specimen(String name, int size) {
        return new Specimen(TestFonts.SERIF_ITALIC, size, folder.resolve(name));
    }

    private Atlas atlas(Settings settings) {
        return checks.inspect(settings).get(AtlasStages.DRAWN).atlas();
    }

    private Figure draw(Rule rule, Settings settings, Atlas atlas, String text) {
        Placement placement = rule == Rule.DISTANCE_RANGE || rule == Rule.FIELD_HOLES
                ? scaledBy(2)
                : DrawSettings.placement(settings);
        GlyphRun none = new TextLayout(atlas, LayoutOptions.DEFAULT).layOut("");
        DrawConditions usage = new DrawConditions(
                UserStrings.NONE,
                List.of(),
                "",
                none,
                LayoutOptions.DEFAULT,
                placement,
                DrawSettings.state(settings, atlas),
                Argb.WHITE,
                null,
                0,
                false,
                false);
        return new Illustrator(SpriteSheet.asStored(atlas), usage, Job.unwatched()).symptom(rule, text);
    }

    private static Pixels pair(Figure wrong, Figure right) {
        int zoom = Math.min(wrong.zoomFor(WIDTH, 100), right.zoomFor(WIDTH, 100));
        List<Pixels> halves = List.of(wrong.magnified(zoom), right.magnified(zoom));
        int height = Math.max(halves.get(0).height(), halves.get(1).height());
        Pixels pair = Pixels.blank(2 * WIDTH + GAP, height, PixelFormat.RGBA);
        for (int i = 0; i < 2; i++) {
            Pixels half = Pixels.filled(WIDTH, height, halves.get(i).argb(0, 0));
            half.paste(halves.get(i), 0, 0);
            pair.paste(half, i * (WIDTH + GAP), 0);
        }
        return pair;
    }
}
