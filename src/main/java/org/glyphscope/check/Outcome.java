package org.glyphscope.check;

/** What one rule makes of a subject. */
public sealed interface Outcome permits Finding, NotChecked, Outcome.Passed {
    Outcome PASSED = new Passed();

    /** The rule looked and found nothing. */
    record Passed() implements Outcome {}
}
