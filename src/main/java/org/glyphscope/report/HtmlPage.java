package org.glyphscope.report;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collection;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.io.OutputFiles;
import org.glyphscope.io.XmlText;

/** One page that needs no other file and runs no script. Every text goes through {@link #tag}, which escapes it. */
final class HtmlPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8"/>
            <meta name="viewport" content="width=device-width, initial-scale=1"/>
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"/>
            <title>Glyphscope report</title>
            <style>
            :root { color-scheme: light dark; --muted: light-dark(#59636e, #9198a1); --line: light-dark(#d1d9e0, #3d444d); }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 66rem; margin: 2rem auto; padding: 0 1rem; }
            h1 { font-size: 1.4rem; margin: 2.5rem 0 0; overflow-wrap: anywhere; }
            h2 { font-size: 1.1rem; margin: 2rem 0 .5rem; }
            h3 { font-size: 1rem; margin: 0; }
            p { margin: .35rem 0; }
            article { border: 1px solid var(--line); border-radius: 8px; padding: 1rem; margin: 1rem 0; }
            code, pre { font: 13px ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
            figure { display: inline-block; vertical-align: top; margin: .6rem 1rem 0 0; max-width: 100%; }
            img { display: block; max-width: 100%; border-radius: 4px; }
            table { border-collapse: collapse; width: 100%; }
            th, td { text-align: left; vertical-align: top; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid var(--line); }
            td:first-child { white-space: nowrap; }
            figcaption, th, .muted { color: var(--muted); font-weight: normal; }
            .error, .refuses { color: light-dark(#cf222e, #ff7b72); }
            .warning, .misreads { color: light-dark(#9a6700, #d29922); }
            .note { color: light-dark(#0969da, #4493f8); }
            .loads { color: light-dark(#1a7f37, #3fb950); }
            .glyphs { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 1rem; }
            .glyphs article { margin: 0; }
            .glyphs div { display: flex; gap: .4rem; }
            .glyphs figure { margin-right: 0; min-width: 0; }
            .changes th { width: 45%; color: inherit; overflow-wrap: anywhere; }
            .sample figure { display: block; }
            </style>
            </head>
            <body>
            """;

    private final StringBuilder html = new StringBuilder(HEAD);

    /** Our own tags, never the user's text. */
    void markup(String tags) {
        html.append(tags);
    }

    void figure(String caption, Pixels picture) {
        byte[] png = Png.encode(picture);
        html.append("<figure>");
        tag("figcaption", "", caption);
        html.append("<img alt=\"" + escaped(caption) + "\" src=\"data:image/png;base64,")
                .append(Base64.getEncoder().encodeToString(png))
                .append("\"/></figure>\n");
    }

    void write(Path file, Collection<Path> inputs) {
        byte[] page = (html + "</body>\n</html>\n").getBytes(StandardCharsets.UTF_8);
        OutputFiles.write(file, inputs, out -> out.write(page));
    }

    void tag(String name, String style, String text) {
        String attribute = style.isEmpty() ? "" : " class=\"" + style + "\"";
        html.append("<" + name + attribute + ">" + escaped(text) + "</" + name + ">\n");
    }

    private static String escaped(String text) {
        return XmlText.escape(text.replaceAll("\\p{Cc}", "\uFFFD"));
    }
}
