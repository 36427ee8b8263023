package org.glyphscope.font.feature;

import java.util.Map;
import java.util.stream.Collectors;

/**
 * One of a font's OpenType features.
 *
 * @param name such as "Tabular figures": the font's own name for it, or else the usual one, or else the tag
 * @param bakes whether switching it on gives some character another single glyph, which an atlas can hold
 */
public record FontFeature(String tag, String name, boolean bakes) {
    private static final Map<String, String> USUAL_NAMES =
            """
            aalt First alternates
            afrc Stacked fractions
            c2pc Capitals as petite capitals
            c2sc Capitals as small capitals
            calt Contextual alternates
            case Forms for capitals
            dlig Discretionary ligatures
            dnom Denominators
            dtls Dotless forms
            expt Expert forms
            falt Line-end forms
            fina Final forms
            frac Fractions
            fwid Full widths
            hist Historical forms
            hkna Horizontal kana
            hojo Hojo kanji
            hwid Half widths
            init Initial forms
            isol Isolated forms
            ital Italics
            jp04 JIS 2004 forms
            jp78 JIS 1978 forms
            jp83 JIS 1983 forms
            jp90 JIS 1990 forms
            liga Ligatures
            lnum Lining figures
            locl Local forms
            medi Medial forms
            mgrk Mathematical Greek
            nalt Annotation forms
            nlck NLC kanji
            numr Numerators
            onum Old-style figures
            ordn Ordinals
            ornm Ornaments
            pcap Petite capitals
            pkna Proportional kana
            pnum Proportional figures
            pwid Proportional widths
            qwid Quarter widths
            rtla Right-to-left alternates
            rtlm Mirrored forms
            ruby Ruby forms
            salt Stylistic alternates
            sinf Scientific inferiors
            smcp Small capitals
            smpl Simplified forms
            ssty Script-size forms
            subs Subscripts
            sups Superscripts
            swsh Swashes
            titl Titling forms
            tnum Tabular figures
            trad Traditional forms
            twid Third widths
            unic Unicase
            vert Vertical forms
            vkna Vertical kana
            vrt2 Vertical and rotated forms
            zero Slashed zero
            """.lines().collect(Collectors.toMap(line -> line.substring(0, 4), line -> line.substring(5)));

    /** What a feature is called in a font that gives it no name. */
    public static String usualName(String tag) {
        if (tag.matches("(ss|cv)\\d\\d")) {
            return (tag.startsWith("ss") ? "Stylistic set " : "Character variant ")
                    + Integer.parseInt(tag.substring(2));
        }
        return USUAL_NAMES.getOrDefault(tag, tag);
    }
}
