package org.glyphscope.settings;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.error.BadInputException;
import org.glyphscope.pack.Extent;
import org.glyphscope.strings.Boxes;
import org.glyphscope.strings.Boxes.KeyBox;
import org.glyphscope.strings.StringName;
import org.glyphscope.unicode.CodePage;

/** The sample, and the game's own strings. */
public final class TextSettings {
    public static final SettingGroup GROUP = new SettingGroup("Text");

    public static final Setting<Optional<String>> TEXT = GROUP.optional(
            "text",
            "Sample text",
            new ValueType.Text(),
            "The sample. For metrics and atlas its characters are the set, unless one is given.");
    public static final Setting<List<Path>> TEXT_FILE = GROUP.list(
            "text-file",
            "Files",
            new ValueType.File(),
            "A text or localisation file. All its strings are checked, and the first are the sample.");
    public static final Setting<List<String>> COLUMN = GROUP.list(
                    "column",
                    "Columns",
                    new ValueType.Text(),
                    "Take only this column or language of the localisation files.")
            .withTooltip("Take only these columns or languages of the localisation files.");
    public static final Setting<Optional<StringName>> KEY = GROUP.optional(
            "key",
            "Key",
            new ValueType.Custom<>("KEY[@COLUMN]", StringName::parse, StringName::spelled),
            "Make this string of the localisation files the sample, in its own box.");
    public static final Setting<List<KeyBox>> KEY_BOX = GROUP.list(
                    "key-box",
                    "Boxes by key",
                    new ValueType.Custom<>("PATTERN=WxH", TextSettings::keyBox, TextSettings::spell),
                    "The box of the strings whose keys match, such as MENU_*=200x40. The first match counts, and then --box.")
            .withTooltip(
                    "The box of the strings whose keys match, such as MENU_*=200x40. The first match counts, and other strings take the Batch view's box.")
            .withPrompt("MENU_*=200x40");
    public static final Setting<Charset> ENCODING = GROUP.add(
            "encoding",
            "Encoding",
            new ValueType.Custom<>("NAME", TextSettings::encoding, CodePage::nameOf),
            StandardCharsets.UTF_8,
            "The encoding of text files that do not name their own, such as Shift_JIS.");
    /** The encodings that games' text is most often in. */
    public static final List<String> USUAL_ENCODINGS =
            List.of("UTF-8", "Shift_JIS", "GBK", "Big5", "EUC-KR", "windows-1252", "windows-1251");

    public static final Setting<Boolean> NO_KERNING = GROUP.flag("no-kerning", "No kerning", "Leave the kerning out.");

    static {
        TEXT_FILE.setOutdated(List.of(TEXT, KEY));
        COLUMN.setOutdated(List.of(KEY));
        KEY.setOutdated(List.of(TEXT));
        SettingGroup.applyOnly(
                "where the sample is drawn or checked, or is the set because no other is given", TEXT, TEXT_FILE);
        SettingGroup.applyOnly("to a --text-file or --charset-file that is read", ENCODING, COLUMN);
        SettingGroup.applyOnly("where the strings of a --text-file are drawn or checked", KEY);
        SettingGroup.applyOnly("where the strings of a --text-file are checked, or the one of --key is drawn", KEY_BOX);
    }

    private TextSettings() {}

    /** Whether the user supplied a sample. */
    public static boolean isGiven(SettingValues settings) {
        return settings.has(TEXT) || settings.has(TEXT_FILE);
    }

    /** The box of each of the strings. */
    public static Boxes boxes(SettingValues settings) {
        return new Boxes(settings.has(TEXT_FILE) ? settings.get(KEY_BOX) : List.of(), settings.get(LayoutSettings.BOX));
    }

    /** The box of the string that is chosen as the sample, which a typed sample then shares; or else the layout box. */
    public static Optional<Extent> sampleBox(SettingValues settings) {
        return sampleKeyBox(settings).map(KeyBox::box).or(() -> settings.get(LayoutSettings.BOX));
    }

    /** Resizes whichever box the sample is in. */
    public static Settings withSampleBox(Settings settings, Extent box) {
        return sampleKeyBox(settings)
                .map(own -> settings.with(
                        KEY_BOX,
                        settings.get(KEY_BOX).stream()
                                .map(each -> each.equals(own) ? new KeyBox(own.pattern(), box) : each)
                                .toList()))
                .orElseGet(() -> settings.with(LayoutSettings.BOX, Optional.of(box)));
    }

    /** These files in place of any others, with all their columns. */
    public static Settings withTables(Settings settings, List<Path> files) {
        return settings.without(COLUMN).with(TEXT_FILE, files);
    }

    private static Optional<KeyBox> sampleKeyBox(SettingValues settings) {
        return settings.has(TEXT_FILE)
                ? settings.get(KEY).flatMap(name -> boxes(settings).matching(name.key()))
                : Optional.empty();
    }

    private static KeyBox keyBox(String word) {
        int sign = word.lastIndexOf('=');
        if (sign < 1) {
            throw new BadInputException("'" + word + "' is not a pattern and a box, such as MENU_*=200x40.");
        }
        return new KeyBox(word.substring(0, sign).strip(), AtlasSettings.EXTENT.read(word.substring(sign + 1)));
    }

    private static String spell(KeyBox keyBox) {
        return keyBox.pattern() + "=" + AtlasSettings.EXTENT.write(keyBox.box());
    }

    private static Charset encoding(String name) {
        return CodePage.encoding(name)
                .orElseThrow(() ->
                        new BadInputException("'" + name + "' is not an encoding such as UTF-8, Shift_JIS or GBK."));
    }
}
