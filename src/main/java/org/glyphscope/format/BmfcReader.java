package org.glyphscope.format;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.atlas.Padding;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.pack.Extent;

/** BMFont's .bmfc settings. What a file leaves out has BMFont's own default. */
final class BmfcReader {
    private static final Pattern TELLING_KEY = Pattern.compile("(?im)^\\h*+(fontName|fontSize|fontFile)\\h*+=");
    private static final Pattern RANGE = Pattern.compile("\\d{1,7}(\\s*+-\\s*+\\d{1,7})?");

    private BmfcReader() {}

    static boolean recognizes(String text) {
        return TELLING_KEY.matcher(text).find();
    }

    static GeneratorSettings read(SettingLines lines, Path file) {
        GeneratorSettings.FontChoice font = new GeneratorSettings.FontChoice(
                lines.text("fontName"),
                FileNames.find(file, lines.text("fontFile")),
                lines.flag("isBold", false),
                lines.flag("isItalic", false));
        int size = lines.integer("fontSize", 32);
        boolean hinted = lines.flag("useHinting", true);
        int outline = lines.integer("outlineThickness", 0);
        int across = lines.integer("spacingHoriz", 1);
        int down = lines.integer("spacingVert", 1);
        boolean gray = lines.integer("outBitDepth", 8) == 8 && outline == 0;
        passOverWhatChangesNothing(lines);
        return new GeneratorSettings(
                font,
                size < 0 ? new FontSize.Em(-size) : new FontSize.CellHeight(size),
                hinted ? Rasterizer.GDI : Rasterizer.FREETYPE,
                hinted ? Hinting.NORMAL : Hinting.NONE,
                lines.flag("useSmoothing", true),
                outline,
                0,
                characters(lines),
                !lines.flag("dontIncludeKerningPairs", false),
                new Padding(
                        lines.integer("paddingUp", 0),
                        lines.integer("paddingRight", 0),
                        lines.integer("paddingDown", 0),
                        lines.integer("paddingLeft", 0)),
                Math.max(across, down),
                new Extent(lines.integer("outWidth", 256), lines.integer("outHeight", 256)),
                lines.flag("useFixedHeight", false),
                gray ? PageFormat.GRAY : PageFormat.RGBA,
                switch (lines.integer("fontDescFormat", 0)) {
                    case 1 -> DescriptorFormat.XML;
                    case 2 -> DescriptorFormat.BINARY;
                    default -> DescriptorFormat.TEXT;
                },
                Stream.concat(unequalSpacing(across, down), lines.leftOver().stream())
                        .toList());
    }

    private static void passOverWhatChangesNothing(SettingLines lines) {
        lines.ignore("fileVersion", "disableBoxChars", "textureCompression");
        lines.passOver("aa", "1");
        lines.passOver("scaleH", "100");
        lines.passOver("useUnicode", "1");
        lines.passOver("textureFormat", "png");
        // The keys that we write for plain and for outlined glyphs.
        lines.passOver("alphaChnl", "1");
        for (String key : List.of("redChnl", "greenChnl", "blueChnl")) {
            lines.passOver(key, "4");
        }
    }

    private static Stream<String> unequalSpacing(int across, int down) {
        return across == down
                ? Stream.of()
                : Stream.of(across < down ? "spacingHoriz=" + across : "spacingVert=" + down);
    }

    /** BMFont breaks a long list over many lines. */
    private static String characters(SettingLines lines) {
        StringJoiner all = new StringJoiner(",");
        for (SettingLines.Line line : lines.take(each -> each.is("chars"))) {
            for (String item : line.value().split(",", -1)) {
                if (RANGE.matcher(item.strip()).matches()) {
                    all.add(item.strip());
                } else if (!item.isBlank()) {
                    throw new MalformedException(
                            line.number(), "'chars' must list numbers and ranges, such as 32-126,169");
                }
            }
        }
        if (all.length() == 0) {
            throw new MalformedException(0, "it selects no characters, so it may be cut short");
        }
        return all.toString();
    }
}
