package org.glyphscope.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;

/** What GL's picture is compared with, and the second source that the first is. */
public final class CompareSettings {
    /** A picture that GL's can be compared with. */
    public enum Against {
        REFERENCE("Reference", "the reference"),
        FONT("Font at final size", "the font rendered at the final size"),
        JAVAFX("JavaFX text", "JavaFX's own text"),
        SCREENSHOT("Game screenshot", "the screenshot");

        private final String title;
        private final String phrase;

        Against(String title, String phrase) {
            this.title = title;
            this.phrase = phrase;
        }

        public String title() {
            return title;
        }

        /** Its name inside a sentence. */
        public String phrase() {
            return phrase;
        }
    }

    public static final SettingGroup GROUP = new SettingGroup("Comparison");

    public static final Setting<Against> COMPARE = GROUP.add(
            "compare",
            "Compare to",
            ValueType.Choice.of(Against.class).labelled(Against::title),
            Against.REFERENCE,
            "Compare GL with each glyph sampled alone, the font rendered at the final size, JavaFX's text or your game's screenshot.");
    public static final Setting<Optional<Path>> COMPARE_WITH = GROUP.optional(
            "compare-with",
            "Compare with",
            ValueType.File.FONT,
            "An earlier font, atlas or project. Every view then shows what has changed since.");

    public static final Setting<Optional<Path>> GAME_SCREENSHOT = GROUP.optional(
            "game-screenshot",
            "Screenshot",
            new ValueType.File(),
            "A screenshot of your game. The text is found in it, or read if none is given, with how it was drawn.");

    public static final Setting<Optional<String>> GAME_TEXT = GROUP.optional(
            "game-text",
            "Text",
            new ValueType.Text(),
            "The lines to look for in the screenshot, in place of the sample. If it is empty, the text is read.");

    public static final Setting<List<Rect>> GAME_REGION = GROUP.list(
            "game-region",
            "Boxes",
            new ValueType.Custom<>(
                    "X,Y,WxH",
                    CompareSettings::region,
                    box -> box.x() + "," + box.y() + "," + box.width() + "x" + box.height()),
            "Look for text only in this box of the screenshot.");

    public static final Setting<Optional<Integer>> GAME_LINE = GROUP.optional(
                    "game-line",
                    "Line",
                    new ValueType.Whole(1, 9999, ""),
                    "Draw this line of those found in the screenshot, counted from the top.")
            .withPrompt("The first");

    /** Marks settings whose draw state is that of a line in a screenshot. Nobody types it, so it is in no group. */
    public static final Setting<Boolean> OBSERVED = new Setting<>(
            "observed", "Observed", new ValueType.Flag(), false, "The draw state comes from a screenshot.");

    static {
        SettingGroup.applyOnly("to the window and screenshot; diff takes the two sources as OLD and NEW", COMPARE_WITH);
        SettingGroup.applyOnly("to render and the Batch view", COMPARE);
        SettingGroup.applyOnly(
                "to check and the window, and to render unless --compare names another picture", GAME_SCREENSHOT);
        SettingGroup.applyOnly("where text is looked for in a --game-screenshot", GAME_TEXT, GAME_REGION);
        SettingGroup.applyOnly("where render or the Batch view compares with a --game-screenshot", GAME_LINE);
    }

    private CompareSettings() {}

    /** Giving a screenshot is enough to be compared with it. */
    public static Against against(SettingValues settings) {
        return !settings.has(COMPARE) && settings.has(GAME_SCREENSHOT) ? Against.SCREENSHOT : settings.get(COMPARE);
    }

    private static Rect region(String word) {
        String[] parts = word.split(",", -1);
        if (parts.length != 3) {
            throw new BadInputException("'" + word + "' is not a box's top left and size, such as 40,12,300x48.");
        }
        ValueType.Whole place = new ValueType.Whole(0, (int) Limit.IMAGE_SIDE.most(), "px");
        Extent size = AtlasSettings.EXTENT.read(parts[2]);
        return new Rect(place.read(parts[0]), place.read(parts[1]), size.width(), size.height());
    }
}
