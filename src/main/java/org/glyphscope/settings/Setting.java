package org.glyphscope.settings;

import java.util.List;
import java.util.Optional;
import org.glyphscope.words.Wording;

/** One thing that can be set. It is equal only to itself. */
public final class Setting<T> {
    private final String name;
    private final String title;
    private final ValueType<T> type;
    private final T defaultValue;
    private final String help;
    private String tooltip;
    private String prompt = "";
    private List<Setting<?>> alternatives = List.of();
    private List<Setting<?>> outdated = List.of();
    private Optional<String> scope = Optional.empty();

    Setting(String name, String title, ValueType<T> type, T defaultValue, String help) {
        this.name = name;
        this.title = title;
        this.type = type;
        this.defaultValue = defaultValue;
        this.help = help;
        tooltip = help;
    }

    /** The key in a project file, and the option without its dashes. */
    public String name() {
        return name;
    }

    public String option() {
        return "--" + name;
    }

    /** How a sentence names it: by its label in the window, and by its option on the command line. */
    public Wording mention() {
        return new Wording("“" + title + "”", option());
    }

    /** The label in the window. */
    public String title() {
        return title;
    }

    public ValueType<T> type() {
        return type;
    }

    public T defaultValue() {
        return defaultValue;
    }

    /** One sentence, for {@code --help}. */
    public String help() {
        return help;
    }

    /** The help in the window's words. It differs where the help names an option or spells a value. */
    public String tooltip() {
        return tooltip;
    }

    Setting<T> withTooltip(String sentence) {
        tooltip = sentence;
        return this;
    }

    /** What the window shows while the setting has no value: what that means, or an example. */
    public String prompt() {
        return prompt;
    }

    public Setting<T> withPrompt(String words) {
        prompt = words;
        return this;
    }

    /** A value as the window names it, such as "Windows GDI" for gdi. */
    public String label(T value) {
        return type.print(value).isEmpty() ? prompt : type.label(value);
    }

    /** Reads the words that follow this option, one for each time that it is given. */
    public T parse(List<String> words) {
        return type.parseAfter(mention(), words);
    }

    /** Where it has an effect, as words that follow "it applies only". */
    public Optional<String> scope() {
        return scope;
    }

    void setScope(String where) {
        scope = Optional.of(where);
    }

    /** The settings that say the same thing in another way. Giving this one clears them. */
    List<Setting<?>> alternatives() {
        return alternatives;
    }

    void setAlternatives(List<Setting<?>> others) {
        alternatives = others;
    }

    /** The settings that a new value of this one clears, unless they are given together with it. */
    List<Setting<?>> outdated() {
        return outdated;
    }

    void setOutdated(List<Setting<?>> others) {
        outdated = others;
    }

    @Override
    public String toString() {
        return name;
    }
}
