package org.glyphscope.bench;

import java.nio.file.Path;
import java.util.List;

/** Whole commands of Glyphscope against each other. */
record OwnRaces(Path folder) {
    void fieldAgainstGray() throws Exception {
        race(atlas("sdf"), atlas("gray")).print("All of " + Wide.CJK, "sdf", "gray");
    }

    void installedAgainstCheckout() throws Exception {
        var _ = Commands.time(folder, Installation.CHECKOUT.run("atlas", Wide.LATIN, "-o", "ui.fnt"));
        for (List<String> command :
                List.of(List.of("check", "ui.fnt"), List.of("screenshot", "ui.fnt", "-o", "window.png"))) {
            String[] words = command.toArray(String[]::new);
            race(Installation.INSTALLED.run(words), Installation.CHECKOUT.run(words))
                    .print(command.getFirst(), Installation.INSTALLED.title(), Installation.CHECKOUT.title());
        }
    }

    private static List<String> atlas(String raster) {
        return Installation.CHECKOUT.run(
                "atlas", Wide.CJK, "--charset", "all", "--raster", raster, "-o", raster + "/atlas.fnt");
    }

    private Race race(List<String> one, List<String> other) throws Exception {
        return Race.run(1, Race.processRounds(), () -> Commands.time(folder, one), () -> Commands.time(folder, other));
    }
}
