package org.glyphscope.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.bench.AtlasRace.Peer;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.job.Parallel;

/** Runs the rows that the property {@code bench.rows} names, or all of them. */
public final class Benchmark {
    private static final Path CJK = Path.of(System.getProperty("bench.cjk"));
    private static final Path JIS = Path.of(System.getProperty("bench.jis"));

    @FunctionalInterface
    private interface Row {
        void run(Path folder) throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        Map<String, Row> rows = new LinkedHashMap<>();
        rows.put("cjk", atlas(CJK, "all", Peer.STB));
        rows.put("cjk-gray", atlas(CJK, "all", Peer.STB, "--page-format=gray", "--hinting=none", "--no-kerning"));
        rows.put("cjk-gdx", atlas(CJK, "all", Peer.GDX_FREETYPE));
        rows.put("jis", atlas(JIS, "jis-x-0208", Peer.STB));
        rows.put("jis-gdx", atlas(JIS, "jis-x-0208", Peer.GDX_FREETYPE));
        rows.put("jis-msdf", atlas(JIS, "jis-x-0208", Peer.MSDF_ATLAS_GEN, "--raster=msdf", "--no-kerning"));
        rows.put("cjk-sdf", folder -> new OwnRaces(folder).fieldAgainstGray());
        rows.put("installed", folder -> new OwnRaces(folder).installedAgainstCheckout());
        rows.put("record", folder -> new FrameRace(folder).recording());
        rows.put("frame", folder -> new FrameRace(folder).wholeFrames());
        rows.put("launch", _ -> LaunchRace.run());
        rows.put("resize", _ -> ResizeRace.run(JIS));
        rows.put("stalls", _ -> Stalls.run(CJK));
        rows.put("wide-commands", folder -> new Wide(folder).commands());
        rows.put("wide-features", folder -> new Wide(folder).features());
        rows.put("wide-window", folder -> new Wide(folder).window());
        rows.put("memory", _ -> {
            for (Installation each : List.of(Installation.CHECKOUT, Installation.INSTALLED)) {
                Soak.atRest(each);
                Soak.run(each, List.of(CJK, JIS, SourceStages.bundledFont()));
            }
        });

        String chosen = System.getProperty("bench.rows", "");
        List<String> names = chosen.isBlank() ? List.copyOf(rows.keySet()) : List.of(chosen.split(","));
        if (!rows.keySet().containsAll(names)) {
            System.err.println("bench.rows takes a list of " + String.join(", ", rows.keySet()) + ".");
            System.exit(2);
        }
        System.out.printf(
                "%d cores, Java %s. Each figure is a median, with the range in brackets.%n",
                Parallel.CORES, Runtime.version());
        for (String name : names) {
            System.out.printf("%n%s%n", name);
            rows.get(name)
                    .run(Files.createDirectories(
                            Path.of("target", "bench", "rows", name).toAbsolutePath()));
        }
        System.exit(0); // JavaFX's and AWT's threads would keep the JVM alive.
    }

    private static Row atlas(Path font, String charset, Peer peer, String... options) {
        return folder -> new AtlasRace(font, charset, peer, List.of(options), folder).run();
    }
}
