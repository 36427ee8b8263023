package org.glyphscope.freetype;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** HarfBuzz's own command, as the oracle for kerning and shaping. Its numbers are font units. */
public final class HbShape {
    public record Glyph(int g, int cl, int dx, int dy, int ax, int ay) {}

    private HbShape() {}

    /** The glyphs of each line, from left to right. */
    public static List<List<Glyph>> shape(Path font, List<String> lines, String... options)
            throws IOException, InterruptedException {
        Path text = Files.write(Files.createTempFile("hb-shape", ".txt"), lines);
        try {
            List<String> command = new ArrayList<>(List.of(
                    "hb-shape", "--output-format=json", "--no-glyph-names", "--text-file=" + text, font.toString()));
            command.addAll(List.of(options));
            Process process = new ProcessBuilder(command).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).isZero();
            return output.lines()
                    .map(line -> List.of(JsonMapper.shared().readValue(line, Glyph[].class)))
                    .toList();
        } finally {
            Files.delete(text);
        }
    }
}
