package org.glyphscope.inspect;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.check.UserStrings;
import org.glyphscope.error.BadInputException;
import org.glyphscope.job.Parallel;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.strings.Boxes;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.Message;
import org.glyphscope.strings.StringCatalog;
import org.glyphscope.strings.StringName;
import org.glyphscope.strings.file.StringFile;
import org.glyphscope.text.BulkSetter;
import org.glyphscope.text.ShapedText;
import org.glyphscope.text.StringFit;
import org.glyphscope.text.StringFitter;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** The stages that read the user's own text, and measure it. */
public final class StringStages {
    /** How many of a table's strings are the sample while none is chosen and there is no box. */
    private static final int SAMPLE_STRINGS = 16;

    private static final int STRINGS_IN_A_TASK = 512;
    private static final int MOST_COLUMNS_NAMED = 40;

    /** All that the text files hold. */
    public static final Stage<StringCatalog> CATALOG = Stage.of("text files", in -> read(in, TextSettings.TEXT_FILE));

    private static final Stage<StringCatalog> CHARSET_CATALOG =
            Stage.of("character set files", in -> read(in, AtlasSettings.CHARSET_FILE));

    /** The text files' strings in the chosen columns. */
    public static final Stage<List<GameString>> TABLE = Stage.of("table", in -> chosen(in, CATALOG, CHARSET_CATALOG));

    private static final Stage<List<GameString>> CHARSET_TABLE =
            Stage.of("character set table", in -> chosen(in, CHARSET_CATALOG, CATALOG));

    /** The characters that an atlas for the text files should hold, in order of first use. */
    private static final Stage<int[]> TABLE_CHARACTERS = Stage.of("table characters", in -> toBake(in.get(TABLE)));

    /** The same for the character set's files. */
    static final Stage<int[]> CHARSET_CHARACTERS =
            Stage.of("character set files' characters", in -> toBake(in.get(CHARSET_TABLE)));

    /** The strings of both kinds of file. One that is in a file of each kind is there once. */
    private static final Stage<List<GameString>> FILED = Stage.of("filed strings", in -> {
        List<GameString> table = in.get(TABLE);
        List<GameString> more = in.get(CHARSET_TABLE);
        Set<GameString> known = more.isEmpty() ? Set.of() : Set.copyOf(table);
        return joined(
                table, more.stream().filter(string -> !known.contains(string)).toList());
    });

    private static final Stage<String> FILED_TEXT = Stage.of(
            "filed text",
            in -> in.get(FILED).stream()
                    .map(string -> string.message().needed())
                    .collect(Collectors.joining("\n")));

    /** The typed sample and every file's strings. They do not depend on the atlas. */
    public static final Stage<UserStrings> STRINGS =
            Stage.of("strings", in -> new UserStrings(joined(typed(in), in.get(FILED))));

    /** Each string of {@link #TABLE} against its own box. */
    public static final Stage<List<StringFit>> FITS = Stage.of("fits", in -> {
        Boxes boxes = TextSettings.boxes(in);
        return fits(in, in.get(TABLE), string -> boxes.of(string.key()));
    });

    /** {@link #STRINGS}, with how they fit where there is a box. */
    static final Stage<UserStrings> MEASURED = Stage.of("measured strings", in -> {
        Boxes boxes = TextSettings.boxes(in);
        if (boxes.isEmpty()) {
            return in.get(STRINGS);
        }
        Optional<Extent> sampleBox = in.has(TextSettings.TEXT) ? TextSettings.sampleBox(in) : Optional.empty();
        return new UserStrings(in.get(STRINGS).all(), boxes, joined(fits(in, typed(in), _ -> sampleBox), in.get(FITS)));
    });

    private StringStages() {}

    /** The characters of the user's own sample and localisation files, ascending. */
    static List<Integer> neededCharacters(Inputs in) {
        return Arrays.stream(CharacterSet.usedIn(ownText(in))).sorted().boxed().toList();
    }

    /** All that the game is known to draw; empty when the user gave no text. */
    static String ownText(Inputs in) {
        String filed = in.get(FILED_TEXT);
        return in.get(TextSettings.TEXT)
                .map(typed -> filed.isEmpty() ? typed : typed + "\n" + filed)
                .orElse(filed);
    }

    /** The text files' characters and then the sample's, so that choosing another string does not change them. */
    static int[] sampleCharacters(Inputs in) {
        return CharacterSet.union(in.get(TABLE_CHARACTERS), CharacterSet.usedIn(in.get(SourceStages.TEXT)));
    }

    /** The chosen string. With none, the first few on lines of their own, or just one where the layout has a box. */
    static String sample(Inputs in) {
        List<GameString> table = in.get(TABLE);
        Optional<StringName> name = in.get(TextSettings.KEY);
        Stream<GameString> shown = table.stream().limit(SAMPLE_STRINGS);
        if (name.isPresent()) {
            shown = Stream.of(name.get()
                    .find(table)
                    .orElseThrow(() -> new BadInputException(Wording.of(
                            TextSettings.KEY.mention(),
                            ": no string is named '",
                            name.get().spelled(),
                            "'."))));
        } else if (in.has(LayoutSettings.BOX)) {
            Boxes boxes = TextSettings.boxes(in);
            Stream<GameString> inThatBox =
                    table.stream().filter(string -> boxes.matching(string.key()).isEmpty());
            shown = Stream.concat(inThatBox, shown).limit(1);
        }
        return shown.map(string -> string.message().widest(String::length)).collect(Collectors.joining("\n"));
    }

    private static StringCatalog read(Inputs in, Setting<List<Path>> files) {
        return in.has(files)
                ? StringFile.read(in.get(files), in.get(TextSettings.ENCODING), in::file)
                : StringCatalog.join(List.of());
    }

    /** A column need only be in one of the two kinds of file. */
    private static List<GameString> chosen(Inputs in, Stage<StringCatalog> own, Stage<StringCatalog> other) {
        StringCatalog catalog = in.get(own);
        List<String> names = catalog.strings().isEmpty() ? List.of() : in.get(TextSettings.COLUMN);
        for (String name : names) {
            if (catalog.named(name).isEmpty() && in.get(other).named(name).isEmpty()) {
                List<String> columns =
                        StringCatalog.join(List.of(catalog, in.get(other))).columns();
                throw new BadInputException(Wording.of(
                        TextSettings.COLUMN.mention(),
                        ": there is no column '",
                        name,
                        "'. ",
                        columns.isEmpty()
                                ? "These strings are in no columns, and name no language."
                                : "There " + (columns.size() == 1 ? "is only " : "are ")
                                        + Words.some(columns, MOST_COLUMNS_NAMED, column -> "'" + column + "'") + "."));
            }
        }
        List<GameString> strings = catalog.in(names);
        if (!names.isEmpty() && strings.isEmpty() && in.get(other).in(names).isEmpty()) {
            throw new BadInputException(
                    Wording.of(TextSettings.COLUMN.mention(), ": there is no text in ", Words.list(names), "."));
        }
        return strings;
    }

    private static int[] toBake(List<GameString> strings) {
        return CharacterSet.usedIn(
                strings.stream().map(GameString::message).map(Message::possible).collect(Collectors.joining("\n")));
    }

    private static List<GameString> typed(Inputs in) {
        return in.get(TextSettings.TEXT).map(GameString::typed).stream().toList();
    }

    private static List<StringFit> fits(
            Inputs in, List<GameString> strings, Function<GameString, Optional<Extent>> boxOf) {
        Map<Optional<Extent>, StringFitter> byBox = new HashMap<>();
        List<StringFitter> fitters = strings.stream()
                .map(string -> byBox.computeIfAbsent(boxOf.apply(string), box -> fitter(in, box)))
                .toList();
        Optional<Function<String, ShapedText>> shaper = strings.isEmpty() ? Optional.empty() : TextStages.shaper(in);
        StringFit[] fits = new StringFit[strings.size()];
        int tasks = Math.ceilDiv(fits.length, STRINGS_IN_A_TASK);
        Parallel.forEach(tasks, task -> {
            in.job().progress("Measuring strings", task, tasks);
            int first = task * STRINGS_IN_A_TASK;
            int end = Math.min(fits.length, first + STRINGS_IN_A_TASK);
            BulkSetter setter = new BulkSetter(
                    shaper,
                    strings.subList(first, end).stream().map(GameString::drawn).toList());
            for (int i = first; i < end; i++) {
                fits[i] = fitters.get(i).fit(strings.get(i), setter);
            }
        });
        return List.of(fits);
    }

    private static StringFitter fitter(Inputs in, Optional<Extent> box) {
        return new StringFitter(
                in.get(AtlasStages.DRAWN).atlas(),
                box,
                LayoutSettings.options(in, box),
                in.get(DrawSettings.SCALE).x());
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }
}
