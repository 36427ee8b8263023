package org.glyphscope.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.diff.HandEdits.glyph;
import static org.glyphscope.diff.HandEdits.pair;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.glyphscope.cli.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Each seed makes one edit to a bitmap, an edged or a field atlas. Every third is then repacked into another format. */
class SingleEditTest {
    private static final int KINDS = 10;
    private static final String NOTHING = "{'added':[],'removed':[],'changed':[],'kerning':[],'line':{}}";

    @TempDir
    static Path folder;

    private static List<Path> originals;

    @BeforeAll
    static void build() {
        originals = List.of(
                HandEdits.built(folder.resolve("plain.fnt"), "--size", 20),
                HandEdits.built(folder.resolve("padded.fnt"), "--size", 13, "--padding", 2),
                HandEdits.built(folder.resolve("edged.fnt"), "--size", 18, "--edge", 1),
                HandEdits.built(folder.resolve("field.fnt"), "--size", 18, "--raster", "sdf"));
    }

    static IntStream seeds() {
        return IntStream.range(0, 200);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theEditIsReportedAndNothingElse(int seed) throws IOException {
        Path original = originals.get(seed / KINDS % originals.size());
        HandEdits font = new HandEdits(original);
        ObjectNode expected = json(NOTHING).setAll(json(edit(font, seed % KINDS, new Random(seed))));
        Path edited = font.save(folder.resolve("edited" + seed + ".fnt"));
        if (seed % 3 == 0) {
            Path repacked = folder.resolve("repacked" + seed + ".xml");
            assertThat(Run.of("atlas", edited, "-o", repacked, "--spacing", 3).exitCode())
                    .isZero();
            edited = repacked;
        }

        Run run = Run.of("diff", original, edited, "--json");

        assertThat(run.exitCode()).as(run.err()).isEqualTo(1);
        // Ink that is painted at the rim of a glyph also changes the size of its box.
        String out = seed % KINDS == 3 ? run.out().replaceAll(",\"blackBox[XY]\"", "") : run.out();
        ObjectNode reported = (ObjectNode) JsonMapper.shared().readTree(out);
        assertThat((Object) reported.retain("added", "removed", "changed", "kerning", "line"))
                .isEqualTo(expected);
    }

    /** Returns the part of the JSON that the edit must give. */
    private static String edit(HandEdits font, int kind, Random random) {
        int one = random.nextInt('!', '~' + 1);
        int other = random.nextInt('!', '~' + 1);
        int amount = random.nextInt(1, 4) * (random.nextBoolean() ? 1 : -1);
        String changed = "{'changed':[{'codePoint':" + one + ",'what':['%s']}]}";
        return switch (kind) {
            case 0, 1, 2 -> {
                font.add(glyph(one), List.of("xoffset", "yoffset", "xadvance").get(kind), amount);
                yield changed.formatted(
                        List.of("originX", "originY", "cellIncX").get(kind));
            }
            case 3 -> {
                int x = random.nextInt(font.get(glyph(one), "width"));
                int y = random.nextInt(font.get(glyph(one), "height"));
                font.paint(one, x, y, argb -> argb ^ 0x40000000);
                yield changed.formatted("pixels");
            }
            case 4 -> {
                font.remove(glyph(one));
                yield "{'removed':[" + one + "]}";
            }
            case 5 -> {
                font.copy(one, 0x1F600 + other);
                yield "{'added':[" + (0x1F600 + other) + "]}";
            }
            case 6, 7 -> {
                int first = kind == 6 ? one : 'A';
                int second = kind == 6 ? other : "TVWYvwy".charAt(other % 7);
                int old = font.has(pair(first, second)) ? font.get(pair(first, second), "amount") : 0;
                font.kern(first, second, old + amount);
                yield "{'kerning':[{'first':%d,'second':%d,'old':%d,'new':%d}]}"
                        .formatted(first, second, old, old + amount);
            }
            default -> {
                String key = kind == 8 ? "lineHeight" : "base";
                int old = font.get("common ", key);
                font.add("common ", key, amount);
                yield "{'line':{'%s':{'old':%d,'new':%d}}}"
                        .formatted(kind == 8 ? "height" : "ascent", old, old + amount);
            }
        };
    }

    private static ObjectNode json(String text) {
        return (ObjectNode) JsonMapper.shared().readTree(text.replace('\'', '"'));
    }
}
