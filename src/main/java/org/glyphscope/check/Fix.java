package org.glyphscope.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.export.AtlasExport;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.job.Job;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** A change that Glyphscope can make to end a finding. */
public sealed interface Fix {
    /** What it does, such as "Repack with gutters". */
    String title();

    Effect effect();

    /**
     * A new atlas in place of one that was opened.
     *
     * @param result does the work, only when it is asked for
     * @param conversion the form that an engine needs; null to keep the file's
     */
    record EditAtlas(
            String title,
            Effect effect,
            Function<Job, Atlas> result,
            @Nullable Conversion conversion) implements Fix {
        public EditAtlas(String title, Effect effect, Function<Job, Atlas> result) {
            this(title, effect, result, null);
        }

        /** The fixed file as it will be once saved, which also puts its counts and flags right. */
        public AtlasFile applyTo(AtlasFile file, Job job) {
            Atlas fixed = result.apply(job);
            AtlasExport export = conversion == null
                    ? new AtlasExport(fixed, file.format(), null, file, false)
                    : new AtlasExport(fixed, conversion.format, conversion.pages, file, true);
            return export.preview(file.path());
        }
    }

    /** @param pages null to keep the texels */
    record Conversion(DescriptorFormat format, @Nullable PageFormat pages) {}

    /** Other values for settings. */
    record ChangeSettings(String title, Effect effect, List<Value<?>> values) implements Fix {
        public <T> ChangeSettings(String title, Effect effect, Setting<T> setting, T value) {
            this(title, effect, List.of(new Value<>(setting, value)));
        }

        /** Whether it changes the glyphs or their pages, and not only how they are drawn. */
        public boolean reachesAtlas() {
            return values.stream()
                    .map(Value::setting)
                    .anyMatch(setting -> setting == CheckSettings.APPLY
                            || FontSettings.GROUP.members().contains(setting)
                            || CorrectionSettings.GROUP.members().contains(setting)
                            || AtlasSettings.GROUP.members().contains(setting));
        }

        /** Whether it opens an atlas's font in the atlas's place. */
        public boolean changesSource() {
            return values.stream().anyMatch(value -> value.setting == FontSettings.SOURCE);
        }

        public Settings applyTo(Settings settings) {
            Settings changed = settings;
            for (Value<?> value : values) {
                changed = value.applyTo(changed);
            }
            return changed;
        }
    }

    /**
     * An export that writes the user's strings in another form, beside an atlas that holds what they then need.
     *
     * @param option the export's switch that asks for it
     */
    record RewriteStrings(String title, Setting<Boolean> option) implements Fix {
        @Override
        public Effect effect() {
            return Effect.everywhere(Effect.Aspect.CHARACTERS);
        }
    }

    /** A setting with its new value. Rules to apply, and features, are added to those in force. */
    record Value<T>(Setting<T> setting, T value) {
        /** As the command line has it: "--spacing 2", or "without --no-snap". Empty for an empty list. */
        public Optional<String> spelled() {
            if (value instanceof Boolean on && !on) {
                return Optional.of("without " + setting.option());
            }
            List<String> words = setting.type().print(value);
            if (setting == FontSettings.SOURCE) {
                return Optional.of("the source " + words.getFirst());
            }
            return words.isEmpty() ? Optional.empty() : Optional.of(setting.option() + " " + String.join(",", words));
        }

        private Settings applyTo(Settings settings) {
            if (setting == CorrectionSettings.FEATURES) {
                return settings.withWords(setting, List.of(String.join(",", joined(settings))));
            }
            if (setting != CheckSettings.APPLY) {
                return settings.with(setting, value);
            }
            return settings.withWords(setting, joined(settings));
        }

        private List<String> joined(Settings settings) {
            return Stream.concat(settings.wordsOf(setting).stream(), setting.type().print(value).stream())
                    .toList();
        }
    }
}
