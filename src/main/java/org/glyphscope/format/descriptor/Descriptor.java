package org.glyphscope.format.descriptor;

import java.util.Collections;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.font.Kerning;
import org.jspecify.annotations.Nullable;

/**
 * What a descriptor says, before any page is opened. A line number counts from 1, and is 0 where there is no line.
 *
 * @param atlas y-down, with the ids as written, and pages that have names but no pixels
 * @param packed whether each channel holds other glyphs
 * @param pairs the kerning as listed: in order, with repeats and amounts of 0
 * @param msdf null for BMFont's formats
 * @param slicing null unless a picture stands in for the descriptor
 */
public record Descriptor(
        DescriptorFormat format,
        Atlas atlas,
        boolean packed,
        ChannelKeys channels,
        List<Kerning.Pair> pairs,
        Lines lines,
        Counts counts,
        @Nullable MsdfHeader msdf,
        @Nullable Slicing slicing) {

    /** What a descriptor file says. */
    public Descriptor(
            DescriptorFormat format,
            Atlas atlas,
            boolean packed,
            ChannelKeys channels,
            List<Kerning.Pair> pairs,
            Lines lines,
            Counts counts,
            @Nullable MsdfHeader msdf) {
        this(format, atlas, packed, channels, pairs, lines, counts, msdf, null);
    }

    /** What a picture's glyphs come to. It has no lines, and is saved as BMFont text unless another format is chosen. */
    public static Descriptor ofPicture(Atlas atlas, Slicing slicing) {
        Lines none =
                new Lines(0, 0, List.of(0), Collections.nCopies(atlas.glyphs().size(), 0), List.of());
        return new Descriptor(
                DescriptorFormat.TEXT,
                atlas,
                false,
                ChannelKeys.COLOR,
                List.of(),
                none,
                new Counts(null, null, null),
                null,
                slicing);
    }

    /** Line numbers. The lists are in the order of the atlas's pages, its glyphs and {@link #pairs}. */
    public record Lines(int info, int common, List<Integer> pages, List<Integer> glyphs, List<Integer> pairs) {}

    /** The counts that the file declares. Each is null where it is absent or negative, which real files allow. */
    public record Counts(
            @Nullable Count pages,
            @Nullable Count glyphs,
            @Nullable Count pairs) {}

    /** A declared count beside the number of entries that are really there. */
    public record Count(int declared, int listed, int line) {}
}
