package org.glyphscope.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.page.PageStorage;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** The bitmap font parsers of PixiJS 8, which keep glyphs by letter and not by id. */
final class PixiLoader {
    private static final Set<String> KNOWN_LINES =
            Set.of("info", "common", "page", "chars", "char", "kernings", "kerning");
    private static final Pattern LINE = Pattern.compile("([a-z]++)\\s++.");
    private static final Pattern VALUE = Pattern.compile("(?<![a-zA-Z])([a-zA-Z]++)=([^\\s\"']++|\"[^\"]*+\")");
    private static final Pattern FONT_ELEMENT = Pattern.compile("<font[\\s>]");

    /** The text parser turns such a value into a number, whatever follows the digits. */
    private static final String STARTS_WITH_A_NUMBER = "\\s*[-+]?\\.?\\d.*";

    private static final String UNESCAPED = "puts a page's name in a URL unescaped";

    private final LoadAttempt attempt;
    private final LoadedFont font;
    private final Set<String> letters = new HashSet<>();
    private final boolean xml;
    private int pageCount;

    private PixiLoader(LoadAttempt attempt) {
        this.attempt = attempt;
        this.font = new LoadedFont(attempt);
        this.xml = attempt.file().format() == DescriptorFormat.XML;
    }

    static void judge(LoadAttempt attempt) {
        attempt.needsExtension("fnt", "xml", "txt");
        PixiLoader loader = new PixiLoader(attempt);
        // A browser drops the byte-order mark before PixiJS sees the text.
        String text = attempt.utf8().replaceFirst("^\uFEFF", "");
        List<Tag> tags = loader.xml ? loader.elements(text) : loader.lines(text);
        loader.load(tags);
        loader.graphemes();
        PageNames.mustExist(attempt);
        PageNames.mustNotMatch(attempt, ".*%.*", UNESCAPED);
        // An image that it has no loader for fails only once a glyph needs it.
        if (!loader.letters.isEmpty()) {
            PageNames.mustNotMatch(attempt, ".*[#?].*", UNESCAPED);
            PageNames.mustNotMatch(
                    attempt, "(?i)(?!.*\\.(png|jpe?g|webp|avif)$).+", "loads a page only as PNG, JPEG, WebP or AVIF");
        }
        loader.pages(tags);
    }

    private List<Tag> elements(String text) {
        BrowserXml parsed = BrowserXml.parse(text);
        boolean named = parsed.elements().stream().anyMatch(tag -> tag.is("info") && tag.text("face") != null);
        if (!FONT_ELEMENT.matcher(text).find() || !named || !parsed.has("common") || !parsed.has("page")) {
            attempt.refuses(
                    parsed.errorLine(),
                    parsed.errorLine() > 0
                            ? "uses the browser's XML parser, and the file is not well-formed XML"
                            : "needs the elements 'font', 'info' with a 'face', 'common' and 'page', in lower case",
                    LoadAttempt.EXPORT_AGAIN);
        } else if (parsed.errorLine() > 0 && parsed.errorLine() <= lastEntryLine()) {
            attempt.misreads(
                    parsed.errorLine(),
                    "loses all that follows a line that is not well-formed XML",
                    LoadAttempt.EXPORT_AGAIN);
        }
        return parsed.elements();
    }

    private int lastEntryLine() {
        List<Integer> pairs = attempt.descriptor().lines().pairs();
        List<Integer> lines = pairs.isEmpty() ? attempt.descriptor().lines().glyphs() : pairs;
        return lines.isEmpty() ? 0 : lines.getLast();
    }

    private List<Tag> lines(String text) {
        if (!text.startsWith("info face=")) {
            attempt.refuses(
                    1, "recognises a text descriptor only by 'info face=' at its start", LoadAttempt.EXPORT_AGAIN);
        }
        List<Tag> tags = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            Matcher start = LINE.matcher(line);
            if (start.lookingAt()) {
                if (!KNOWN_LINES.contains(start.group(1))) {
                    attempt.refuses(number, "throws on a kind of line that BMFont does not write", "Remove the line.");
                }
                tags.add(split(number, start.group(1), line));
            }
        }
        PageNames.mustNotMatch(
                attempt, STARTS_WITH_A_NUMBER, "takes a page's name for a number if it starts with a digit");
        return tags;
    }

    /** A value loses its quotes, and all from an '=' on. */
    private static Tag split(int number, String name, String line) {
        Tag tag = new Tag(number, name, line);
        for (Matcher value = VALUE.matcher(line); value.find(); ) {
            int quote = line.charAt(value.start(2)) == '"' ? 1 : 0;
            int start = value.start(2) + quote;
            int end = value.end(2) - quote;
            int equals = line.indexOf('=', start, end);
            tag.put(value.start(1), value.end(1), start, equals < 0 ? end : equals);
        }
        return tag;
    }

    private void load(List<Tag> tags) {
        tags.stream().filter(tag -> tag.is("page")).forEach(this::page);
        for (Tag tag : tags) {
            switch (tag.name()) {
                case "info" -> info(tag);
                case "common" -> font.setLineHeight(tag.whole("lineHeight"));
                case "char" -> glyph(tag);
                case "kerning" ->
                    font.putPair(tag.wholeOrZero("first"), tag.wholeOrZero("second"), tag.wholeOrZero("amount"));
                default -> {}
            }
        }
        font.compare();
    }

    private void page(Tag page) {
        int id = page.text("id") == null ? pageCount : page.wholeOrZero("id");
        font.openPage(id, Objects.requireNonNullElse(page.text("file"), ""));
        if (id != pageCount++) {
            attempt.misreads(
                    page.line(), "numbers the pages by their order, and not by their ids", LoadAttempt.EXPORT_AGAIN);
        }
    }

    private void info(Tag info) {
        String face = Objects.requireNonNullElse(info.text("face"), "");
        if (face.isEmpty() || (!xml && face.matches(STARTS_WITH_A_NUMBER))) {
            attempt.misreads(
                    info.line(),
                    "registers no font whose face is empty or starts with a digit, and draws a system font instead",
                    "Give 'face' a name that starts with a letter.");
        }
        double size = info.whole("size");
        if (size < 0) {
            attempt.misreads(
                    info.line(),
                    "keeps the sign of size=" + Words.number(size) + ", and draws the text upside down",
                    "Set the size to " + Words.number(-size) + ".");
        }
        attempt.scalesBySize(size);
    }

    private void glyph(Tag glyph) {
        int id = glyph.wholeOrZero("id");
        int page = glyph.wholeOrZero("page");
        if (page < 0 || page >= pageCount) {
            PageRequirements.noSuchPage(attempt, glyph.line(), page, pageCount);
        }
        String given = glyph.text(glyph.text("letter") == null ? "char" : "letter");
        String letter = given == null ? String.valueOf((char) id) : given.equals("space") ? " " : given;
        letters.add(letter);
        int codePoint = letter.codePointCount(0, letter.length()) == 1 ? letter.codePointAt(0) : -1;
        if (codePoint != id && id >= ' ' && attempt.file().atlas().numberOf(id) != Atlas.ABSENT) {
            lostLetter(glyph.line(), id, given);
        }
        font.putGlyph(codePoint, field -> field == CharField.PAGE ? page : glyph.whole(field.key()));
    }

    private void lostLetter(int line, int id, @Nullable String given) {
        if (given == null) {
            attempt.misdraws(
                    id,
                    line,
                    "cuts " + CharacterNames.code(id) + " to 16 bits, because it has no 'letter'",
                    LoadAttempt.EXPORT_AGAIN);
        } else if (id == '"' || id == '=') {
            attempt.misdraws(
                    id,
                    line,
                    "keeps glyphs by their 'letter' keys, and loses = and \" because it cannot parse theirs",
                    "Remove the 'letter' keys, or export it again from Glyphscope.");
        } else {
            attempt.misdraws(
                    id,
                    line,
                    "keeps glyphs by their 'letter' keys, and reads that of " + CharacterNames.quoted(id) + " as '"
                            + given + "'",
                    "Remove the 'letter' keys, or export it again from Glyphscope.");
        }
    }

    private void graphemes() {
        Atlas atlas = attempt.file().atlas();
        attempt.usage()
                .clusters()
                .filter(cluster -> !letters.contains(cluster)
                        && cluster.codePoints().anyMatch(codePoint -> atlas.numberOf(codePoint) != Atlas.ABSENT))
                .findFirst()
                .ifPresent(cluster -> attempt.misreads(
                        0,
                        "looks up whole graphemes, and drops "
                                + cluster.codePoints()
                                        .mapToObj(CharacterNames::code)
                                        .collect(Collectors.joining(" "))
                                + " because no glyph has all of that as its 'letter'",
                        "Write it as one code point in the text, or give a glyph that 'letter'."));
    }

    private void pages(List<Tag> tags) {
        Page page = attempt.file().atlas().pages().getFirst();
        Tag field =
                tags.stream().filter(tag -> tag.is("distanceField")).findFirst().orElse(null);
        if (field != null && page.kind().isDistance()) {
            distanceField(field, page);
        } else {
            if (!xml && page.kind().isDistance()) {
                attempt.misreads(
                        0,
                        "takes 'distanceField' only from XML, and draws the distances as they are",
                        "Export it as BMFont XML.");
            }
            PageRequirements.drawnAsSprites(attempt);
            PageRequirements.grayBecomesBoxes(attempt);
        }
        PageRequirements.readByTexels(attempt);
    }

    private void distanceField(Tag field, Page page) {
        PageStorage storage = attempt.file().storage();
        if (page.kind() == PixelKind.MTSDF || storage.plane() == PageStorage.Plane.ALL) {
            attempt.misreads(
                    field.line(),
                    "multiplies the distances in a page's colour by those in its alpha, and draws hairlines",
                    Wording.of("Make the atlas as an msdf or an sdf", Wording.aside("--raster"), "."));
        } else if (field.whole("distanceRange") != page.range().width()
                || page.range().middle() != 0
                || storage.negated()) {
            attempt.misreads(
                    field.line(),
                    "takes only a whole-number range that is centred on the edge and rises inward",
                    Wording.of(
                            "Make the atlas again with a distance range that is a whole number",
                            Wording.aside("--range"),
                            "."));
        }
    }
}
