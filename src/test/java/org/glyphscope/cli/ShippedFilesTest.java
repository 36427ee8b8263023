package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glyphscope.format.Samples;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that are found in a game's assets, as SOURCE. */
class ShippedFilesTest {
    private static final Pixels PAGE = Samples.atlas().pages().getFirst().pixels();

    @TempDir
    Path folder;

    @Test
    void aFontInASkinIsExportedWithAPageOfItsOwn() throws IOException {
        Path font = Samples.skin(folder);
        byte[] sheet = Files.readAllBytes(folder.resolve("skin.png"));

        assertThat(Run.of("check", font, "--json").out()).contains("\"findings\":[]");
        Run.of("atlas", font, "-o", folder.resolve("skin.fnt")).succeeded();

        assertThat(ImageFile.read(folder.resolve("skin_0.png")).pixels().sameAs(PAGE))
                .isTrue();
        for (String input : List.of("skin.png", "skin.atlas")) {
            assertThat(Run.of("atlas", font, "-o", folder.resolve(input)).refused())
                    .contains("input");
        }
        assertThat(folder.resolve("skin.png")).hasBinaryContent(sheet);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skin.atlas", "skin.json", "skin.png"})
    void aSkinsFilesListItsFonts(String name) throws IOException {
        Path font = Samples.skin(folder);
        Files.writeString(folder.resolve("other.fnt"), Samples.TEXT);

        assertThat(Run.of("check", folder.resolve(name)).refused()).endsWith("Open its font: " + font + ".");
    }

    @Test
    void anImageOfTheSameNameIsANoteAndAGivenOneIsNothing() throws IOException {
        Path font = Files.writeString(folder.resolve("font.fnt"), Samples.TEXT);
        Path page = Samples.save(folder.resolve("font.png"), Png.encode(PAGE));

        assertThat(Run.of("check", font, "--json").out()).contains("\"page-missing\",\"severity\":\"note\"");
        assertThat(Run.of("check", font, "--json", "--page", page).out()).contains("\"findings\":[]");
    }

    @Test
    void aGivenPageIsUsedOrRefused() throws IOException {
        Path font = Files.writeString(folder.resolve("font.fnt"), Samples.TEXT);
        Path page = Samples.save(folder.resolve("letters.png"), Png.encode(PAGE));
        Samples.skin(Files.createDirectory(folder.resolve("ui")));

        for (Path given : List.of(page, folder.resolve("ui/skin.atlas"))) {
            Run.of("atlas", font, "--page", given, "-o", folder.resolve("out.fnt"))
                    .succeeded();
            assertThat(ImageFile.read(folder.resolve("out_0.png")).pixels().sameAs(PAGE))
                    .isTrue();
        }
        assertThat(Run.of("check", font, "--page", folder.resolve("gone.png")).refused())
                .contains("gone.png");
        assertThat(Run.of("check", font, "--page", page, "--page", page).refused())
                .contains("1 page, and 2 images");
        assertThat(Run.of("check", page).out()).contains("a bare texture", "open the descriptor instead");
    }

    @Test
    void fontBuildersXmlIsSavedAsBmFontsAndIsNoExportFormat() throws IOException {
        Path font = Files.writeString(folder.resolve("font.fnt"), Samples.FONTBUILDER);
        Samples.save(folder.resolve("font.png"), Png.encode(PAGE));
        Path fixed = folder.resolve("fixed.fnt");

        Run.of("check", font, "--fix", "-o", fixed);

        assertThat(AtlasFile.read(fixed, Job.unwatched()).format()).isEqualTo(DescriptorFormat.XML);
        assertThat(Run.of("atlas", font, "--format", "fontbuilder", "-o", fixed).refused())
                .contains("is not one of");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.asset | %YAML 1.1\\n%TAG !u! tag:unity3d.com,2011:\\nMonoBehaviour:\\n  m_FaceInfo: | a TextMesh Pro font asset
            a.xnb | XNBw\\5\\1 | compiled XNA or MonoGame content
            a.spritefont | <?xml version="1.0"?><XnaContent> | an XNA or MonoGame font description
            a.tres | [gd_resource type="FontFile" format=3] | a Godot resource
            a.plist | <?xml version="1.0"?><plist version="1.0"><dict/></plist> | a property list
            a.uasset | \\301\\203*\\236 | an Unreal Engine asset
            a.yy | {"resourceType": "GMFont"} | a GameMaker font
            a.json | {"frames": {"a.png": {}}} | a JSON sprite sheet
            a.ktx | \\253KTX 11 | a compressed texture
            """)
    void aFileThatIsNotReadIsNamed(String name, String content, String kind) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content.translateEscapes(), StandardCharsets.ISO_8859_1);

        assertThat(Run.of("check", file).refused()).contains(name + " is " + kind, "does not read: ");
    }

    @Test
    void aPngPageLoadsNoOtherDecoder() throws IOException, InterruptedException {
        Process run = Run.inOwnJvm(List.of("-verbose:class"), "metrics", Samples.skin(folder));

        assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("StbImage")
                .doesNotContain("com.twelvemonkeys", "javax.imageio");
        assertThat(run.waitFor()).isZero();
    }
}
