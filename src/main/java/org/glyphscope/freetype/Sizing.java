package org.glyphscope.freetype;

import org.glyphscope.font.FontSize;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.font.Rendering;

/** What a requested size comes to in one face. */
record Sizing(Scale scale, LineMetrics line) {
    static Sizing of(Face face, Rendering rendering) {
        var handle = face.handle();
        double em =
                switch (rendering.size()) {
                    case FontSize.Em size -> size.pixels();
                    case FontSize.Points size -> size.em().pixels();
                    case FontSize.CellHeight size ->
                        (double) size.pixels() * face.unitsPerEm() / (handle.ascender() - handle.descender());
                };
        Scale scale = new Scale(em, Scale.OUTLINES);
        var metrics = face.sizedTo(scale).handle().size().metrics();
        int ascent = (int) (metrics.ascender() / 64);
        int descent = (int) (-metrics.descender() / 64);
        int widest = (int) Math.round((handle.bbox().xMax() - handle.bbox().xMin()) * em / face.unitsPerEm());
        return new Sizing(
                scale,
                new LineMetrics(ascent, descent, ascent + descent - metrics.y_ppem(), 0, (int) (em / 2), widest));
    }
}
