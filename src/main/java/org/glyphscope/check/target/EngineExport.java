package org.glyphscope.check.target;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.draw.Blend;
import org.glyphscope.engine.Engine;
import org.glyphscope.engine.Usage;
import org.glyphscope.engine.Verdict;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.export.AtlasExport;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.Packing;
import org.glyphscope.pack.PageSize;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * Finds the export that an engine draws right, by trying forms on the model of its loader. What the user left open is
 * chosen; what they gave is kept, and refused if the engine cannot take it.
 *
 * @param original the file that the atlas was opened from, if it was
 * @param text all that the game is known to draw; empty if nothing is
 * @param packer gives the atlas as it is under some settings
 */
public record EngineExport(
        Engine engine, Settings settings, @Nullable AtlasFile original, String text, Function<Settings, Atlas> packer) {
    private static final int MOST_NAMED = 5;

    /** @param notes a sentence for each thing that was changed for the engine, or that it will do all the same */
    public record Plan(AtlasExport export, List<String> notes) {}

    /** @throws BadInputException with the reason why no export will do */
    public Plan plan(Path file) {
        DescriptorFormat format = format(file);
        if (!engine.kerns() && settings.has(CorrectionSettings.KERNING) && !settings.get(TextSettings.NO_KERNING)) {
            throw refusal("has no kerning, and would ignore ", CorrectionSettings.KERNING.mention(), ".");
        }
        Atlas own = packer.apply(settings);
        refuseWantedCharacters(own);
        Atlas paged = fits(own) ? own : onFittingPages(own);
        Verdict refused = null;
        for (Supplier<Atlas> layout : layouts(paged)) {
            Atlas packed = layout.get();
            EngineKeys keys = EngineKeys.of(engine, packed);
            for (AtlasExport export : forms(keys.atlas(), format)) {
                AtlasFile written = export.preview(file);
                Verdict verdict = engine.judge(written, usage(""));
                if (verdict.outcome() == Verdict.Kind.LOADS) {
                    return new Plan(export, notes(own, keys, export, engine.judge(written, usage(text))));
                }
                refused = verdict;
            }
        }
        throw new BadInputException(Wording.of(
                "Nothing was written: ", Objects.requireNonNull(refused).reason(), " ", refused.adviceWording()));
    }

    /** A name such as font.xml chooses its format as firmly as the option does. */
    private DescriptorFormat format(Path file) {
        Optional<DescriptorFormat> given = settings.get(ExportSettings.FORMAT);
        DescriptorFormat format = given.or(() ->
                        Optional.of(DescriptorFormat.suggestedBy(file)).filter(named -> named != DescriptorFormat.TEXT))
                .orElse(engine.bestFormat());
        if (!engine.formats().contains(format)) {
            throw refusal(
                    "does not read " + format.title() + ". ",
                    given.isPresent()
                            ? Wording.of("Leave ", ExportSettings.FORMAT.mention(), " unset")
                            : "End the name in ." + engine.bestFormat().extension(),
                    " to get " + engine.bestFormat().title() + ".");
        }
        return format;
    }

    /** A character may be left out only if it came with all the others that the source has. */
    private void refuseWantedCharacters(Atlas atlas) {
        boolean listed = AtlasSettings.isSetGiven(settings)
                ? Stream.of(settings.get(AtlasSettings.CHARSET).orElse("").split(",", -1))
                        .noneMatch(name -> name.strip().equalsIgnoreCase(CharacterSet.ALL))
                : original == null;
        Set<Integer> drawn = text.codePoints().boxed().collect(Collectors.toSet());
        List<AtlasGlyph> wanted = atlas.glyphs().stream()
                .filter(glyph -> engine.cannotDraw(glyph).isPresent() && (listed || drawn.contains(glyph.codePoint())))
                .toList();
        if (!wanted.isEmpty()) {
            throw refusal("cannot draw " + engine.cannotDraw(wanted.getFirst()).orElseThrow() + ", and the set has "
                    + Words.some(wanted, MOST_NAMED, glyph -> CharacterNames.label(glyph.codePoint()))
                    + ". Leave them out, or put other characters in their place.");
        }
    }

    private boolean fits(Atlas atlas) {
        return (atlas.pages().size() == 1 || !engine.takesOnePage())
                && atlas.pages().stream().allMatch(page -> Math.max(page.width(), page.height()) <= largestSide());
    }

    private Atlas onFittingPages(Atlas own) {
        Wording most = Wording.of(largestSide(), " x ", largestSide(), " (", CheckSettings.MAX_TEXTURE.mention(), ")");
        Wording need =
                Wording.of(engine.takesOnePage() ? "takes one page, of at most " : "is to get pages of at most ", most);
        if (settings.has(AtlasSettings.PAGE_SIZE)) {
            throw refusal(
                    need,
                    ", and ",
                    AtlasSettings.PAGE_SIZE.mention(),
                    " gives " + pagesOf(own) + ". Leave it out, and the size is chosen.");
        }
        for (PageSize size : pageSizes(own)) {
            Atlas packed = packed(size);
            if (fits(packed)) {
                return packed;
            }
        }
        throw refusal(need, ", and these glyphs fill " + pagesOf(own) + ". Choose fewer characters or a smaller size.");
    }

    /** From the smallest up, without those that the glyphs' area rules out. */
    private List<PageSize> pageSizes(Atlas own) {
        long area = own.glyphs().stream()
                .map(glyph -> Map.entry(glyph.page(), glyph.texels()))
                .distinct()
                .mapToLong(place -> place.getValue().area())
                .sum();
        int most = (int) Math.min(largestSide(), Limit.IMAGE_SIDE.most());
        List<Extent> pages = new ArrayList<>();
        for (int side = 2 * Packing.LARGEST_AUTOMATIC_SIDE; side <= most; side *= 2) {
            pages.addAll(List.of(new Extent(side, side / 2), new Extent(side, side)));
        }
        pages.add(new Extent(most, most));
        Stream<PageSize> fixed = pages.stream()
                .distinct()
                .filter(page -> (long) page.width() * page.height() >= area || !engine.takesOnePage())
                .map(PageSize.Fixed::new);
        return Stream.concat(Stream.of(PageSize.Automatic.POWER_OF_TWO), fixed).toList();
    }

    /** Packing an opened atlas afresh parts its channels, and brings a resized image back to its rectangles. */
    private List<Supplier<Atlas>> layouts(Atlas paged) {
        boolean repackable = original != null
                && !settings.has(AtlasSettings.PAGE_SIZE)
                && (paged.isChannelPacked() || paged.pages().stream().anyMatch(Page::resized));
        return repackable ? List.of(() -> paged, this::repacked) : List.of(() -> paged);
    }

    private Atlas repacked() {
        Atlas packed = packed(PageSize.Automatic.POWER_OF_TWO);
        return fits(packed) ? packed : onFittingPages(packed);
    }

    private Atlas packed(PageSize size) {
        return packer.apply(settings.with(AtlasSettings.PAGE_SIZE, size));
    }

    /** An opened atlas keeps its texels if the engine can take them, and declares a guessed field only if it must. */
    private List<AtlasExport> forms(Atlas atlas, DescriptorFormat format) {
        PageFormat given = settings.get(ExportSettings.PAGE_FORMAT).orElse(null);
        List<AtlasExport> forms = new ArrayList<>(List.of(new AtlasExport(atlas, format, given, original, true, true)));
        if (original != null && given == null) {
            forms.add(new AtlasExport(atlas, format, PageFormat.RGBA, original, true, true));
        }
        if (original != null && original.isGuessedField()) {
            forms.add(new AtlasExport(atlas, format, given, null, true, true));
        }
        return forms;
    }

    private List<String> notes(Atlas own, EngineKeys keys, AtlasExport export, Verdict onText) {
        List<String> notes = new ArrayList<>();
        if (!pagesOf(export.atlas()).equals(pagesOf(own))) {
            notes.add("Packed for " + engine.title() + " on " + pagesOf(export.atlas()) + ", in place of "
                    + pagesOf(own) + ".");
        }
        notes.addAll(keys.notes());
        if (original != null && export.original() == null) {
            notes.add("Declared the distance field, as " + engine.title() + " needs. "
                    + String.join(" ", original.guesses()));
        }
        if (export.original() == null && own.hasFractions()) {
            notes.add(engine.title() + " takes whole pixels only, so the advances and the kerning are rounded.");
        }
        if (!onText.simplyLoads()) {
            notes.add((onText.reason() + " " + onText.advice()).strip());
        }
        return List.copyOf(notes);
    }

    private Usage usage(String drawn) {
        return new Usage(drawn, settings.get(DrawSettings.BLEND).equals(Optional.of(Blend.PREMULTIPLIED)));
    }

    private int largestSide() {
        return settings.get(CheckSettings.MAX_TEXTURE);
    }

    private static String pagesOf(Atlas atlas) {
        Page page = atlas.pages().getFirst();
        return Words.count(atlas.pages().size(), "page") + " of " + page.width() + " x " + page.height();
    }

    private BadInputException refusal(Object... predicate) {
        return new BadInputException(Wording.of("Nothing was written: ", engine.title(), " ", Wording.of(predicate)));
    }
}
