package org.glyphscope.engine.real;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.glyphscope.image.Pixels;

/**
 * What lies behind a scene's text.
 *
 * @param dark whether its colours suit light text
 * @param panel where a dark, translucent panel covers it, or null
 */
record Scenery(Style style, int width, int height, boolean dark, Rectangle2D panel, long seed) {
    enum Style {
        FLAT,
        GRADIENT,
        /** Shapes with hard edges, and grain. */
        BUSY,
        STRIPES,
        GRID,
        /** Bars, rings and boxes of the size of letters. */
        CLUTTER,
        NOISE
    }

    Pixels paint() {
        Random random = new Random(seed);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Color top = color(random, dark);
        pen.setPaint(new GradientPaint(0, 0, top, 0, height, style == Style.FLAT ? top : color(random, dark)));
        pen.fillRect(0, 0, width, height);
        switch (style) {
            case FLAT, GRADIENT, NOISE -> {}
            case BUSY -> shapes(pen, random);
            case STRIPES, GRID -> rules(pen, random);
            case CLUTTER -> clutter(pen, random);
        }
        if (panel != null) {
            Shape rounded = new RoundRectangle2D.Double(
                    panel.getX() - 20, panel.getY() - 10, panel.getWidth() + 40, panel.getHeight() + 20, 16, 16);
            pen.setColor(new Color(8, 12, 28, random.nextInt(140, 200)));
            pen.fill(rounded);
            pen.setColor(new Color(255, 255, 255, 160));
            pen.draw(rounded);
        }
        int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
        if (style == Style.BUSY || style == Style.NOISE) {
            addGrain(argb, style == Style.BUSY ? 2 : random.nextInt(10, 70), random);
        }
        return Pixels.ofArgb(width, height, argb);
    }

    private void shapes(Graphics2D pen, Random random) {
        for (int i = 0; i < width * height / 6000; i++) {
            pen.setColor(color(random, dark));
            pen.fill(shape(random, random.nextInt(20, 200), random.nextInt(20, 120)));
        }
    }

    private void rules(Graphics2D pen, Random random) {
        int step = random.nextInt(5, 30);
        int thickness = random.nextInt(1, 4);
        pen.setColor(color(random, !dark));
        for (int at = 0; at < width; at += step) {
            pen.fillRect(at, 0, thickness, height);
            if (style == Style.GRID) {
                pen.fillRect(0, at, width, thickness);
            }
        }
    }

    private void clutter(Graphics2D pen, Random random) {
        for (int i = 0; i < 600; i++) {
            pen.setColor(color(random, !dark));
            pen.setStroke(new BasicStroke(random.nextInt(1, 4)));
            pen.draw(shape(random, random.nextInt(0, 20), random.nextInt(0, 26)));
        }
    }

    private Shape shape(Random random, int across, int down) {
        int x = random.nextInt(width);
        int y = random.nextInt(height);
        return random.nextBoolean()
                ? new Ellipse2D.Double(x, y, across, down)
                : new Rectangle2D.Double(x, y, across, down);
    }

    private static Color color(Random random, boolean dark) {
        int least = dark ? 10 : 150;
        return new Color(least + random.nextInt(100), least + random.nextInt(100), least + random.nextInt(100));
    }

    private static void addGrain(int[] argb, double deviation, Random random) {
        for (int i = 0; i < argb.length; i++) {
            int grain = (int) Math.round(random.nextGaussian(0, deviation));
            int grained = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                grained |= Math.clamp((argb[i] >> shift & 0xFF) + grain, 0, 255) << shift;
            }
            argb[i] = grained;
        }
    }
}
