package org.glyphscope.project;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.io.InputFiles;
import org.glyphscope.io.JsonInput;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.ImageGlyph;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.words.Wording;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Settings as a JSON file: the format's version, then each setting that was set, under its option's name. */
public final class ProjectFile {
    public static final String EXTENSION = ".glyphscope";
    /** The key of the version, by which a project is told from any other JSON. */
    public static final String MARK = "glyphscope";

    /** The key of the installed fonts' names, by their paths as the project has them. */
    private static final String INSTALLED = "installed-fonts";

    /** The version that brought {@link #INSTALLED}. A project without that key is still written as version 1. */
    private static final int VERSION = 2;

    private ProjectFile() {}

    public static Settings read(Path file) {
        return read(file, _ -> {});
    }

    /** @param notes hears a sentence for each font that is not there, and that another file stands in for */
    public static Settings read(Path file, Consumer<String> notes) {
        return read(file, notes, InstalledFonts::scan);
    }

    static Settings read(Path file, Consumer<String> notes, Supplier<InstalledFonts> installed) {
        JsonNode project = parse(file);
        JsonNode version = project.path(MARK);
        if (!version.isIntegralNumber() || !version.canConvertToInt() || version.intValue() < 1) {
            throw new BadInputException(file + " is not a Glyphscope project: it has no \"" + MARK + "\" version.");
        }
        if (version.intValue() > VERSION) {
            throw new BadInputException(
                    file + " is a version " + version.intValue() + " project, and this Glyphscope reads up to version "
                            + VERSION + ": update Glyphscope to open it.");
        }
        try {
            Map<Setting<?>, List<String>> given = new LinkedHashMap<>();
            for (Map.Entry<String, JsonNode> entry : project.properties()) {
                JsonNode value = entry.getValue();
                boolean absent = value.isNull() || (value.isArray() && value.isEmpty());
                if (!Set.of(MARK, INSTALLED).contains(entry.getKey()) && !absent) {
                    Setting<?> setting = AllSettings.named(entry.getKey());
                    given.put(setting, words(setting, value, file));
                }
            }
            return new InstalledFontNames(installed)
                    .relocated(Settings.DEFAULTS.withWords(given), installedNames(project, file), notes);
        } catch (BadInputException e) {
            throw new BadInputException(Wording.of("In ", file, ", ", e.wording()), e);
        }
    }

    public static void write(Settings settings, Path file, Collection<Path> inputs) {
        write(settings, file, inputs, InstalledFonts::scan);
    }

    static void write(Settings settings, Path file, Collection<Path> inputs, Supplier<InstalledFonts> installed) {
        Map<Path, String> names = new InstalledFontNames(installed).in(settings);
        Map<Setting<?>, List<String>> given = new LinkedHashMap<>();
        settings.get(FontSettings.SOURCE)
                .ifPresent(source -> given.put(FontSettings.SOURCE, List.of(source.toString())));
        given.putAll(AllSettings.wordsOf(settings));
        ObjectNode project = JsonNodeFactory.instance.objectNode().put(MARK, names.isEmpty() ? 1 : VERSION);
        given.forEach((setting, words) -> {
            ArrayNode values = project.arrayNode();
            words.forEach(word -> values.add(node(setting.type().word(), word, file)));
            project.set(setting.name(), setting.type() instanceof ValueType.Many ? values : values.get(0));
        });
        names.forEach((font, name) -> project.withObjectProperty(INSTALLED).put(relative(font, file), name));
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        byte[] json = JsonMapper.shared().writer().with(layout).writeValueAsBytes(project);
        Limit.PROJECT_BYTES.check(json.length, "The project");
        OutputFiles.write(file, inputs, out -> {
            out.write(json);
            out.write('\n');
        });
    }

    private static Map<Path, String> installedNames(JsonNode project, Path file) {
        Map<Path, String> names = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> font : project.path(INSTALLED).properties()) {
            if (!font.getValue().isString()) {
                throw new BadInputException("\"" + INSTALLED + "\" must give each font's name as text.");
            }
            names.put(
                    new ValueType.File().read(resolved(font.getKey(), file)),
                    font.getValue().asString());
        }
        return names;
    }

    private static JsonNode parse(Path file) {

        try {
            return new JsonMapper(JsonInput.limited().build())
                    .readTree(InputFiles.text(file, Limit.PROJECT_BYTES, StandardCharsets.UTF_8));
        } catch (JacksonException e) {
            throw JsonInput.invalid(file, e);
        }
    }

    private static List<String> words(Setting<?> setting, JsonNode value, Path project) {
        List<String> words = new ArrayList<>();
        for (JsonNode item : value.isArray() ? value : List.of(value)) {
            if (!item.isValueNode()) {
                throw new BadInputException("\"" + setting.name() + "\" must be text, a number or a list of them.");
            }
            words.add(
                    switch (setting.type().word()) {
                        case ValueType.File _ -> resolved(item.asString(), project);
                        case ValueType.Picture _ ->
                            ImageGlyph.renamed(item.asString(), name -> resolved(name, project));
                        default -> item.asString();
                    });
        }
        if (words.size() == 1 || setting.type().accumulates()) {
            return words;
        }
        if (setting.type().word() instanceof ValueType.Custom) {
            return List.of(String.join(",", words)); // Such as a padding of [1, 2, 3, 4].
        }
        throw new BadInputException("\"" + setting.name() + "\" takes one value, not a list.");
    }

    private static JsonNode node(ValueType.Single<?> type, String word, Path project) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (type) {
            case ValueType.Flag flag -> nodes.booleanNode(flag.read(word));
            case ValueType.Whole _, ValueType.Decimal _ -> nodes.numberNode(new BigDecimal(word));
            case ValueType.File path -> nodes.stringNode(relative(path.read(word), project));
            case ValueType.Picture _ ->
                nodes.stringNode(ImageGlyph.renamed(word, name -> relative(Path.of(name), project)));
            // One scale for both axes is a number, as it is in every earlier project.
            default ->
                type.equals(DrawSettings.SCALE.type()) && !word.contains(",")
                        ? nodes.numberNode(new BigDecimal(word))
                        : nodes.stringNode(word);
        };
    }

    /** With forward slashes, so that a project moves between systems. A file on another drive stays absolute. */
    private static String relative(Path file, Path project) {
        if (ValueType.File.isFamily(file)) {
            return file.toString();
        }
        Path folder = project.toAbsolutePath().resolveSibling(".").normalize();
        Path shown = Objects.equals(folder.getRoot(), file.getRoot()) && sharesAFolder(folder, file)
                ? folder.relativize(file)
                : file;
        return shown.toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    /** An installed font is not part of the user's tree, and must still be found after the project moves. */
    private static boolean sharesAFolder(Path folder, Path file) {
        return folder.getNameCount() == 0
                || (file.getNameCount() > 0 && folder.getName(0).equals(file.getName(0)));
    }

    private static String resolved(String name, Path project) {
        try {
            return project.toAbsolutePath()
                    .resolveSibling(name.replace('\\', '/'))
                    .toString();
        } catch (InvalidPathException e) {
            return name; // The setting refuses it, with its own name in the sentence.
        }
    }
}
