package org.glyphscope.atlas;

/**
 * How an atlas says that it was made: BMFont's {@code info} line. None of it moves a glyph.
 *
 * @param size in pixels, with its sign; writers disagree on whether it is an em or a cell height
 * @param unicode whether the ids are declared to be code points; many files say no and mean yes
 * @param stretchH the height's stretch in percent
 * @param supersampling BMFont's {@code aa}; 1 for none
 * @param outline the edge stroke's width in pixels
 */
public record AtlasInfo(
        String face,
        double size,
        boolean bold,
        boolean italic,
        String charset,
        boolean unicode,
        int stretchH,
        boolean smooth,
        int supersampling,
        Padding padding,
        int spacingX,
        int spacingY,
        int outline) {

    /** A regular, smooth, Unicode face. */
    public static AtlasInfo of(String face, double size, Padding padding, int spacing) {
        return new AtlasInfo(face, size, false, false, "", true, 100, true, 1, padding, spacing, spacing, 0);
    }

    public AtlasInfo withSize(double other) {
        return with(other, padding, spacingX, spacingY);
    }

    public AtlasInfo withSpacing(int spacing) {
        return with(size, padding, spacing, spacing);
    }

    public AtlasInfo withPadding(Padding other) {
        return with(size, other, spacingX, spacingY);
    }

    private AtlasInfo with(double newSize, Padding newPadding, int newSpacingX, int newSpacingY) {
        return new AtlasInfo(
                face,
                newSize,
                bold,
                italic,
                charset,
                unicode,
                stretchH,
                smooth,
                supersampling,
                newPadding,
                newSpacingX,
                newSpacingY,
                outline);
    }
}
