package org.glyphscope.settings;

import java.util.Map;
import java.util.Optional;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.words.Words;

/** The form in which an atlas is written. */
public final class ExportSettings {
    public static final SettingGroup GROUP = new SettingGroup("Export");

    public static final Setting<Optional<DescriptorFormat>> FORMAT = GROUP.optional(
                    "format",
                    "File format",
                    new ValueType.Choice<>(DescriptorFormat.writable(), Words::id)
                            .labelled(DescriptorFormat::title)
                            .labelled(Map.of(DescriptorFormat.MSDF_JSON, "msdf-atlas-gen")),
                    "The descriptor's format. Without it, .xml, .json and .bin choose theirs, and any other name gives text.")
            .withPrompt("Automatic")
            .withTooltip(
                    "The descriptor's format. Automatic follows the target engine, or else the name that you give the file.");
    public static final Setting<Optional<PageFormat>> PAGE_FORMAT = GROUP.add(
                    "page-format",
                    "Page format",
                    ValueType.Choice.of(PageFormat.class)
                            .labelled(Map.of(PageFormat.RGBA, "RGBA", PageFormat.GRAY, "8-bit gray"))
                            .orAuto(),
                    Optional.empty(),
                    "How the pages' pixels are stored. auto loads as RGBA in every engine, but stores white glyphs with a palette, and keeps an opened atlas's texels; rgba is always 32 bits.")
            .withTooltip(
                    "How the pages' pixels are stored. Automatic loads as RGBA in every engine, but stores white glyphs with a palette, and keeps an opened atlas's texels.");
    public static final Setting<Boolean> PRE_SHAPE = GROUP.flag(
            "pre-shape",
            "Pre-shape strings",
            "Write the strings beside the atlas, shaped, wrapped in their boxes and in visual order, and add their forms to it.");
    public static final Setting<Boolean> COMPOSE = GROUP.flag(
            "compose",
            "Compose strings",
            "Write the strings beside the atlas, with each letter and its accents as one character.");

    static {
        SettingGroup.applyOnly("where an atlas is written", FORMAT, PAGE_FORMAT, PRE_SHAPE, COMPOSE);
    }

    private ExportSettings() {}
}
