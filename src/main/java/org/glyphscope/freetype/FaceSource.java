package org.glyphscope.freetype;

import org.glyphscope.font.FontKey;

/** All that a thread needs to open its own copy of a face. */
record FaceSource(FontFile file, FontKey key) {}
