package org.glyphscope.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;

/** A text descriptor with one page, edited as text and as an image, without the code under test. */
public final class HandEdits {
    private final List<String> lines;
    private final BufferedImage page;

    public HandEdits(Path descriptor) throws IOException {
        lines = new ArrayList<>(Files.readAllLines(descriptor));
        BufferedImage stored = ImageIO.read(descriptor
                .resolveSibling(lines.get(lineOf("page ")).split("\"", -1)[1])
                .toFile());
        int width = stored.getWidth();
        page = new BufferedImage(width, stored.getHeight(), BufferedImage.TYPE_INT_ARGB);
        page.setRGB(
                0,
                0,
                width,
                stored.getHeight(),
                stored.getRGB(0, 0, width, stored.getHeight(), null, 0, width),
                0,
                width);
    }

    /** Exports DejaVu Sans with these options. */
    public static Path built(Path file, Object... options) {
        Run.of(Stream.concat(Stream.of("atlas", TestFonts.SANS, "-o", file), Stream.of(options))
                        .toArray())
                .succeeded();
        return file;
    }

    public static String glyph(int codePoint) {
        return "char id=" + codePoint + " ";
    }

    public static String pair(int first, int second) {
        return "kerning first=" + first + " second=" + second + " ";
    }

    public boolean has(String start) {
        return lines.stream().anyMatch(line -> line.startsWith(start));
    }

    /** A number on the first line that starts so. */
    public int get(String start, String key) {
        return number(lines.get(lineOf(start)), key);
    }

    /** Adds to a number on every line that starts so. */
    public HandEdits add(String start, String key, int amount) {
        lines.replaceAll(line -> line.startsWith(start)
                ? line.replaceFirst(" " + key + "=-?\\d+", " " + key + "=" + (number(line, key) + amount))
                : line);
        return this;
    }

    public HandEdits remove(String start) {
        lines.removeIf(line -> line.startsWith(start));
        return this;
    }

    public HandEdits copy(int codePoint, int as) {
        int line = lineOf(glyph(codePoint));
        lines.add(line, lines.get(line).replace(glyph(codePoint), glyph(as)));
        return this;
    }

    public HandEdits kern(int first, int second, int amount) {
        remove(pair(first, second));
        lines.add(pair(first, second) + "amount=" + amount);
        return this;
    }

    /** Changes the texel at a place in a glyph's rectangle. */
    public HandEdits paint(int codePoint, int x, int y, IntUnaryOperator change) {
        int left = get(glyph(codePoint), "x") + x;
        int top = get(glyph(codePoint), "y") + y;
        page.setRGB(left, top, change.applyAsInt(page.getRGB(left, top)));
        return this;
    }

    public Path save(Path file) throws IOException {
        String name = file.getFileName() + ".png";
        lines.set(lineOf("page "), "page id=0 file=\"" + name + "\"");
        ImageIO.write(page, "png", file.resolveSibling(name).toFile());
        return Files.write(file, lines);
    }

    private int lineOf(String start) {
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).startsWith(start))
                .findFirst()
                .orElseThrow();
    }

    private static int number(String line, String key) {
        Matcher number = Pattern.compile(" " + key + "=(-?\\d+)").matcher(line);
        assertThat(number.find()).as("%s in %s", key, line).isTrue();
        return Integer.parseInt(number.group(1));
    }
}
