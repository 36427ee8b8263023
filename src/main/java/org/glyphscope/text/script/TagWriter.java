package org.glyphscope.text.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.glyphscope.error.Limit;
import org.glyphscope.text.script.Passage.Tag;

/**
 * Puts a passage's markup back among its glyphs. In text that keeps its order each tag keeps its place. In reordered
 * text each pair of tags goes round the glyphs that it held, and markup that is not in pairs is lost.
 */
final class TagWriter {
    /** A pair of tags. Two pairs that are spelled alike are still two. */
    private static final class Pair {
        String opening = "";
        String closing = "";
    }

    private final List<Tag> tags;
    private final boolean reordered;
    /** The pairs round each character, outermost first; empty if the tags are not in pairs. */
    private final List<List<Pair>> around = new ArrayList<>();

    private List<Pair> open = List.of();
    private int written;

    TagWriter(Passage passage, boolean reordered) {
        this.tags = passage.tags();
        this.reordered = reordered;
        if (reordered && !tags.isEmpty() && !pair(passage.text().length())) {
            around.clear();
        }
    }

    boolean losesMarkup() {
        return reordered && !tags.isEmpty() && around.isEmpty();
    }

    /** Writes the tags that come before the glyph of the character at this index. */
    void before(int index, StringBuilder out) {
        if (reordered) {
            change(index < around.size() ? around.get(index) : List.of(), out);
            return;
        }
        while (written < tags.size() && tags.get(written).index() <= index) {
            out.append(tags.get(written++).written());
        }
    }

    void finish(StringBuilder out) {
        before(Integer.MAX_VALUE, out);
    }

    private void change(List<Pair> wanted, StringBuilder out) {
        int shared = 0;
        while (shared < Math.min(open.size(), wanted.size()) && open.get(shared).equals(wanted.get(shared))) {
            shared++;
        }
        open.subList(shared, open.size()).reversed().forEach(pair -> out.append(pair.closing));
        wanted.subList(shared, wanted.size()).forEach(pair -> out.append(pair.opening));
        open = wanted;
    }

    private boolean pair(int length) {
        Deque<Pair> stack = new ArrayDeque<>();
        for (Tag tag : tags) {
            fillUntil(tag.index(), List.copyOf(stack));
            if (tag.closes() ? stack.isEmpty() : stack.size() == Limit.NESTING.most()) {
                return false;
            } else if (tag.closes()) {
                stack.removeLast().closing = tag.written();
            } else {
                stack.addLast(new Pair());
                stack.getLast().opening = tag.written();
            }
        }
        fillUntil(length, List.of());
        return stack.isEmpty();
    }

    private void fillUntil(int index, List<Pair> pairs) {
        while (around.size() < index) {
            around.add(pairs);
        }
    }
}
