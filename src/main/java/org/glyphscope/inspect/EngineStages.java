package org.glyphscope.inspect;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.draw.Blend;
import org.glyphscope.engine.Engine;
import org.glyphscope.engine.Usage;
import org.glyphscope.engine.Verdict;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.export.AtlasExport;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.io.FileNames;
import org.glyphscope.job.Parallel;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.stage.Inputs;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;

/** The stages that ask the engines about the opened descriptor, or about the export of a font or a picture. */
public final class EngineStages {
    private static final Stage<AtlasFile> EXPORT = Stage.of(
            "export for the engines",
            in -> new AtlasExport(
                            in.get(AtlasStages.COMPLETE).atlas(),
                            exportFormat(in.get(ExportSettings.FORMAT), in.get(CheckSettings.TARGET)),
                            in.get(ExportSettings.PAGE_FORMAT).orElse(null))
                    .preview());

    /** Every engine's verdict. */
    public static final Stage<List<Verdict>> ALL = Stage.of("engines", in -> {
        Function<Engine, Verdict> judge = judge(in);
        Engine[] engines = Engine.values();
        Verdict[] verdicts = new Verdict[engines.length];
        Parallel.forEach(engines.length, i -> verdicts[i] = judge.apply(engines[i]));
        return List.of(verdicts);
    });

    static final Stage<Optional<Verdict>> TARGET = Stage.of(
            "verdict",
            in -> in.get(CheckSettings.TARGET).map(target -> judge(in).apply(target)));

    private EngineStages() {}

    /** The format in which a font is judged, and in which the window offers to export. */
    public static DescriptorFormat exportFormat(Optional<DescriptorFormat> chosen, Optional<Engine> target) {
        return chosen.or(() -> target.map(Engine::bestFormat)).orElse(DescriptorFormat.TEXT);
    }

    private static Function<Engine, Verdict> judge(Inputs in) {
        Subject subject = in.get(SourceStages.SUBJECT);
        AtlasFile opened =
                subject.descriptor().filter(file -> file.slicing().isEmpty()).orElse(null);
        if (subject.outlines().isPresent()
                && FileNames.extension(subject.path()).equals("fnt")) {
            return Engine::judgeWindowsFont;
        }
        Usage usage = new Usage(
                StringStages.ownText(in), in.get(DrawSettings.BLEND).equals(Optional.of(Blend.PREMULTIPLIED)));
        if (opened != null) {
            return engine -> engine.judge(opened, usage);
        }
        AtlasFile export = in.get(EXPORT);
        return engine -> engine.judge(export, usage).onExport(export.format());
    }
}
