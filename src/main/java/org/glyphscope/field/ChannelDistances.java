package org.glyphscope.field;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The red, green and blue distances of a multi-channel field, in which sides run on past their corners. */
final class ChannelDistances {
    static final int RGB = 3;

    /** Each texel's true distance. */
    final float[] exact;

    /** Each texel's three distances, held to the limit. */
    final float[] channels;

    /** @param limit the distance at which a channel is full */
    ChannelDistances(Silhouette silhouette, SampleGrid grid, double reach, float limit) {
        Map<Integer, NearestChords> byMask = new TreeMap<>();
        for (Contour contour : silhouette.contours()) {
            List<Contour.Side> sides = contour.sides();
            int[] masks = SideColors.of(sides.stream().map(contour::span).toList());
            for (int i = 0; i < masks.length; i++) {
                byMask.computeIfAbsent(masks[i], _ -> new NearestChords(grid, reach))
                        .add(contour, sides.get(i));
            }
        }
        exact = among(byMask, SideColors.ALL_CHANNELS, grid, reach).distances(grid.inked(silhouette));
        channels = new float[exact.length * RGB];
        int[] agreeing = new int[exact.length];
        for (int channel = 0; channel < RGB; channel++) {
            NearestChords nearest = among(byMask, 1 << channel, grid, reach);
            for (int texel = 0; texel < exact.length; texel++) {
                float offset =
                        Float.isNaN(nearest.offset(texel)) ? Math.copySign(limit, exact[texel]) : nearest.offset(texel);
                channels[texel * RGB + channel] = Math.clamp(offset, -limit, limit);
                agreeing[texel] += offset * exact[texel] >= 0 ? 1 : 0;
            }
        }
        for (int texel = 0; texel < exact.length; texel++) {
            if (2 * agreeing[texel] < RGB) {
                // The median would be on the wrong side of the outline.
                Arrays.fill(channels, texel * RGB, (texel + 1) * RGB, Math.clamp(exact[texel], -limit, limit));
            }
        }
    }

    /** The sides that any of these channels measure to. */
    private static NearestChords among(
            Map<Integer, NearestChords> byMask, int channelMask, SampleGrid grid, double reach) {
        NearestChords nearest = new NearestChords(grid, reach);
        byMask.forEach((mask, sides) -> {
            if ((mask & channelMask) != 0) {
                nearest.add(sides);
            }
        });
        return nearest;
    }
}
