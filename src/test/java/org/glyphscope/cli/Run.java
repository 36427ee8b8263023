package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One run of the command line in this process, with what it printed. */
public record Run(int exitCode, String out, String err) {
    public static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        int exitCode = Cli.run(words, new Terminal(new PrintWriter(out), new PrintWriter(err), false));
        return new Run(exitCode, out.toString(), err.toString());
    }

    /** Asserts exit code 0 and an empty standard error, and returns standard output. */
    public String succeeded() {
        assertThat(err).isEmpty();
        assertThat(exitCode).isZero();
        return out;
    }

    /** Asserts exit code 2 with one line on standard error and no result, and returns that line. */
    public String refused() {
        assertThat(exitCode).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1);
        return err.strip();
    }
}
