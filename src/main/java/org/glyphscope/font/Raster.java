package org.glyphscope.font;

import org.glyphscope.error.BadInputException;

/** The kind of bitmap to make of each glyph. */
public sealed interface Raster {
    /** The format of the bitmaps before any effect. */
    BitmapFormat format();

    /**
     * Effects start from a glyph's coverage, so only the rasters that give one value of it a pixel take them. The
     * colour raster does so for the glyphs that have no colours of their own.
     */
    default boolean takesEffects() {
        return this instanceof Coverage || this instanceof Color;
    }

    /** One coverage value a pixel. */
    enum Coverage implements Raster {
        GRAY(BitmapFormat.GRAY),
        MONO(BitmapFormat.MONO),
        GRAY2(BitmapFormat.GRAY2),
        GRAY4(BitmapFormat.GRAY4),
        GRAY8(BitmapFormat.GRAY8);

        private final BitmapFormat format;

        Coverage(BitmapFormat format) {
            this.format = format;
        }

        @Override
        public BitmapFormat format() {
            return format;
        }
    }

    /** One coverage value a subpixel. */
    record Lcd() implements Raster {
        @Override
        public BitmapFormat format() {
            return BitmapFormat.LCD;
        }
    }

    /** The font's own colours. A glyph that has none comes as {@link BitmapFormat#GRAY}. */
    record Color() implements Raster {
        @Override
        public BitmapFormat format() {
            return BitmapFormat.COLOR;
        }
    }

    /**
     * A distance field.
     *
     * @param format SDF, MSDF or MTSDF
     * @param range the distance in texels from value 0 to value 255, as in msdfgen
     */
    record Distance(BitmapFormat format, double range) implements Raster {
        public Distance {
            if (!(range > 0)) {
                throw new BadInputException("The distance range must be above 0 pixels.");
            }
        }
    }
}
