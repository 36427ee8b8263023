package org.glyphscope.font;

/**
 * A stretch of one paragraph that runs one way.
 *
 * @param start a UTF-16 index
 * @param level the embedding level of the Unicode bidirectional algorithm
 */
public record BidiRun(int start, int end, int level) {
    public boolean isRightToLeft() {
        return level % 2 == 1;
    }
}
