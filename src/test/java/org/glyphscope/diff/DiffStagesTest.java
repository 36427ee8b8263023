package org.glyphscope.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.glyphscope.TestFonts;
import org.glyphscope.inspect.diff.DiffStages;
import org.glyphscope.inspect.diff.SampleWipe;
import org.glyphscope.job.Job;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.junit.jupiter.api.Test;

class DiffStagesTest {
    @Test
    void typingAndDrawingTheSampleKeepTheComparison() {
        Settings settings = Settings.DEFAULTS
                .with(FontSettings.SIZE, 20.0)
                .with(AtlasSettings.CHARSET, Optional.of("ascii"))
                .with(CompareSettings.COMPARE_WITH, Optional.of(TestFonts.MONO));
        try (Inspector inspector = new Inspector()) {
            AtlasDiff first = inspector
                    .inspect(settings, Job.unwatched())
                    .get(DiffStages.ATLASES)
                    .orElseThrow();

            Inspection typed = inspector.inspect(settings.with(TextSettings.TEXT, Optional.of("éa")), Job.unwatched());

            assertThat(SampleWipe.of(typed).orElseThrow().pixelCount()).isPositive();
            assertThat(typed.get(DiffStages.ATLASES)).containsSame(first);
            assertThat(typed.files()).contains(TestFonts.MONO);
        }
    }
}
