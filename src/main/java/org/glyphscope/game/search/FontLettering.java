package org.glyphscope.game.search;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.Typeface;
import org.glyphscope.game.fit.Fitted;
import org.glyphscope.game.spot.Band;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;

/** A font that the game rasterizes. A reference atlas finds a band's size and hinting, and an atlas baked so then proves it. */
final class FontLettering implements Lettering {
    private final Typeface typeface;
    private final int[] characters;
    private final Pixels screenshot;
    private final Job job;
    private final Map<GameLine.Rasterized, AtlasLettering> atlases = new ConcurrentHashMap<>();

    FontLettering(Typeface typeface, int[] characters, Pixels screenshot, Job job) {
        this.typeface = typeface;
        this.characters = characters;
        this.screenshot = screenshot;
        this.job = job;
    }

    @Override
    public List<Fitted> seek(String line, Band band) {
        return proved(
                reference().seek(line, band, fitter -> fitter.rasterizations(typeface)),
                atlas -> atlas.seek(line, band));
    }

    @Override
    public List<Fitted> read(Band band) {
        return proved(reference().read(band, fitter -> fitter.rasterizations(typeface)), atlas -> atlas.read(band));
    }

    private List<Fitted> proved(List<GameLine.Rasterized> candidates, Function<AtlasLettering, List<Fitted>> attempt) {
        List<Fitted> best = List.of();
        for (GameLine.Rasterized how : candidates) {
            if (best.isEmpty()
                    || best.stream().anyMatch(line -> line.agreement().misfit() > 0.02)) {
                List<Fitted> lines = attempt.apply(atlas(how)).stream()
                        .map(line -> line.rasterized(how))
                        .toList();
                best = Fitted.worth(lines) > 1.01 * Fitted.worth(best) ? lines : best;
            }
        }
        return best;
    }

    @Override
    public double likelihood(int height) {
        return height > 100 ? 0.7 : 1;
    }

    @Override
    public boolean isLarge() {
        return true;
    }

    @Override
    public List<Resemblance> resemblances() {
        return reference().resemblances();
    }

    private AtlasLettering reference() {
        return atlas(Typeface.REFERENCE);
    }

    private AtlasLettering atlas(GameLine.Rasterized how) {
        return atlases.computeIfAbsent(how, _ -> new AtlasLettering(typeface.bake(how, characters), screenshot, job));
    }
}
