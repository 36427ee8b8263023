package org.glyphscope.check.loader;

import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.format.Descriptor;
import org.glyphscope.work.Words;

/** The reading of loaders that look each key up by its exact name, stop a number at its first non-digit, and take 0 for a key that they do not find. */
final class KeyedLines {
    private final Trial trial;
    private final String separators;

    /** @param separators the characters that the loader accepts between a line's words */
    KeyedLines(Trial trial, String separators) {
        this.trial = trial;
        this.separators = separators;
    }

    /** Finds the first line from which the loader takes something other than the file means. */
    void compare() {
        Descriptor.Lines lines = trial.descriptor().lines();
        if (hasTag(lines.common(), "common")) {
            compare(lines.common(), "lineHeight", trial.listed().lineHeight());
        }
        for (int line : lines.pages()) {
            if (line > 0 && !(startsWith(line, "page") && start(trial.line(line), "file") >= 0)) {
                trial.refuses(line, "finds no page in this spelling of the 'page' line", Trial.EXPORT_AGAIN);
            }
        }
        for (int i = 0; i < lines.glyphs().size(); i++) {
            if (!glyphAgrees(trial.listed().glyphs().get(i), lines.glyphs().get(i))) {
                return;
            }
        }
        for (int i = 0; i < lines.pairs().size(); i++) {
            int line = lines.pairs().get(i);
            if (!hasTag(line, "kerning")
                    || !compare(
                            line, "amount", trial.descriptor().pairs().get(i).amount())) {
                return;
            }
        }
    }

    private boolean glyphAgrees(AtlasGlyph glyph, int line) {
        if (!hasTag(line, "char")) {
            return false;
        }
        for (Field field : Field.ALL) {
            int read = number(trial.line(line), field.key());
            if (!field.agrees(glyph, read)) {
                trial.misreads(line, field.misread(glyph, read), Trial.EXPORT_AGAIN);
                return false;
            }
        }
        return true;
    }

    private boolean compare(int line, String key, double meant) {
        int read = number(trial.line(line), key);
        if (read != meant) {
            trial.misreads(
                    line,
                    "reads " + key + " as " + read + " where the file means " + Words.number(meant, 4),
                    Trial.EXPORT_AGAIN);
        }
        return read == meant;
    }

    private boolean hasTag(int line, String tag) {
        if (!startsWith(line, tag)) {
            trial.misreads(line, "skips a line that does not start with '" + tag + "' and a space", Trial.EXPORT_AGAIN);
            return false;
        }
        return true;
    }

    boolean startsWith(int line, String tag) {
        String text = trial.line(line);
        return text.startsWith(tag) && text.length() > tag.length() && separates(text.charAt(tag.length()));
    }

    /** The whole part of a key's value, or 0. */
    int number(String line, String key) {
        int at = start(line, key);
        if (at < 0) {
            return 0;
        }
        at += line.startsWith("\"", at) ? 1 : 0;
        boolean negative = line.startsWith("-", at);
        int value = 0;
        for (int i = negative ? at + 1 : at; i < line.length() && Character.isDigit(line.charAt(i)); i++) {
            value = 10 * value + line.charAt(i) - '0';
        }
        return negative ? -value : value;
    }

    /** Where a key's value starts, or -1. */
    int start(String line, String key) {
        for (int at = line.indexOf(key, 1); at >= 0; at = line.indexOf(key, at + 1)) {
            if (separates(line.charAt(at - 1)) && line.startsWith("=", at + key.length())) {
                return at + key.length() + 1;
            }
        }
        return -1;
    }

    private boolean separates(char c) {
        return separators.indexOf(c) >= 0;
    }
}
