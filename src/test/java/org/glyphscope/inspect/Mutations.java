package org.glyphscope.inspect;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;

/** Damages a file in the ways that disks, editors and buggy writers do. One seed always gives one result. */
final class Mutations {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-1",
            "-2",
            "0.5",
            "-0.001",
            "8",
            "31",
            "33",
            "127",
            "255",
            "256",
            "2047",
            "16384",
            "32768",
            "55296",
            "65536",
            "1114112",
            "999999999",
            "-999999999",
            "2147483648",
            "4294967295",
            "1e308",
            "1e-320",
            "NaN",
            "");
    private static final List<String> SCRAPS = List.of(
            "\"",
            "'",
            "<",
            ">",
            "/>",
            "&",
            "=",
            " ",
            "\n",
            "\r",
            "\t",
            "\0",
            "{",
            "}",
            "[",
            "]",
            ",",
            "\\",
            "\u00FF",
            "<!--",
            "null",
            "../",
            " packed=1 ",
            " chnl=4 ",
            " index=3 ",
            "\ndistanceField fieldType=msdf distanceRange=0\n");
    private static final int[] WORDS = {0, 1, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF};

    private final Random random;

    Mutations(long seed) {
        this.random = new Random(new SplittableRandom(seed).nextLong());
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Mostly numbers, since a file that still parses reaches the most code. */
    byte[] ofText(byte[] original) {
        String text = new String(original, StandardCharsets.ISO_8859_1);
        for (int changes = 1 + random.nextInt(4); changes > 0 && !text.isEmpty(); changes--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + random.nextInt(100));
            text = switch (random.nextInt(16)) {
                case 0 -> text.substring(0, at);
                case 1 -> text.substring(0, at) + text.substring(end);
                case 2 -> text.substring(0, end) + text.substring(at);
                case 3, 4 -> text.substring(0, at) + oneOf(SCRAPS) + text.substring(at);
                case 5 -> withLinesMoved(text);
                default -> withNumberReplaced(text, at);
            };
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    byte[] ofBinary(byte[] original) {
        return ofBinary(original, 0, original.length, 6);
    }

    /** A PNG of the picture, cropped and painted over, since damage to the file's bytes seldom gets past its decoder. */
    byte[] ofPicture(Pixels original) {
        Pixels picture = original.crop(random.nextInt(3) == 0 ? partOf(original) : original.bounds())
                .as(PixelFormat.RGBA);
        for (int changes = random.nextInt(4); changes > 0; changes--) {
            Rect area = partOf(picture);
            int color = oneOf(List.of(0, Argb.WHITE, picture.argb(0, 0), random.nextInt()));
            picture.paste(Pixels.filled(area.width(), area.height(), color), area.x(), area.y());
        }
        return random.nextInt(8) == 0 ? ofBinary(Png.encode(picture)) : Png.encode(picture);
    }

    private Rect partOf(Pixels picture) {
        int x = random.nextInt(picture.width());
        int y = random.nextInt(picture.height());
        return new Rect(x, y, 1 + random.nextInt(picture.width() - x), 1 + random.nextInt(picture.height() - y));
    }

    /** Aims at one table of an sfnt font, since the few bytes that matter most are lost in the whole. */
    byte[] ofFont(byte[] original) {
        ByteBuffer font = ByteBuffer.wrap(original);
        int tables = font.getShort(4);
        if (font.getInt(0) != 0x0001_0000 || random.nextInt(8) == 0) {
            return ofBinary(original, 0, random.nextBoolean() ? 12 + 16 * 20 : original.length, 20);
        }
        int entry = 12 + 16 * random.nextInt(tables);
        int length = Math.clamp(font.getInt(entry + 12), 1, 1 << (5 + random.nextInt(11)));
        return ofBinary(original, font.getInt(entry + 8), length, 1 + length / 32);
    }

    private byte[] ofBinary(byte[] original, int from, int length, int mostChanges) {
        byte[] bytes = original.clone();
        for (int changes = 1 + random.nextInt(mostChanges); changes > 0; changes--) {
            int at = Math.min(bytes.length - 2, from + random.nextInt(length));
            if (random.nextBoolean()) {
                bytes[at] = (byte) random.nextInt();
            } else {
                ByteBuffer.wrap(bytes).putShort(at, (short) WORDS[random.nextInt(WORDS.length)]);
            }
        }
        return random.nextInt(8) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private String withNumberReplaced(String text, int from) {
        Matcher number = NUMBER.matcher(text);
        return number.find(from)
                ? text.substring(0, number.start()) + oneOf(NUMBERS) + text.substring(number.end())
                : text;
    }

    private String withLinesMoved(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        lines.set(random.nextInt(lines.size()), random.nextBoolean() ? "" : oneOf(lines));
        Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
        return String.join("\n", lines);
    }
}
