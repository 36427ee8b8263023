package org.glyphscope.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.glyphscope.cli.terminal.Terminal;
import org.glyphscope.error.Failures;
import org.glyphscope.project.EscapedArguments;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the command, parses its arguments, and turns whatever goes wrong into a sentence and an exit code. */
public final class Cli {
    static final String SOURCE_HELP = "A font file, an installed family, an atlas descriptor or a project.";

    static final int BAD_INPUT = 2;
    private static final int OUR_FAULT = 3;
    private static final int HELP_WIDTH = 110;

    /** In the order of the help. Only the one that runs is loaded. */
    private static final Map<String, Supplier<Command>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("metrics", MetricsCommand::new);
        COMMANDS.put("atlas", AtlasCommand::new);
        COMMANDS.put("render", RenderCommand::new);
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("diff", DiffCommand::new);
        COMMANDS.put("screenshot", ScreenshotCommand::new);
        COMMANDS.put("string-texture", StringTextureCommand::new);
        COMMANDS.put("shader", ShaderCommand::new);
        COMMANDS.put("bench", BenchCommand::new);
    }

    private Cli() {}

    /** Returns the exit code. */
    public static int run(String[] arguments, Terminal terminal) {
        try {
            try {
                return dispatch(EscapedArguments.unescape(arguments), terminal);
            } finally {
                terminal.out().flush();
            }
        } catch (ParameterException e) {
            terminal.complain(String.valueOf(e.getMessage()).lines().findFirst().orElse("") + ". See '"
                    + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return BAD_INPUT;
        } catch (RuntimeException | Error e) {
            terminal.complain(Failures.wording(e).withOptions());
            if (Failures.isBadInput(e)) {
                return BAD_INPUT;
            }
            e.printStackTrace(terminal.err());
            return OUR_FAULT;
        } finally {
            terminal.err().flush();
        }
    }

    private static int dispatch(String[] arguments, Terminal terminal) {
        Supplier<Command> named = arguments.length == 0 ? null : COMMANDS.get(arguments[0]);
        Command command = named == null ? new WindowCommand() : named.get();
        List<String> words = List.of(arguments).subList(named == null ? 0 : 1, arguments.length);
        Runnable awaitPreload = command.preload(words);
        try {
            return execute(command, named == null ? "glyphscope" : "glyphscope " + arguments[0], words, terminal);
        } finally {
            awaitPreload.run();
        }
    }

    private static int execute(Command command, String name, List<String> words, Terminal terminal) {
        CommandLine parser = parser(command, name);
        SettingOptions.addNamed(parser.getCommandSpec(), words);
        ParseResult parsed = parser.parseArgs(words.toArray(String[]::new));
        if (parsed.isUsageHelpRequested()) {
            printHelp(parser(command, name), command, terminal);
            return Command.SUCCESS;
        }
        try (Invocation call = new Invocation(terminal, SettingOptions.given(parsed))) {
            int exitCode = command.run(call);
            // A source that could not be read might have used any option.
            if (exitCode != BAD_INPUT) {
                call.warnOfUnreadOptions();
            }
            return exitCode;
        }
    }

    private static CommandLine parser(Command command, String name) {
        // A sample may be anything, "@home" and "--help" included.
        return new CommandLine(command)
                .setCommandName(name)
                .setExpandAtFiles(false)
                .setAllowOptionsAsOptionParameters(true)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static void printHelp(CommandLine parser, Command command, Terminal terminal) {
        SettingOptions.addGroups(parser.getCommandSpec(), command.groups());
        if (command instanceof WindowCommand) {
            COMMANDS.forEach((name, each) -> parser.addSubcommand(name, each.get()));
        }
        parser.getCommandSpec()
                .usageMessage()
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(28)
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .commandListHeading("%nCommands:%n")
                .footerHeading("%nExamples:%n");
        parser.usage(terminal.out(), terminal.interactive() ? CommandLine.Help.Ansi.AUTO : CommandLine.Help.Ansi.OFF);
    }
}
