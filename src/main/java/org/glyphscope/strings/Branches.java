package org.glyphscope.strings;

import com.ibm.icu.text.MessagePattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the plurals and selections in one string: ICU's and Java's, and those of Unity's Smart Strings. */
final class Branches {
    private static final Pattern ICU =
            Pattern.compile("\\{\\s*+\\w++\\s*+,\\s*+(plural|select(?:ordinal)?|choice)\\s*+,");
    private static final Pattern SMART =
            Pattern.compile("\\{[\\w.-]++:(?:(?:plural|p|choose|c|cond|list|l)(?:\\([^(){}]*+\\))?:)?");

    /** A longer choice of ICU's is text. This bounds how deep the library's parser recurses. */
    private static final int LONGEST = 8000;

    record Span(int start, int end) {}

    /**
     * @param end the index after its closing brace
     * @param counted whether "#" stands for a number in its branches
     */
    record Choice(List<Span> branches, int end, boolean counted) {}

    private final String text;
    /** The index of each brace's partner, by the index of the one that opens. */
    private @Nullable Map<Integer, Integer> partners;

    Branches(String text) {
        this.text = text;
    }

    /** The choice that starts with the brace at {@code start} and ends before {@code end}. */
    Optional<Choice> at(int start, int end) {
        Matcher icu = ICU.matcher(text).region(start, end);
        if (icu.lookingAt()) {
            boolean counted = icu.group(1).equals("plural") || icu.group(1).equals("selectordinal");
            return closing(start, end).flatMap(close -> ofIcu(start, close + 1, counted));
        }
        Matcher smart = SMART.matcher(text).region(start, end);
        return smart.lookingAt() ? closing(start, end).flatMap(close -> ofSmart(smart.end(), close)) : Optional.empty();
    }

    private Optional<Choice> ofIcu(int start, int end, boolean counted) {
        if (end - start > LONGEST) {
            return Optional.empty();
        }
        MessagePattern pattern;
        try {
            pattern = new MessagePattern(text.substring(start, end));
        } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
        List<Span> branches = new ArrayList<>();
        // Part 0 starts the whole message, and part 1 this argument.
        for (int i = 2; i < pattern.getLimitPartIndex(1); i++) {
            if (pattern.getPartType(i) == MessagePattern.Part.Type.MSG_START) {
                int first = pattern.getPart(i).getLimit();
                i = pattern.getLimitPartIndex(i);
                branches.add(new Span(start + first, start + pattern.getPatternIndex(i)));
            }
        }
        return Optional.of(new Choice(branches, end, counted));
    }

    private Optional<Choice> ofSmart(int first, int close) {
        List<Span> branches = new ArrayList<>();
        int start = first;
        for (int i = first; i < close; i++) {
            if (text.charAt(i) == '{') {
                i = closing(i, close).orElse(i);
            } else if (text.charAt(i) == '|') {
                branches.add(new Span(start, i));
                start = i + 1;
            }
        }
        branches.add(new Span(start, close));
        return branches.size() > 1 ? Optional.of(new Choice(branches, close + 1, false)) : Optional.empty();
    }

    private Optional<Integer> closing(int open, int end) {
        if (partners == null) {
            partners = new HashMap<>();
            Deque<Integer> opened = new ArrayDeque<>();
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) == '{') {
                    opened.push(i);
                } else if (text.charAt(i) == '}' && !opened.isEmpty()) {
                    partners.put(opened.pop(), i);
                }
            }
        }
        return Optional.ofNullable(partners.get(open)).filter(close -> close < end);
    }
}
