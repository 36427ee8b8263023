/**
 * Atlas files. {@link org.glyphscope.format.AtlasFile} opens any of them by its content and forgives what real writers
 * get wrong, keeping the facts for a rule to report. {@link org.glyphscope.format.AtlasExport} writes them as strictly
 * as the fussiest engine wants.
 */
@NullMarked
package org.glyphscope.format;

import org.jspecify.annotations.NullMarked;
