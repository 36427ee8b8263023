package org.glyphscope.engine.real;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.cli.Run;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.job.Job;

/** The atlases that scenes are drawn from, each baked when it is first used. Odd and even seeds share no typeface. */
final class SceneFonts {
    static final int FIELD_RANGE = 4;

    /** @param name the descriptor's, in the scenes' folder */
    record Baked(String name, Atlas atlas) {}

    /** @param lookalikes other typefaces, some of them hard to tell from the first plain one */
    private record Faces(List<String> plain, String heavy, String pixel, String japanese, List<String> lookalikes) {}

    private static final Faces ODD = new Faces(
            List.of("LiberationSans-Regular.ttf", "DejaVuSerif.ttf", "Carlito-Bold.ttf"),
            "DejaVuSans-Bold.ttf",
            "terminus-normal.otb",
            "ipag.ttf",
            List.of(
                    "Inter-roman.var.ttf",
                    "DejaVuSansCondensed.ttf",
                    "Carlito-Regular.ttf",
                    "LiberationSans-Bold.ttf"));
    private static final Faces EVEN = new Faces(
            List.of("NotoSans-Regular.ttf", "LiberationSerif-Italic.ttf", "Mplus2-SemiBold.otf"),
            "Mplus1-Black.otf",
            "sserife.fon",
            "NotoSansCJK-Regular.ttc",
            List.of("DejaVuSans.ttf", "Mplus1-Regular.otf", "NotoSans-Bold.ttf", "NotoSerif-Regular.ttf"));

    private final Path folder;
    private final Faces faces;
    private final int size;
    private final Map<String, Baked> baked = new HashMap<>();

    SceneFonts(Path folder, long seed) {
        this.folder = folder;
        faces = seed % 2 == 0 ? EVEN : ODD;
        size = new Random(seed).nextInt(24, 33);
    }

    Baked plain(int number) {
        int index = number % faces.plain.size();
        return bake("plain" + index + ".fnt", faces.plain.get(index), "--size", size + 2 * index);
    }

    /** At the size of the first plain one. */
    Baked lookalike(int number) {
        int index = number % faces.lookalikes.size();
        return bake("other" + index + ".fnt", faces.lookalikes.get(index), "--size", size);
    }

    /** With gutters that are wide enough for the first mip levels. */
    Baked roomy() {
        return bake("roomy.fnt", faces.plain.getFirst(), "--size", 48, "--spacing", 8);
    }

    Baked outlined() {
        return bake("outlined.fnt", faces.heavy, "--size", size, "--edge", 2);
    }

    /** PixiJS reads a field only from XML, and libGDX reads only text. */
    Baked field(RealEngine engine) {
        String name = "msdf." + engine.model().bestFormat().extension();
        return bake(name, faces.plain.getLast(), "--raster", "msdf", "--range", FIELD_RANGE);
    }

    Baked pixel() {
        return bake("pixel.fnt", faces.pixel, "--cell-height", 16);
    }

    Baked japanese() {
        return bake("japanese.fnt", faces.japanese, "--size", 24, "--charset", "ascii,jis-x-0208");
    }

    private Baked bake(String name, String face, Object... options) {
        return baked.computeIfAbsent(name, _ -> {
            List<Object> command =
                    new ArrayList<>(List.of("atlas", TestFonts.installed(face), "-o", folder.resolve(name)));
            command.addAll(List.of(options));
            Run run = Run.of(command.toArray());
            if (run.exitCode() != 0) {
                throw new AssertionError(face + ": " + run.err());
            }
            return new Baked(
                    name, AtlasFile.read(folder.resolve(name), Job.unwatched()).atlas());
        });
    }
}
