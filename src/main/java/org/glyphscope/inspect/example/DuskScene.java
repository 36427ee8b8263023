package org.glyphscope.inspect.example;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.Polygon;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;

/** A frame of an imaginary game, at dusk, with empty panels for its text. It is the same every time. */
final class DuskScene {
    static {
        // Java 2D only paints an image here. On macOS it would otherwise compete with JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
    }

    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final Color NIGHT = new Color(0x130f26);
    private static final Color GOLD = new Color(0xffd75e);

    private final BufferedImage frame = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = frame.createGraphics();
    private final Random random = new Random(17);

    DuskScene() {
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        sky();
        land();
        overlay();
    }

    /** Blends a picture of premultiplied colours onto the frame, with its top left corner at this pixel. */
    void lay(Pixels picture, int left, int top) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                image.setRGB(x, y, Argb.straight(picture.argb(x, y)));
            }
        }
        pen.drawImage(image, left, top, null);
    }

    Pixels pixels() {
        return Pixels.ofArgb(WIDTH, HEIGHT, frame.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH));
    }

    private void sky() {
        Color[] dusk = {new Color(0x17173f), new Color(0x4b2c6e), new Color(0xc4527a), new Color(0xffb070)};
        pen.setPaint(new LinearGradientPaint(0, 0, 0, 430, new float[] {0, 0.38f, 0.74f, 1}, dusk));
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        for (int i = 0; i < 70; i++) {
            fill(
                    new Color(255, 255, 255, random.nextInt(50, 190)),
                    disc(random.nextInt(WIDTH), random.nextInt(90, 230), 1.1));
        }
        glow(850, 320, 300, new Color(255, 214, 150, 170));
        fill(new Color(0xffefc9), disc(850, 320, 74));
        for (int i = 0; i < 9; i++) {
            fill(
                    new Color(255, 190, 170, 46),
                    pill(random.nextInt(-80, WIDTH), random.nextInt(190, 320), random.nextInt(140, 340), 12));
        }
    }

    private void land() {
        ridge(375, 62, new Color(0xa3507f), new Color(0xe08379), 0);
        ridge(420, 48, new Color(0x62346f), new Color(0x9a4d7b), 0);
        castle(975, 440, new Color(0x37214f));
        ridge(452, 14, new Color(0x37214f), new Color(0x4a2a5e), 44);
        ridge(520, 8, NIGHT, NIGHT, 0);
        for (int x : new int[] {28, 96, 168, 1180, 1252}) {
            pine(x, 530, random.nextInt(190, 300), NIGHT);
        }
        glow(478, 500, 120, new Color(255, 150, 60, 150));
        fill(new Color(0xff9a3c), polygon(464, 518, 470, 492, 475, 499, 481, 478, 493, 518));
        fill(GOLD, polygon(471, 518, 479, 497, 486, 518));
        fill(NIGHT, pill(456, 515, 46, 9));
        // A traveller with a staff.
        fill(NIGHT, polygon(372, 526, 394, 452, 414, 452, 424, 526));
        fill(NIGHT, disc(405, 442, 12));
        fill(NIGHT, polygon(382, 438, 398, 430, 401, 406, 413, 430, 428, 438));
        fill(NIGHT, polygon(410, 460, 436, 468, 436, 476, 410, 476));
        fill(NIGHT, pill(433, 420, 4, 106));
        glow(435, 416, 26, new Color(140, 230, 255, 220));
        fill(Color.WHITE, disc(435, 416, 4));
    }

    private void overlay() {
        panel(28, 26, 290, 62);
        fill(new Color(0, 0, 0, 120), pill(46, 41, 254, 14));
        fill(new Color(0xf0506e), pill(46, 41, 180, 14));
        fill(new Color(0, 0, 0, 120), pill(46, 63, 254, 10));
        fill(new Color(0x58c4f6), pill(46, 63, 118, 10));
        panel(1008, 26, 244, 62);
        fill(GOLD, disc(1040, 57, 14));
        fill(new Color(0xd99a2b), disc(1040, 57, 9));
        panel(240, 548, 800, 148);
        fill(GOLD, polygon(1000, 664, 1018, 664, 1009, 676));
    }

    private void ridge(int level, int rise, Color top, Color bottom, int treeHeight) {
        Path2D hills = new Path2D.Double();
        hills.moveTo(0, HEIGHT);
        for (int x = 0; x < WIDTH + 110; x += random.nextInt(40, 110)) {
            hills.lineTo(x, level + random.nextInt(-rise, rise));
        }
        hills.lineTo(WIDTH + 110, HEIGHT);
        pen.setPaint(new GradientPaint(0, level, top, 0, level + 80, bottom));
        pen.fill(hills);
        for (int i = 0; treeHeight > 0 && i < 60; i++) {
            pine(random.nextInt(WIDTH), level + rise, treeHeight + random.nextInt(24), top);
        }
    }

    private void pine(int x, int foot, int height, Color color) {
        for (int tier = 0; tier < 5; tier++) {
            int reach = height * (6 - tier) / 26;
            int base = foot - height * tier / 6;
            fill(color, polygon(x - reach, base, x, base - height / 3, x + reach, base));
        }
    }

    private void castle(int x, int foot, Color stone) {
        fill(stone, polygon(x - 70, foot + 30, x, foot - 66, x + 140, foot - 66, x + 220, foot + 30));
        int[][] towers = {{0, 26, 140}, {30, 30, 110}, {56, 36, 215}, {92, 26, 120}, {116, 24, 160}};
        for (int[] tower : towers) {
            int left = x + tower[0];
            int right = left + tower[1];
            int eaves = foot - tower[2];
            fill(
                    stone,
                    polygon(
                            left,
                            foot,
                            left,
                            eaves,
                            left - 5,
                            eaves,
                            (left + right) / 2,
                            eaves - 42,
                            right + 5,
                            eaves,
                            right,
                            eaves,
                            right,
                            foot));
            fill(GOLD, pill((left + right) / 2 - 2, eaves + 14, 5, 12));
        }
    }

    private void panel(int x, int y, int width, int height) {
        Shape outline = new RoundRectangle2D.Double(x, y, width, height, 18, 18);
        fill(new Color(34, 28, 70, 215), outline);
        pen.setColor(new Color(255, 215, 140, 130));
        pen.setStroke(new BasicStroke(2));
        pen.draw(outline);
    }

    private void glow(int x, int y, int radius, Color color) {
        Color[] fading = {color, new Color(color.getRGB() & 0xFFFFFF, true)};
        pen.setPaint(new RadialGradientPaint(x, y, radius, new float[] {0, 1}, fading));
        pen.fill(disc(x, y, radius));
    }

    private void fill(Color color, Shape shape) {
        pen.setColor(color);
        pen.fill(shape);
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape pill(int x, int y, int width, int height) {
        int round = Math.min(width, height);
        return new RoundRectangle2D.Double(x, y, width, height, round, round);
    }

    private static Shape polygon(int... coordinates) {
        Polygon polygon = new Polygon();
        for (int i = 0; i < coordinates.length; i += 2) {
            polygon.addPoint(coordinates[i], coordinates[i + 1]);
        }
        return polygon;
    }
}
