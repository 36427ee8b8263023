package org.glyphscope.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.glyphscope.work.OperatingSystem;

/** Spells settings as a command that can be pasted into a shell. */
public final class ShellCommand {
    private ShellCommand() {}

    /**
     * @param start the command and its own arguments, such as "render", the source, "-o" and a file
     * @param system Windows gets PowerShell's quoting, and the others that of a POSIX shell
     */
    public static String spell(List<String> start, Settings settings, OperatingSystem system) {
        List<String> arguments = new ArrayList<>(List.of("glyphscope"));
        arguments.addAll(start);
        settings.words().forEach((setting, words) -> words.forEach(word -> arguments.addAll(option(setting, word))));
        return arguments.stream().map(argument -> quoted(argument, system)).collect(Collectors.joining(" "));
    }

    private static List<String> option(Setting<?> setting, String word) {
        if (setting.type() instanceof ValueType.Flag flag) {
            return flag.read(word) ? List.of(setting.option()) : List.of();
        }
        // Joined, a value that starts with a dash cannot be taken for an option, nor an empty one be dropped.
        return word.startsWith("-") || word.isEmpty()
                ? List.of(setting.option() + "=" + word)
                : List.of(setting.option(), word);
    }

    private static String quoted(String argument, OperatingSystem system) {
        if (system == OperatingSystem.WINDOWS) {
            // PowerShell also takes the typographic single quotes for quotes, and a comma for a list.
            return argument.matches("[\\w+=:./\\\\-]+")
                    ? argument
                    : "'" + argument.replaceAll("['\u2018-\u201B]", "$0$0") + "'";
        }
        return argument.matches("[\\w+=:,./-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
