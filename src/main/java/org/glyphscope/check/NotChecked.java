package org.glyphscope.check;

/**
 * A rule that could not be applied, and so has not passed.
 *
 * @param reason a phrase such as "needs the source font (--font)"
 */
public record NotChecked(Rule rule, String reason) implements Outcome {}
