package org.glyphscope.inspect;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.FontOffer;
import org.glyphscope.format.file.ForeignFile;
import org.glyphscope.format.generator.GeneratorSettings;
import org.glyphscope.freetype.FontEngine;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.image.ImageFile;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.glyphscope.job.Job;
import org.glyphscope.project.AllSettings;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.strings.file.StringFile;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/**
 * What a SOURCE argument or an opened file comes to.
 *
 * @param definition the project or settings file that the settings came from, if any
 * @param isProject whether that is a project of our own, which may be saved over
 * @param notes sentences for the user, such as the settings of another tool that we do not honour
 */
public record Source(Settings settings, @Nullable Path definition, boolean isProject, List<String> notes) {
    /** The bundled font, with nothing set. */
    public static final Source BUNDLED = of(Settings.DEFAULTS);

    /** Settings that make sense only for the file that they were made for. */
    private static final List<Setting<?>> BOUND_TO_A_FILE = Stream.<List<Setting<?>>>of(
                    List.of(
                            FontSettings.FACE,
                            FontSettings.AXIS,
                            FontSettings.FONT,
                            AtlasSettings.GLYPHS,
                            CheckSettings.APPLY),
                    PageSettings.GROUP.members(),
                    CorrectionSettings.METRICS)
            .flatMap(List::stream)
            .toList();

    private static final int SNIFFED_BYTES = 1024;

    /**
     * Works out what a name stands for: a font, a descriptor, a picture, a project, another generator's settings or an installed
     * family. It reads the disk.
     *
     * @param current settings to keep, unless the file brings its own
     */
    public static Source named(String name, Settings current) {
        Path file = new ValueType.File().read(name);
        if (!Files.exists(file)) {
            return installed(findFamily(name), current);
        }
        if (ImageFile.hasImageName(file)) {
            refusePage(file, current);
            return picture(file, current);
        }
        boolean font = FontEngine.isPlainlyAFont(file);
        if (!font && isProject(file)) {
            return project(file);
        }
        if (!font && GeneratorSettings.isSettings(file)) {
            return GeneratorImport.open(file, current);
        }
        boolean descriptor = !font && AtlasFile.isDescriptor(file);
        if (!font && !descriptor) {
            refuseOtherKinds(file);
        }
        Settings kept = descriptor ? current.without(AtlasSettings.GROUP.members()) : current;
        return of(kept.without(BOUND_TO_A_FILE).with(FontSettings.SOURCE, Optional.of(file)));
    }

    /** A picture as a font, even if it is also some descriptor's page. */
    public static Source picture(Path file, Settings current) {
        return of(current.without(AtlasSettings.GROUP.members())
                .without(BOUND_TO_A_FILE)
                .with(FontSettings.SOURCE, Optional.of(file)));
    }

    public static Source installed(FontKey font, Settings current) {

        Settings settings = current.without(BOUND_TO_A_FILE)
                .with(FontSettings.SOURCE, Optional.of(font.file()))
                .with(FontSettings.AXIS, FontSettings.AxisValue.of(font));
        return of(font.faceIndex() == 0 ? settings : settings.with(FontSettings.FACE, font.faceIndex()));
    }

    /** The settings with an installed font attached to the open atlas. */
    public static Settings withAttached(Settings settings, FontKey font) {
        Settings attached = settings.without(FontSettings.FACE)
                .with(FontSettings.FONT, Optional.of(font.file()))
                .with(FontSettings.AXIS, FontSettings.AxisValue.of(font));
        return font.faceIndex() == 0 ? attached : attached.with(FontSettings.FACE, font.faceIndex());
    }

    /** What the user has set up, apart from which file it is applied to. */
    public static Settings withoutFile(Settings settings) {
        return settings.without(BOUND_TO_A_FILE).without(FontSettings.SOURCE);
    }

    /** The same file, with everything else at its default. */
    public static Settings onlyFile(Settings settings) {
        return settings.without(AllSettings.wordsOf(withoutFile(settings)).keySet());
    }

    public Source withSettings(Settings other) {
        return new Source(other, definition, isProject, notes);
    }

    static FontKey findFamily(String name) {
        InstalledFonts installed = InstalledFonts.scan();
        return installed.find(name).map(InstalledFont::key).orElseThrow(() -> {
            List<String> similar = installed.similar(name);
            return new BadInputException("There is no file or installed font named '" + name + "'"
                    + (similar.isEmpty() ? "." : "; the nearest are " + String.join(", ", similar) + "."));
        });
    }

    /** Whether a file is text for the game to draw, and nothing that could be opened as a source. */
    static boolean isStrings(Path file) {
        String extension = FileNames.extension(file);
        return (StringFile.hasTableName(file) || Set.of("json", "xml", "txt").contains(extension))
                && Files.isRegularFile(file)
                && !AtlasFile.isDescriptor(file)
                && !isProject(file)
                && !GeneratorSettings.isSettings(file)
                && (extension.equals("xlsx")
                        || StringFile.isUnityTable(file)
                        || ForeignFile.explanation(file).isEmpty());
    }

    /** A descriptor knows more than its page does, so the page opens alone only where the options ask for that. */
    private static void refusePage(Path image, Settings current) {
        if (PageSettings.OF_A_PICTURE.stream().noneMatch(current::has)) {
            FontOffer.of(image, Job.unwatched()).ifPresent(offer -> {
                throw new BadInputException(offer.refusal());
            });
        }
    }

    /** What is not refused here is left to FreeType, which knows more kinds of font than it is worth sniffing for. */
    private static void refuseOtherKinds(Path file) {
        if (StringFile.hasTableName(file) && isStrings(file)) {
            throw new BadInputException(Wording.of(
                    file,
                    " is a string table: ",
                    new Wording(
                            "open a font or an atlas first, and then add these strings.",
                            "give a font or an atlas, and this file after --text-file.")));
        }
        FontOffer.of(file, Job.unwatched())
                .map(FontOffer::refusal)
                .or(() -> ForeignFile.explanation(file))
                .ifPresent(sentence -> {
                    throw new BadInputException(sentence);
                });
    }

    private static Source of(Settings settings) {
        return new Source(settings, null, false, List.of());
    }

    private static Source project(Path file) {
        List<String> notes = new ArrayList<>();
        Settings saved = ProjectFile.read(file, notes::add);
        UnaryOperator<Path> found = font -> fileOrFamily(font, notes);
        Settings settings = saved.with(
                        FontSettings.FONT, saved.get(FontSettings.FONT).map(found))
                .with(
                        FontSettings.FALLBACK,
                        saved.get(FontSettings.FALLBACK).stream().map(found).toList());
        return new Source(settings, file, true, List.copyOf(notes));
    }

    /**
     * A project's font that is not there may be a family, whatever folder precedes its name: Glyphscope 1.0.0 saved a
     * family as a file in the folder that it was started from.
     */
    private static Path fileOrFamily(Path font, List<String> notes) {
        String name = String.valueOf(font.getFileName());
        if (Files.exists(font)
                || (name.contains(".") && InstalledFonts.scan().find(name).isEmpty())) {
            return font;
        }
        if (!Files.isDirectory(font.resolveSibling("."))) {
            notes.add("The project's font " + font + " is not there, so '" + name
                    + "' is taken for an installed family.");
        }
        return Path.of(name);
    }

    private static boolean isProject(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(ProjectFile.EXTENSION)) {
            return true;
        }
        String start = InputFiles.lenientText(InputFiles.start(file, SNIFFED_BYTES), StandardCharsets.UTF_8);
        return Pattern.compile("\"" + ProjectFile.MARK + "\"\\s*:")
                .matcher(start)
                .find();
    }
}
