package org.glyphscope.format.export;

import java.util.Objects;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.format.descriptor.ChannelKeys;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.PageFile;
import org.glyphscope.format.page.PageFormat;
import org.glyphscope.format.page.PageNote;
import org.glyphscope.format.page.PageStorage;
import org.glyphscope.format.page.PageStorage.Basis;
import org.glyphscope.format.page.PageStorage.Plane;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.image.ImageStorage.Container;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/**
 * An atlas's pages as an export stores and declares them. Unless a page format is asked for, an opened atlas keeps its
 * texels and its channel keys, since the program that loads it was written for those.
 */
final class ExportedPages {
    private final Atlas atlas;
    private final PageStorage storage;
    private final ChannelKeys keys;

    /** Whether the pages were only guessed to be a distance field, which the new descriptor will not declare. */
    private final boolean undeclared;

    /** Whether a page that is white throughout is stored with a palette, which every PNG decoder expands to RGBA. */
    private final boolean paletted;

    ExportedPages(AtlasExport export) {
        AtlasFile original = export.original();
        PageFormat asked = export.pageFormat();
        boolean msdfJson = export.format() == DescriptorFormat.MSDF_JSON;
        PageStorage old = original == null ? PageStorage.USUAL : original.storage();
        // A sprite shader draws gray coverage as boxes, so a conversion gives it alpha.
        boolean grayToAlpha = export.portable()
                && !msdfJson
                && old.plane() == Plane.GRAY
                && !export.atlas().isDistanceField();
        PageFormat converted = asked == null && grayToAlpha ? PageFormat.RGBA : asked;
        atlas = converted == null ? export.atlas() : converted.convert(export.atlas());
        boolean guessed = original != null && original.isGuessedField();
        undeclared = guessed && !msdfJson;
        paletted = asked == null
                && (original == null
                        || original.pages().stream()
                                .allMatch(page -> page instanceof PageFile.Found found
                                        && found.storage().channels() == Channels.PALETTE));
        Plane plane = old.plane();
        if (converted != null) {
            plane = converted == PageFormat.GRAY ? Plane.GRAY : Plane.ALPHA;
        } else if (msdfJson && plane == Plane.ALPHA && (original == null || original.format() != export.format())) {
            plane = Plane.ALL; // That format's shaders read red, and ours and others' read alpha.
        }
        // A field that is declared for the first time gets the sign that its loaders expect.
        boolean negated = old.negated() && old.basis() != Basis.USER && undeclared == guessed;
        storage = new PageStorage(old.basis(), false, negated, plane);
        keys = original != null && converted == null && keepsKeys(original)
                ? original.descriptor().channels()
                : ChannelKeys.of(atlas);
    }

    Atlas atlas() {
        return atlas;
    }

    ChannelKeys keys() {
        return keys;
    }

    /** The atlas as the descriptor is to declare it. A distance field that was only guessed is not declared. */
    Atlas declared(Atlas adapted) {
        return undeclared
                ? adapted.withPages(adapted.pages().stream()
                        .map(page -> page.holding(PixelKind.PLAIN, FieldRange.NONE))
                        .toList())
                : adapted;
    }

    /** The file of a page that has an image. */
    ImageFile image(Page page) {
        Pixels held = Objects.requireNonNull(page.pixels());
        Pixels texels = storage.stored(held, page.kind());
        Channels channels = Channels.RGBA;
        if (texels.format() == PixelFormat.COVERAGE && (paletted || storage.plane() == Plane.GRAY)) {
            channels = storage.plane() == Plane.GRAY ? Channels.GRAY : Channels.PALETTE;
        }
        boolean repeated =
                storage.plane() == Plane.ALL && page.kind() == PixelKind.PLAIN && held.format() == PixelFormat.COVERAGE;
        PageNote note = new PageNote(
                page.kind(), repeated ? AlphaConvention.PREMULTIPLIED : page.alpha(), page.range(), undeclared);
        return new ImageFile(texels, new ImageStorage(Container.PNG, channels, 8), note.text());
    }

    private boolean keepsKeys(AtlasFile original) {
        Page was = original.atlas().pages().getFirst();
        Page now = atlas.pages().getFirst();
        return original.format() != DescriptorFormat.MSDF_JSON
                && original.storage().basis() != Basis.USER
                && was.kind() == now.kind()
                && was.alpha() == now.alpha()
                && original.atlas().isChannelPacked() == atlas.isChannelPacked();
    }
}
