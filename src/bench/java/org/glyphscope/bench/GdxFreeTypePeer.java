package org.glyphscope.bench;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * gdx-freetype with PixmapPacker. It takes what {@link StbPeer} does. libGDX cannot hold a character above U+FFFF, so it
 * is spared those, and it writes no descriptor.
 */
public final class GdxFreeTypePeer {
    private GdxFreeTypePeer() {}

    public static void main(String[] arguments) throws IOException {
        GdxNativesLoader.load();
        StringBuilder characters = new StringBuilder();
        for (String number : Files.readString(Path.of(arguments[1])).split(",", -1)) {
            int codePoint = Integer.parseInt(number);
            if (Character.isBmpCodePoint(codePoint)) {
                characters.appendCodePoint(codePoint);
            }
        }
        int side = AtlasRace.PAGE_SIDE;
        PixmapPacker packer =
                new PixmapPacker(side, side, Pixmap.Format.RGBA8888, 1, false, new PixmapPacker.SkylineStrategy());
        FreeTypeFontGenerator.FreeTypeFontParameter parameter = new FreeTypeFontGenerator.FreeTypeFontParameter();
        parameter.size = AtlasRace.EM;
        parameter.characters = characters.toString();
        parameter.kerning = false;
        // Its defaults run the slower auto-hinter and draw each glyph twice.
        parameter.hinting = FreeTypeFontGenerator.Hinting.Medium;
        parameter.renderCount = 1;
        parameter.packer = packer;
        new FreeTypeFontGenerator(new FileHandle(arguments[0])).generateData(parameter);
        for (int page = 0; page < packer.getPages().size; page++) {
            PixmapIO.writePNG(
                    new FileHandle(arguments[2] + "_" + page + ".png"),
                    packer.getPages().get(page).getPixmap());
        }
    }
}
