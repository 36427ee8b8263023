package org.glyphscope.freetype.installed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.system.OperatingSystem;
import org.glyphscope.system.UserFolders;

/** The fonts in the system's and the user's font folders, and their look-up by name. */
public final class InstalledFonts {
    /** What families call their upright style of normal weight, the likeliest first. */
    private static final List<String> PLAIN_STYLES = List.of("regular", "book", "roman", "normal", "", "medium");

    private static final Comparator<InstalledFont> ORDER = Comparator.comparing(
                    InstalledFont::family, String.CASE_INSENSITIVE_ORDER)
            .thenComparingInt(font -> plainness(font.style()))
            .thenComparing(InstalledFont::style)
            .thenComparingInt(font -> font.key().axes().size());

    private final List<InstalledFont> fonts;

    private InstalledFonts(List<InstalledFont> found) {
        List<InstalledFont> sorted = new ArrayList<>(found);
        sorted.sort(ORDER);
        // A font may be installed twice, or both as static files and as a variable one.
        Set<String> seen = new HashSet<>();
        fonts = sorted.stream().filter(font -> seen.add(font.name())).toList();
    }

    /** Walks the folders, and opens only the files that have changed since the last time. Not for the FX thread. */
    public static InstalledFonts scan() {
        return scan(systemFolders(), UserFolders.cache().resolve("installed-fonts.bin"));
    }

    /** The fonts in these folders, with an index of them kept in {@code cacheFile}. */
    public static InstalledFonts scan(List<Path> folders, Path cacheFile) {
        return new InstalledFonts(FontIndex.refresh(folders, cacheFile));
    }

    /** By family, and within a family its plain style first. */
    public List<InstalledFont> all() {
        return fonts;
    }

    /** By family; within it the normal width first, and each width from thin to black, with each italic after its upright. */
    public List<InstalledFont> byWeight() {
        return fonts.stream()
                .sorted(Comparator.comparing(InstalledFont::family, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(font -> font.width() != InstalledFont.NORMAL_WIDTH)
                        .thenComparingInt(InstalledFont::width)
                        .thenComparingInt(InstalledFont::weight)
                        .thenComparing(InstalledFont::italic))
                .toList();
    }

    /**
     * The font that an atlas's descriptor or a generator's settings name, in the nearest style that is installed. Some
     * generators write the path of the font's file for its name, and Skin Composer adds "-export" to it.
     */
    public Optional<InstalledFont> describedAs(String face, boolean bold, boolean italic) {
        String name = face.replaceAll("(?i)^.*[/\\\\]|\\.(ttf|otf|ttc|woff2?)$|-export$", "")
                .strip();
        String weight = name + (bold ? " Bold" : "");
        Stream<String> slanted = italic ? Stream.of(weight + " Italic", weight + " Oblique") : Stream.of();
        return name.isEmpty()
                ? Optional.empty()
                : Stream.concat(slanted, Stream.of(weight, name))
                        .flatMap(each -> find(each).stream())
                        .findFirst()
                        .or(() -> first(font -> folded(FilenameUtils.getBaseName(
                                        font.key().file().toString()))
                                .equals(folded(name))));
    }

    /**
     * The font that a name such as "DejaVu Sans" or "Liberation Serif Italic" means. A family alone means its plain
     * style. Letter case, spaces, hyphens and underscores do not count.
     */
    public Optional<InstalledFont> find(String name) {
        String wanted = folded(name);
        return first(font -> folded(font.family()).equals(wanted))
                .or(() -> first(font -> folded(font.name()).equals(wanted)))
                .or(() -> first(font ->
                        font.aliases().stream().anyMatch(alias -> folded(alias).equals(wanted))))
                .or(() -> first(font -> wanted.equals(folded(font.family()) + "regular")));
    }

    /** Up to three families that someone who typed {@code name} may have meant. */
    public List<String> similar(String name) {
        String wanted = folded(name);
        return fonts.stream()
                .map(InstalledFont::family)
                .distinct()
                .filter(family ->
                        !wanted.isEmpty() && (folded(family).contains(wanted) || wanted.startsWith(folded(family))))
                .limit(3)
                .toList();
    }

    private Optional<InstalledFont> first(Predicate<InstalledFont> test) {
        return fonts.stream().filter(test).findFirst();
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "").replace("_", "");
    }

    private static int plainness(String style) {
        int rank = PLAIN_STYLES.indexOf(style.toLowerCase(Locale.ROOT));
        return rank < 0 ? PLAIN_STYLES.size() : rank;
    }

    private static List<Path> systemFolders() {
        return switch (OperatingSystem.CURRENT) {
            case LINUX ->
                List.of(
                        UserFolders.named("XDG_DATA_HOME", ".local/share").resolve("fonts"),
                        UserFolders.home(".fonts"),
                        Path.of("/usr/local/share/fonts"),
                        Path.of("/usr/share/fonts"));
            case MACOS -> macFolders(Path.of("/"));
            case WINDOWS ->
                List.of(
                        UserFolders.named("LOCALAPPDATA", "AppData/Local").resolve("Microsoft/Windows/Fonts"),
                        UserFolders.named("WINDIR", "C:/Windows").resolve("Fonts"));
        };
    }

    /** The fonts that macOS downloads, PingFang among them, are in asset folders whose names end in a version. */
    static List<Path> macFolders(Path root) {
        List<Path> folders = new ArrayList<>(List.of(
                UserFolders.home("Library/Fonts"),
                root.resolve("Library/Fonts"),
                root.resolve("System/Library/Fonts")));
        Path assets = root.resolve("System/Library/AssetsV2");
        String[] downloaded = assets.toFile().list((_, name) -> name.startsWith("com_apple_MobileAsset_Font"));
        if (downloaded != null) {
            Stream.of(downloaded)
                    .sorted(Comparator.reverseOrder())
                    .map(assets::resolve)
                    .forEach(folders::add);
        }
        return folders;
    }
}
