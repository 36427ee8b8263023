package org.glyphscope.inspect;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.check.UserStrings;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.file.StringFile;
import org.glyphscope.unicode.CharacterSet;

/** The stages that read the user's own text. */
public final class StringStages {
    public static final Stage<UserStrings> STRINGS = Stage.of("strings", in -> {
        Stream<GameString> typed = in.get(TextSettings.TEXT).stream().map(text -> new GameString("", "", "", text));
        Stream<GameString> filed = Stream.concat(
                        in.get(TextSettings.TEXT_FILE).stream(), in.get(AtlasSettings.CHARSET_FILE).stream())
                .flatMap(file -> StringFile.read(in.file(file), in.get(TextSettings.ENCODING)).stream()
                        .map(entry -> new GameString(
                                String.valueOf(file.getFileName()), entry.key(), entry.column(), entry.text())));
        return new UserStrings(Stream.concat(typed, filed).toList());
    });

    private StringStages() {}

    /** The characters of the user's own sample and localisation files, ascending. */
    static List<Integer> neededCharacters(Inputs in) {
        return Arrays.stream(CharacterSet.usedIn(ownText(in))).sorted().boxed().toList();
    }

    /** The user's own sample and localisation files; empty when there are none. */
    static String ownText(Inputs in) {
        return in.get(STRINGS).all().stream().map(GameString::drawn).collect(Collectors.joining("\n"));
    }
}
