package org.glyphscope.check.loader;

import static org.glyphscope.format.ChannelKeys.BOTH;
import static org.glyphscope.format.ChannelKeys.GLYPH;
import static org.glyphscope.format.ChannelKeys.ONE;

import java.util.List;
import java.util.Set;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.font.CharacterNames;
import org.glyphscope.format.ChannelKeys;
import org.glyphscope.format.DescriptorFormat;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/** FontFile of Godot 4, which believes {@code unicode=0} and converts pages as their channel keys say. */
final class GodotLoader {
    /** Where a binary file that starts with its info block has the flags, and the bit that Godot takes for Unicode. */
    private static final int FLAGS_AT = 11;

    private static final int UNICODE_BIT = 0x02;

    private GodotLoader() {}

    static void judge(Trial trial) {
        boolean unicode;
        if (trial.file().format() == DescriptorFormat.TEXT) {
            KeyedLines lines = new KeyedLines(trial, " ");
            lines.compare();
            unicode = lines.number(trial.line(trial.descriptor().lines().info()), "unicode") != 0;
            trial.descriptor().lines().glyphs().stream()
                    .filter(line -> lines.start(trial.line(line), "page") < 0)
                    .findFirst()
                    .ifPresent(line ->
                            trial.misreads(line, "draws nothing for a glyph without 'page='", Trial.EXPORT_AGAIN));
        } else {
            unicode = (trial.file().source().charAt(FLAGS_AT) & UNICODE_BIT) != 0;
        }
        if (!unicode) {
            trial.firstGlyph(glyph -> glyph.codePoint() > 0xFF, (glyph, line) -> codePage(trial, glyph, line));
        }
        PageDemands.mustExist(trial);
        PageDemands.eachImage(trial, (page, storage, line) -> page(trial, page, storage, line));
        PageDemands.distancesNeedAShader(trial);
    }

    private static void codePage(Trial trial, AtlasGlyph glyph, int line) {
        String cause = trial.listed().info().unicode()
                ? "looks for the Unicode flag at another bit than BMFont sets"
                : "takes unicode=0 to mean a one-byte code page";
        trial.misreads(
                line,
                cause + ", and so drops " + CharacterNames.code(glyph.codePoint()) + " and every other id above 255",
                Trial.EXPORT_AGAIN);
    }

    private static void page(Trial trial, Page page, ImageStorage storage, int line) {
        ChannelKeys keys = trial.descriptor().channels();
        List<Integer> rgba = List.of(keys.red(), keys.green(), keys.blue(), keys.alpha());
        boolean both = trial.listed().info().outline() > 0 && rgba.contains(BOTH);
        boolean packed = trial.descriptor().packed();
        int common = trial.descriptor().lines().common();
        if (packed ? keys.alpha() != GLYPH && !both : !rgba.contains(GLYPH) && !both) {
            trial.refuses(common, "finds no channel key that says where the glyphs are", Trial.EXPORT_AGAIN);
        }
        boolean oneChannelWillDo = !packed && Set.copyOf(rgba).size() > 1;
        boolean accepted =
                switch (storage.channels()) {
                    case RGBA -> true;
                    case PALETTE -> page.alpha() != AlphaConvention.OPAQUE;
                    case GRAY -> oneChannelWillDo;
                    case GRAY_ALPHA, RGB -> false;
                };
        if (!accepted) {
            trial.refuses(
                    line,
                    "does not take a " + storage.description() + " with these channel keys",
                    PageDemands.USE_RGBA);
        }
        Pixels image = page.pixels();
        boolean white = image != null
                && image.format() == PixelFormat.COVERAGE
                && storage.channels() != ImageStorage.Channels.GRAY;
        if (white && oneChannelWillDo && rgba.subList(0, 3).contains(GLYPH) && page.kind() == PixelKind.PLAIN) {
            trial.misreads(
                    common,
                    "takes the glyphs from a colour channel, as the keys say, and that is solid white",
                    "Set alphaChnl=" + GLYPH + " and the other three keys to " + ONE + ".");
        }
    }
}
