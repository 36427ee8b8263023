package org.glyphscope.strings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glyphscope.strings.Branches.Span;
import org.glyphscope.strings.Part.Kind;

/** Splits one string into its parts, from left to right. */
final class MessageScanner {
    /** Branches that lie deeper inside others than this are text. */
    private static final int DEEPEST = 8;

    private final String text;
    private final Tags tags;
    private final Branches branches;
    private final List<Part> parts = new ArrayList<>();
    /** Where the text starts that no part holds yet. */
    private int taken;

    private MessageScanner(String text) {
        this.text = text;
        tags = new Tags(text);
        branches = new Branches(text);
    }

    /** Whether no character of the text could start a placeholder or a tag. */
    static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (startsSyntax(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    static List<Part> split(String text) {
        MessageScanner scanner = new MessageScanner(text);
        scanner.scan(text.length(), 0, false);
        return List.copyOf(scanner.parts);
    }

    private static boolean startsSyntax(char unit) {
        return unit == '%' || unit == '{' || unit == '<' || unit == '[' || unit == '$' || unit == '\\';
    }

    /** @param counted whether this is inside a branch of ICU's plural, where "#" is the number */
    private void scan(int end, int depth, boolean counted) {
        for (int at = taken; at < end; at = Math.max(at + 1, taken)) {
            char unit = text.charAt(at);
            Optional<Branches.Choice> choice = unit == '{' && depth < DEEPEST ? branches.at(at, end) : Optional.empty();
            if (choice.isPresent()) {
                addText(at);
                addBranches(choice.get(), depth + 1, counted || choice.get().counted());
            } else if (unit == '#' && counted) {
                add(at, Placeholders.groupedNumber("#"));
            } else if (startsSyntax(unit)) {
                int start = at;
                tags.at(at, end).or(() -> Placeholders.at(text, start, end)).ifPresent(part -> add(start, part));
            }
        }
        addText(end);
    }

    private void addBranches(Branches.Choice choice, int depth, boolean counted) {
        Kind before = Kind.FIRST_BRANCH;
        for (Span branch : choice.branches()) {
            add(taken, Part.syntax(before, text.substring(taken, branch.start())));
            scan(branch.end(), depth, counted);
            before = Kind.NEXT_BRANCH;
        }
        add(taken, Part.syntax(Kind.END_OF_BRANCHES, text.substring(taken, choice.end())));
    }

    private void add(int start, Part part) {
        addText(start);
        parts.add(part);
        taken = start + part.written().length();
        tags.passed(part);
    }

    private void addText(int end) {
        if (end > taken) {
            String written = text.substring(taken, end);
            parts.add(Part.text(written, tags.inLetterCase(written)));
            taken = end;
        }
    }
}
