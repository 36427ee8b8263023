package org.glyphscope.check;

/** How much a finding matters, worst first. */
public enum Severity {
    /** Text is lost or garbled. */
    ERROR,
    /** A user would see it, or an engine would trip on it. */
    WARNING,
    /** Worth knowing. It fails no check. */
    NOTE
}
