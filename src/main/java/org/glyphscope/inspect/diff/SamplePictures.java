package org.glyphscope.inspect.diff;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.Edition;
import org.glyphscope.diff.GlyphChange;
import org.glyphscope.diff.InkPictures;
import org.glyphscope.diff.PlacedInk;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.subject.SampleText;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;
import org.glyphscope.unicode.CharacterNames;

/** Draws a few lines from both atlases, to show a reader what a difference comes to. */
public final class SamplePictures {
    private static final int MOST_LINES = 4;
    private static final int LINE_LENGTH = 40;

    private SamplePictures() {}

    /** The strings that changed most, or else a usual sample; and then a line each of the pairs and the glyphs that differ. */
    public static InkPictures of(SourceDiff diff, Job job) {
        AtlasDiff atlases = diff.atlases();
        Stream<String> lines = diff.strings().isEmpty()
                ? SampleText.of(atlases.now().atlas().codePoints()).lines()
                : diff.strings().stream()
                        .flatMap(change -> change.now().drawn().lines())
                        .limit(MOST_LINES);
        String text = Stream.concat(lines, differing(atlases))
                .map(line -> line.substring(
                        0, line.offsetByCodePoints(0, Math.min(LINE_LENGTH, line.codePointCount(0, line.length())))))
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        return InkPictures.of(drawn(atlases.old(), text, job), drawn(atlases.now(), text, job), new Rect(0, 0, 1, 1));
    }

    private static Stream<String> differing(AtlasDiff diff) {
        Stream<String> glyphs = Stream.of(
                        diff.changed().stream().map(GlyphChange::glyph), diff.removed().stream(), diff.added().stream())
                .flatMap(some -> some.filter(glyph -> Character.isValidCodePoint(glyph.codePoint()))
                        .limit(LINE_LENGTH / 5))
                .map(glyph -> CharacterNames.shown(glyph.codePoint()));
        Stream<String> pairs = diff.kerning().stream()
                .limit(LINE_LENGTH / 5)
                .map(pair -> CharacterNames.shown(pair.first()) + CharacterNames.shown(pair.second()));
        return Stream.of(pairs.collect(Collectors.joining(" ")), glyphs.collect(Collectors.joining()))
                .filter(line -> !line.isBlank());
    }

    private static PlacedInk drawn(Edition edition, String text, Job job) {
        TextScene placed = TextScene.fitted(
                SpriteSheet.premultiplying(edition.atlas()),
                new TextLayout(edition.atlas(), LayoutOptions.DEFAULT).layOut(text),
                Placement.NONE,
                BatchOptions.DEFAULT,
                DrawState.DEFAULT);
        return drawn(placed, TexelSource.alone(edition.images()), 0, job);
    }

    /** A scene over a background, placed by its text's top left. */
    static PlacedInk drawn(TextScene placed, TexelSource source, int background, Job job) {
        Scene scene = placed.scene();
        DrawState state = scene.state().withBackground(background);
        QuadIndex quads = new QuadIndex(new Scene(scene.frame(), state, scene.width(), scene.height()));
        return PlacedInk.at(
                state.picture(new CpuRenderer(quads, source).render(job)),
                -placed.transform().tx(),
                -placed.transform().ty());
    }
}
