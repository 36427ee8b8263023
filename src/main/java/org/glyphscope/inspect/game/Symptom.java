package org.glyphscope.inspect.game;

import java.util.Optional;
import org.glyphscope.draw.Filter;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;

/** Some of the faults that a screenshot can show, to be seen in the user's own font before there is one. */
public enum Symptom {
    BLURRY("Blurry", Point.both(1.5), Filter.LINEAR),
    UNEVEN("Uneven", Point.both(1.4), Filter.NEAREST),
    STRETCHED("Stretched", new Point(1.7, 1), Filter.LINEAR);

    /** A font is drawn this small, in pixels, so that its faults are plain. */
    private static final double SIZE = 11;

    private static final String WORD = "Score";

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Point scale;

    private final Filter filter;

    Symptom(String title, Point scale, Filter filter) {
        this.title = title;
        this.scale = scale;
        this.filter = filter;
    }

    public String title() {
        return title;
    }

    /** A word with this fault, in white on clear. A font that cannot spell it shows the start of its default sample. */
    public Pixels picture(Inspection inspection) {
        Settings bare = Source.onlyFile(inspection.settings()).with(FontSettings.SIZE, SIZE);
        Subject subject = inspection.get(SourceStages.SUBJECT);
        boolean spelled = WORD.chars().mapToObj(GlyphId::ofCharacter).allMatch(subject::has);
        int[] letters = (spelled ? WORD : inspection.variant(bare).get(SourceStages.TEXT))
                .codePoints()
                .limit(WORD.length())
                .toArray();
        Settings faulty = bare.with(TextSettings.TEXT, Optional.of(new String(letters, 0, letters.length)))
                .with(DrawSettings.SCALE, scale)
                .with(DrawSettings.FILTER, filter)
                .with(DrawSettings.BACKGROUND, 0);
        return DrawStages.referenceOnly(inspection.variant(faulty), Integer.MAX_VALUE)
                .reference();
    }
}
