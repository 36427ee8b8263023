package org.glyphscope.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.job.Job;
import org.glyphscope.words.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code atlas --target}, held against the models of the loaders on the files that it wrote. */
class TargetExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aFontIsWrittenInTheFormThatTheEngineLoads(Engine engine) {
        Path file = folder.resolve("my #1 font.fnt");
        assertThat(export(TestFonts.SANS, file, engine).exitCode()).isZero();

        assertThat(read(file).format())
                .isEqualTo(
                        engine == Engine.PIXI || engine == Engine.PHASER
                                ? DescriptorFormat.XML
                                : DescriptorFormat.TEXT);
        assertLoads(file, engine);
    }

    @ParameterizedTest
    @EnumSource
    void anAwkwardAtlasIsMadeToLoadAndDrawsAsBefore(Engine engine) throws IOException {
        Path awkward = folder.resolve("awkward.fnt");
        Run.of(
                        "atlas",
                        TestFonts.SANS,
                        "--charset=ascii,U+0301,U+1F600",
                        "--page-size=96",
                        "--page-format=premultiplied",
                        "-o",
                        awkward)
                .succeeded();
        Files.writeString(
                awkward,
                Files.readString(awkward)
                                .replace("face=\"DejaVu Sans\" size=32", "face=\"\" size=-32")
                                .replace("id=32 x=0 y=0 width=0 height=0", "id=32 x=0 y=0 width=0 height=30")
                                .replaceFirst(
                                        "char id=33 .*\n",
                                        "char id=65 x=1 y=1 width=5 height=5 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15\n$0")
                        + "kerning first=128512 second=65 amount=2\n");
        assertThat(engine.judge(read(awkward)).outcome()).isNotEqualTo(Verdict.Kind.LOADS);

        Path file = folder.resolve("fitted.fnt");
        Run run = export(awkward, file, engine);
        assertThat(run.exitCode()).as(run.err()).isZero();
        assertLoads(file, engine);
        assertThat(rendered(file).sameAs(rendered(TestFonts.SANS))).isTrue();
        boolean losesEmoji =
                Set.of(Engine.LIBGDX, Engine.PHASER, Engine.JMONKEY).contains(engine);
        assertThat(read(file).atlas().glyph(0x1F600) == null).isEqualTo(losesEmoji);
        assertThat(run.err().contains("cannot draw characters above U+FFFF")).isEqualTo(losesEmoji);
    }

    @Test
    void aSetThatOverflowsTheUsualPageGetsOneLargerPage() {
        Path file = folder.resolve("large.fnt");
        Run run = export(TestFonts.SANS, file, Engine.PHASER, "--size=1200", "--charset=U+41-5A", "--raster=mono");

        assertThat(run.err()).contains("on 1 page of 8192 x 4096, in place of 2 pages of 4096 x 4096");
        assertThat(run.out()).contains("on 1 page of 8192 x 4096");
    }

    @Test
    void aPageOfAnotherSizeThanItsDescriptorSaysIsMadeToAgree() throws IOException {
        Path opened = folder.resolve("trimmed.fnt");
        Run.of("atlas", TestFonts.SANS, "--page-size=trim", "-o", opened).succeeded();
        Files.writeString(opened, Files.readString(opened).replaceFirst("scaleH=\\d+", "scaleH=512"));
        Path file = folder.resolve("fitted.fnt");
        export(opened, file, Engine.JMONKEY).succeeded();

        assertLoads(file, Engine.JMONKEY);
        assertThat(rendered(file).sameAs(rendered(TestFonts.SANS))).isTrue();
    }

    @Test
    void aFieldThatWasOnlyGuessedIsDeclaredForPixi() throws IOException {
        Path opened = folder.resolve("field.fnt");
        Run.of("atlas", TestFonts.SANS, "--raster=msdf", "--padding=2", "-o", opened)
                .succeeded();
        Files.writeString(opened, Files.readString(opened).replaceFirst("distanceField .*\n", ""));
        Path page = folder.resolve("field_0.png");
        Files.write(page, Png.encode(ImageFile.read(page).pixels()));
        Path file = folder.resolve("fitted.xml");

        assertThat(export(opened, file, Engine.PIXI).err()).contains("Declared the distance field");
        assertThat(file).content().contains("fieldType=\"msdf\"");
        assertLoads(file, Engine.PIXI);
    }

    @Test
    void glyphsThatArePackedIntoChannelsAreParted() throws IOException {
        Path opened = folder.resolve("packed.fnt");
        Run.of("atlas", TestFonts.SANS, "-o", opened).succeeded();
        Files.writeString(
                opened, Files.readString(opened).replace("packed=0", "packed=1").replace("chnl=15", "chnl=8"));
        assertThat(Engine.LOVE.judge(read(opened)).outcome()).isEqualTo(Verdict.Kind.MISREADS);
        Path file = folder.resolve("fitted.fnt");
        export(opened, file, Engine.LOVE).succeeded();

        assertLoads(file, Engine.LOVE);
        assertThat(rendered(file).sameAs(rendered(TestFonts.SANS))).isTrue();
    }

    @Test
    void pagesStayWithinTheLargestTexture() {
        Path file = folder.resolve("small.fnt");
        assertThat(export(TestFonts.SANS, file, Engine.LIBGDX, "--max-texture=128")
                        .out())
                .contains("pages of 128 x 128");
        assertLoads(file, Engine.LIBGDX);
    }

    @Test
    void aPremultipliedPageIsForAGameThatBlendsSo() {
        export(
                        TestFonts.SANS,
                        folder.resolve("a.fnt"),
                        Engine.LIBGDX,
                        "--page-format=premultiplied",
                        "--blend=premultiplied")
                .succeeded();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        PHASER | a.fnt  | --format=text               | does not read BMFont text. Leave --format unset
        LIBGDX | a.xml  | --size=32                   | End the name in .fnt
        RAYLIB | a.txt  | --size=32                   | Give the file the extension .fnt
        RAYLIB | a.fnt  | --page-size=128             | takes one page
        PHASER | a.xml  | --max-texture=128           | Choose fewer characters
        LIBGDX | a.fnt  | --text=a😀                  | cannot draw characters above U+FFFF
        RAYLIB | a.fnt  | --charset=ascii,U+0301      | cannot draw marks with no advance
        RAYLIB | a.fnt  | --correct-kerning=A,V=-1    | has no kerning
        LOVE   | a.fnt  | --page-format=gray          | every glyph is a box
        LOVE   | a.fnt  | --page-format=premultiplied | edges are dark
        PIXI   | a.xml  | --raster=mtsdf              | as an msdf or an sdf (--raster)
        LIBGDX | a.fnt  | --raster=sdf                | unless the game supplies a shader
        LIBGDX | a.fnt  | --correct-kerning=A,V=200   | keeps kerning in one byte
        """)
    void whatTheEngineCannotTakeIsRefusedAndNothingIsWritten(Engine engine, String name, String option, String reason) {
        assertThat(export(TestFonts.SANS, folder.resolve(name), engine, option).refused())
                .contains(engine.title())
                .contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void whatTheEngineDoesAllTheSameIsSaid() {
        assertThat(export(TestFonts.SANS, folder.resolve("a.fnt"), Engine.RAYLIB)
                        .err())
                .contains("has no kerning");
        assertThat(export(TestFonts.SANS, folder.resolve("b.fnt"), Engine.PIXI, "--raster=msdf", "--text=AV")
                        .err())
                .contains("are rounded");
    }

    private static Run export(Path source, Path file, Engine engine, String... options) {
        return Run.of(
                Stream.concat(Stream.of("atlas", source, "-o", file, "--target", Words.id(engine)), Stream.of(options))
                        .toArray());
    }

    private static void assertLoads(Path file, Engine engine) {
        Verdict verdict = engine.judge(read(file));
        assertThat(verdict.outcome()).as(verdict.reason()).isEqualTo(Verdict.Kind.LOADS);
    }

    private Pixels rendered(Path source) {
        Path picture = folder.resolve("text.png");
        Run.of("render", source, "--text=AV! jay~", "--picture=reference", "--background=#000", "-o", picture)
                .succeeded();
        return ImageFile.read(picture).pixels();
    }

    private static AtlasFile read(Path file) {
        return AtlasFile.read(file, Job.unwatched());
    }
}
