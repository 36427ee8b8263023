package org.glyphscope.cli;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;

/**
 * The settings that were typed on the command line, and which of them nothing has read. Code reads a setting only where
 * it can matter, so one that is never read did nothing. Any thread may use it.
 */
final class TypedOptions {
    private final Map<Setting<?>, List<String>> words;
    private final Set<Setting<?>> unread;
    private volatile BooleanSupplier ignoring = () -> false;

    TypedOptions(Map<Setting<?>, List<String>> words) {
        this.words = words;
        unread = new LinkedHashSet<>(words.keySet());
    }

    /** "--size did nothing: it applies only to a font." */
    static String didNothing(String option, String scope) {
        return option + " did nothing: it applies only " + scope + ".";
    }

    boolean has(Setting<?> setting) {
        return words.containsKey(setting);
    }

    /** Applies these options over other settings. The result reports each read of one of them. */
    Settings over(Settings settings) {
        List<Setting<?>> usedIfRead = words.keySet().stream()
                .filter(setting -> setting != CheckSettings.APPLY)
                .toList();
        // A sample on the command line takes the place of a project's tables.
        Settings kept = has(TextSettings.TEXT) ? settings.without(TextSettings.TEXT_FILE) : settings;
        return kept.withWords(words).watching(usedIfRead, this::noteRead);
    }

    /** Equal settings whose reads do not count as a use. */
    Settings unwatched(Settings settings) {
        return settings.watching(words.keySet(), _ -> {});
    }

    /** {@code --apply} is read to look for its findings, and counts only when there was one to fix. */
    void noteFixes(Inspection inspection) {
        if (has(CheckSettings.APPLY) && !Fixes.appliedTitles(inspection).isEmpty()) {
            noteRead(CheckSettings.APPLY);
        }
    }

    /** From now on a read does not count while {@code condition} holds on the thread that reads. */
    void ignoreReadsWhile(BooleanSupplier condition) {
        ignoring = condition;
    }

    synchronized boolean anyUnread() {
        return !unread.isEmpty();
    }

    /** A sentence for each option that is still unread, in the order typed. No option is named twice. */
    synchronized List<String> takeUnread() {
        List<String> sentences = unread.stream().map(TypedOptions::didNothing).toList();
        unread.clear();
        return sentences;
    }

    private void noteRead(Setting<?> setting) {
        if (!ignoring.getAsBoolean()) {
            synchronized (this) {
                unread.remove(setting);
            }
        }
    }

    private static String didNothing(Setting<?> setting) {
        return setting.scope()
                .map(scope -> didNothing(setting.option(), scope))
                .orElse(setting.option() + " did nothing: this run had no use for it.");
    }
}
