package org.glyphscope.check.rules.pixels;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.Redraw;
import org.glyphscope.check.measure.Colors;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/**
 * A page that has been through JPEG, lossy WebP or block compression (DXT, BC1 to BC3). The last keeps at most four
 * colours and eight alphas in each block of 4 x 4 texels, where a block that straddles the grid has more.
 */
public final class LossyPage {
    private static final int BLOCK = 4;
    private static final int MOST_COLORS = 4;
    private static final int MOST_ALPHAS = 8;
    private static final int MOST_BLOCKS = 20_000;

    /** With fewer rich blocks than this off the grid, a page may simply have few levels. */
    private static final int FEWEST_RICH_BLOCKS = 25;

    private LossyPage() {}

    public static RuleResult check(RuleContext context, AtlasFile file) {
        for (InkPlane plane : context.survey().planes()) {
            // Where the colour carries the glyphs' shape, its errors are their edges.
            boolean shape = plane.page().alpha() != AlphaConvention.STRAIGHT
                    || plane.page().kind() != PixelKind.PLAIN;
            if (file.pages().get(plane.index()) instanceof PageFile.Found found
                    && found.storage().compression() == ImageStorage.Compression.LOSSY) {
                boolean jpeg = found.storage().container() == ImageStorage.Container.JPEG;
                // A lossy WebP keeps its alpha exact.
                return finding(
                        context,
                        plane,
                        jpeg || shape ? Severity.WARNING : Severity.NOTE,
                        " is a " + (jpeg ? "JPEG" : "lossy WebP") + ", which puts specks around every sharp edge.");
            }
            Colors colors = context.survey().colors(plane.index());
            boolean white =
                    plane.image().format() == PixelFormat.COVERAGE || (!shape && colors != null && colors.white());
            if (!white && isBlocky(plane.image(), argb -> Argb.withAlpha(argb, 0), MOST_COLORS)) {
                return finding(
                        context,
                        plane,
                        shape ? Severity.WARNING : Severity.NOTE,
                        " has at most four colours in each block of 4 x 4 texels, as DXT compression leaves it, so edges are blotchy.");
            }
            if (isBlocky(plane.image(), Argb::alpha, MOST_ALPHAS)) {
                return finding(
                        context,
                        plane,
                        plane.page().kind().isDistance() ? Severity.WARNING : Severity.NOTE,
                        " has at most eight alphas in each block of 4 x 4 texels, as DXT5 compression leaves it, so edges are uneven.");
            }
            // One bit of alpha, as BC1 has it, leaves too few levels for the blocks to show.
            if (file.pages().get(plane.index()) instanceof PageFile.Found found
                    && found.storage().isBlockCompressed()) {
                return finding(
                        context,
                        plane,
                        shape ? Severity.WARNING : Severity.NOTE,
                        " is a " + found.storage().description()
                                + ", which keeps few levels in each block of 4 x 4 texels.");
            }
        }
        return RuleResult.PASSED;
    }

    private static Finding finding(RuleContext context, InkPlane plane, Severity severity, String predicate) {
        return context.everywhere(
                        Rule.LOSSY_PAGE,
                        severity,
                        plane.page().file() + predicate,
                        "Make the page again from its source, and turn off texture compression for it.")
                .measuring("page", plane.index())
                .seen(context.rectangles(List.of(plane.numbers()[0])))
                .withFix(Redraw.of(context, "Redraw from the font", context.inked(), List.of()));
    }

    private static boolean isBlocky(Pixels image, IntUnaryOperator value, int mostLevels) {
        return richBlocks(image, value, mostLevels, 0).findAny().isEmpty()
                && richBlocks(image, value, mostLevels, BLOCK / 2)
                                .limit(FEWEST_RICH_BLOCKS)
                                .count()
                        == FEWEST_RICH_BLOCKS;
    }

    /** The blocks, on a grid that starts at {@code offset}, that have more values than compression keeps. */
    private static IntStream richBlocks(Pixels image, IntUnaryOperator value, int mostLevels, int offset) {
        int columns = Math.max(0, image.width() - offset) / BLOCK;
        int rows = Math.max(0, image.height() - offset) / BLOCK;
        int[] levels = new int[BLOCK * BLOCK];
        return IntStream.range(0, Math.min(MOST_BLOCKS, columns * rows)).filter(block -> {
            Arrays.setAll(
                    levels,
                    i -> value.applyAsInt(image.argb(
                            offset + block % columns * BLOCK + i % BLOCK,
                            offset + block / columns * BLOCK + i / BLOCK)));
            Arrays.sort(levels);
            int distinct = 1;
            for (int i = 1; i < levels.length; i++) {
                distinct += levels[i] == levels[i - 1] ? 0 : 1;
            }
            return distinct > mostLevels;
        });
    }
}
