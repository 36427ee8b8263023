package org.glyphscope.check;

import java.util.List;
import java.util.Optional;
import org.glyphscope.engine.Engine;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.ValueType.Choice;
import org.glyphscope.settings.ValueType.Whole;

/** What an atlas is checked for, and which of its faults are fixed. */
public final class CheckSettings {
    public static final SettingGroup GROUP = new SettingGroup("Checking");

    public static final Choice<Rule> RULE =
            Choice.of(Rule.class).labelled(Rule::title).withPlaceholder("RULE");

    public static final Setting<Optional<Engine>> TARGET = GROUP.optional(
                    "target",
                    "Target engine",
                    Choice.of(Engine.class).labelled(Engine::title),
                    "The engine whose loader must read the file. An export takes the format and the pages that it draws right.")
            .withPrompt("Any engine");
    public static final Setting<Integer> MAX_TEXTURE = GROUP.add(
            "max-texture",
            "Largest texture",
            new Whole(64, 1 << 16, "px"),
            8192,
            "The longest side that your players' GPUs take: their GL_MAX_TEXTURE_SIZE.");
    public static final Setting<List<Rule>> IGNORE = GROUP.list(
                    "ignore", "Ignore", RULE, "Leave a rule out. It is then listed as not checked.")
            .withPrompt("Nothing");
    public static final Setting<List<Rule>> APPLY = GROUP.list(
            "apply",
            "Applied fixes",
            RULE,
            "Use an opened atlas as it would be after this rule's fix. Its files are not changed.");

    static {
        SettingGroup.applyOnly("where an atlas is checked or written", TARGET);
        SettingGroup.applyOnly("where an atlas is checked, or written for a --target", MAX_TEXTURE);
        SettingGroup.applyOnly("where an atlas is checked", IGNORE);
        SettingGroup.applyOnly("to an opened atlas that has that finding, with a fix for it", APPLY);
    }

    private CheckSettings() {}
}
