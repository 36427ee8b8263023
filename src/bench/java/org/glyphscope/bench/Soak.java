package org.glyphscope.bench;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.glyphscope.inspect.Source;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.FontSettings.RasterName;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.system.Natives;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.words.Words;

/** Opens fonts and changes settings in the window for 1,000 rounds, and prints how its memory goes. Linux only. */
public final class Soak {
    private static final int ROUNDS = 1000;
    private static final int REPORTS = 10;
    private static final Duration REST = Duration.ofSeconds(10);
    private static final List<RasterName> RASTERS =
            List.of(RasterName.GRAY, RasterName.MONO, RasterName.LCD, RasterName.SDF);

    private Soak() {}

    /** The real window's memory a while after its launch. */
    static void atRest(Installation installation) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            System.out.println("  " + LaunchRace.NEEDS_A_DISPLAY);
            return;
        }
        Process window = new ProcessBuilder(installation.run()).inheritIO().start();
        try {
            Thread.sleep(REST);
            System.out.printf(
                    "  %d s after launching %s: %s%n", REST.toSeconds(), installation.title(), resident(window.pid()));
        } finally {
            window.destroyForcibly().waitFor();
        }
    }

    static void run(Installation installation, List<Path> fonts) throws Exception {
        System.out.println("  In " + installation.title());
        List<String> command = installation.runAsWindow(
                Soak.class, fonts.stream().map(Path::toString).toArray(String[]::new));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("The rounds failed.");
        }
    }

    /** The arguments are the fonts. */
    public static void main(String[] fonts) throws IOException {
        // The headless platform, which the window would otherwise be on, allocates for every pixel of every frame.
        if (System.getenv("DISPLAY") != null) {
            Toolkit.start();
        }
        Random random = new Random(1);
        try (DrivenWindow window = new DrivenWindow(Source.BUNDLED, ViewName.GLYPH)) {
            for (int round = 1; round <= ROUNDS; round++) {
                Settings next = Source.named(fonts[round % fonts.length], Settings.DEFAULTS)
                        .settings()
                        .with(TextSettings.TEXT, Optional.of("Round " + round + " " + Character.toString('漢' + round)));
                window.settle(workspace -> workspace.change(null, _ -> next));
                window.settle(workspace -> {
                    workspace.set(FontSettings.SIZE, random.nextDouble(10, 60));
                    workspace.set(FontSettings.RASTER, RASTERS.get(random.nextInt(RASTERS.size())));
                    workspace.viewProperty().set(ViewName.values()[random.nextInt(ViewName.values().length)]);
                });
                if (round % (ROUNDS / REPORTS) == 0) {
                    System.out.printf(
                            "  After %4d rounds: %s, of which %s is Java's heap; %d native handles%n",
                            round,
                            resident(ProcessHandle.current().pid()),
                            Words.bytes(Runtime.getRuntime().totalMemory()),
                            Natives.liveHandles());
                }
            }
        }
        System.out.printf("  After closing: %d native handles%n", Natives.liveHandles());
        System.exit(0); // JavaFX's threads would keep the JVM alive.
    }

    private static String resident(long process) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .map(line -> Words.bytes(1024 * Long.parseLong(line.replaceAll("\\D", ""))) + " resident")
                .findFirst()
                .orElseThrow();
    }
}
