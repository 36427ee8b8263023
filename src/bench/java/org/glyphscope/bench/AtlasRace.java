package org.glyphscope.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.freetype.FontEngine;
import org.glyphscope.job.Job;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Words;

/** Whole processes that turn a font's characters into an atlas on disk at 32 px.
 *
 * @param options Glyphscope's, beyond its defaults
 */
record AtlasRace(Path file, String charset, Peer peer, List<String> options, Path folder) {
    static final int EM = 32;
    static final int PAGE_SIDE = 4096;

    enum Peer {
        STB("stb_truetype"),
        GDX_FREETYPE("gdx-freetype"),
        MSDF_ATLAS_GEN("msdf-atlas-gen");

        private final String title;

        Peer(String title) {
            this.title = title;
        }
    }

    void run() throws Exception {
        String generator = System.getProperty("bench.msdf-atlas-gen", "");
        if (peer == Peer.MSDF_ATLAS_GEN && generator.isBlank()) {
            System.out.println("  Not run: give the path of a Release build with -Dbench.msdf-atlas-gen=...");
            return;
        }
        try (FontEngine engine = new FontEngine()) {
            Font font = engine.open(FontKey.of(file));
            int[] characters = Arrays.stream(
                            CharacterSet.characters(charset, Map.of(CharacterSet.ALL, font::codePoints)))
                    .filter(codePoint -> font.glyphIndex(codePoint) != 0)
                    .toArray();
            Path list = Files.writeString(
                    folder.resolve("characters.txt"),
                    Arrays.stream(characters).mapToObj(String::valueOf).collect(Collectors.joining(",")));
            Path ourAtlas = folder.resolve("ours/atlas.fnt");
            Path theirAtlas = folder.resolve("theirs/atlas");
            AtlasProcess us = new AtlasProcess(
                    ourAtlas.getParent(),
                    Stream.concat(
                                    Installation.CHECKOUT
                                            .run(
                                                    "atlas",
                                                    file.toString(),
                                                    "--charset=" + charset,
                                                    "-o",
                                                    ourAtlas.toString())
                                            .stream(),
                                    options.stream())
                            .toList());
            AtlasProcess them = new AtlasProcess(
                    theirAtlas.getParent(), peerCommand(generator, list.toString(), theirAtlas.toString()));

            // The first run may build Glyphscope, and it fills the caches of both.
            Race.run(1, Race.processRounds(), us::run, them::run)
                    .print(Words.count(characters.length, "character"), peer.title);
            System.out.println("  Glyphscope: " + us.footprint());
            System.out.println("  " + peer.title + ": " + them.footprint());
            if (peer == Peer.MSDF_ATLAS_GEN) {
                System.out.printf(
                        Locale.ROOT,
                        "  Area off the outline, as a share of the ink: Glyphscope %.3f%%, %s %.3f%%%n",
                        100 * error(ourAtlas, font),
                        peer.title,
                        100 * error(Path.of(theirAtlas + ".json"), font));
            }
        }
    }

    private List<String> peerCommand(String generator, String characters, String output) throws Exception {
        String font = file.toString();
        return switch (peer) {
            case STB -> {
                String program = folder.resolve("stb_peer").toString();
                var _ = Commands.time(
                        Path.of("."), List.of("cc", "-O2", "-o", program, "src/bench/c/stb_peer.c", "-lm"));
                yield List.of(program, font, characters, output);
            }
            case GDX_FREETYPE -> Commands.java(GdxFreeTypePeer.class, "gdx-.*", font, characters, output);
            case MSDF_ATLAS_GEN ->
                List.of(
                        generator,
                        "-font",
                        font,
                        "-charset",
                        characters,
                        "-type",
                        "msdf",
                        "-size",
                        String.valueOf(EM),
                        "-pxrange",
                        "4",
                        "-nokerning",
                        "-imageout",
                        output + ".png",
                        "-json",
                        output + ".json");
        };
    }

    private static double error(Path descriptor, Font font) {
        return FieldError.of(AtlasFile.read(descriptor, Job.unwatched()).atlas(), font, EM);
    }
}
