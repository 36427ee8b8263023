package org.glyphscope.check;

/** How much a finding matters, worst first. */
public enum Severity {
    /** Text is lost or garbled. */
    ERROR("Error"),
    /** A user would see it, or an engine would trip on it. */
    WARNING("Warning"),
    /** Worth knowing. It fails no check. */
    NOTE("Note");

    private final String title;

    Severity(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
