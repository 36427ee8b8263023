package org.glyphscope.bench;

import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/**
 * From launch until the first glyph is on the screen. Neither program is asked: a part of the screen is watched, and
 * the time is that of its last change.
 */
final class LaunchRace {
    static final String NEEDS_A_DISPLAY =
            "Not run: it needs a display, such as xvfb-run -s '-screen 0 1920x1080x24' gives.";

    private static final int WATCHED_SIDE = 160;
    /** From the middle of a window of the default size to its right-hand panel, in pixels. */
    private static final int SIDE_PANEL = 560;

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(15);
    /** A picture that has not changed for this long is the finished one. */
    private static final Duration SETTLED = Duration.ofSeconds(3);

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private LaunchRace() {}

    static void run() throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            System.out.println("  " + NEEDS_A_DISPLAY);
            return;
        }
        List<String> bare = Commands.java(BareWindow.class, "javafx-.*");
        race("Launch of the installed application to the first glyph", 0, bare);
        race("The same, to the side panel", SIDE_PANEL, bare);
    }

    private static void race(String title, int rightOfMiddle, List<String> bare) throws Exception {
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        Rectangle watched = new Rectangle(
                (screen.width - WATCHED_SIDE) / 2 + rightOfMiddle,
                (screen.height - WATCHED_SIDE) / 2,
                WATCHED_SIDE,
                WATCHED_SIDE);
        List<String> ours = Installation.INSTALLED.run();
        Race.run(1, Race.processRounds(), () -> untilShown(ours, watched), () -> untilShown(bare, watched))
                .print(title, "a bare JavaFX window");
    }

    private static double untilShown(List<String> command, Rectangle watched) throws Exception {
        Robot robot = new Robot();
        int[] shown = look(robot, watched);
        long start = System.nanoTime();
        long changed = start;
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            while (changed == start || System.nanoTime() - changed < SETTLED.toNanos()) {
                if (process.waitFor(BETWEEN_LOOKS)) {
                    throw new IOException(String.join(" ", command) + " ended before its window was finished");
                }
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw new IOException(String.join(" ", command) + " did not finish its window");
                }
                int[] now = look(robot, watched);
                changed = Arrays.equals(now, shown) ? changed : System.nanoTime();
                shown = now;
            }
        } finally {
            process.destroyForcibly().waitFor();
            robot.delay(500); // For the window to leave the screen.
        }
        return (changed - start) / 1e6;
    }

    private static int[] look(Robot robot, Rectangle area) {
        return robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }
}
