package org.glyphscope.draw.compare;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Page;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.Material;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.Footprint;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.Shader;
import org.glyphscope.draw.cpu.TexelRead;
import org.glyphscope.draw.cpu.Tracer;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.jspecify.annotations.Nullable;

/** Attributes each differing pixel to the quads whose fragment, drawn from the pages, differs from the reference's. */
final class Blame {
    /** Of more differing pixels than this, only a share is traced to the neighbours that bleed in. Each glyph's worst always is. */
    private static final int MOST_TRACED = 100_000;

    private final CpuRenderer reference;
    private final Difference difference;
    private final QuadIndex quadIndex;
    private final SpriteSheet sheet;
    private final DrawState state;
    private final Tracer tracer;
    private final Shader referenceShader;
    private final int tracedOneIn;
    private final Map<Integer, Tally> tallies = new HashMap<>();

    private Blame(CpuRenderer reference, Difference difference) {
        this.reference = reference;
        this.difference = difference;
        quadIndex = reference.quadIndex();
        sheet = quadIndex.scene.frame().sheet();
        state = quadIndex.scene.state();
        tracer = new Tracer(reference);
        referenceShader = new Shader(state);
        tracedOneIn = Math.ceilDiv(difference.pixels(), MOST_TRACED) | 1;
    }

    /** The worst first. Each core takes a band of rows, and the result does not depend on how many there are. */
    static List<Culprit> culprits(CpuRenderer reference, Difference difference, Job job) {
        Pixels errors = difference.errors();
        Blame[] bands = new Blame[Parallel.CORES];
        Parallel.forEach(bands.length, band -> {
            bands[band] = new Blame(reference, difference);
            int first = errors.height() * band / bands.length;
            int rows = errors.height() * (band + 1) / bands.length - first;
            for (int y = first; y < first + rows; y++) {
                job.progress("Tracing the differences", y - first, rows);
                for (int x = 0; x < errors.width(); x++) {
                    if (difference.differsAt(x, y)) {
                        bands[band].blame(x, y);
                    }
                }
            }
        });
        Map<Integer, Tally> all = new HashMap<>();
        for (Blame band : bands) {
            band.tallies.forEach((glyph, tally) -> all.merge(glyph, tally, Tally::absorb));
        }
        return all.values().stream()
                .map(Tally::culprit)
                .sorted(Comparator.comparingInt(Culprit::largestError)
                        .thenComparingInt(Culprit::pixels)
                        .reversed()
                        .thenComparingInt(Culprit::glyph))
                .toList();
    }

    private void blame(int x, int y) {
        int[] quads = quadIndex.quadsAt(x, y);
        int error = difference.errors().alpha(x, y);
        boolean explained = false;
        for (int quad : quads) {
            Footprint footprint = quadIndex.footprints.get(quad);
            int share = Math.min(error, deviation(footprint, x, y));
            if (share > 0) {
                explained = true;
                Tally tally = tally(footprint);
                tally.add(footprint, share, x, y);
                if (tally.pageFault == null
                        && (x + (long) y * difference.errors().width()) % tracedOneIn == 0) {
                    var _ = texelFault(footprint, x, y, tally);
                }
            }
        }
        for (int i = 0; !explained && i < quads.length; i++) {
            tally(quadIndex.footprints.get(quads[i])).add(null, error, x, y);
        }
    }

    /** How far a quad's fragment is from the reference's, over nothing or over white, whichever shows it more. */
    private int deviation(Footprint footprint, int x, int y) {
        tracer.shade(footprint, x, y);
        reference.shade(footprint, x, y, referenceShader);
        return Math.max(
                Argb.difference(tracer.shader.blend(0), referenceShader.blend(0)),
                Argb.difference(tracer.shader.blend(Argb.WHITE), referenceShader.blend(Argb.WHITE)));
    }

    private Tally tally(Footprint footprint) {
        return tallies.computeIfAbsent(footprint.quad.glyph(), Tally::new);
    }

    /** What is wrong with everything that is drawn from a glyph's page, if anything is. */
    private @Nullable Cause pageFault(Material material) {
        Pixels image = sheet.image(material.page());
        if (image == null) {
            return Cause.MISSING_PAGE;
        }
        if (!sheet.bounds(material.page()).equals(image.bounds())) {
            return Cause.PAGE_SIZE;
        }
        Page page = sheet.atlas().pages().get(material.page());
        boolean hasColor =
                sheet.texture(material.page(), state.blend()).pixels().format() == PixelFormat.RGBA
                        && !material.isPacked()
                        && material.kind().isColor();
        if (hasColor && page.alpha() == AlphaConvention.OPAQUE) {
            return Cause.NO_ALPHA;
        }
        if (hasColor && sheet.isPremultiplied(material.page()) != sheet.readsPremultiplied(material, state.blend())) {
            return Cause.ALPHA_MISMATCH;
        }
        if (state.alpha() != AlphaUse.ONCE) {
            return state.alpha() == AlphaUse.NEVER ? Cause.ALPHA_NEVER : Cause.ALPHA_TWICE;
        }
        if (state.fieldAsSrgb() && material.kind().isDistance()) {
            return Cause.FIELD_IN_SRGB;
        }
        return state.halfTexel() ? Cause.HALF_TEXEL : null;
    }

    private Cause texelFault(Footprint footprint, int x, int y, Tally tally) {
        Rect own = sheet.atlas().glyphs().get(tally.glyph).texels();
        boolean onPage = sheet.bounds(sheet.materialOf(tally.glyph).page()).contains(own);
        Cause cause = Cause.ALPHA_FRINGE;
        for (TexelRead read : tracer.trace(footprint, x, y)) {
            if (read.foreign() && onPage && !own.contains(read.area())) {
                cause = Cause.BLEED;
                // Characters that share one rectangle are one glyph, not neighbours.
                for (int owner : read.owners()) {
                    if (!sheet.atlas().glyphs().get(owner).texels().equals(own)) {
                        tally.neighbors.add(owner);
                    }
                }
            } else if (read.foreign() && cause != Cause.BLEED) {
                cause = Cause.WRONG_TEXELS;
            }
        }
        return cause;
    }

    /** One glyph's share of the difference so far. */
    private final class Tally {
        final int glyph;
        final @Nullable Cause pageFault;
        final Set<Integer> neighbors = new TreeSet<>();
        /** The quad that explains the worst pixel; null if none does. */
        private @Nullable Footprint worst;

        private int pixels;
        private int largestError;
        private int worstX;
        private int worstY;

        Tally(int glyph) {
            this.glyph = glyph;
            pageFault = pageFault(sheet.materialOf(glyph));
        }

        /** A glyph is reported with the cause at its worst pixel, since that is the one that a reader sees. */
        void add(@Nullable Footprint here, int error, int x, int y) {
            pixels++;
            keepIfWorse(here, error, x, y);
        }

        /** Takes in the same glyph's tally from further down the picture. */
        Tally absorb(Tally later) {
            pixels += later.pixels;
            neighbors.addAll(later.neighbors);
            keepIfWorse(later.worst, later.largestError, later.worstX, later.worstY);
            return this;
        }

        private void keepIfWorse(@Nullable Footprint here, int error, int x, int y) {
            if (error > largestError) {
                largestError = error;
                worst = here;
                worstX = x;
                worstY = y;
            }
        }

        Culprit culprit() {
            Cause cause = Cause.DRIVER;
            if (worst != null) {
                cause = pageFault == null ? texelFault(worst, worstX, worstY, this) : pageFault;
            }
            return new Culprit(glyph, cause, pixels, largestError, worstX, worstY, List.copyOf(neighbors));
        }
    }
}
