package org.glyphscope.project;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.system.OperatingSystem;

/** Spells settings as a command that can be pasted into a shell. */
public final class ShellCommand {
    private ShellCommand() {}

    /**
     * @param start the command and its own arguments, such as "render", the source, "-o" and a file
     * @param system on Windows the command suits both PowerShell and cmd.exe, and elsewhere a POSIX shell
     */
    public static String spell(List<String> start, Settings settings, OperatingSystem system) {
        List<String> arguments = new ArrayList<>(start);
        AllSettings.wordsOf(settings)
                .forEach((setting, words) -> words.forEach(word -> arguments.addAll(option(setting, word))));
        return "glyphscope " + quoted(arguments, system);
    }

    /** Arguments as they are typed into a shell. */
    public static String quoted(List<String> arguments, OperatingSystem system) {
        Stream<String> quoted = system == OperatingSystem.WINDOWS
                ? EscapedArguments.escape(arguments).stream().map(ShellCommand::quotedForWindows)
                : arguments.stream().map(ShellCommand::quotedForPosix);
        return quoted.collect(Collectors.joining(" "));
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

    /** Unquoted, PowerShell takes a comma for a list, and splits a word that starts with a dash at a dot or a colon. */
    private static String quotedForWindows(String argument) {
        return argument.matches("[\\w-]+|\\w[\\w+=:./\\\\-]*") ? argument : '"' + argument + '"';
    }

    private static String quotedForPosix(String argument) {
        return argument.matches("[\\w+=:,./-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
