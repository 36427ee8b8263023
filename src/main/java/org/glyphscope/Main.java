package org.glyphscope;

import org.glyphscope.cli.Cli;
import org.glyphscope.cli.Terminal;

/** The program's entry. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(arguments, Terminal.system()));
    }
}
